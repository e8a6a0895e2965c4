#include "cli/sim_game.h"

bool sim_start(Sim *sim, Host host, const Setup *setup, Skill skill)
{
    sim->match = &sim->duel.sides[0];
    sim->skill = skill;
    sim->host = host;
    if (host == HOST_DUEL) {
        duel_start(&sim->duel, setup, duel_bot_rival(skill));
        sim->rival = bot_new(skill, setup->seed);
        sim->duel.sources[1] = (CommandSource){bot_next, sim->rival};
        return sim->rival;
    }
    recorded_start(sim->match, setup);
    if (host == HOST_TUTORIAL) tutorial_begin(&sim->tutorial, sim->match);
    return true;
}

void sim_free(Sim *sim)
{
    duel_free(&sim->duel);
    bot_free(sim->rival);
}

bool sim_apply(Sim *sim, Command command)
{
    if (sim->host == HOST_DUEL) return duel_apply(&sim->duel, 0, command);
    if (sim->host != HOST_TUTORIAL) return recorded_apply(sim->match, command);
    tutorial_notice(&sim->tutorial, TEACH_ORBIT | TEACH_XRAY); /* there is no camera to wait for */
    return tutorial_apply(&sim->tutorial, command);
}

void sim_tick(Sim *sim)
{
    if (sim->host == HOST_DUEL)
        duel_tick(&sim->duel);
    else
        recorded_tick(sim->match);
    if (sim->host == HOST_TUTORIAL) tutorial_update(&sim->tutorial);
}

void sim_settle(Sim *sim)
{
    const Game *game = &sim->match->game;
    while (game_is_busy(game) || (game_has_piece(game) && sim->tutorial.state != LESSON_TRYING))
        sim_tick(sim);
    if (game->phase == PHASE_OVER) sim_tick(sim); /* a round is judged after a tick */
}

static cJSON *lesson_json(const Tutorial *tutorial)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "number", tutorial->lesson + 1);
    cJSON_AddStringToObject(object, "title", LESSONS[tutorial->lesson].title);
    cJSON_AddStringToObject(object, "sentence", LESSONS[tutorial->lesson].sentence);
    cJSON_AddItemToObject(object, "target", cells_json(&tutorial->target));
    return object;
}

cJSON *sim_state(const Sim *sim, bool ok)
{
    cJSON *state = state_json(&sim->match->game, ok);
    if (sim->host == HOST_TUTORIAL)
        cJSON_AddItemToObject(state, "lesson", lesson_json(&sim->tutorial));
    if (sim->host == HOST_DUEL)
        cJSON_AddItemToObject(state, "rival", state_json(&sim->duel.sides[1].game, true));
    return state;
}
