/* Entering a player's name: on a grid of letters by pad or mouse, or by typing. */
#include "base/blanks.h"
#include "base/utf8.h"
#include "ui/screens/screens.h"
#include "ui/widgets/button_row.h"
#include "view/draw/draw2d.h"
#include "view/text/cluster.h"

#include <string.h>

enum { MOST_COLUMNS = 10, LETTERS = 50 };

/* The last row of the grid. */
enum { BUTTON_CASE = LETTERS, BUTTON_SPACE, BUTTON_DELETE, BUTTON_DONE, BUTTON_END };
enum { BUTTONS = BUTTON_END - LETTERS };

static const float FIELD = 50, KEY = 44; /* heights, in units */

static const char *const GRID[2] = {"abcdefghijklmnopqrstuvwxyz-'._0123456789äåçéèñöøüß",
                                    "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'._0123456789ÄÅÇÉÈÑÖØÜß"};

typedef struct {
    Device device; /* that will play as a new profile */
    int renamed;   /* or GUEST, for a new one */
    char name[PLAYER_NAME_SIZE];
    bool capital;
    bool steered; /* the arrow keys chose the focused key, so Enter presses it */
    int focus;
    const char *problem;
} NameEntry;

static uint32_t letter_at(const NameEntry *entry, int index)
{
    const char *text = GRID[entry->capital];
    while (index--) utf8_next(&text);
    return utf8_next(&text);
}

/* Each word starts with a capital, unless the player says otherwise. */
static void follow_case(NameEntry *entry)
{
    size_t length = strlen(entry->name);
    entry->capital = length == 0 || entry->name[length - 1] == ' ';
}

/* Why the name cannot go on with that character, or NULL. */
static const char *refusal(Font *font, const char *name, uint32_t character)
{
    char text[5];
    if (!player_name_allows(character)) return "A name cannot have / \\ < > : \" | ? or *.";
    if (blanks_include(character)) return "A name can have nothing invisible.";
    if (cluster_is_accent(character)) return "An accent must be part of its letter.";
    utf8_encode(character, text);
    if (!text_can_draw(font, text)) return "The game cannot draw that script or symbol.";
    if (character == ' ' && !*name) return "A name cannot begin with a space.";
    return player_name_length(name) < LONGEST_PLAYER_NAME ? NULL
                                                          : "A name has 16 characters at most.";
}

static void append(const ScreenCall *call, uint32_t character)
{
    NameEntry *entry = call->state;
    const char *problem = refusal(call->services->font, entry->name, character);
    if (!problem) utf8_encode(character, entry->name + strlen(entry->name));
    if (!entry->problem) entry->problem = problem;
}

static void end_edit(const ScreenCall *call)
{
    NameEntry *entry = call->state;
    services_cue(call->services, entry->problem ? CUE_REFUSED : CUE_MENU_MOVE);
    follow_case(entry);
}

static void type(const ScreenCall *call, uint32_t character)
{
    append(call, character);
    end_edit(call);
}

static void replace(const ScreenCall *call, const char *text)
{
    ((NameEntry *)call->state)->name[0] = '\0';
    while (*text) append(call, utf8_next(&text));
    end_edit(call);
}

static void delete_last(const ScreenCall *call)
{
    NameEntry *entry = call->state;
    const char *last = entry->name;
    for (const char *next = last; *next; utf8_next(&next)) last = next;
    entry->name[last - entry->name] = '\0';
    follow_case(entry);
    services_cue(call->services, CUE_MENU_BACK);
}

static Transition finish(const ScreenCall *call)
{
    NameEntry *entry = call->state;
    Services *services = call->services;
    Profiles *profiles = &services->profiles;
    for (size_t end = strlen(entry->name); end && entry->name[end - 1] == ' ';)
        entry->name[--end] = '\0';
    entry->problem = profiles_name_problem(profiles, entry->name, entry->renamed);
    services_cue(services, entry->problem ? CUE_REFUSED : CUE_MENU_ACCEPT);
    if (entry->problem) return STAY;

    if (entry->renamed != GUEST)
        services_rename_player(services, entry->renamed, entry->name);
    else
        services_add_player(services, entry->device, entry->name);
    return GO(GO_POP);
}

static Transition press_focused(const ScreenCall *call)
{
    NameEntry *entry = call->state;
    int focus = call->cursor->focus;
    if (focus == BUTTON_DONE) return finish(call);
    if (focus == BUTTON_CASE)
        entry->capital = !entry->capital;
    else if (focus == BUTTON_DELETE)
        delete_last(call);
    else
        type(call, focus == BUTTON_SPACE ? ' ' : letter_at(entry, focus));
    return STAY;
}

