#include "ui/widgets/menu.h"

#include <assert.h>

Item menu_new_item(ItemKind kind, const char *id, const char *label, ScreenAction *act,
                   int argument)
{
    Item item = {.kind = kind, .act = act, .argument = argument, .fill = -1};
    SET_TEXT(item.id, "%s", id);
    SET_TEXT(item.label, "%s", label);
    return item;
}

Item *menu_add(Menu *menu, ItemKind kind, const char *id, const char *label, ScreenAction *act,
               int argument)
{
    assert(menu->added < MAX_ITEMS && !menu->list);
    menu->items[menu->added] = menu_new_item(kind, id, label, act, argument);
    menu->count++;
    return &menu->items[menu->added++];
}

Item *menu_add_button(Menu *menu, const char *id, const char *label, ScreenAction *act,
                      const char *help)
{
    Item *item = menu_add(menu, ITEM_BUTTON, id, label, act, 0);
    SET_TEXT(item->help, "%s", help);
    return item;
}

Item *menu_add_link(Menu *menu, const char *id, const char *label, const Screen *opens,
                    const char *help)
{
    Item *item = menu_add_button(menu, id, label, NULL, help);
    item->opens = opens;
    return item;
}

void menu_add_list(Menu *menu, int count, Item (*list)(const ScreenView *owner, int index))
{
    menu->count += count;
    menu->list = list;
}

Item menu_item(const Menu *menu, int index)
{
    return index < menu->added ? menu->items[index] : menu->list(menu->owner, index - menu->added);
}

/* The nearest item that can be chosen, starting from `index`, or -1. */
static int find_choice(const Menu *menu, int index, int direction, bool wrap)
{
    for (int tried = 0; tried < menu->count; tried++, index += direction) {
        if (!wrap && (index < 0 || index >= menu->count)) break;
        index = (index + menu->count) % menu->count;
        if (menu_item(menu, index).kind != ITEM_HEADING) return index;
    }
    return -1;
}

Cursor menu_settle(const Menu *menu, Cursor cursor)
{
    cursor.focus = find_choice(menu, int_clamp(cursor.focus, 0, menu->count - 1), 1, true);
    return cursor;
}

int menu_count_bars(const Menu *menu)
{
    int count = 0;
    while (count < menu->added && !menu->items[count].column) count++;
    return count;
}

int menu_place_in_column(const Menu *menu, int index)
{
    int place = 0;
    for (const Item *item = menu->items; item < menu->items + index; item++)
        place += item->column == menu->items[index].column && item->kind != ITEM_HEADING;
    return place;
}

/* The item of the next column that is level with the focus, or else its last; -1 for none. */
static int find_beside(const Menu *menu, int focus, int direction)
{
    int column = menu->items[focus].column + direction;
    int place = menu_place_in_column(menu, focus);
    int found = -1;
    for (int i = 0; column > 0 && i < menu->added; i++)
        if (menu->items[i].column == column && menu->items[i].kind != ITEM_HEADING &&
            menu_place_in_column(menu, i) <= place)
            found = i;
    return found;
}

/* A title's bars may stand in two columns, and its links lie under them all. Returns -1 where the
 * focus moves as in any list. */
static int find_on_title(const Menu *menu, const Cursor *cursor, Action action)
{
    int bars = menu_count_bars(menu);
    int rows = cursor->across == 2 ? (bars + 1) / 2 : bars;
    int focus = cursor->focus;
    if (focus >= bars) {
        if (action != ACTION_MENU_UP || menu_place_in_column(menu, focus) > 0) return -1;
        return menu->items[focus].column == 1 ? rows - 1 : bars - 1;
    }
    if (action == ACTION_MENU_LEFT && focus >= rows) return focus - rows;
    return action == ACTION_MENU_RIGHT && focus < rows && rows < bars
               ? int_min(focus + rows, bars - 1)
               : -1;
}

