@echo off
rem Starts Memtally from the folder that this script is in. MEMTALLY_OPTS adds JVM options, such as -Xmx8g.
setlocal
set "home=%~dp0.."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if exist "%home%\..\runtime\bin\java.exe" set "java=%home%\..\runtime\bin\java"
if exist "%home%\runtime\bin\java.exe" set "java=%home%\runtime\bin\java"

rem No argument, or an input first, opens the window. It has other options and another class archive than the commands.
set "mode=commands"
if "%~1"=="" set "mode=window"
if "%~1"=="-" set "mode=window"
if exist "%~1" set "mode=window"
set options="@%home%\lib\jvm.options" "@%home%\lib\%mode%.options" "-Dmemtally.samples=%home%\samples"
if exist "%home%\lib\%mode%.jsa" set options=%options% "-XX:SharedArchiveFile=%home%\lib\%mode%.jsa"

"%java%" %options% %MEMTALLY_OPTS% -jar "%home%\lib\memtally.jar" %*
exit /b %errorlevel%
