#include "replay/referee.h"

#include <string.h>

static WellSet standing(const Referee *referee)
{
    WellSet set = 0;
    for (int well = 0; well < referee->terms.wells; well++)
        set |= !referee->wells[well].out << well;
    return set;
}

WellSet referee_targets(const Referee *referee, int well)
{
    return referee->terms.race ? 0 : round_rivals_of(&referee->terms, well) & standing(referee);
}

WellSet referee_attackers(const Referee *referee, int well)
{
    WellSet set = 0;
    for (int other = 0; other < referee->terms.wells; other++)
        set |= (referee->wells[other].target == well) << other;
    return set & standing(referee);
}

/* The rival with the fewest attackers, and among those the next round the table. */
static int fairest_target(const Referee *referee, int well)
{
    int best = NO_WELL;
    int fewest = MAX_WELLS;
    for (int i = 1; i < referee->terms.wells; i++) {
        int other = (well + i) % referee->terms.wells;
        int attackers = layer_mask_count((LayerMask)referee_attackers(referee, other));
        if (!well_set_has(referee_targets(referee, well), other) || attackers >= fewest) continue;
        best = other;
        fewest = attackers;
    }
    return best;
}

void referee_init(Referee *referee, const RoundTerms *terms)
{
    *referee = (Referee){.terms = *terms};
    for (int well = 0; well < terms->wells; well++)
        referee->wells[well] =
            (RefereedWell){.target = NO_WELL, .last_attacker = NO_WELL, .buried_by = NO_WELL};
    for (int well = 0; well < terms->wells; well++)
        referee->wells[well].target = fairest_target(referee, well);
}

/* The index of the sender's oldest attack on that well, or -1. */
static int oldest_attack(const RefereedWell *sender, int target)
{
    for (int i = 0; i < sender->in_flight; i++)
        if (sender->flying[i].target == target) return i;
    return -1;
}

static void remove_attack(RefereedWell *sender, int index)
{
    memmove(&sender->flying[index], &sender->flying[index + 1],
            (size_t)(--sender->in_flight - index) * sizeof(SentAttack));
}

bool referee_arrival(const Referee *referee, int sender, int well, Step *step)
{
    int index = oldest_attack(&referee->wells[sender], well);
    if (index < 0) return false;
    const SentAttack *attack = &referee->wells[sender].flying[index];
    *step = referee->terms.lockstep
                ? (Step){STEP_RUBBLE, {attack->layers}}
                : (Step){STEP_ARRIVAL, {attack->layers, sender, attack->number, attack->tick}};
    return true;
}

/* A lockstep round has two wells, so its arrivals do not name their sender. */
static int64_t sender_of(int well, const Step *arrival)
{
    return arrival->kind == STEP_ARRIVAL ? arrival->values[1] : !well;
}

static Ruling rule_arrival(const Referee *referee, int well, const Step *step)
{
    int64_t sender = sender_of(well, step);
    if (sender >= referee->terms.wells) return RULING_REFUSE;
    Step due;
    if (!referee_arrival(referee, (int)sender, well, &due)) {
        const RefereedWell *from = &referee->wells[sender];
        bool sent = step->kind == STEP_ARRIVAL && step->values[2] <= from->attacks;
        return sent || from->out ? RULING_REFUSE : RULING_WAIT;
    }
    return due.kind == step->kind && memcmp(due.values, step->values, sizeof due.values) == 0
               ? RULING_PLAY
               : RULING_REFUSE;
}

/* Whether another well finished the race before the tick that this one has reached. */
static bool is_beaten(const Referee *referee, int well)
{
    for (int other = 0; other < referee->terms.wells && referee->terms.race; other++)
        if (referee->wells[other].won && referee->wells[other].tick < referee->wells[well].tick)
            return true;
    return false;
}

