#include "well/bot/evaluation/feat.h"

/* On the scale of TERRAIN_TUNED. A wasted cube must cost more than the terrain's cost drops by
 * clearing it, or the bot would not save layers for a big clear. */
enum { REWARD = 40000, SPOILED = 30000, WASTED_CUBE = 600, LAYER_LEFT = 500 };

/* With fewer free layers than this, only survival counts. */
enum { ROOM_FOR_FEATS = 3 };

enum { MOST_SAVED_LAYERS = 5 };

Feat feat_of(const VisibleState *visible)
{
    GoalKind goal = visible->rules.goal.kind;
    int room = visible->rules.well.y - grid_stack_height(&visible->grid);
    bool yields = goal == GOAL_RELAYS && visible->finished_last; /* the next clear is a partner's */
    if (!(GOALS[goal].counts_clears || yields) || room < ROOM_FOR_FEATS)
        return (Feat){.goal = GOAL_NONE};
    return (Feat){goal, visible->rubble, visible->combo > 0};
}

static bool is_blocked(const Bitboard *stack, Cell cell)
{
    return cell.x < 0 || cell.x >= stack->size.x || cell.z < 0 || cell.z >= stack->size.z ||
           cell.y < 0 || stack->columns[cell.z * stack->size.x + cell.x] >> cell.y & 1;
}

/* Only a turn can bring a piece to where it cannot move, so any path there makes a spin. */
static bool is_wedged(const Bitboard *stack, const Cells *cells)
{
    static const Cell WAYS[] = {{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    for (const Cell *way = WAYS; way < WAYS + sizeof WAYS / sizeof *WAYS; way++) {
        bool blocked = false;
        for (int i = 0; i < cells->count; i++)
            blocked |= is_blocked(stack, cell_add(cells->at[i], *way));
        if (!blocked) return false;
    }
    return true;
}

static bool clear_counts(const Feat *feat, const Bitboard *before, const Bitboard *after,
                         const Cells *cells, int layers)
{
    switch (feat->goal) {
    case GOAL_DOUBLES: return layers >= 2;
    case GOAL_QUADS: return layers >= 4;
    case GOAL_SPINS: return is_wedged(before, cells);
    case GOAL_COMBOS: return feat->cleared;
    default: return after->height == 0;
    }
}

int feat_place(Feat *feat, const Bitboard *stack, const Body *body, PackedPose pose)
{
    if (feat->goal == GOAL_NONE) return 0;
    Bitboard after;
    int layers = bitboard_place(&after, stack, body, pose);
    if (feat->goal == GOAL_RELAYS) return layers ? SPOILED : 0;
    Cells cells = body_cells(body, pose);
    bool counts = layers > 0 && clear_counts(feat, stack, &after, &cells, layers);
    bool in_prepared = pose.y < feat->prepared;
    bool buries = bitboard_count_holes(&after) > bitboard_count_holes(stack);
    bool spoils = feat->prepared > 0 && (in_prepared || buries || layers > 0);
    feat->cleared = layers > 0;
    if (in_prepared) feat->prepared = int_max(feat->prepared - layers, 0);

    if (counts) return -REWARD;
    if (spoils) return SPOILED;
    if (feat->goal == GOAL_SWEEPS) return LAYER_LEFT * after.height;
    bool needs_layers = (feat->goal == GOAL_DOUBLES || feat->goal == GOAL_COMBOS) &&
                        stack->height <= MOST_SAVED_LAYERS;
    return needs_layers ? WASTED_CUBE * layers * bitboard_area(stack) : 0;
}
