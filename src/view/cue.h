/* A cue asks for a sound effect. The view and the UI queue cues, and the audio plays them. */
#pragma once

typedef enum {
    CUE_MOVE,
    CUE_TURN,
    CUE_REFUSED,
    CUE_SOFT_DROP,
    CUE_LAND,
    CUE_HOLD,
    CUE_HARD_DROP,
    CUE_LOCK,
    CUE_CLEAR, /* amount: the layers cleared */
    CUE_COMBO, /* amount: the clears in a row, from 2 */
    CUE_SPIN,
    CUE_EMPTIED,
    CUE_LEVEL_UP,
    CUE_DANGER,
    CUE_OVER,
    CUE_SUCCESS, /* a goal reached, or a personal best */
    CUE_MENU_MOVE,
    CUE_MENU_ACCEPT,
    CUE_MENU_BACK,
    CUE_COUNT_IN, /* amount: the number shown, down to 1 */
    CUE_KIND_COUNT,
} CueKind;

typedef struct {
    CueKind kind;
    float pan; /* from -1 on the left to 1 on the right */
    int amount;
} Cue;

enum { MAX_CUES = 32 };

typedef struct {
    int count;
    Cue at[MAX_CUES];
} Cues;

/* Drops the cue if the list is full, as one more would not be heard. */
static inline void cues_add(Cues *cues, Cue cue)
{
    if (cues->count < MAX_CUES) cues->at[cues->count++] = cue;
}
