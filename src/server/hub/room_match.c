#include "server/hub/room_match.h"

#include "base/memory.h"
#include "match/modes/modes.h"
#include "match/modes/series.h"
#include "match/players.h"
#include "net/room_options.h"
#include "server/hub/hosted_round.h"
#include "server/hub/room.h"

/* Two players who do nothing get the same pieces, and would draw for ever. */
enum { MOST_DRAWS_IN_A_ROW = 3 };

static const int64_t COUNT_IN = 3 * SECOND, BREAK = 6 * SECOND, LONGEST_ABSENCE = 10 * SECOND,
                     LEAST_ALLOWANCE = 5 * SECOND;

typedef struct {
    int count;
    Member *at[MAX_WELLS];
    bool in_teams;
    bool can_play; /* it has two sides, and not only the server's bots */
} LineUp;

static LineUp line_up(const Room *room)
{
    LineUp players = {0};
    int teams = 0;
    bool has_client = false;
    for (int i = 0; i < LENGTH_OF(room->members); i++) {
        Member *member = room->members[i];
        if (!member->state.seated || (member->state.presence == PRESENCE_AWAY && !member->in_match))
            continue;
        players.at[players.count++] = member;
        teams |= member->state.team;
        has_client |= !member->state.house;
    }
    players.in_teams = room->options.teams;
    players.can_play = has_client && players.count >= 2 && (!players.in_teams || teams == 3);
    return players;
}

/* One who joins a team in mid-match shares its wins. */
static int wins_of(const LineUp *players, const MemberState *state)
{
    int wins = state->wins;
    for (int i = 0; i < players->count && players->in_teams; i++)
        if (players->at[i]->state.team == state->team)
            wins = int_max(wins, players->at[i]->state.wins);
    return wins;
}

static Setup setup_for(const Room *room, const LineUp *players)
{
    const RoomOptions *options = &room->options;
    Rules rules = room_options_rules(options);
    Setup setup = mode_setup(MODE_VERSUS, &rules, 0, 0);
    mode_seat_players(&setup, players->count);
    if (options->race_layers) {
        setup.rules = rules;
        setup.rules.goal = (Goal){GOAL_LAYERS, options->race_layers};
    }
    setup.started_ms = room->hub->now_ms + COUNT_IN / 1000;
    RoundTerms *terms = &setup.round;
    terms->number = int_min(room->round_in_match, MAX_ROUND);
    terms->wins_needed = options->wins_needed;
    terms->balances = options->balances;
    terms->race = options->race_layers > 0;
    terms->online = true;
    for (int well = 0; well < players->count; well++) {
        const MemberState *state = &players->at[well]->state;
        summary_set_name(&setup, well, state->name);
        terms->controllers[well] = state->controller;
        terms->teams[well] = players->in_teams ? state->team : 0;
        terms->handicaps[well] = int_min(state->handicap, series_largest_handicap(&rules));
        terms->tides[well] = state->tide;
        terms->wins[well] = wins_of(players, state);
        terms->matches_won[well] = state->matches_won;
        terms->colours[well] = state->colour;
        terms->mascots[well] = state->mascot;
    }
    return setup;
}

static void enter_phase(Room *room, RoomPhase phase)
{
    room->phase = phase;
    room->phase_since = room->hub->now;
    room->changed = true;
}

static void begin_round(Room *room, const LineUp *players)
{
    const Hub *hub = room->hub;
    hosted_round_free(&room->last_round);
    room->last_round = room->round;
    room->round = (HostedRound){++room->rounds, .begins_at = hub->now + COUNT_IN};
    room->round_in_match++;
    int64_t least =
        hub->settings.allowance < LEAST_ALLOWANCE ? hub->settings.allowance : LEAST_ALLOWANCE;
    WellSet bots = 0;
    for (int well = 0; well < players->count; well++) {
        Member *member = players->at[well];
        room->round.members[well] = member->state.id;
        if (!member->state.controller)
            memcpy(room->round.players[well], member->player, PLAYER_ID_SIZE);
        bots |= member->state.house << well;
        member->in_match = true;
        if (member->allowance < least) member->allowance = least;
    }
    hosted_round_begin(&room->round, setup_for(room, players), bots);
    enter_phase(room, ROOM_ROUND);
}

static void begin_match(Room *room, const LineUp *players)
{
    for (int i = 0; i < LENGTH_OF(room->members); i++) {
        Member *member = room->members[i];
        member->state.wins = member->state.champion = member->state.rating_change = 0;
        member->allowance = room->hub->settings.allowance;
    }
    room->round_in_match = room->draws_in_a_row = room->options.least_players = 0;
    room->outcome = OUTCOME_NONE;
    room->rated = room->quick;
    for (int side = 0; side < 2 && room->quick; side++) {
        const Member *member = players->at[side];
        Contestant *contestant = &room->contestants[side];
        *contestant = (Contestant){.member = member->state.id};
        memcpy(contestant->player, member->player, sizeof contestant->player);
        memcpy(contestant->name, member->state.name, sizeof contestant->name);
        room->rated &= member->state.controller == PERSON;
    }
    begin_round(room, players);
}

static Errand *add_errand(Room *room, ErrandKind kind)
{
    Errand *errand = room_add_errand(room, kind);
    memcpy(errand->id, room->round.id, sizeof errand->id);
    room->unstored++;
    return errand;
}

static bool both_began(const Room *room)
{
    return room->contestants[0].began && room->contestants[1].began;
}

