/* What the game is made with, and under which licences. */
#include "base/memory.h"
#include "ui/screens/screen.h"

static const struct {
    const char *name, *licence, *note;
} CREDITS[] = {
    {"Wellfall", "MIT", "© 2026 The Wellfall authors. The pictures, sounds and music are our own."},
    {"GLFW", "zlib", "The window and its devices. © Marcus Geelnard and Camilla Löwy."},
    {"glad", "CC0, Apache 2.0, MIT",
     "Loads OpenGL. By David Herberth, from the Khronos Group's registry."},
    {"cglm", "MIT", "Matrices and quaternions. © Recep Aslantas."},
    {"stb", "MIT or public domain", "Images and text. By Sean Barrett and contributors."},
    {"SDL", "zlib", "Plays the sound on Windows. © Sam Lantinga."},
    {"Emscripten", "MIT", "Builds the game for browsers. © The Emscripten authors."},
    {"mingw-w64", "ZPL 2.1, MIT and others", "Builds it for Windows. © The mingw-w64 project."},
    {"cJSON", "MIT", "Writes JSON. © Dave Gamble and cJSON contributors."},
    {"libwebsockets", "MIT", "Online play on Linux. © Andy Green and contributors."},
    {"OpenSSL", "Apache 2.0", "Encrypts it. © The OpenSSL Project Authors."},
    {"Fontconfig", "MIT-style", "Finds fonts for other scripts. © Keith Packard and others."},
    {"Inter", "SIL Open Font License 1.1", "The typeface. © The Inter Project Authors."},
};

static void build(const ScreenView *view, Menu *menu)
{
    (void)view;
    menu->title = "Credits";
    menu->wide = true;
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        Item *item = menu_add_button(menu, "credit", CREDITS[i].name, NULL, CREDITS[i].note);
        SET_TEXT(item->value, "%s", CREDITS[i].licence);
    }
}

const Screen CREDITS_SCREEN = {"credits", INPUT_MENU, .menu = build};
