#include "ui/players/learning.h"

const ControlGroupInfo CONTROL_GROUPS[GROUP_COUNT] = {
    [GROUP_MOVE] = {{"Move", ACTION_MOVE_LEFT, 4}, 60},
    [GROUP_TIP] = {{"Tip over", ACTION_TIP_AWAY, 4}, 40},
    [GROUP_SPIN] = {{"Turn", ACTION_SPIN_ANTICLOCKWISE, 2}, 30},
    [GROUP_DROP] = {{"Drop", ACTION_HARD_DROP, 1}, 60},
    [GROUP_HOLD] = {{"Hold", ACTION_HOLD, 1}, 5},
    [GROUP_ORBIT] = {{"Orbit", ACTION_ORBIT_LEFT, 4}, 10},
    [GROUP_FIT] = {{"Fit a gap", ACTION_FIT, 1}, 15},
    [GROUP_LOWER] = {{"Lower slowly", ACTION_SOFT_DROP, 1}, 15},
    [GROUP_SWITCH] = {{"Switch", ACTION_SWITCH, 1}, 15},
    [GROUP_UNDO] = {{"Undo", ACTION_UNDO, 1}, 15},
    [GROUP_HINT] = {{"Hint", ACTION_HINT, 1}, 15},
    [GROUP_XRAY] = {{"X-ray", ACTION_XRAY, 1}, 10},
    [GROUP_VIEW] = {{"Change view", ACTION_NEXT_VIEW, 1}, 15},
    [GROUP_PAUSE] = {{"Pause", ACTION_PAUSE, 1}, 5},
    [GROUP_ZOOM] = {{"Zoom", ACTION_ZOOM_IN, 2}, 10},
    [GROUP_SWING] = {{"Quarter orbit", ACTION_SWING_LEFT, 2}, 15},
    [GROUP_REDO] = {{"Redo", ACTION_REDO, 1}, 10},
    [GROUP_HALF_TURN] = {{"Turn twice", ACTION_HALF_TIP, 3}, 15},
    [GROUP_PAN] = {{"Pan", ACTION_PAN_LEFT, 4}, 10},
    [GROUP_TARGET] = {{"Next target", ACTION_TARGET, 1}, 10},
};

void learning_note(Services *services, const Intent *intent)
{
    if (intent->repeat || intent->action >= ACTION_BINDABLE_COUNT) return;
    services->presses[intent->action]++;
    for (ControlGroup group = 0; group < GROUP_COUNT; group++) {
        const LabelledActions *actions = &CONTROL_GROUPS[group].actions;
        int uses = 0;
        for (int i = 0; i < actions->count; i++) uses += services->presses[(int)actions->first + i];
        if (uses == CONTROL_GROUPS[group].uses_to_learn)
            services->settings.controls_learned |= 1 << group;
    }
}

bool learning_outgrown(const Services *services, ControlGroup group)
{
    int learned = services->settings.controls_learned;
    return services->settings.view.aids.fade_outgrown && (learned & (1 << group | 1 << GROUP_DROP));
}
