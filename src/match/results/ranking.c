#include "match/results/ranking.h"

#include "base/hash.h"
#include "base/memory.h"
#include "match/game_type.h"

/* No person can see a piece and place it in fewer ticks. */
enum { QUICKEST_PIECE_TICKS = 2 };

const StandingName STANDING_NAMES[STANDING_COUNT] = {
    [STANDING_RANKED] = {"ranked", "Ranked"},
    [STANDING_GOAL_MISSED] = {"goal-missed", "Did not finish"},
    [STANDING_UNTIMED] = {"untimed", "Played with the clock stopped"},
    [STANDING_OTHER_DAY] = {"other-day", "Not begun on its own day"},
    [STANDING_LATER_TRY] = {"later-try", "Not the day's first try"},
    [STANDING_NOT_ENDED] = {"not-ended", "Left unfinished"},
    [STANDING_NO_TABLE] = {"no-table", "Its mode has no score table"},
    [STANDING_BOT] = {"bot", "Played by the bot"},
    [STANDING_SET_UP] = {"set-up", "Set up, or played on from a replay"},
    [STANDING_OTHER_RULES] = {"other-rules", "Its rules are not those of its mode"},
    [STANDING_FALSE_RESULT] = {"false-result", "It does not play back to its stated result"},
    [STANDING_NEWER] = {"newer", "It needs a newer Wellfall"},
};

/* What playing the steps has shown. */
typedef struct {
    ReplayCursor cursor;
    ErrorKind error;
    uint64_t hash; /* of each step and its tick */
    int instant_pieces;
    bool set_up, with_bot, eased, regrouped;
} PlayedGame;

static SeatSet seats_with_pieces(const Game *game)
{
    SeatSet seats = 0;
    for (int i = 0; i < game_seat_count(game); i++) seats |= seat_has_piece(&game->seats[i]) << i;
    return seats;
}

/* Only what a seat has while time passes counts, and not what a menu steps through. */
static void note_seats(PlayedGame *played, const Game *game, SeatSet steering,
                       int64_t piece_ticks[MAX_SEATS])
{
    played->regrouped |=
        game_is_shared(game) && seat_set_count(game_taken_seats(game)) != game->rules.team.players;
    for (int i = 0; i < game_seat_count(game); i++) {
        const Seat *seat = &game->seats[i];
        if (!seat_set_has(steering, i)) continue;
        piece_ticks[i]++;
        played->with_bot |= seat->player != PERSON;
        played->eased |= seat->gravity == GRAVITY_SLOWER || seat->gravity == GRAVITY_SLOWEST;
    }
}

static PlayedGame play_through(const Replay *replay)
{
    PlayedGame played = {0};
    RoundCursor *all = NEW(RoundCursor);
    ReplayCursor *cursor = all->wells;
    round_cursor_init(all, replay);
    replay_cursor_use_history(cursor, history_store_new(&replay->setup.rules));
    const GameType *type = mode_type(&replay->setup);
    Events events;
    int64_t piece_ticks[MAX_SEATS] = {0};
    Step next;
    for (int well; (well = all->count == 1 ? 0 : round_cursor_next(all, &next)) != NO_WELL;) {
        SeatSet steering = seats_with_pieces(&cursor->game);
        if (!round_cursor_advance(all, well, &events)) break;
        if (well > 0) continue;
        const Step *step = &cursor->played;
        bool usual = step->kind == STEP_COMMAND || step->kind == STEP_WAIT ||
                     (step->kind == STEP_DEAL && replay->setup.dealt);
        played.set_up |= type->allows_step ? !type->allows_step(&replay->setup, cursor) : !usual;
        if (step->kind == STEP_WAIT) {
            note_seats(&played, &cursor->game, steering, piece_ticks);
        } else {
            played.hash = hash_mix(played.hash, (uint64_t)cursor->ticks << 8 | step->kind);
            played.hash = hash_mix(played.hash, (uint64_t)step->values[0]);
        }
        const Event *locked = step_event(&events, EVENT_LOCKED);
        if (!locked) continue;
        played.instant_pieces += piece_ticks[locked->seat] < QUICKEST_PIECE_TICKS;
        piece_ticks[locked->seat] = 0;
    }
    history_store_free(cursor->history.store);
    cursor->history = (History){0};
    played.error = round_cursor_check_result(all, &replay->result).kind;
    played.cursor = *cursor;
    free(all);
    return played;
}

