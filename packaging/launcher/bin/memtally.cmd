@echo off
rem Starts Memtally from the folder that this script is in. MEMTALLY_OPTS adds JVM options, such as -Xmx8g.
setlocal
set "home=%~dp0.."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if exist "%home%\..\runtime\bin\java.exe" set "java=%home%\..\runtime\bin\java"
if exist "%home%\runtime\bin\java.exe" set "java=%home%\runtime\bin\java"

rem No argument, or an input first, opens the window. Commands start sooner without JavaFX's modules.
if "%~1"=="" goto window
if "%~1"=="-" goto window
if exist "%~1" goto window
set mode="@%home%\lib\commands.options"
if exist "%home%\lib\commands.jsa" set mode=%mode% "-XX:SharedArchiveFile=%home%\lib\commands.jsa"
goto run

:window
set "modules="
for %%j in ("%home%\lib\javafx-*-win.jar") do call set "modules=%%modules%%%%~j;"
set mode="@%home%\lib\window.options" --module-path "%modules%"

:run
"%java%" "@%home%\lib\jvm.options" "-Dmemtally.samples=%home%\samples" %mode% %MEMTALLY_OPTS% -jar "%home%\lib\memtally.jar" %*
exit /b %errorlevel%
