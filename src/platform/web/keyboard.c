/* Keys, by the names that the UI Events standard gives to their positions. */
#include "base/memory.h"
#include "base/utf8.h"
#include "platform/web/backend.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdio.h>
#include <string.h>

enum { NO_KEY = -1, LAST_PRINTING_KEY = 162 };

/* clang-format off */
static const char *const CODES[KEY_COUNT] = {
    [' '] = "Space", ['\''] = "Quote", [','] = "Comma", "Minus", "Period", "Slash",
    [';'] = "Semicolon", ['='] = "Equal", ['['] = "BracketLeft", "Backslash", "BracketRight",
    ['`'] = "Backquote", [161] = "IntlBackslash", "IntlRo",
    [KEY_ESCAPE] = "Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "ArrowRight",
    "ArrowLeft", "ArrowDown", "ArrowUp", "PageUp", "PageDown", "Home", "End",
    [KEY_CAPS_LOCK] = "CapsLock", "ScrollLock", "NumLock", "PrintScreen", "Pause",
    [KEY_NUMPAD_0 + 10] = "NumpadDecimal", "NumpadDivide", "NumpadMultiply", "NumpadSubtract",
    "NumpadAdd", "NumpadEnter", "NumpadEqual",
    [KEY_LEFT_SHIFT] = "ShiftLeft", "ControlLeft", "AltLeft", "MetaLeft", "ShiftRight",
    "ControlRight", "AltRight", "MetaRight", "ContextMenu",
};
/* clang-format on */

static Devices *labelled;
static bool held[KEY_COUNT];
static bool captured[KEY_COUNT]; /* hidden from the browser; decided when the key goes down */

/* The key of a name such as "Digit7": `first` plus how far its last character is from `low`. */
static int key_in_row(const char *code, const char *stem, char low, char high, int first)
{
    size_t length = strlen(stem);
    if (strncmp(code, stem, length) != 0 || strlen(code) != length + 1) return NO_KEY;
    return code[length] >= low && code[length] <= high ? first + code[length] - low : NO_KEY;
}

static int key_named(const char *code)
{
    const int in_rows[] = {
        key_in_row(code, "Key", 'A', 'Z', 'A'), key_in_row(code, "Digit", '0', '9', '0'),
        key_in_row(code, "Numpad", '0', '9', KEY_NUMPAD_0), key_in_row(code, "F", '1', '9', KEY_F1),
        key_in_row(code, "F1", '0', '9', KEY_F1 + 9)};
    for (int i = 0; i < COUNT_OF(in_rows); i++)
        if (in_rows[i] != NO_KEY) return in_rows[i];
    for (int key = 0; key < KEY_COUNT; key++)
        if (CODES[key] && strcmp(CODES[key], code) == 0) return key;
    return NO_KEY;
}

/* 0 for a key that types nothing, whose value is a word such as "Shift". */
static uint32_t character_of(const char *value)
{
    uint32_t character = *value ? utf8_next(&value) : 0;
    return *value ? 0 : character;
}

EMSCRIPTEN_KEEPALIVE void keyboard_set_label(const char *code, const char *label)
{
    int key = key_named(code);
    if (labelled && key > ' ' && key <= LAST_PRINTING_KEY && character_of(label))
        snprintf(labelled->key_labels[key], sizeof labelled->key_labels[key], "%s", label);
}

/* F5 and shortcuts with Meta always go to the browser. So do those with Ctrl, unless Ctrl is a game
 * key, as in Classic. Windows reports AltGr as Ctrl and Alt. */
static bool is_browser_shortcut(int key, const EmscriptenKeyboardEvent *event)
{
    const PageState *state = host_page_state();
    bool with_ctrl = event->ctrlKey && !event->altKey;
    bool with_alt = event->altKey && !event->ctrlKey;
    if (event->metaKey || key == KEY_F1 + 4) return true;
    if (key >= KEY_LEFT_SHIFT) return false;
    if (state->takes_keys) return with_ctrl && !state->takes_ctrl;
    return with_ctrl || (with_alt && key != KEY_ENTER) || key == KEY_F11 || key == KEY_F12;
}

/* In menus, these keys go to both the game and the browser. */
static bool is_shared(int key)
{
    return !host_page_state()->takes_keys &&
           (key == KEY_TAB || (key >= KEY_F1 && key < KEY_NUMPAD_0) || key >= KEY_LEFT_SHIFT);
}

/* A phone's keyboard gives no position, even for Enter. */
static int key_of(const EmscriptenKeyboardEvent *event)
{
    return key_named(*event->code ? event->code : event->key);
}

static void release(int key)
{
    if (held[key]) frames_push((DeviceEvent){.kind = DEVICE_KEY, .code = key});
    held[key] = false;
}

/* macOS reports no key releases while Meta is down, so release every key or it would stick. */
static void release_all_for_meta(const EmscriptenKeyboardEvent *event)
{
    for (int key = 0; key < KEY_COUNT && event->metaKey; key++) release(key);
}

/* Returns true to keep the key from the browser. */
static EM_BOOL on_key_down(int type, const EmscriptenKeyboardEvent *event, void *unused)
{
    (void)type, (void)unused;
    int key = key_of(event);
    release_all_for_meta(event);
    if (key != NO_KEY && !event->repeat) captured[key] = false;
    if (is_browser_shortcut(key, event)) return key != NO_KEY && captured[key];
    if (!event->shiftKey && !event->altKey) keyboard_set_label(event->code, event->key);
    if (key != NO_KEY && !event->repeat) {
        held[key] = true;
        frames_push(
            (DeviceEvent){.kind = DEVICE_KEY, .code = key, .down = true, .alt = event->altKey});
    }
    uint32_t character = character_of(event->key);
    if (character) frames_push((DeviceEvent){.kind = DEVICE_CHARACTER, .code = (int)character});
    if (key == NO_KEY) return false;
    captured[key] |= !is_shared(key);
    return captured[key];
}

/* A release is also kept from the browser, which opens its menu when Alt is released. */
static EM_BOOL on_key_up(int type, const EmscriptenKeyboardEvent *event, void *unused)
{
    (void)type, (void)unused;
    int key = key_of(event);
    if (key == NO_KEY) return false;
    release(key);
    return captured[key];
}

void keyboard_attach(Devices *devices)
{
    labelled = devices;
    emscripten_set_keydown_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, NULL, false, on_key_down);
    emscripten_set_keyup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, NULL, false, on_key_up);
}