Ruling referee_rule(const Referee *referee, int well, const Step *step)
{
    switch (step->kind) {
    case STEP_RUBBLE:
    case STEP_ARRIVAL: return rule_arrival(referee, well, step);
    case STEP_TARGET:
        return !referee->terms.race &&
                       well_set_has(round_rivals_of(&referee->terms, well), (int)step->values[0])
                   ? RULING_PLAY
                   : RULING_REFUSE;
    case STEP_DEAL:
    case STEP_GAPS: return RULING_PLAY;
    case STEP_FORFEIT:
        if (step->values[0] == FORFEIT_NONE) return RULING_REFUSE;
        return step->values[0] != FORFEIT_BEATEN || is_beaten(referee, well) ? RULING_PLAY
                                                                             : RULING_WAIT;
    case STEP_WIN: {
        RoundVerdict verdict = referee_verdict(referee);
        if (!verdict.decided) return RULING_WAIT;
        return well_set_has(verdict.winners, well) ? RULING_PLAY : RULING_REFUSE;
    }
    default: /* any other step may attack */
        return referee->wells[well].in_flight < MAX_IN_FLIGHT ? RULING_PLAY : RULING_WAIT;
    }
}

/* An attack that is still flying the other way has crossed this one, since neither sender had seen
 * the other's. They cancel, the oldest first, which comes out the same whichever is noted first. */
static int cancel_crossing(RefereedWell *target, int well, int layers)
{
    for (int index; layers > 0 && (index = oldest_attack(target, well)) >= 0;) {
        SentAttack *crossing = &target->flying[index];
        int cancelled = int_min(layers, crossing->layers);
        layers -= cancelled;
        crossing->layers = (int16_t)(crossing->layers - cancelled);
        if (crossing->layers == 0) remove_attack(target, index);
    }
    return layers;
}

static void send_attack(Referee *referee, int well, int layers)
{
    RefereedWell *sender = &referee->wells[well];
    RefereedWell *target = &referee->wells[sender->target];
    sender->attacks++;
    if (!referee->terms.lockstep) layers = cancel_crossing(target, well, layers);
    if (layers > 0 && !target->out && !target->won && sender->in_flight < MAX_IN_FLIGHT)
        sender->flying[sender->in_flight++] = (SentAttack){
            sender->attacks, (int32_t)sender->tick, (int16_t)layers, (int16_t)sender->target};
}

static void note_arrival(Referee *referee, int well, const Step *step)
{
    RefereedWell *own = &referee->wells[well];
    own->last_attacker = (int)sender_of(well, step);
    RefereedWell *sender = &referee->wells[own->last_attacker];
    int index = oldest_attack(sender, well);
    int64_t delay = own->tick - sender->flying[index].tick;
    if (delay > own->longest_delay) own->longest_delay = delay;
    remove_attack(sender, index);
}

/* A well that is over takes no more attacks. */
static void drop_attacks_on(Referee *referee, int well)
{
    referee->wells[well].longest_delay = referee_longest_delay(referee, well);
    for (RefereedWell *sender = referee->wells; sender < referee->wells + MAX_WELLS; sender++)
        for (int index; (index = oldest_attack(sender, well)) >= 0;) remove_attack(sender, index);
}

void referee_note(Referee *referee, int well, const Step *step, const Game *game)
{
    RefereedWell *own = &referee->wells[well];
    if (own->out || own->won) return;
    own->tick = game->tick;
    own->layers = game->scoring.layers;
    if (step->kind == STEP_FORFEIT) own->forfeit = (Forfeit)step->values[0];
    if (step->kind == STEP_TARGET) own->target = (int)step->values[0];
    if (step->kind == STEP_ARRIVAL || step->kind == STEP_RUBBLE) note_arrival(referee, well, step);
    if (game->rubble.sent > own->sent && own->target != NO_WELL)
        send_attack(referee, well, int_min(game->rubble.sent - own->sent, MAX_ATTACK_LAYERS));
    own->sent = game->rubble.sent;
    if (!game_is_over(game)) return;
    *(game->won ? &own->won : &own->out) = true;
    if (own->out && !own->forfeit && game->rubble.layers > 0) own->buried_by = own->last_attacker;
    drop_attacks_on(referee, well);
}