/* `winner` is a member's id, and counts only in a quick match. */
static void end_match(Room *room, MatchOutcome outcome, int winner)
{
    room->rated &= outcome != OUTCOME_VOID;
    if (room->rated) {
        Errand *errand = add_errand(room, ERRAND_KEEP_RESULT);
        for (int side = 0; side < 2; side++) {
            const Contestant *contestant = &room->contestants[side];
            int place = contestant->member != winner;
            memcpy(errand->players[place], contestant->player, PLAYER_ID_SIZE);
            memcpy(errand->names[place], contestant->name, PLAYER_NAME_SIZE);
        }
    }
    for (int i = 0; i < LENGTH_OF(room->members); i++) {
        MemberState *state = &room->members[i]->state;
        state->champion &= outcome != OUTCOME_VOID;
        state->matches_won = int_min(state->matches_won + state->champion, MOST_MATCHES_WON);
        bool came_late =
            hosted_round_well(&room->round, state->id) == NO_WELL && state->id != room->host;
        state->ready = state->controller != PERSON || (came_late && !state->watching);
        room->members[i]->in_match = false;
    }
    room->outcome = outcome;
    room->matches++;
    room->hub->counters.matches++;
    enter_phase(room, ROOM_LOBBY);
}

/* Whoever is still there, and was in the match, has won it. */
static void end_by_walkover(Room *room, const LineUp *players)
{
    int winner = 0;
    for (int i = 0; i < players->count; i++) {
        Member *member = players->at[i];
        member->state.champion = member->in_match;
        if (member->in_match && !member->state.house) winner = member->state.id;
    }
    end_match(room, winner ? OUTCOME_WALKOVER : OUTCOME_VOID, winner);
}

/* The handicaps and the wins go with the members, as the wells of the next round may differ. */
static void note_round(Room *room, const SeriesScore *score)
{
    const LiveRound *round = &room->round.play->round;
    const Referee *referee = live_round_referee(round);
    Setup next = series_next_round(&round->wells[0].setup, referee);
    room->draws_in_a_row = score->winners ? 0 : room->draws_in_a_row + 1;
    for (int well = 0; well < round->count; well++) {
        Forfeit forfeit = referee->wells[well].forfeit;
        room->hub->counters.forfeits[forfeit]++;
        if (room->quick) room->contestants[well].began |= referee->wells[well].tick > 0;
        Member *member = room_member(room, room->round.members[well]);
        if (!member) continue;
        member->state.wins = score->wins[well];
        member->state.champion = well_set_has(score->champions, well);
        member->state.handicap = next.round.handicaps[well];
        member->state.tide = next.round.tides[well];
        member->in_match = (forfeit != FORFEIT_LAG && forfeit != FORFEIT_ABSENT) ||
                           member->state.presence != PRESENCE_AWAY;
    }
}

static void end_round(Room *room)
{
    SeriesScore score = series_score(live_round_referee(&room->round.play->round));
    note_round(room, &score);
    hosted_round_end(&room->round);
    room->round.ended_at = room->hub->now;
    room->hub->counters.rounds++;
    Errand *errand = add_errand(room, ERRAND_KEEP_ROUND);
    bytes_put(&errand->bytes, room->round.log.at, room->round.log.size);
    memcpy(errand->players, room->round.players, sizeof errand->players);
    if ((room->quick && !both_began(room)) || room->draws_in_a_row == MOST_DRAWS_IN_A_ROW)
        end_match(room, OUTCOME_VOID, 0);
    else if (score.champions)
        end_match(room, OUTCOME_WON, room->round.members[well_set_first(score.champions)]);
    else
        enter_phase(room, ROOM_BREAK);
}

/* A quick match that one side never begins is given up sooner, and counts for nothing. */
static void judge_lag(Room *room, int well, int64_t micros)
{
    HostedRound *round = &room->round;
    Member *member = room_member(room, round->members[well]);
    if (!member || !round->play->wells[well].lagging) return;
    member->allowance -= micros;
    bool absent =
        room->quick && room->round_in_match == 1 && round->play->round.wells[well].game.tick == 0;
    if (absent ? room->hub->now - round->begins_at > LONGEST_ABSENCE : member->allowance <= 0)
        hosted_round_forfeit(round, well, absent ? FORFEIT_ABSENT : FORFEIT_LAG);
}

/* A host who is away is waited for, as they may be sending the link to more friends. */
static bool all_are_ready(const Room *room, const LineUp *players)
{
    const Member *host = room_member(room, room->host);
    bool ready = players->can_play && players->count >= room->options.least_players &&
                 (!host || host->state.ready);
    for (int i = 0; i < players->count; i++) ready &= players->at[i]->state.ready;
    return ready;
}

void room_match_pass_time(Room *room, int64_t micros)
{
    RoundInPlay *play = room->round.play;
    if (play) {
        hosted_round_pass_time(&room->round, room->hub->now);
        for (int well = 0; well < play->round.count; well++) judge_lag(room, well, micros);
        if (!referee_finished(live_round_referee(&play->round))) return;
        end_round(room);
    }
    LineUp players = line_up(room);
    if (room->phase == ROOM_LOBBY) {
        bool rested = !room->matches || room->hub->now - room->phase_since > BREAK / 2;
        if (rested && !room->hub->closing && all_are_ready(room, &players))
            begin_match(room, &players);
    } else if (!players.can_play) {
        end_by_walkover(room, &players);
    } else if (room->hub->now - room->phase_since >= BREAK) {
        begin_round(room, &players);
    }
}

int room_match_clock_ms(const Room *room)
{
    if (room->phase == ROOM_LOBBY) return 0;
    int64_t zero = room->phase == ROOM_ROUND ? room->round.begins_at : room->phase_since + BREAK;
    return (int)((room->hub->now - zero) / 1000);
}
