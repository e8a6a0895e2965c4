#include "ui/screens/modes/journey_map.h"

#include "base/memory.h"
#include "ui/widgets/medal.h"
#include "view/draw/draw2d.h"

/* In units. */
static const float PICTURE = 132, LOW_PICTURE = 88, STOP_RADIUS = 13;

int journey_map_size(const Journey *journey, int world)
{
    int wins = 0;
    for (int i = 1; i <= STAGES_PER_WORLD; i++)
        wins += journey_state(journey, STAGES_PER_WORLD * world + i) == STAGE_WON;
    return wins;
}

void journey_map_update(JourneyMap *map, const Journey *journey)
{
    Voxels *scratch = NULL;
    for (int world = 0; world < JOURNEY_WORLDS; world++) {
        int size = journey_map_size(journey, world);
        if (map->whole[world] && map->sizes[world] == size) continue;
        if (!scratch) scratch = NEW(Voxels);
        const World *shown = WORLDS[world_id_in_journey(world)];
        if (!map->whole[world])
            map->whole[world] = landmark_picture(scratch, shown, LANDMARK_SIZES);
        arrfree(map->built[world]);
        if (size) map->built[world] = landmark_picture(scratch, shown, size);
        map->sizes[world] = size;
    }
    free(scratch);
}

void journey_map_close(void *state)
{
    JourneyMap *map = state;
    for (int world = 0; world < JOURNEY_WORLDS; world++) {
        arrfree(map->whole[world]);
        arrfree(map->built[world]);
    }
}

/* Its own sky once it is reached, and its landmark in front of the outline of the whole one. */
static void draw_world(const Layout *layout, const JourneyMap *map, int world, bool reached,
                       Rect box)
{
    const Theme *theme = layout->theme;
    const Sky *sky = &WORLDS[world_id_in_journey(world)]->look.sky;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    Colour top = reached ? sky->top : colour_mix(theme->panel, theme->sky_top, 0.3F);
    Colour low = reached ? sky->horizon : top;
    float floor = box.y + box.h - 10 * u;
    draw2d_round_rect(canvas, box, 10 * u, top);
    draw2d_round_rect(canvas, (Rect){box.x, floor - 10 * u, box.w, 20 * u}, 10 * u, low);
    draw2d_gradient(canvas,
                    (Point[]){at(box.x, box.y + 20 * u), at(box.x + box.w, box.y + 20 * u),
                              at(box.x + box.w, floor), at(box.x, floor)},
                    top, low);
    Point foot = at(box.x + box.w / 2, floor - 5 * u);
    float voxel = 3.1F * (box.h - 32 * u) / (PICTURE - 32);
    if (map->sizes[world] < LANDMARK_SIZES)
        landmark_picture_draw(canvas, map->whole[world], foot, voxel,
                              colour_mix(colour_mix(top, low, 0.5F), theme->text_dim, 0.4F));
    landmark_picture_draw(canvas, map->built[world], foot, voxel, (Colour){0});
    TextStyle name = layout_type(layout, TYPE_CAPTION, ALIGN_CENTRE);
    if (reached) name.colour = theme->text;
    text_draw(canvas, at(foot.x, box.y + 14 * u), name, WORLD_LABELS[world_id_in_journey(world)]);
}

static void draw_stop(const Layout *layout, const Journey *journey, int stage, Point centre,
                      bool focused)
{
    const Theme *theme = layout->theme;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    StageState state = journey_state(journey, stage);
    if (focused) {
        draw2d_disc(canvas, centre, (STOP_RADIUS + 4.5F) * u, theme->accent);
        draw2d_disc(canvas, centre, (STOP_RADIUS + 2) * u, theme->panel);
    }
    if (state == STAGE_WON) {
        medal_draw(layout, canvas, centre, STOP_RADIUS * u, (int)journey_medal(journey, stage),
                   true);
    } else if (state == STAGE_LOCKED) {
        draw2d_disc(canvas, centre, 4 * u, colour_mix(theme->panel, theme->text_dim, 0.45F));
    } else {
        Colour colour = state == STAGE_OPEN ? theme->accent : theme->text_dim;
        draw2d_disc(canvas, centre, STOP_RADIUS * u, colour);
        draw2d_arrowhead(canvas, at(centre.x - 5 * u, centre.y), at(centre.x + 7 * u, centre.y),
                         12 * u, theme->sky_top);
    }
}

/* The path is bright as far as the player has come. */
static void draw_stops(UiFrame *frame, const Journey *journey, int world, int focus, Rect row)
{
    const Layout *layout = &frame->layout;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < STAGES_PER_WORLD; i++) {
            int stage = STAGES_PER_WORLD * world + i + 1;
            Rect cell = rect_cell(row, STAGES_PER_WORLD, 1, i);
            Point centre = at(cell.x + cell.w / 2, cell.y + cell.h / 2);
            if (pass == 1) {
                draw_stop(layout, journey, stage, centre, stage == focus + 1);
                frame_add_hotspot(frame, (Hotspot){cell, ACTION_MENU_ACCEPT, stage - 1, 0});
                continue;
            }
            for (int half = stage == 1; half < 2 - (stage == STAGE_COUNT); half++) {
                bool trodden = journey_state(journey, stage + half) != STAGE_LOCKED;
                draw2d_rect(&layout->lists->live,
                            (Rect){cell.x + (float)half * cell.w / 2, centre.y - layout->unit,
                                   cell.w / 2, 2 * layout->unit},
                            colour_faded(trodden ? layout->theme->accent : layout->theme->text_dim,
                                         trodden ? 0.8F : 0.2F));
            }
        }
    }
}

/* As many worlds go across as leave each stop wide enough to press. */
float journey_map_draw(UiFrame *frame, const Menu *menu, int focus, Rect room)
{
    const Layout *layout = &frame->layout;
    const Journey *journey = &services_progress(menu->owner->services)->journey;
    float u = layout->unit;
    float stop = layout_target(layout, 36);
    int across = JOURNEY_WORLDS;
    while (across > 1 &&
           (JOURNEY_WORLDS % across || room.w < (float)(across * STAGES_PER_WORLD) * stop))
        across--;
    int rows = JOURNEY_WORLDS / across;
    float picture = (rows > 1 || layout_is_small(layout) ? LOW_PICTURE : PICTURE) * u;
    room.h = (float)rows * (picture + stop);
    for (int world = 0; world < JOURNEY_WORLDS; world++) {
        Rect cell = rect_cell(room, across, rows, world);
        if (world == stage_world(focus + 1)) frame->focus = cell;
        if (layout->lists->live.muted) continue;
        Rect box = rect_cut_top(&cell, picture);
        draw_world(layout, menu->owner->state, world, world < journey_worlds_reached(journey),
                   (Rect){rintf(box.x + 3 * u), box.y, rintf(box.w - 6 * u), box.h});
        draw_stops(frame, journey, world, focus, cell);
    }
    return room.h;
}
