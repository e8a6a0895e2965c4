#include "platform/os/desktop.h"

#include <windows.h>

static bool inhibited;

/* The request lasts as long as the calling thread, so the frame's thread makes it. */
void idle_restate(void)
{
    SetThreadExecutionState(ES_CONTINUOUS |
                            (inhibited ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
}

void idle_inhibit_desktop(bool inhibit)
{
    if (inhibit == inhibited) return;
    inhibited = inhibit;
    idle_restate();
}

void idle_inhibit_x11(bool inhibit)
{
    (void)inhibit;
}

/* Sticky Keys or Filter Keys, handled as in Microsoft's "Disabling Shortcut Keys in Games". Nothing
 * is written to the user's profile, so even after a kill the shortcuts return at the next sign-in.
 */
typedef struct {
    UINT get, set, size;
    DWORD in_use_flag, shortcut_flag;
    bool suspended; /* by us, so it is ours to restore */
} ShiftFeature;

static ShiftFeature features[] = {{SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, sizeof(STICKYKEYS),
                                   SKF_STICKYKEYSON, SKF_HOTKEYACTIVE, false},
                                  {SPI_GETFILTERKEYS, SPI_SETFILTERKEYS, sizeof(FILTERKEYS),
                                   FKF_FILTERKEYSON, FKF_HOTKEYACTIVE, false}};

static LPTOP_LEVEL_EXCEPTION_FILTER earlier_crash_filter;

/* It reads afresh and changes one flag, so whatever else was changed meanwhile stays. */
static void set_suspended(ShiftFeature *feature, bool suspend)
{
    FILTERKEYS state = {.cbSize = feature->size}; /* STICKYKEYS is its first two fields */
    if (!SystemParametersInfoW(feature->get, feature->size, &state, 0)) return;
    bool may_suspend =
        (state.dwFlags & feature->shortcut_flag) && !(state.dwFlags & feature->in_use_flag);
    if (suspend ? !may_suspend : !feature->suspended) return;
    state.dwFlags =
        suspend ? state.dwFlags & ~feature->shortcut_flag : state.dwFlags | feature->shortcut_flag;
    if (SystemParametersInfoW(feature->set, feature->size, &state, 0)) feature->suspended = suspend;
}

static LONG WINAPI restore_on_crash(EXCEPTION_POINTERS *exception)
{
    shift_shortcuts_suspend(false);
    return earlier_crash_filter ? earlier_crash_filter(exception) : EXCEPTION_CONTINUE_SEARCH;
}

void shift_shortcuts_suspend(bool suspend)
{
    static bool suspended;
    static bool watches_for_crash;
    if (suspend == suspended) return;
    suspended = suspend;
    if (!watches_for_crash) earlier_crash_filter = SetUnhandledExceptionFilter(restore_on_crash);
    watches_for_crash = true;
    for (size_t i = 0; i < ARRAYSIZE(features); i++) set_suspended(&features[i], suspend);
}

void native_window_end_topmost(void *handle)
{
    SetWindowPos(handle, HWND_NOTOPMOST, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE);
}

/* A key that an input method takes comes as VK_PROCESSKEY, which GLFW's win32_window.c drops. */
void native_window_attach_input_method(void *handle, bool attached)
{
    if (attached)
        ImmAssociateContextEx(handle, NULL, IACE_DEFAULT);
    else
        ImmAssociateContext(handle, NULL);
}
