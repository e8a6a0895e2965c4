/* Finding things on the screen, for the tests of the mouse and of touch. */
#pragma once

#include "rig.h"

static inline Point on_screen(vec3s point)
{
    return project_point(&lists.scenes[0].view.projection, point);
}

static inline Point floor_of(int x, int y, int z)
{
    return on_screen(v3((float)x + 0.5F, (float)y, (float)z + 0.5F));
}

static inline Point middle_of(Rect rect)
{
    return at(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

static inline Point button_for(Action action)
{
    for (int i = 0; i < services->frame.hotspot_count; i++)
        if (services->frame.hotspots[i].action == action)
            return middle_of(services->frame.hotspots[i].rect);
    fail_msg("no button has action %d", action);
    return at(0, 0);
}

/* Until the layout and the camera are at rest. */
static inline void settle(int width, int height)
{
    for (int i = 0; i < 2; i++) {
        rig_draw(&lists, width, height);
        rig_wait(45);
    }
    rig_draw(&lists, width, height);
}

static inline bool ghost_covers(int x, int z)
{
    Cells ghost = game_ghost(rig_game());
    for (int i = 0; i < ghost.count; i++)
        if (ghost.at[i].x == x && ghost.at[i].z == z) return true;
    return false;
}

static inline void use_piece(const char *name)
{
    assert_true(match_view_send(
        screen_stack_match(&ui.screens), 0,
        (MatchCommand){VERB_REPLACE_PIECE, .value = rules_shape_named(&rig_game()->rules, name)}));
}
