#include "ui/screens/text_entry.h"

#include "base/blanks.h"
#include "base/utf8.h"
#include "replay/player_name.h"
#include "ui/widgets/button_row.h"
#include "view/draw/draw2d.h"
#include "view/text/cluster.h"

#include <string.h>

enum { MOST_COLUMNS = 10, LETTERS = TEXT_ENTRY_KEYS };

/* The last row of the grid. */
enum { BUTTON_CASE = LETTERS, BUTTON_SPACE, BUTTON_DELETE, BUTTON_DONE, BUTTON_END };
enum { BUTTONS = BUTTON_END - LETTERS };

static const float FIELD = 50, KEY = 44; /* heights, in units */

static uint32_t letter_at(const TextEntry *entry, int index)
{
    const char *text = entry->kind->keys[entry->capital];
    while (index--) utf8_next(&text);
    return utf8_next(&text);
}

/* Each word starts with a capital, unless the player says otherwise. */
static void follow_case(TextEntry *entry)
{
    size_t length = strlen(entry->text);
    entry->capital = !entry->kind->is_address && (length == 0 || entry->text[length - 1] == ' ');
}

static void append(const ScreenCall *call, uint32_t character)
{
    TextEntry *entry = call->state;
    const char *problem = entry->kind->refusal(call->services->font, entry->text, character);
    if (!problem) utf8_encode(character, entry->text + strlen(entry->text));
    if (problem && !*entry->problem) SET_TEXT(entry->problem, "%s", problem);
}

static void end_edit(const ScreenCall *call)
{
    TextEntry *entry = call->state;
    services_cue(call->services, *entry->problem ? CUE_REFUSED : CUE_MENU_MOVE);
    follow_case(entry);
}

static void type(const ScreenCall *call, uint32_t character)
{
    append(call, character);
    end_edit(call);
}

static void replace(const ScreenCall *call, const char *text)
{
    ((TextEntry *)call->state)->text[0] = '\0';
    text += strspn(text, "\r\n\t"); /* of what is pasted, only the first line counts */
    while (*text && *text != '\r' && *text != '\n') append(call, utf8_next(&text));
    end_edit(call);
}

static void delete_last(const ScreenCall *call)
{
    TextEntry *entry = call->state;
    const char *last = entry->text;
    for (const char *next = last; *next; utf8_next(&next)) last = next;
    entry->text[last - entry->text] = '\0';
    follow_case(entry);
    services_cue(call->services, CUE_MENU_BACK);
}

static Transition finish(const ScreenCall *call)
{
    TextEntry *entry = call->state;
    for (size_t end = strlen(entry->text); end && entry->text[end - 1] == ' ';)
        entry->text[--end] = '\0';
    Transition next = entry->kind->finish(call);
    services_cue(call->services, *entry->problem ? CUE_REFUSED : CUE_MENU_ACCEPT);
    return next;
}

static bool can_paste(const Services *services, const TextEntry *entry)
{
    return entry->kind->is_address && services->host.paste;
}

static void space_or_paste(const ScreenCall *call)
{
    if (can_paste(call->services, call->state))
        replace(call, call->services->host.paste());
    else
        type(call, ' ');
}

static Transition press_focused(const ScreenCall *call)
{
    TextEntry *entry = call->state;
    int focus = call->cursor->focus;
    if (focus == BUTTON_DONE) return finish(call);
    if (focus == BUTTON_CASE)
        entry->capital = !entry->capital;
    else if (focus == BUTTON_DELETE)
        delete_last(call);
    else if (focus == BUTTON_SPACE)
        space_or_paste(call);
    else
        type(call, letter_at(entry, focus));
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

/* Space and Backspace also work menus, and letters the camera. Here they only edit the text. */
Transition text_entry_take(const ScreenCall *call)
{
    TextEntry *entry = call->state;
    const Intent *intent = call->intent;
    Action action = intent->action;
    bool by_key = intent->device == DEVICE_KEYBOARD;
    /* On a sofa, other pads are still busy with the screen before. */
    bool from_another_pad = !by_key && intent->device != entry->device &&
                            entry->device != DEVICE_KEYBOARD &&
                            call->services->devices->pads[entry->device].present;
    if (action_is_gesture(action) || from_another_pad) return STAY;
    *entry->problem = '\0';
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
        space_or_paste(call);
    } else if (action == ACTION_MENU_PREVIOUS || action == ACTION_MENU_NEXT) {
        entry->capital = !entry->capital;
    } else if (action == ACTION_PAUSE && !by_key) {
        return finish(call);
    }
    return GO(action == ACTION_MENU_BACK && intent->control != KEY_BACKSPACE ? GO_POP : GO_NOWHERE);
}

