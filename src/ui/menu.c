#include "ui/ui.h"

#include <assert.h>

Item menu_new_item(ItemKind kind, const char *label, ItemAction *act, int argument)
{
    Item item = {.kind = kind, .act = act, .argument = argument, .fill = -1};
    SET_TEXT(item.label, "%s", label);
    return item;
}

Item *menu_add(Menu *menu, ItemKind kind, const char *label, ItemAction *act, int argument)
{
    assert(menu->added < MAX_ITEMS && !menu->list);
    menu->items[menu->added] = menu_new_item(kind, label, act, argument);
    menu->count++;
    return &menu->items[menu->added++];
}

void menu_add_list(Menu *menu, int count, void (*list)(Ui *ui, int index, Item *item))
{
    menu->count += count;
    menu->list = list;
}

Item menu_item(Ui *ui, const Menu *menu, int index)
{
    if (index < menu->added) return menu->items[index];
    Item item;
    menu->list(ui, index - menu->added, &item);
    return item;
}

/* The nearest item that can be chosen, starting from `index`. A held button stops at the ends. */
static int find_choice(Ui *ui, const Menu *menu, int index, int direction, bool wrap)
{
    for (int tried = 0; tried < menu->count; tried++, index += direction) {
        if (!wrap && (index < 0 || index >= menu->count)) break;
        index = (index + menu->count) % menu->count;
        if (menu_item(ui, menu, index).kind != ITEM_HEADING) return index;
    }
    return -1;
}

void menu_settle(Ui *ui, const Menu *menu, Cursor *cursor)
{
    cursor->focus = find_choice(ui, menu, int_clamp(cursor->focus, 0, menu->count - 1), 1, true);
}

static void move_focus(Ui *ui, Cursor *cursor, int index)
{
    if (index < 0 || index == cursor->focus) return;
    cursor->focus = index;
    ui_cue(ui, CUE_MENU_MOVE);
}

static void step_sideways(Ui *ui, const Item *item, Cursor *cursor, int step)
{
    if (item->kind == ITEM_BUTTON || !item->act) return;
    ui_cue(ui, CUE_MENU_MOVE);
    if (item->kind == ITEM_BINDING)
        cursor->column = step > 0;
    else
        item->act(ui, item->argument, step);
}

/* Returns false if the action is no direction. */
static bool move_among_tiles(Ui *ui, const Menu *menu, Cursor *cursor, Action action)
{
    if (action < ACTION_MENU_UP || action > ACTION_MENU_RIGHT) return false;
    const int steps[] = {-menu->columns, menu->columns, -1, 1};
    move_focus(ui, cursor,
               int_min(cursor->focus + steps[action - ACTION_MENU_UP], menu->count - 1));
    return true;
}

bool menu_handle(Ui *ui, const Menu *menu, Cursor *cursor, const Intent *intent)
{
    if (cursor->focus < 0) return false;
    if (menu->columns && move_among_tiles(ui, menu, cursor, intent->action)) return true;
    Item focused = menu_item(ui, menu, cursor->focus);
    const Item *item = &focused;
    int page = int_max(8, menu->count / 20); /* so that no list is long to cross */
    int focus = cursor->focus;
    switch (intent->action) {
    case ACTION_MENU_UP:
        move_focus(ui, cursor, find_choice(ui, menu, focus - 1, -1, !intent->repeat));
        break;
    case ACTION_MENU_DOWN:
        move_focus(ui, cursor, find_choice(ui, menu, focus + 1, 1, !intent->repeat));
        break;
    case ACTION_MENU_PREVIOUS:
        move_focus(ui, cursor, find_choice(ui, menu, int_max(focus - page, 0), 1, false));
        break;
    case ACTION_MENU_NEXT:
        move_focus(ui, cursor,
                   find_choice(ui, menu, int_min(focus + page, menu->count - 1), -1, false));
        break;
    case ACTION_MENU_LEFT: step_sideways(ui, item, cursor, -1); break;
    case ACTION_MENU_RIGHT: step_sideways(ui, item, cursor, 1); break;
    case ACTION_MENU_ACCEPT:
        if (!item->run && !item->act) break;
        ui_cue(ui, CUE_MENU_ACCEPT);
        if (item->run)
            item->run(ui);
        else
            item->act(ui, item->argument, item->kind == ITEM_BINDING ? cursor->column : 1);
        break;
    case ACTION_MENU_CLEAR:
        if (item->clear) item->clear(ui, item->argument, cursor->column);
        break;
    default: return false;
    }
    return true;
}

void hotspots_add(Hotspots *hotspots, Hotspot hotspot)
{
    if (hotspots->count < MAX_HOTSPOTS) hotspots->at[hotspots->count++] = hotspot;
}

const Hotspot *hotspots_find(const Hotspots *hotspots, float x, float y)
{
    for (int i = hotspots->count - 1; i >= 0; i--)
        if (rect_contains(hotspots->at[i].rect, x, y)) return &hotspots->at[i];
    return NULL;
}
