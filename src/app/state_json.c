#include "app/state_json.h"

#include "base/utf8.h"
#include "match/players.h"

#include <inttypes.h>

static cJSON *triple_json(int a, int b, int c)
{
    return cJSON_CreateIntArray((const int[]){a, b, c}, 3);
}

static cJSON *cell_json(Cell cell)
{
    return triple_json(cell.x, cell.y, cell.z);
}

cJSON *cells_json(const Cells *cells)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < cells->count; i++) cJSON_AddItemToArray(list, cell_json(cells->at[i]));
    return list;
}

cJSON *piece_json(const Piece *piece)
{
    cJSON *object = cJSON_CreateObject();
    Cells cells = piece_cells(piece);
    cJSON_AddStringToObject(object, "name", shape_name(piece->shape));
    cJSON_AddItemToObject(object, "cells", cells_json(&cells));
    const Orientation *m = &piece->pose.orientation;
    cJSON *rows = cJSON_AddArrayToObject(object, "matrix");
    cJSON_AddItemToArray(rows, triple_json(m->x.x, m->y.x, m->z.x));
    cJSON_AddItemToArray(rows, triple_json(m->x.y, m->y.y, m->z.y));
    cJSON_AddItemToArray(rows, triple_json(m->x.z, m->y.z, m->z.z));
    return object;
}

static cJSON *stack_json(const Grid *grid)
{
    cJSON *list = cJSON_CreateArray();
    for (int y = 0; y < GRID_LAYERS; y++)
        for (int z = 0; z < grid->size.z; z++)
            for (int x = 0; x < grid->size.x; x++)
                if (grid_filled(grid, (Cell){x, y, z}))
                    cJSON_AddItemToArray(list, triple_json(x, y, z));
    return list;
}

static cJSON *shape_json(Shape shape)
{
    return shape == SHAPE_NONE ? cJSON_CreateNull() : cJSON_CreateString(shape_name(shape));
}

/* Each part only where the rules have it. */
static void add_goal_and_rubble(cJSON *state, const Game *game)
{
    const Rules *rules = &game->rules;
    bool rivalry = rules_have_rival(rules);
    if (rules->goal.kind != GOAL_NONE || rivalry || game->won)
        cJSON_AddBoolToObject(state, "won", game->won);
    if (rules->goal.kind != GOAL_NONE) {
        cJSON *goal = cJSON_AddObjectToObject(state, "goal");
        cJSON_AddStringToObject(goal, "kind", GOALS[rules->goal.kind].name);
        cJSON_AddNumberToObject(goal, "amount", rules->goal.amount);
        cJSON_AddNumberToObject(goal, "progress", (double)game_progress(game));
    }
    if (rivalry || rules->rubble.tide_ticks) {
        cJSON *rubble = cJSON_AddObjectToObject(state, "rubble");
        cJSON_AddNumberToObject(rubble, "pending", rubble_pending(&game->rubble));
        cJSON_AddNumberToObject(rubble, "sent", game->rubble.sent);
    }
}

static void add_target_and_climber(cJSON *state, const Game *game)
{
    if (game->rules.goal.kind == GOAL_BUILD) {
        Grid target = cell_bitmap_grid(&game->rules.scenario.target, game->rules.well);
        cJSON_AddItemToObject(state, "target", stack_json(&target));
    }
    if (!game_has_climber(game)) return;
    cJSON *climber = cJSON_AddObjectToObject(state, "climber");
    cJSON_AddItemToObject(climber, "cell", cell_json(climber_cell(&game->climber)));
    cJSON_AddItemToObject(climber, "facing", cell_json(game->climber.pose.orientation.z));
    cJSON_AddBoolToObject(climber, "steered", game->climber.steered);
    cJSON_AddBoolToObject(climber, "stepping", game->climber.ticks_left > 0);
    cJSON_AddItemToObject(state, "flag", cell_json(game->flag));
}

static void add_piece_and_ghost(cJSON *state, const Game *game, int seat)
{
    bool has_piece = seat_has_piece(&game->seats[seat]);
    Cells ghost = has_piece ? game_ghost_of(game, seat) : (Cells){0};
    cJSON_AddItemToObject(state, "piece",
                          has_piece ? piece_json(&game->seats[seat].piece) : cJSON_CreateNull());
    cJSON_AddItemToObject(state, "ghost", has_piece ? cells_json(&ghost) : cJSON_CreateNull());
}