Transition text_entry_update(const ScreenCall *call)
{
    ((TextEntry *)call->state)->focus = call->cursor->focus;
    return STAY;
}

/* In a browser the page shows the text, in an input of its own. */
static float draw_field(UiFrame *frame, const ScreenView *view, Rect rect)
{
    const TextEntry *entry = view->state;
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    rect.h = FIELD * u;
    draw2d_round_rect(canvas, rect, 10 * u,
                      *entry->problem ? colour_faded(layout->theme->warning, 0.3F)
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
                                   .focused = frame->input->last_device == DEVICE_KEYBOARD,
                                   .is_address = entry->kind->is_address};
        SET_TEXT(frame->field.text, "%s", entry->text);
        return rect.h + 8 * u;
    }
    Point left = at(rect.x + 14 * u, rect.y + rect.h / 2);
    const char *shown = entry->text; /* its end, where the player types */
    while (*shown && text_width(canvas->font, layout_type(layout, TYPE_STRONG, ALIGN_LEFT), shown) >
                         style.max_width)
        utf8_next(&shown);
    left.x += text_draw(canvas, left, style, shown);
    draw2d_rect(canvas, (Rect){left.x + 2 * u, left.y - 13 * u, 2 * u, 26 * u},
                layout->theme->accent);
    return rect.h + 8 * u;
}

static void draw_key(UiFrame *frame, const ScreenView *view, int index, Rect key)
{
    const TextEntry *entry = view->state;
    static const char *const LABELS[BUTTONS] = {"Aa", "Space", "Delete", "Done"};
    const Layout *layout = &frame->layout;
    const Theme *theme = layout->theme;
    bool focused = index == entry->focus;
    draw2d_round_rect(&layout->lists->live, rect_inset(key, 2 * layout->unit), 7 * layout->unit,
                      focused ? theme->accent : colour_faded(theme->grid, 0.16F));
    char letter[5];
    if (index < LETTERS) utf8_encode(letter_at(entry, index), letter);
    const char *label = index < LETTERS ? letter : LABELS[index - LETTERS];
    if (index == BUTTON_SPACE && can_paste(view->services, entry)) label = "Paste";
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
        draw_key(frame, menu->owner, i,
                 i < LETTERS ? rect_cell(letters, columns, rows, i)
                             : rect_cell(buttons, BUTTONS, 1, i - LETTERS));
    if (frame->input->last_device == DEVICE_KEYBOARD) return room.y - top;
    ButtonRow row = {0};
    button_row_add(&row, "Letter", ACTION_MENU_ACCEPT);
    button_row_add(&row, "Delete", ACTION_MENU_CLEAR);
    button_row_add(&row, can_paste(menu->owner->services, menu->owner->state) ? "Paste" : "Space",
                   ACTION_MENU_MORE);
    button_row_add(&row, "Done", ACTION_PAUSE);
    return room.y - top + button_row_draw(frame, &row, room);
}

/* The reason for a refusal is above the field, where a phone's keyboard does not cover it. */
void text_entry_build(const ScreenView *view, Menu *menu)
{
    const TextEntry *entry = view->state;
    const Input *input = &view->services->input;
    bool by_keys = input->last_device == DEVICE_KEYBOARD && input->pointer != POINTER_TOUCH;
    menu->title = entry->title;
    SET_TEXT(menu->text, "%s",
             *entry->problem ? entry->problem
             : by_keys       ? entry->kind->ask_typed
                             : entry->kind->ask_spelled);
    menu->wide = true;
    /* While Escape is the browser's, Back is prompted as Backspace, which here deletes. */
    menu->back_label = by_keys && view->services->devices->escape_is_taken ? "" : "Cancel";
    menu->header = draw_field;
    menu->body = draw_keys;
}

/* A pad starts on the first letter. */
Transition text_entry_begin(const ScreenCall *call)
{
    const Input *input = &call->services->input;
    if (input->last_device == DEVICE_KEYBOARD) call->cursor->focus = BUTTON_DONE;
    follow_case(call->state);
    return text_entry_update(call);
}

/* What a link is wrapped in is left for its parser to judge. */
const char *text_entry_address_refusal(Font *font, const char *text, uint32_t character)
{
    (void)font;
    if (character < ' ') return "An address has no such character.";
    return strlen(text) + 5 < TEXT_ENTRY_SIZE ? NULL : "That is too long for an address.";
}

const char *text_entry_name_refusal(Font *font, const char *name, uint32_t character)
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
