/** The frame around the captures: menus, toolbar, tabs, notices and the status bar. */
@NullMarked
package dev.memtally.ui.shell;

import org.jspecify.annotations.NullMarked;