static Standing standing_of(const Replay *replay, const PlayedGame *played, bool untimed)
{
    const Setup *setup = &replay->setup;
    const ReplayCursor *cursor = &played->cursor;
    Mode mode = mode_named(setup->mode);
    if (played->error) return played->error == ERROR_NEWER ? STANDING_NEWER : STANDING_FALSE_RESULT;
    if (mode != MODE_COUNT && MODES[mode].ranking == RANK_NOT) return STANDING_NO_TABLE;
    if (!mode_allows(setup)) return STANDING_OTHER_RULES;
    if (cursor->flags & FLAG_BOT) return STANDING_BOT;
    if (played->set_up || (cursor->flags & FLAG_UNRANKED)) return STANDING_SET_UP;
    if (replay->result.ending == ENDING_NONE) return STANDING_NOT_ENDED;
    if (mode_must_be_won(setup) && !cursor->game.won && !well_set_has(replay->result.winners, 0))
        return STANDING_GOAL_MISSED;
    if (untimed && mode_is_race(setup)) return STANDING_UNTIMED;
    /* Any other game that is ranked by points still counts if the player ends it on purpose. */
    if (replay->result.ending == ENDING_QUIT && mode_is_race(setup)) return STANDING_GOAL_MISSED;
    const GameType *type = mode_type(setup);
    return type->standing ? type->standing(replay) : STANDING_RANKED;
}

RankVerdict ranking_judge(const Replay *replay)
{
    const Setup *setup = &replay->setup;
    PlayedGame played = play_through(replay);
    const ReplayCursor *cursor = &played.cursor;
    bool untimed = 2 * played.instant_pieces > cursor->stats.heights.locks;
    Category category = {cursor->flags & FLAG_ASSISTED, untimed && !mode_is_race(setup),
                         played.with_bot, played.eased, played.regrouped};
    uint64_t game = hash_mix(ranking_table(setup, (Category){0}), setup->seed);
    return (RankVerdict){
        standing_of(replay, &played, untimed), category, ranking_table(setup, category),
        hash_mix(hash_mix(game, played.hash), (uint64_t)cursor->stats.heights.locks),
        cursor->stats.figures};
}

int64_t ranking_figure(Ranking ranking, const Result *result)
{
    return ranking == RANK_BY_TIME     ? result->time_ms
           : ranking == RANK_BY_PIECES ? result->pieces
                                       : result->score;
}

int ranking_compare(Ranking ranking, int64_t a, int64_t b)
{
    int order = (a > b) - (a < b);
    return ranking_is_points(ranking) ? -order : order;
}

uint32_t category_pack(Category category)
{
    return (uint32_t)(category.assisted | category.untimed << 1 | category.with_bot << 2 |
                      category.eased << 3 | category.regrouped << 4);
}

Category category_unpack(uint32_t bits)
{
    return (Category){bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3 & 1, bits >> 4 & 1};
}

uint64_t ranking_table(const Setup *setup, Category category)
{
    Setup shared = summary_unsigned(setup);
    shared.seed = 0;
    shared.dealt = false;
    if (setup->ranking == RANK_BY_TIME)
        shared.rules.awards = PLAIN_AWARDS; /* they change no time */
    Bytes bytes = {0};
    fields_write(SETUP_FIELDS, &shared, &bytes);
    uint64_t hash = hash_bytes(category_pack(category), bytes.at, bytes.size);
    bytes_free(&bytes);
    return hash;
}
