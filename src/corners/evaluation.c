#include "corners/evaluation.h"

#include <assert.h>

enum { MOVES_PER_STAGE = 4, REACH_STEPS = 4, FAR_STEPS = 2 };

/* Where a side can get to. */
typedef struct {
    Area room;
    Area within[REACH_STEPS]; /* so many steps from an open corner: roughly, by its next piece */
    Area far;                 /* and on from there, by the piece after */
} Reach;

static inline void find_reach(const CornersBoard *board, CornersSide side, Reach *reach)
{
    Area room = corners_room(board, side);
    Area area = corners_open(board, side);
    reach->room = room;
    reach->within[0] = area;
    for (int i = 1; i < REACH_STEPS; i++)
        reach->within[i] = area = area_both(area_grown(area), room);
    for (int i = 0; i < FAR_STEPS; i++)
        area = area_both(area_either(area_grown(area), area_diagonals(area)), room);
    reach->far = area;
}

static inline int16_t overlap(Area a, Area b)
{
    return (int16_t)area_count(area_both(a, b));
}

/* Returns where the next feature goes. */
static inline int16_t *describe_side(const Reach *own, const Reach *other, int16_t *feature)
{
    Area corners = own->within[0];
    Area near = own->within[REACH_STEPS - 1];
    Area contested = other->within[REACH_STEPS - 1];
    for (int i = 0; i < REACH_STEPS; i++) *feature++ = (int16_t)area_count(own->within[i]);
    *feature++ = (int16_t)area_count(own->far);
    *feature++ = overlap(corners, area_either(area_beside(own->room), area_astride(own->room)));
    *feature++ = overlap(corners, other->within[1]);
    *feature++ = overlap(corners, contested);
    *feature++ = overlap(own->within[1], contested);
    *feature++ = overlap(near, other->far);
    *feature++ = overlap(near, other->room);
    *feature++ = overlap(own->far, other->room);
    return feature;
}

static void describe_ground(const CornersBoard *board, CornersSide side, int16_t *feature)
{
    Reach own;
    Reach other;
    find_reach(board, side, &own);
    find_reach(board, corners_other(side), &other);
    feature = describe_side(&own, &other, feature);
    feature = describe_side(&other, &own, feature);
    for (int i = 1; i < REACH_STEPS; i++) *feature++ = overlap(own.within[i], other.within[i]);
    *feature++ = overlap(own.far, other.far);
    *feature = 1;
}

static int count_bits(ShapeSet set)
{
    return area_count((Area){{set}});
}

int corners_stage(const CornersBoard *board)
{
    int laid = 2 * CORNERS_PIECES - count_bits(board->unplayed[0]) - count_bits(board->unplayed[1]);
    return int_min(laid / MOVES_PER_STAGE, CORNERS_STAGES - 1);
}

void corners_features(const CornersBoard *board, CornersSide side,
                      int16_t features[CORNERS_FEATURES])
{
    describe_ground(board, side, features);
    ShapeSet pieces = corners_pieces();
    int16_t *feature = features + CORNERS_GROUND_FEATURES;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (shape_set_has(pieces, shape))
            *feature++ = (int16_t)(shape_set_has(board->unplayed[side], shape) -
                                   shape_set_has(board->unplayed[corners_other(side)], shape));
}

static void offer(CornersCandidate *best, int width, int offered, CornersCandidate candidate)
{
    if (offered >= width && candidate.guess <= best[width - 1].guess) return;
    int i = int_min(offered, width - 1);
    for (; i > 0 && candidate.guess > best[i - 1].guess; i--) best[i] = best[i - 1];
    best[i] = candidate;
}

int corners_shortlist(const CornersAtlas *atlas, const CornersWeights *weights,
                      const CornersBoard *board, CornersSide side, CornersCandidate *best,
                      int width)
{
    const int16_t *weight = weights->stages[corners_stage(board)];
    int worth[SHAPE_COUNT];
    int held = 0;
    for (int form = 0, piece = 0; form < CORNERS_FORMS; form++) {
        Shape shape = atlas->forms[form].shape;
        if (form && shape == atlas->forms[form - 1].shape) continue;
        worth[shape] = weight[CORNERS_GROUND_FEATURES + piece++];
        held += worth[shape] * (shape_set_has(board->unplayed[side], shape) -
                                shape_set_has(board->unplayed[corners_other(side)], shape));
    }
    CornersMoves moves;
    corners_moves(atlas, board, side, &moves);
    for (int i = 0; i < moves.count; i++) {
        CornersMove move = corners_move_of(atlas, side, moves.at[i]);
        CornersBoard after = *board;
        corners_lay(&after, &move);
        int16_t features[CORNERS_GROUND_FEATURES];
        describe_ground(&after, side, features);
        int guess = corners_lead(&after, side) * CORNERS_POINT + held - worth[move.shape];
        for (int f = 0; f < CORNERS_GROUND_FEATURES; f++) guess += weight[f] * features[f];
        offer(best, width, i, (CornersCandidate){moves.at[i], guess});
    }
    return moves.count;
}