/* Where the action takes the focus; -1 for nowhere. Returns false if it does not move the focus. */
static bool focus_after(const Menu *menu, const Cursor *cursor, const Intent *intent, int *next)
{
    int focus = cursor->focus;
    Action action = intent->action;
    int last = menu->count - 1;
    int page = int_max(8, menu->count / 20); /* so that even a long list is quick to cross */
    bool wrap = !intent->repeat;             /* a held button stops at the ends */
    if (menu->style == MENU_TITLE && (*next = find_on_title(menu, cursor, action)) >= 0)
        return true;
    if (menu->picture && action >= ACTION_MENU_UP && action <= ACTION_MENU_RIGHT) {
        const int steps[] = {-cursor->across, cursor->across, -1, 1};
        *next = int_min(focus + steps[action - ACTION_MENU_UP], last);
        return true;
    }
    if ((action == ACTION_MENU_LEFT || action == ACTION_MENU_RIGHT) &&
        menu_item(menu, focus).column) {
        *next = find_beside(menu, focus, action == ACTION_MENU_LEFT ? -1 : 1);
        return true;
    }
    switch (action) {
    case ACTION_MENU_UP: *next = find_choice(menu, focus - 1, -1, wrap); break;
    case ACTION_MENU_DOWN: *next = find_choice(menu, focus + 1, 1, wrap); break;
    case ACTION_MENU_PREVIOUS: *next = find_choice(menu, int_max(focus - page, 0), 1, false); break;
    case ACTION_MENU_NEXT: *next = find_choice(menu, int_min(focus + page, last), -1, false); break;
    default: return false;
    }
    return true;
}

/* Moving past the first or last choice scrolls, so that any text beyond it can be read. */
static bool scroll_past_end(const Menu *menu, Cursor *cursor, Action action)
{
    if (action != ACTION_MENU_UP && action != ACTION_MENU_DOWN) return false;
    int way = action == ACTION_MENU_UP ? -1 : 1;
    return find_choice(menu, cursor->focus + way, way, false) < 0 &&
           scroll_step(&cursor->scroll, way);
}

MenuResponse menu_handle(const Menu *menu, Cursor *cursor, const Intent *intent, Cues *cues)
{
    const MenuResponse nothing_more = {.taken = true};
    if (scroll_past_end(menu, cursor, intent->action)) return nothing_more;
    if (cursor->focus < 0) return (MenuResponse){0};
    int next = -1;
    if (focus_after(menu, cursor, intent, &next)) {
        if (next >= 0 && next != cursor->focus) cues_add(cues, (Cue){.kind = CUE_MENU_MOVE});
        if (next >= 0) cursor->focus = next;
        cursor->scroll.free = false;
        return nothing_more;
    }

    Item item = menu_item(menu, cursor->focus);
    int step = intent->action == ACTION_MENU_LEFT ? -1 : 1;
    switch (intent->action) {
    case ACTION_MENU_LEFT:
    case ACTION_MENU_RIGHT:
        if (item.kind == ITEM_BUTTON || !item.act) return nothing_more;
        cues_add(cues, (Cue){.kind = CUE_MENU_MOVE});
        if (item.kind == ITEM_VALUE)
            return (MenuResponse){true, item.act, NULL, item.argument, step};
        cursor->column = step > 0;
        return nothing_more;
    case ACTION_MENU_ACCEPT:
        if (item.act || item.opens) cues_add(cues, (Cue){.kind = CUE_MENU_ACCEPT});
        return (MenuResponse){true, item.act, item.opens, item.argument,
                              item.kind == ITEM_BINDING ? cursor->column : 1};
    case ACTION_SLIDE: return (MenuResponse){true, item.act, NULL, item.argument, 0};
    case ACTION_MENU_CLEAR:
        return (MenuResponse){true, item.clear, NULL, item.argument, cursor->column};
    default: return (MenuResponse){0};
    }
}
