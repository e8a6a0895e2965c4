#include "well/bot/planner.h"

#include <assert.h>
#include <string.h>

/* A stack higher than this, or nearer than this to the rim, gets the wider beam. */
enum { CALM_HEIGHT = 4 };

/* What one plan may spend, give or take a branch, so that a large well full of caves is not
 * pondered until the piece has locked. */
enum { NODES_PER_PLAN = 320000 };

void planner_init(Planner *planner, Skill skill, uint64_t seed)
{
    planner->traits = &SKILL_TRAITS[skill];
    /* Games and bots are given the same seeds, and must not draw the same numbers. */
    planner->rng = (Rng){~seed};
    planner->rng.state = rng_next(&planner->rng);
}

static const Body *body_of(Planner *planner, Shape shape)
{
    return body_cached(&planner->bodies, shape, planner->stacks[0][0].size);
}

void planner_begin(Planner *planner, const VisibleState *visible, const Evaluation *evaluation,
                   bool hasty)
{
    const SkillTraits *traits = planner->traits;
    Stack *stack = &planner->stacks[0][0];
    stack_from_grid(stack, &visible->grid);
    planner->evaluation = *evaluation;
    planner->start = body_spot(body_of(planner, visible->piece.shape), &visible->piece.pose);
    planner->hold_later = traits->holds && visible->rules.hold && !hasty;
    planner->hold_now = planner->hold_later && visible_state_swap(visible) != SHAPE_NONE;

    int previews = hasty ? 0 : int_min(traits->previews, visible->rules.preview);
    planner->queue[0] = visible->piece.shape;
    memcpy(planner->queue + 1, visible->next, sizeof visible->next);
    planner->queue_length = 1 + previews;
    /* The held piece is played last, or an awkward one would stay in the slot for ever. */
    planner->depth = planner->queue_length + (planner->hold_later && visible->hold.shape >= 0);
    bool calm = stack->height <= CALM_HEIGHT && stack_room(stack) >= CALM_HEIGHT;
    planner->width = calm ? traits->beam : traits->worried_beam;

    planner->ply = planner->branch = planner->offer_count = 0;
    planner->flooding = false;
    planner->spent = planner->ply_spent = 0;
    planner->beam[0] = (Line){.held = visible->hold.shape};
    planner->beam_count = 1;
}

void planner_bar(Planner *planner, const Body *body, Spot landing)
{
    if (!planner->any_barred) memset(&planner->barred, 0, sizeof planner->barred);
    planner->any_barred = true;
    planner->barred.at[body_lane(body, landing)] |= (LayerMask)1 << landing.y;
}

void planner_unbar(Planner *planner)
{
    planner->any_barred = false;
}

static Shape deal(const Planner *planner, Line *line)
{
    return line->dealt < planner->queue_length ? planner->queue[line->dealt++] : SHAPE_NONE;
}

/* The present branch, short of its landing. Its shape is SHAPE_NONE if there is no such branch. */
static Line branch_line(const Planner *planner)
{
    bool hold = planner->branch % 2;
    Line line = planner->beam[planner->branch / 2];
    line.parent = planner->branch / 2;
    line.shape = deal(planner, &line);
    if (planner->ply == 0) line.first.hold = hold;
    if (!hold) return line;

    Shape held = line.held;
    line.held = line.shape;
    bool allowed = planner->ply == 0 ? planner->hold_now : planner->hold_later;
    if (!allowed || (held == line.shape && planner->ply > 0))
        line.shape = SHAPE_NONE;
    else
        line.shape = held == SHAPE_NONE ? deal(planner, &line) : held;
    return line;
}

/* The same cost with the same piece in hold is nearly always the same stack by another order. */
static void offer(Planner *planner, const Line *line)
{
    Line *offers = planner->offers;
    int place = planner->offer_count;
    for (; place > 0 && offers[place - 1].cost >= line->cost; place--)
        if (offers[place - 1].cost == line->cost && offers[place - 1].held == line->held) return;
    while (place < planner->offer_count && offers[place].cost == line->cost) place++;
    if (place == planner->width) return;
    planner->offer_count = int_min(planner->offer_count + 1, planner->width);
    memmove(&offers[place + 1], &offers[place],
            (size_t)(planner->offer_count - 1 - place) * sizeof *offers);
    offers[place] = *line;
}