static int letter_rows(int columns)
{
    return (LETTERS + columns - 1) / columns;
}

static int keys_in_row(int columns, int row)
{
    return row == letter_rows(columns) ? BUTTONS : int_min(columns, LETTERS - row * columns);
}

/* It wraps round both ways. */
static int focus_after(const Cursor *cursor, Action action)
{
    int columns = cursor->across ? cursor->across : MOST_COLUMNS;
    int last = letter_rows(columns);
    int focus = cursor->focus;
    int row = focus < LETTERS ? focus / columns : last;
    int column = focus < LETTERS ? focus % columns : focus - LETTERS;
    if (action == ACTION_MENU_LEFT || action == ACTION_MENU_RIGHT)
        return focus - column +
               int_wrap(column + (action == ACTION_MENU_LEFT ? -1 : 1), keys_in_row(columns, row));
    int next = int_wrap(row + (action == ACTION_MENU_UP ? -1 : 1), last + 1);
    column = (2 * column + 1) * (next == last ? BUTTONS : columns) /
             (2 * (row == last ? BUTTONS : columns));
    return int_min(next * columns, LETTERS) + int_min(column, keys_in_row(columns, next) - 1);
}

/* Space and Backspace also work menus, and letters the camera. Here they only edit the name. */
static Transition take(const ScreenCall *call)
{
    NameEntry *entry = call->state;
    const Intent *intent = call->intent;
    Action action = intent->action;
    bool by_key = intent->device == DEVICE_KEYBOARD;
    /* On a sofa, other pads are still busy with the screen before. */
    bool from_another_pad = !by_key && intent->device != entry->device &&
                            entry->device != DEVICE_KEYBOARD &&
                            call->services->devices->pads[entry->device].present;
    if (action_is_gesture(action) || from_another_pad) return STAY;
    entry->problem = NULL;
    bool deletes = action == ACTION_MENU_CLEAR || (by_key && intent->control == KEY_BACKSPACE);
    bool steers = action >= ACTION_MENU_UP && action <= ACTION_MENU_RIGHT;
    bool by_enter = by_key && (intent->control == KEY_ENTER || intent->control == KEY_NUMPAD_ENTER);
    bool edits = action == ACTION_TYPED || action == ACTION_EDITED || (by_key && deletes);
    entry->steered = steers || (entry->steered && !edits);
    if (edits || (by_enter && !entry->steered)) call->cursor->focus = BUTTON_DONE;

    if (action == ACTION_TYPED) {
        type(call, intent->character);
    } else if (action == ACTION_EDITED) {
        replace(call, intent->text);
    } else if (deletes) {
        delete_last(call);
    } else if (steers) {
        call->cursor->focus = focus_after(call->cursor, action);
        call->cursor->scroll.free = false;
        services_cue(call->services, CUE_MENU_MOVE);
    } else if (action == ACTION_MENU_ACCEPT && !(by_key && intent->control == ' ')) {
        return press_focused(call);
    } else if (action == ACTION_MENU_MORE) {
        type(call, ' ');
    } else if (action == ACTION_MENU_PREVIOUS || action == ACTION_MENU_NEXT) {
        entry->capital = !entry->capital;
    } else if (action == ACTION_PAUSE && !by_key) {
        return finish(call);
    }
    return GO(action == ACTION_MENU_BACK && intent->control != KEY_BACKSPACE ? GO_POP : GO_NOWHERE);
}

/* A new profile is for its pad, so it is not made once that has gone. */
static Transition update(const ScreenCall *call)
{
    NameEntry *entry = call->state;
    entry->focus = call->cursor->focus;
    bool gone =
        entry->device != DEVICE_KEYBOARD && !call->services->devices->pads[entry->device].present;
    return GO(gone && entry->renamed == GUEST ? GO_POP : GO_NOWHERE);
}

/* In a browser the page shows the name, in an input of its own. */
static float draw_field(UiFrame *frame, const ScreenView *view, Rect rect)
{
    const NameEntry *entry = view->state;
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    rect.h = FIELD * u;
    draw2d_round_rect(canvas, rect, 10 * u,
                      entry->problem ? colour_faded(layout->theme->warning, 0.3F)
                                     : colour_faded(layout->theme->sky_top, 0.7F));
    TextStyle style = layout_type(layout, TYPE_STRONG, ALIGN_LEFT);
    style.max_width = rect.w - 32 * u;
    style.may_cut = true;
    if (view->services->host.is_browser) {
        Colour colour = style.colour;
        frame->field = (TextField){rect.x,
                                   rect.y,
                                   rect.w,
                                   rect.h,
                                   style.size,
                                   (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b),
                                   .focused = frame->input->last_device == DEVICE_KEYBOARD};
        SET_TEXT(frame->field.text, "%s", entry->name);
        return rect.h + 8 * u;
    }
    Point left = at(rect.x + 14 * u, rect.y + rect.h / 2);
    left.x += text_draw(canvas, left, style, entry->name);
    draw2d_rect(canvas, (Rect){left.x + 2 * u, left.y - 13 * u, 2 * u, 26 * u},
                layout->theme->accent);
    return rect.h + 8 * u;
}