bool referee_next_step(const Referee *referee, int well, Step *step)
{
    const RefereedWell *own = &referee->wells[well];
    if (own->out || own->won) return false;
    if (referee->terms.race) {
        *step = (Step){STEP_FORFEIT, {FORFEIT_BEATEN}};
        return is_beaten(referee, well);
    }
    if (!referee_targets(referee, well)) {
        *step = (Step){.kind = STEP_WIN};
        if (referee_rule(referee, well, step) == RULING_PLAY) return true;
    } else if (referee->wells[own->target].out) {
        *step = (Step){STEP_TARGET, {fairest_target(referee, well)}};
        return true;
    }
    for (int i = 1; i < referee->terms.wells; i++)
        if (referee_arrival(referee, (well + i) % referee->terms.wells, well, step)) return true;
    return false;
}

/* The last tick that any well of the team is known to have reached. */
static int64_t team_reach(const Referee *referee, WellSet team)
{
    int64_t reach = 0;
    for (int well = 0; well < referee->terms.wells; well++)
        if (well_set_has(team, well) && referee->wells[well].tick > reach)
            reach = referee->wells[well].tick;
    return reach;
}

static bool is_ahead_in_race(const RefereedWell *well, const RefereedWell *other)
{
    if (well->won != other->won) return well->won;
    return well->won ? well->tick < other->tick : well->layers > other->layers;
}

static int place_in_race(const Referee *referee, int well)
{
    int place = 1;
    for (int other = 0; other < referee->terms.wells; other++)
        place += is_ahead_in_race(&referee->wells[other], &referee->wells[well]);
    return referee_finished(referee) ? place : 0;
}

int referee_place(const Referee *referee, int well)
{
    if (referee->terms.race) return place_in_race(referee, well);
    WellSet own = round_team_of(&referee->terms, well);
    bool out = !(own & standing(referee));
    int64_t reach = team_reach(referee, own);
    int place = 1;
    for (int other = 0; other < referee->terms.wells; other++) {
        WellSet team = round_team_of(&referee->terms, other);
        if (team == own || other != well_set_first(team)) continue;
        bool other_out = !(team & standing(referee));
        int64_t lead = team_reach(referee, team) - reach;
        if (referee->terms.lockstep) lead = out - other_out; /* both wells have had the same tick */
        /* A team that still plays is ahead only once it has passed the other's overflow. */
        if ((!other_out && (!out || lead <= 0)) || (!out && lead >= 0)) return 0;
        place += lead > 0;
    }
    return place;
}

RoundVerdict referee_verdict(const Referee *referee)
{
    WellSet first = 0;
    for (int well = 0; well < referee->terms.wells; well++) {
        int place = referee_place(referee, well);
        if (place == 0) return (RoundVerdict){0};
        first |= (place == 1) << well;
    }
    bool drawn = first != round_team_of(&referee->terms, well_set_first(first)) ||
                 (referee->terms.race && !referee->wells[well_set_first(first)].won);
    return (RoundVerdict){true, drawn ? 0 : first};
}

bool referee_finished(const Referee *referee)
{
    for (int well = 0; well < referee->terms.wells; well++)
        if (!referee->wells[well].out && !referee->wells[well].won) return false;
    return true;
}

void referee_finish_result(const Referee *referee, Result *result)
{
    RoundVerdict verdict = referee_finished(referee) ? referee_verdict(referee) : (RoundVerdict){0};
    if (verdict.decided)
        result->ending = well_set_has(verdict.winners, 0) ? ENDING_GOAL : ENDING_OVER;
    else if (result->ending != ENDING_QUIT)
        result->ending = ENDING_NONE;
    result->length = team_reach(referee, ~0);
    result->winners = verdict.winners;
}

int64_t referee_longest_delay(const Referee *referee, int well)
{
    int64_t longest = referee->wells[well].longest_delay;
    for (const RefereedWell *from = referee->wells; from < referee->wells + MAX_WELLS; from++) {
        int index = oldest_attack(from, well);
        int64_t delay = index < 0 ? 0 : referee->wells[well].tick - from->flying[index].tick;
        if (delay > longest) longest = delay;
    }
    return longest;
}