static Verdict pick_at_random(Planner *planner, const Body *body)
{
    Verdict verdict = {0};
    int seen = 0;
    for (Walk walk = {0}; landings_next(&planner->landings, body, &walk);)
        if (rng_below(&planner->rng, ++seen) == 0) verdict.spot = walk.spot;
    return verdict;
}

static void offer_landings(Planner *planner, Line line, const Stack *stack, Nodes *nodes)
{
    const Body *body = planner->reach.space.body;
    reach_landings(&planner->reach, &planner->landings);
    for (int lane = 0; planner->any_barred && lane < body->lane_count; lane++)
        planner->landings.at[lane] &= ~planner->barred.at[lane];

    Verdict verdicts[MAX_VERDICTS];
    int count = 1;
    if (planner->traits->aimless)
        verdicts[0] = pick_at_random(planner, body);
    else
        count = evaluation_landings(&planner->evaluation, stack, body, &planner->landings, verdicts,
                                    nodes);
    for (int i = 0; i < count; i++) {
        line.cost = verdicts[i].cost;
        line.landing = verdicts[i].spot;
        if (planner->ply == 0) line.first.landing = line.landing;
        offer(planner, &line);
    }
}

static bool extend_branch(Planner *planner, Nodes *nodes)
{
    Line line = branch_line(planner);
    if (line.shape == SHAPE_NONE || line.cost >= COST_LOST) return true;
    const Stack *stack = &planner->stacks[planner->ply % 2][line.parent];
    if (!planner->flooding) {
        if (*nodes <= 0) return false;
        const Body *body = body_of(planner, line.shape);
        bool falling = planner->ply == 0 && !line.first.hold;
        reach_begin(&planner->reach, body, stack, falling ? planner->start : body->spawn);
        *nodes -= body->lane_count;
    }
    planner->flooding = !reach_flood(&planner->reach, nodes);
    if (!planner->flooding) offer_landings(planner, line, stack, nodes);
    return !planner->flooding;
}

/* Returns false, and keeps the beam, when no line could be extended. */
static bool adopt_offers(Planner *planner)
{
    if (planner->offer_count == 0) return false;
    const Stack *before = planner->stacks[planner->ply % 2];
    Stack *after = planner->stacks[++planner->ply % 2];
    for (int i = 0; i < planner->offer_count; i++) {
        const Line *line = &planner->offers[i];
        planner->beam[i] = *line;
        if (planner->ply < planner->depth)
            stack_place(&after[i], &before[line->parent], body_of(planner, line->shape),
                        line->landing);
    }
    planner->beam_count = planner->offer_count;
    planner->spent += planner->ply_spent;
    planner->branch = planner->offer_count = planner->ply_spent = 0;
    return true;
}

/* Once the whole beam begins the same way, looking further cannot change the choice. */
static bool beam_agrees(const Planner *planner)
{
    const Choice *best = &planner->beam[0].first;
    for (int i = 1; i < planner->beam_count; i++) {
        const Choice *other = &planner->beam[i].first;
        if (other->hold != best->hold || memcmp(&other->landing, &best->landing, sizeof(Spot)) != 0)
            return false;
    }
    return true;
}

/* Extends the best lines first, and leaves the rest once the ply has had its share of nodes. */
static bool extend_beam(Planner *planner, Nodes *nodes)
{
    while (planner->branch < 2 * planner->beam_count) {
        Nodes before = *nodes;
        bool done = extend_branch(planner, nodes);
        planner->ply_spent += before - *nodes;
        if (!done) return false;
        bool line_done = ++planner->branch % 2 == 0;
        if (line_done && planner->ply_spent > NODES_PER_PLAN / planner->depth) break;
    }
    return true;
}

static bool worth_another_ply(const Planner *planner)
{
    return planner->ply < planner->depth && planner->spent < NODES_PER_PLAN &&
           !beam_agrees(planner);
}

bool planner_think(Planner *planner, Nodes *nodes, Choice *choice)
{
    do {
        if (!extend_beam(planner, nodes)) return false;
    } while (adopt_offers(planner) && worth_another_ply(planner));
    assert(planner->ply > 0);

    bool slips = rng_below(&planner->rng, 100) < planner->traits->slip_percent;
    *choice = planner->beam[slips ? rng_below(&planner->rng, planner->beam_count) : 0].first;
    return true;
}
