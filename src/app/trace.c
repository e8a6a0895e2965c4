#include "app/trace.h"

#include "app/state_json.h"
#include "corners/notation.h"

#include <errno.h>

static cJSON *numbers_json(const float *values, int count)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateNumber(round((double)values[i] * 1e4) / 1e4 + 0.0));
    return list;
}

static cJSON *camera_json(const Ui *ui, const Seat *seat)
{
    const Camera *camera = &seat->view.camera;
    Rect viewport = seat->viewport.w > 0 ? seat->viewport : (Rect){0, 0, 1, 1};
    Projection projection =
        camera_projection(camera, viewport, ui->settings.view.camera.field_of_view);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "eye", numbers_json(projection.eye.raw, 3));
    cJSON_AddItemToObject(object, "target", numbers_json(camera_target(camera).raw, 3));
    cJSON_AddItemToObject(object, "right", numbers_json(projection.right.raw, 3));
    if (seat->viewport.w > 0)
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

static cJSON *text_json(const char *text)
{
    return text ? cJSON_CreateString(text) : cJSON_CreateNull();
}

void trace_note(void *context, const Seat *seat, const char *command, bool ok)
{
    Trace *trace = context;
    store_sync(trace->ui->store); /* so that the trace never runs ahead of the disk */
    cJSON *state = seat->game ? state_json(seat->game, ok) : corners_json(seat->corners, ok);
    cJSON_AddItemToObject(state, "command", text_json(command));
    cJSON_AddNumberToObject(state, "player", seat == &trace->ui->play.seats[1] ? 2 : 1);
    cJSON_AddItemToObject(state, "marked", cells_json(&seat->view.hint));
    const Item *item = ui_focused_item(trace->ui);
    cJSON_AddItemToObject(state, "item", text_json(item ? item->label : NULL));
    cJSON_AddItemToObject(state, "value", text_json(item ? item->value : NULL));
    cJSON_AddStringToObject(state, "screen", ui_screen(trace->ui)->name);
    cJSON_AddItemToObject(state, "camera", camera_json(trace->ui, seat));
    if (!json_write_line(state, trace->file) && !trace->error) trace->error = errno;
}
