#include "cli/sim_advice.h"

#include "app/state_json.h"
#include "well/bot/navigator.h"
#include "well/puzzle/puzzle_hint.h"

#include <stdlib.h>

static cJSON *placement_json(const Cells *cells, const Path *path)
{
    const char *names[MAX_PATH_COMMANDS];
    for (int i = 0; i < path->count; i++) names[i] = COMMAND_NAMES[path->at[i]];
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "cells", cells_json(cells));
    cJSON_AddItemToObject(object, "path", cJSON_CreateStringArray(names, path->count));
    return object;
}

cJSON *sim_placements(const Game *game)
{
    if (!game_has_piece(game)) return cJSON_CreateArray();
    VisibleState visible = visible_state_of(game);
    Placements placements;
    placements_find(&placements, &visible, NULL);
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < placements.count; i++) {
        Path path;
        placements_path(&placements, i, &path);
        cJSON_AddItemToArray(list, placement_json(&placements.at[i].cells, &path));
    }
    placements_free(&placements);
    return list;
}

/* The hint, followed until the piece has locked or the climber has walked as far as it should. */
static cJSON *puzzle_suggestion(const Game *game)
{
    PuzzleHint *hint = puzzle_hint_new();
    PuzzleAdvice first;
    SolverState verdict = SOLVER_THINKING;
    while (verdict == SOLVER_THINKING) verdict = puzzle_hint_advise(hint, game, &first);

    Game trial = *game;
    Path path = {0};
    PuzzleAdvice tip;
    while (trial.scoring.pieces == game->scoring.pieces && path.count < MAX_PATH_COMMANDS &&
           puzzle_hint_advise(hint, &trial, &tip) == SOLVER_SOLVED && tip.walk == first.walk) {
        game_apply(&trial, path.at[path.count++] = tip.next, NULL);
        game_settle(&trial);
    }
    puzzle_hint_free(hint);
    if (verdict == SOLVER_SOLVED) return placement_json(&first.cells, &path);
    return cJSON_CreateString(verdict == SOLVER_LOST ? "lost" : "gave up");
}

cJSON *sim_suggestion(const Game *game, Skill skill, uint64_t seed)
{
    if (rules_are_puzzle(&game->rules) && !game->won) return puzzle_suggestion(game);
    if (!game_has_piece(game)) return cJSON_CreateNull();
    /* A skill that draws lots draws afresh for each piece. */
    Navigator *navigator = navigator_new(skill, seed + ((uint64_t)game->scoring.pieces << 32));
    VisibleState visible = visible_state_of(game);
    Path path;
    navigator_decide(navigator, &visible, &path);
    cJSON *suggestion = placement_json(&navigator->target, &path);
    free(navigator);
    return suggestion;
}