static void draw_key(UiFrame *frame, const NameEntry *entry, int index, Rect key)
{
    static const char *const LABELS[BUTTONS] = {"Aa", "Space", "Delete", "Done"};
    const Layout *layout = &frame->layout;
    const Theme *theme = layout->theme;
    bool focused = index == entry->focus;
    draw2d_round_rect(&layout->lists->live, rect_inset(key, 2 * layout->unit), 7 * layout->unit,
                      focused ? theme->accent : colour_faded(theme->grid, 0.16F));
    char letter[5];
    if (index < LETTERS) utf8_encode(letter_at(entry, index), letter);
    const char *label = index < LETTERS ? letter : LABELS[index - LETTERS];
    TextStyle style =
        layout_tinted(layout, TYPE_BODY, ALIGN_CENTRE, focused ? theme->sky_top : theme->text);
    text_draw(&layout->lists->live, rect_middle(key),
              layout_shrunk(layout, style, label, key.w - 8 * layout->unit), label);
    frame_add_hotspot(frame, (Hotspot){key, ACTION_MENU_ACCEPT, index, 0});
    if (focused) frame->focus = key;
}

static float draw_keys(UiFrame *frame, const Menu *menu, int focus, Rect room)
{
    (void)focus;
    const Layout *layout = &frame->layout;
    float top = room.y;
    float height = layout_target(layout, KEY);
    room = rect_pad(room, 4 * layout->unit, 0);
    int columns = frame->across = int_clamp((int)(room.w / layout->target), 1, MOST_COLUMNS);
    int rows = letter_rows(columns);
    Rect letters = rect_cut_top(&room, (float)rows * height);
    Rect buttons = rect_cut_top(&room, height);
    for (int i = 0; i < BUTTON_END; i++)
        draw_key(frame, menu->owner->state, i,
                 i < LETTERS ? rect_cell(letters, columns, rows, i)
                             : rect_cell(buttons, BUTTONS, 1, i - LETTERS));
    if (frame->input->last_device == DEVICE_KEYBOARD) return room.y - top;
    ButtonRow row = {0};
    button_row_add(&row, "Letter", ACTION_MENU_ACCEPT);
    button_row_add(&row, "Delete", ACTION_MENU_CLEAR);
    button_row_add(&row, "Space", ACTION_MENU_MORE);
    button_row_add(&row, "Done", ACTION_PAUSE);
    return room.y - top + button_row_draw(frame, &row, room);
}

/* The reason for a refusal is above the field, where a phone's keyboard does not cover it. */
static void build(const ScreenView *view, Menu *menu)
{
    const NameEntry *entry = view->state;
    const Input *input = &view->services->input;
    bool by_keys = input->last_device == DEVICE_KEYBOARD && input->pointer != POINTER_TOUCH;
    menu->title = entry->renamed == GUEST ? "New profile" : "Rename";
    SET_TEXT(menu->text, "%s",
             entry->problem ? entry->problem
             : by_keys      ? "Type the name, and press Enter."
                            : "Spell the name, and choose Done.");
    menu->wide = true;
    /* While Escape is the browser's, Back is prompted as Backspace, which here deletes. */
    menu->back_label = by_keys && view->services->devices->escape_is_taken ? "" : "Cancel";
    menu->header = draw_field;
    menu->body = draw_keys;
}

/* A pad starts on the first letter. */
static Transition start_on_done(const ScreenCall *call)
{
    const Input *input = &call->services->input;
    if (input->last_device == DEVICE_KEYBOARD) call->cursor->focus = BUTTON_DONE;
    ((NameEntry *)call->state)->focus = call->cursor->focus;
    return STAY;
}

static const Screen NAME_SCREEN = {"name",
                                   INPUT_MENU,
                                   .takes_text = true,
                                   .state_size = sizeof(NameEntry),
                                   .open = start_on_done,
                                   .take = take,
                                   .update = update,
                                   .menu = build};

Transition name_entry_open(const Services *services, Device device, int renamed)
{
    NameEntry entry = {.device = device, .renamed = renamed};
    SET_TEXT(entry.name, "%s", profiles_name(&services->profiles, renamed));
    follow_case(&entry);
    return push_screen(&NAME_SCREEN, &entry);
}
