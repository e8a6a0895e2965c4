/* One well and one player, with the coach where the rules allow undo and have no goal. */
#include "match/game_type.h"
#include "well/bot/coach.h"

typedef struct {
    Remark remark;
    int piece; /* the number of the piece that the remark is about */
} Coach;

static bool is_coached(const Match *match)
{
    const Rules *rules = &match->plan.setup.rules;
    return match->coaching && rules->undo && rules->goal.kind == GOAL_NONE;
}

static bool apply(Match *match, int player, MatchCommand command)
{
    const Game *game = match->games[0];
    if (command.verb == VERB_WELL && command.command == COMMAND_DROP && game_has_piece(game) &&
        is_coached(match) && match->plan.players[0] == PERSON) {
        Cells landing = game_ghost(game);
        *(Coach *)match->state = (Coach){coach_review(game, &landing), game->scoring.pieces};
    }
    return plain_apply(match, player, command);
}

/* A remark stands until the next drop, and through the undo that takes its piece back. */
static void think(Match *match)
{
    Coach *coach = match->state;
    int since = match->games[0]->scoring.pieces - coach->piece;
    if (since < 0 || since > 1 || !is_coached(match)) coach->remark = (Remark){0};
    plain_think(match, coach->remark.better);
    match->players[0].marks_last_piece = since == 1 && match->players[0].advice.state != HINT_READY;
}

static void status(const Match *match, MatchStatus *status)
{
    static const char *const REMARKS[] = {
        [COACH_NO_REMARK] = "Take your time. After a poor drop, a better one is shown here.",
        [COACH_HOLES] = "At the marked place, your last piece would have left fewer holes.",
        [COACH_CLEAR] = "At the marked place, your last piece would have cleared more.",
        [COACH_OVERFLOW] =
            "At the marked place, your last piece would have stayed inside the well.",
        [COACH_SURFACE] = "At the marked place, your last piece would have left a better surface.",
    };
    CoachReason reason = ((const Coach *)match->state)->remark.reason;
    if (is_coached(match))
        *status = (MatchStatus){"Coach", REMARKS[reason], .alert = reason != COACH_NO_REMARK,
                                .controls = SHOW_UNDO};
}

const GameType SOLO_TYPE = {.wells = 1,
                            .state_size = sizeof(Coach),
                            .has_bot = true,
                            .has_fit = true,
                            .pause_options = {OPTION_RESTART},
                            .apply = apply,
                            .think = think,
                            .status = status};