static void add_team(cJSON *state, const Game *game)
{
    cJSON *seats = cJSON_AddArrayToObject(state, "seats");
    for (int i = 0; i < MAX_SEATS; i++) {
        const Seat *seat = &game->seats[i];
        cJSON *each = seat->taken ? cJSON_CreateObject() : cJSON_CreateNull();
        cJSON_AddItemToArray(seats, each);
        if (!seat->taken) continue;
        cJSON_AddStringToObject(each, "phase", PHASE_NAMES[seat->phase]);
        add_piece_and_ghost(each, game, i);
        cJSON_AddNumberToObject(each, "pieces", seat->pieces);
        cJSON_AddBoolToObject(each, "bot", seat->player != PERSON);
        cJSON_AddStringToObject(each, "gravity", GRAVITY_NAMES[seat->gravity]);
    }
    cJSON *team = cJSON_AddObjectToObject(state, "team");
    cJSON_AddNumberToObject(team, "layers", game->teamwork.layers);
    cJSON_AddNumberToObject(team, "drops", game->teamwork.drops);
    cJSON_AddNumberToObject(team, "relays", game->teamwork.relays);
}

cJSON *state_json(const Game *game, bool ok)
{
    cJSON *state = cJSON_CreateObject();
    Cell well = game->rules.well;
    cJSON_AddBoolToObject(state, "ok", ok);
    cJSON_AddStringToObject(state, "phase", PHASE_NAMES[game_seat(game)->phase]);
    cJSON_AddItemToObject(state, "well", triple_json(well.x, well.z, well.y));
    add_piece_and_ghost(state, game, game->active);
    cJSON_AddItemToObject(state, "stack", stack_json(&game->grid));
    cJSON *next = cJSON_AddArrayToObject(state, "next");
    Shape coming[MAX_LISTED_PIECES];
    for (int i = 0, count = game_next_pieces(game, coming); i < count; i++)
        cJSON_AddItemToArray(next, shape_json(coming[i]));
    cJSON_AddItemToObject(state, "hold", shape_json(game_seat(game)->hold.shape));
    cJSON_AddNumberToObject(state, "score", (double)game->scoring.score);
    cJSON_AddNumberToObject(state, "level", game->scoring.level);
    cJSON_AddNumberToObject(state, "layers", game->scoring.layers);
    cJSON_AddNumberToObject(state, "pieces", game->scoring.pieces);
    cJSON_AddNumberToObject(state, "time_ms", (double)game_time_ms(game));
    add_goal_and_rubble(state, game);
    add_target_and_climber(state, game);
    if (game_is_shared(game)) add_team(state, game);
    return state;
}

cJSON *seed_json(uint64_t seed)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    return cJSON_CreateRaw(digits);
}

cJSON *ordinal_json(int number)
{
    return number > 0 ? cJSON_CreateNumber(number) : cJSON_CreateNull();
}

void round_json_add(cJSON *state, const Game *const *games, const Referee *referee,
                    const Setup *setup)
{
    WellSet winners = referee_verdict(referee).winners;
    cJSON *wells = cJSON_AddArrayToObject(state, "wells");
    for (int well = 0; well < referee->terms.wells; well++) {
        cJSON *each = state_json(games[well], true);
        cJSON_AddStringToObject(each, "name", summary_name(setup, well));
        Forfeit forfeit = referee->wells[well].forfeit;
        cJSON_AddItemToObject(each, "attacking", ordinal_json(referee->wells[well].target + 1));
        cJSON_AddNumberToObject(each, "rubble_received", games[well]->rubble.received);
        if (forfeit) cJSON_AddStringToObject(each, "forfeit", FORFEIT_NAMES[forfeit]);
        cJSON_AddItemToObject(each, "team", ordinal_json(referee->terms.teams[well]));
        cJSON_AddItemToObject(each, "place", ordinal_json(referee_place(referee, well)));
        cJSON_AddItemToArray(wells, each);
    }
    cJSON_AddItemToObject(state, "winner", ordinal_json(well_set_first(winners) + 1));
}

cJSON *clear_json(const ClearResult *clear)
{
    if (!clear->layers) return cJSON_CreateNull();
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "layers", layer_mask_count(clear->layers));
    cJSON_AddBoolToObject(object, "spin", clear->spin != SPIN_NONE);
    cJSON_AddBoolToObject(object, "back_to_back", clear->back_to_back);
    return object;
}

/* cJSON passes on any bytes, and the name of a file or a pad need not be UTF-8. */
static bool write_as_utf8(const char *text, FILE *file)
{
    for (;;) {
        size_t length = utf8_valid_length(text);
        if (fwrite(text, 1, length, file) < length) return false;
        text += length;
        if (!*text) return true;
        utf8_next(&text);
        if (fputs(u8"\uFFFD", file) == EOF) return false;
    }
}

bool json_write_line(cJSON *object, FILE *file)
{
    char *line = cJSON_PrintUnformatted(object);
    bool written =
        line && write_as_utf8(line, file) && fputc('\n', file) != EOF && fflush(file) == 0;
    cJSON_free(line);
    cJSON_Delete(object);
    return written;
}

cJSON *placement_json(const Cells *cells, const Path *path)
{
    const char *names[MAX_PATH_COMMANDS];
    for (int i = 0; i < path->count; i++) names[i] = COMMAND_NAMES[path->at[i]];
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "cells", cells_json(cells));
    cJSON_AddItemToObject(object, "path", cJSON_CreateStringArray(names, path->count));
    return object;
}
