/* The evaluation function: estimates the final score from the territory that each side can reach
 * and the pieces that it still holds. It is a weighted sum, with separate weights for each stage of
 * the game. */
#pragma once

#include "corners/moves.h"

enum {
    CORNERS_POINT = 256, /* estimates and weights are fixed-point, with this as 1 */
    CORNERS_STAGES = 9,
    CORNERS_GROUND_FEATURES = 29,
    CORNERS_FEATURES = CORNERS_GROUND_FEATURES + CORNERS_PIECES,
};

typedef struct {
    int16_t stages[CORNERS_STAGES][CORNERS_FEATURES];
} CornersWeights;

/* Fitted to self-play by src/tools/corners_match/fit.c; see docs/contributing/bot.md. */
extern const CornersWeights CORNERS_WEIGHTS;

int corners_stage(const CornersBoard *board);

/* The features of a position in which `side` has just moved. Their weighted sum estimates how much
 * its lead will grow by the end. */
void corners_features(const CornersBoard *board, CornersSide side,
                      int16_t features[CORNERS_FEATURES]);

typedef struct {
    CornersPlacement placement;
    int estimate; /* the mover's lead at the end */
} CornersCandidate;

/* Evaluates every legal move, and writes the best `width` of them, best first. Returns the number
 * of legal moves. */
int corners_shortlist(const CornersAtlas *atlas, const CornersWeights *weights,
                      const CornersBoard *board, CornersSide side, CornersCandidate *best,
                      int width);
