/* What a window needs from the desktop that GLFW does not offer. None of these calls waits, and a
 * system that has no such feature ignores the call. */
#pragma once

#include <stdbool.h>

/* Keeps the screen from blanking, locking or sleeping, as desktops do not count a gamepad as
 * activity. It uses org.freedesktop.ScreenSaver on the session bus, or the power manager of
 * Windows. An inhibition ends with the program, even after a crash. */
void idle_inhibit_desktop(bool inhibit);

/* Repeats the last idle_inhibit_desktop. On Windows it shares one flag with GLFW, which sets that
 * on entering fullscreen and clears it on leaving. */
void idle_restate(void);

/* The same for the X server's own screen saver and power saving. */
void idle_inhibit_x11(bool inhibit);

/* Suspends the shortcuts that using Shift as a game key would set off. On Windows, five presses
 * open Sticky Keys, and holding the right one for eight seconds opens Filter Keys. A feature that
 * is in use keeps its shortcut. This changes the whole desktop, so end it on losing the focus and
 * before exit. Repeating the same value costs nothing. */
void shift_shortcuts_suspend(bool suspend);

/* Lets other windows come in front of this one. `handle` is an HWND on Windows. */
void native_window_end_topmost(void *handle);

/* While an input method is attached, it takes the letter keys for itself. */
void native_window_attach_input_method(void *handle, bool attached);
