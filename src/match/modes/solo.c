/* One well and one player, with the coach where the rules allow undo and have no goal. */
#include "match/game_type.h"
#include "well/bot/help/coach.h"

#include <stdio.h>

typedef struct {
    Remark remark;
    int piece;   /* the number of the piece that the remark is about */
    Shape shape; /* and its shape */

    /* The shape that may be falling after an undo, since that takes back a hold too. */
    Shape other_shape;
    Cells other_choice;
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
        *(Coach *)match->state = (Coach){coach_review(game, &landing), game->scoring.pieces,
                                         .shape = game_seat(game)->piece.shape,
                                         .other_shape = game_seat(game)->piece.shape};
    }
    return plain_apply(match, player, command);
}

static bool has_other_shape(const Coach *coach, const Game *game)
{
    return coach->remark.reason != COACH_NO_REMARK && game->scoring.pieces == coach->piece &&
           game_has_piece(game) && game_seat(game)->piece.shape != coach->shape;
}

/* A remark stands until the next drop, and through the undo that takes its piece back. */
static void think(Match *match)
{
    Coach *coach = match->state;
    const Game *game = match->games[0];
    int since = game->scoring.pieces - coach->piece;
    if (since < 0 || since > 1 || !is_coached(match)) coach->remark = (Remark){0};
    bool other = has_other_shape(coach, game);
    if (other && coach->other_shape != game_seat(game)->piece.shape) {
        coach->other_shape = game_seat(game)->piece.shape;
        coach->other_choice = coach_choice(game);
    }
    plain_think(match, other ? coach->other_choice : coach->remark.better);
    match->players[0].marks_last_piece = since == 1 && match->players[0].advice.state != HINT_READY;
}

/* The marks are grey while the piece is in the stack, yellow once it is taken back, and hidden by a
 * hint. */
static void status(const Match *match, MatchStatus *status)
{
    static const struct {
        const char *marked, *unmarked, *undone;
    } REMARKS[] = {
        [COACH_HOLES] = {"Your last piece leaves fewer holes at the grey marks.",
                         "Your last piece could have left fewer holes.",
                         "This piece leaves fewer holes at the yellow marks."},
        [COACH_CLEAR] = {"Your last piece clears more at the grey marks.",
                         "Your last piece could have cleared more.",
                         "This piece clears more at the yellow marks."},
        [COACH_OVERFLOW] = {"Your last piece stays in the well at the grey marks.",
                            "Your last piece could have stayed in the well.",
                            "This piece stays in the well at the yellow marks."},
        [COACH_SURFACE] = {"Your last piece fits better at the grey marks.",
                           "Your last piece could have fitted better.",
                           "This piece fits better at the yellow marks."},
    };
    if (!is_coached(match)) return;
    const Coach *coach = match->state;
    CoachReason reason = coach->remark.reason;
    bool undone = match->games[0]->scoring.pieces == coach->piece;
    bool hinted = match->players[0].advice.state == HINT_READY;
    *status = (MatchStatus){"Coach", "Take your time. After a poor drop, a better one is shown.",
                            .controls = SHOW_UNDO};
    if (reason == COACH_NO_REMARK || (undone && hinted)) return;
    status->alert = true;
    status->text = undone   ? REMARKS[reason].undone
                   : hinted ? REMARKS[reason].unmarked
                            : REMARKS[reason].marked;
    if (has_other_shape(coach, match->games[0]))
        status->text = "This is another piece. It goes best at the yellow marks.";
    snprintf(status->note, sizeof status->note, "%s",
             undone ? "Try it again" : "About the piece you just dropped");
}

const GameType SOLO_TYPE = {.wells = 1,
                            .state_size = sizeof(Coach),
                            .has_bot = true,
                            .has_fit = true,
                            .has_retry = true,
                            .has_race = true,
                            .pause_options = {OPTION_RESTART},
                            .apply = apply,
                            .think = think,
                            .status = status};
