#include "replay/rival.h"

bool replay_has_rival(const Setup *setup, bool unranked)
{
    return rules_have_rival(&setup->rules) && !unranked;
}

void rival_send_rubble(const Game *from, RecordedGame *to)
{
    int layers = int_min(from->rubble.sent - to->game.rubble.received, MAX_ATTACK_LAYERS);
    if (layers > 0) recorded_act_by_rule(to, (Step){STEP_RUBBLE, {layers}});
}

void rival_follow(RecordedGame *rival, RoundStart *round, const ReplayCursor *cursor)
{
    const int64_t *values = cursor->played.values;
    if (cursor->played.kind == STEP_ROUND) {
        *round = (RoundStart){(int)values[0], {(int)values[1], (int)values[2]}, (int)values[3]};
    } else if (cursor->played.kind == STEP_RIVAL) {
        recorded_apply(rival, (Command)values[0]);
    } else if (cursor->played.kind == STEP_WAIT) {
        recorded_tick(rival);
        rival_send_rubble(&cursor->game, rival);
    }
}
