#include "corners/evaluation.h"

enum { MOVES_PER_STAGE = 4, NEAR_STEPS = 4, FAR_STEPS = 2 };

/* The cells that a side can reach. */
typedef struct {
    Area room;
    Area within[NEAR_STEPS]; /* within i steps of an open corner: about one piece's reach */
    Area far;                /* about two pieces' reach */
} Territory;

static inline void find_territory(const CornersBoard *board, CornersSide side, Territory *territory)
{
    Area room = corners_room(board, side);
    Area area = corners_open(board, side);
    territory->room = room;
    territory->within[0] = area;
    for (int i = 1; i < NEAR_STEPS; i++)
        territory->within[i] = area = area_intersection(area_grown(area), room);
    for (int i = 0; i < FAR_STEPS; i++)
        area = area_intersection(area_union(area_grown(area), area_diagonals(area)), room);
    territory->far = area;
}

static inline int16_t overlap(Area a, Area b)
{
    return (int16_t)area_count(area_intersection(a, b));
}

/* Returns where the next feature goes. */
static inline int16_t *describe_side(const Territory *own, const Territory *other, int16_t *feature)
{
    Area corners = own->within[0];
    Area near = own->within[NEAR_STEPS - 1];
    Area contested = other->within[NEAR_STEPS - 1];
    for (int i = 0; i < NEAR_STEPS; i++) *feature++ = (int16_t)area_count(own->within[i]);
    *feature++ = (int16_t)area_count(own->far);
    *feature++ =
        overlap(corners, area_union(area_beside(own->room), area_front_and_back(own->room)));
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
    Territory own;
    Territory other;
    find_territory(board, side, &own);
    find_territory(board, corners_other(side), &other);
    feature = describe_side(&own, &other, feature);
    feature = describe_side(&other, &own, feature);
    for (int i = 1; i < NEAR_STEPS; i++) *feature++ = overlap(own.within[i], other.within[i]);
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

static void add_candidate(CornersCandidate *best, int width, int offered,
                          CornersCandidate candidate)
{
    if (offered >= width && candidate.estimate <= best[width - 1].estimate) return;
    int i = int_min(offered, width - 1);
    for (; i > 0 && candidate.estimate > best[i - 1].estimate; i--) best[i] = best[i - 1];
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
        int estimate = corners_lead(&after, side) * CORNERS_POINT + held - worth[move.shape];
        for (int f = 0; f < CORNERS_GROUND_FEATURES; f++) estimate += weight[f] * features[f];
        add_candidate(best, width, i, (CornersCandidate){moves.at[i], estimate});
    }
    return moves.count;
}
