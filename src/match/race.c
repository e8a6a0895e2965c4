#include "match/race.h"

#include "replay/splits.h"

const char *race_problem(const Setup *setup)
{
    const GameType *type = mode_type(setup);
    Mode named = mode_named(setup->mode);
    if (!type->has_race || setup->round.wells ||
        (named != MODE_COUNT && !MODES[named].type->has_race))
        return "a puzzle, the tutorial or a game against a rival cannot be raced";
    return type->race_problem ? type->race_problem(setup) : NULL;
}

/* The replay shows where each piece can go. That counts as help if the replay had help itself, or
 * if the pieces are meant to be unseen. */
MatchPlan race_plan(Playback *against)
{
    MatchPlan plan = {
        .setup = summary_unsigned(&against->replay.setup), .same_seed = true, .against = against};
    plan.assisted = mode_type(&plan.setup)->has_one_try || against->replay.result.flags;
    return plan;
}

/* In a game ranked by pieces, time does not matter. The replay holds each piece until the player
 * has placed theirs, and then fast-forwards to its own placement. */
void race_tick(Match *match)
{
    enum { CATCH_UP_SPEED = 8 };
    Playback *against = match->plan.against;
    const Game *other = match->games[1];
    if (match->plan.setup.ranking != RANK_BY_PIECES || !game_has_piece(other)) {
        playback_advance(against, 1);
        return;
    }
    for (int i = 0; i < CATCH_UP_SPEED; i++)
        if (game_has_piece(other) && other->scoring.pieces < match->games[0]->scoring.pieces)
            playback_advance(against, 1);
}

void race_line_up(Match *match, Playback *against)
{
    match->plan.against = against;
    match->plan.same_seed = true;
    match->plan.deal = against->replay.setup.dealt ? &against->deal : NULL;
    match->games[1] = playback_game(against);
    match->figures[1] = &against->cursor.wells[0].stats.figures;
    const RecordedGame *well = &match->wells[0];
    playback_go_to(against, 0);
    if (match->plan.setup.ranking == RANK_BY_PIECES)
        for (int i = 0; i < well->game.scoring.pieces; i++) playback_step(against, 1);
    else if (well->recording.ticks)
        playback_seek(against, well->recording.ticks);
    against->listeners[0] = match_well_listener(match, 1);
}

static bool replay_won(const Match *match)
{
    return match->plan.against->replay.result.ending == ENDING_GOAL;
}

static RaceGap gap_in_time(const Match *match)
{
    const Playback *against = match->plan.against;
    const Game *game = match->games[0];
    if (match_ended(match))
        return (RaceGap){game->won && replay_won(match),
                         against->length * 1000 / TICKS_PER_SECOND - game_time_ms(game)};
    int64_t behind = 0;
    bool known = splits_gap_ms(game, &against->splits, &behind);
    return (RaceGap){known, -behind};
}

static RaceGap gap_in_pieces(const Match *match)
{
    const Game *game = match->games[0];
    return (RaceGap){replay_won(match) && (game->won || !match_ended(match)),
                     match->plan.against->replay.result.pieces - game->scoring.pieces};
}

static RaceGap gap_in_points(const Match *match)
{
    const Game *game = match->games[0];
    if (!match_ended(match))
        return (RaceGap){true, game->scoring.score - match->games[1]->scoring.score};
    return (RaceGap){!mode_must_be_won(&match->plan.setup) || game->won == replay_won(match),
                     game->scoring.score - match->plan.against->replay.result.score};
}

RaceGap race_gap(const Match *match)
{
    switch (match->plan.setup.ranking) {
    case RANK_BY_TIME: return gap_in_time(match);
    case RANK_BY_PIECES: return gap_in_pieces(match);
    default: return gap_in_points(match);
    }
}

int race_winner(const Match *match)
{
    const Game *game = match->games[0];
    RaceGap gap = race_gap(match);
    int64_t lead = gap.known ? gap.lead : game->won - replay_won(match);
    if (!gap.known && !lead) lead = game_progress(game) - match->plan.against->progress;
    return lead > 0 ? 0 : lead < 0 ? 1 : -1;
}

void race_finish(Match *match)
{
    playback_seek(match->plan.against, match->plan.against->length);
    match_tell(match, 1, NEWS_JUMPED);
}
