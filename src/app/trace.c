#include "app/trace.h"

#include "app/state_json.h"
#include "corners/notation.h"
#include "view/well/well_view.h"

#include <errno.h>

static double rounded(float value)
{
    return round((double)value * 1e4) / 1e4 + 0.0;
}

static cJSON *numbers_json(const float *values, int count)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateNumber(rounded(values[i])));
    return list;
}

static cJSON *camera_json(const Services *services, const PlayerSlot *slot)
{
    const Camera *camera = &slot->view.camera;
    Rect viewport = slot->viewport.shown.w > 0 ? slot->viewport.shown : (Rect){0, 0, 1, 1};
    Projection projection =
        camera_projection(camera, viewport, services->settings.view.camera.field_of_view);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "eye", numbers_json(projection.eye.raw, 3));
    cJSON_AddItemToObject(object, "target", numbers_json(camera_target(camera).raw, 3));
    cJSON_AddItemToObject(object, "right", numbers_json(projection.right.raw, 3));
    if (slot->viewport.shown.w > 0)
        cJSON_AddItemToObject(
            object, "lens",
            numbers_json((float[]){projection.centre_x, projection.centre_y, projection.focal}, 3));
    return object;
}

static cJSON *corners_json(const CornersGame *game, bool ok)
{
    cJSON *state = cJSON_CreateObject();
    bool over = corners_game_over(game);
    cJSON_AddBoolToObject(state, "ok", ok);
    cJSON_AddStringToObject(state, "phase", over ? "over" : "placing");
    cJSON_AddStringToObject(state, "turn", CORNERS_SIDE_NAMES[game->turn]);
    cJSON_AddItemToObject(state, "piece", over ? cJSON_CreateNull() : piece_json(&game->cursor));
    cJSON_AddItemToObject(state, "scores", cJSON_CreateIntArray(game->board.score, CORNERS_SIDES));
    cJSON *moves = cJSON_AddArrayToObject(state, "moves");
    for (const CornersMove *move = game->laid; move < game->laid + game->laid_count; move++) {
        char text[sizeof(CornersWord) + 2];
        SET_TEXT(text, "%s %s", CORNERS_SIDE_NAMES[move->side],
                 corners_cells_word(&move->cells).text);
        cJSON_AddItemToArray(moves, cJSON_CreateString(text));
    }
    return state;
}

/* The middle of each button on the screen that stands for a control. */
static cJSON *buttons_json(const UiFrame *frame)
{
    cJSON *buttons = cJSON_CreateObject();
    for (const Hotspot *spot = frame->hotspots; spot < frame->hotspots + frame->hotspot_count;
         spot++) {
        Rect rect = spot->rect;
        if (spot->action < ACTION_BINDABLE_COUNT)
            cJSON_AddItemToObject(
                buttons, ACTION_NAMES[spot->action].key,
                numbers_json((float[]){rect.x + rect.w / 2, rect.y + rect.h / 2}, 2));
    }
    return buttons;
}

static cJSON *text_json(const char *text)
{
    return text ? cJSON_CreateString(text) : cJSON_CreateNull();
}

static void add_room(cJSON *state, const Client *client)
{
    cJSON_AddItemToObject(state, "room", text_json(client->room.count ? client->room.code : NULL));
    if (client->room.count) cJSON_AddNumberToObject(state, "members", client->room.count);
}

void trace_note(void *context, int player, const char *command, bool ok)
{
    Trace *trace = context;
    const Ui *ui = trace->ui;
    if (ui->screens.depth == 0) return;
    store_sync(ui->services.store); /* so that the trace never runs ahead of the disk */
    const MatchView *view = screen_stack_match(&ui->screens);
    const Match *match = &view->match;
    if (match->plan.client) player = match_view_own_slot(view);
    cJSON *state = match->corners ? corners_json(&match->corners->game, ok)
                                  : state_json(match->games[player], ok);
    cJSON_AddItemToObject(state, "command", text_json(command));
    cJSON_AddItemToObject(state, "clear",
                          command ? clear_json(&match->players[player].clear) : cJSON_CreateNull());
    cJSON_AddNumberToObject(state, "player", player + 1);
    if (match->referee)
        cJSON_AddNumberToObject(state, "attacking", match->referee->wells[player].target + 1);
    cJSON_AddItemToObject(state, "marked", cells_json(&view->slots[player].view.hint));
    if (!match->corners)
        cJSON_AddNumberToObject(
            state, "piece_lowered",
            rounded(well_view_piece_lowering(&view->slots[player].view, match->games[player])));
    Item item;
    bool focused = ui_focused_item(ui, &item);
    cJSON_AddItemToObject(state, "item", text_json(focused ? item.label : NULL));
    cJSON_AddItemToObject(state, "item_id", text_json(focused ? item.id : NULL));
    cJSON_AddItemToObject(state, "value", text_json(focused ? item.value : NULL));
    cJSON_AddStringToObject(state, "screen", ui_screen(ui)->name);
    add_room(state, &ui->services.visit.client);
    cJSON_AddItemToObject(state, "camera", camera_json(&ui->services, &view->slots[player]));
    if (ui->services.input.pointer)
        cJSON_AddItemToObject(state, "buttons", buttons_json(&ui->services.frame));
    if (!json_write_line(state, trace->file) && !trace->error) trace->error = errno;
}
