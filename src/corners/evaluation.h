/* Guessing how a position will end, from the ground that each side can reach and the pieces that it
 * still holds. The guess is a weighted sum, with its own weights for each stage of the game. */
#pragma once

#include "corners/moves.h"

enum {
    CORNERS_POINT = 256, /* guesses and weights are in such fractions of a point */
    CORNERS_STAGES = 9,
    CORNERS_GROUND_FEATURES = 29,
    CORNERS_FEATURES = CORNERS_GROUND_FEATURES + CORNERS_PIECES,
};

typedef struct {
    int16_t stages[CORNERS_STAGES][CORNERS_FEATURES];
} CornersWeights;

/* Fitted to self-play by tools/corners_match/fit.c. */
extern const CornersWeights CORNERS_WEIGHTS;

int corners_stage(const CornersBoard *board);

/* Of a position in which `side` has just moved. Their weighted sum is what it will add to its
 * lead by the end. */
void corners_features(const CornersBoard *board, CornersSide side,
                      int16_t features[CORNERS_FEATURES]);

typedef struct {
    CornersPlacement placement;
    int estimate; /* the mover's lead at the end */
} CornersCandidate;

/* Judges every legal move, and lists the best `width` of them, the best first. Returns how many it
 * judged. */
int corners_shortlist(const CornersAtlas *atlas, const CornersWeights *weights,
                      const CornersBoard *board, CornersSide side, CornersCandidate *best,
                      int width);
