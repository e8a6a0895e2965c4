/* Which controls the player has used so often that the HUD need not remind them. */
#pragma once

#include "ui/services.h"

/* settings.ini stores a bit for each, so only append. */
typedef enum {
    GROUP_MOVE,
    GROUP_TIP,
    GROUP_SPIN,
    GROUP_DROP,
    GROUP_HOLD,
    GROUP_ORBIT,
    GROUP_FIT,
    GROUP_LOWER,
    GROUP_SWITCH,
    GROUP_UNDO,
    GROUP_HINT,
    GROUP_XRAY,
    GROUP_VIEW,
    GROUP_PAUSE,
    GROUP_ZOOM,
    GROUP_SWING,
    GROUP_REDO,
    GROUP_PAN,
    GROUP_HALF_TURN,
    GROUP_TARGET,
    GROUP_COUNT,
} ControlGroup;

typedef struct {
    LabelledActions actions;
    int uses_to_learn; /* in one run of the program */
} ControlGroupInfo;

/* The most needed first. */
extern const ControlGroupInfo CONTROL_GROUPS[GROUP_COUNT];

/* Counts a press. */
void learning_note(Services *services, const Intent *intent);

/* Whether to hide that group's reminder. Learning to drop hides them all. Always false if the
 * player has asked to keep the reminders. */
bool learning_outgrown(const Services *services, ControlGroup group);
