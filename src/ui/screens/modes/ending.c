/* The Journey's ending: each landmark rises once more, and then the last one stays. */
#include "ui/screens/modes/journey_map.h"
#include "ui/screens/screens.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/medal.h"

static const float WORLD_SECONDS = 7, RISING_SECONDS = 3;

static const char *const LINES[JOURNEY_WORLDS] = {
    "You planted a tree, one layer at a time.",
    "You lit the way home for the boats.",
    "You dug a temple out of the sand.",
    "You built above the clouds.",
    "You raised a light over the rain.",
    "And the last of your cubes are bound for the stars.",
};

typedef struct {
    float seconds;
} Tour;

static int world_of(const Tour *tour)
{
    return int_min((int)(tour->seconds / WORLD_SECONDS), JOURNEY_WORLDS - 1);
}

static bool is_over(const Tour *tour)
{
    return tour->seconds >= JOURNEY_WORLDS * WORLD_SECONDS;
}

static Transition update(const ScreenCall *call)
{
    Tour *tour = call->state;
    if (!is_over(tour)) tour->seconds += (float)call->micros * 1e-6F;
    return STAY;
}

static Transition take(const ScreenCall *call)
{
    Tour *tour = call->state;
    if (call->intent->action != ACTION_MENU_ACCEPT) return GO(GO_IGNORED);
    if (is_over(tour)) return GO(GO_POP);
    tour->seconds = (float)(world_of(tour) + 1) * WORLD_SECONDS;
    return STAY;
}

static void show_world(const ScreenView *view, WorldWish *wish)
{
    const Tour *tour = view->state;
    int world = world_of(tour);
    int size = journey_map_size(&services_progress(view->services)->journey, world);
    float risen = progress(tour->seconds - (float)world * WORLD_SECONDS, 0, RISING_SECONDS);
    *wish = world_showcase(world_id_in_journey(world), int_max(size, 1),
                           view->services->settings.view.reduced_motion ? 1 : risen);
}

static void draw_medals(const Layout *layout, const Journey *journey, Point middle)
{
    float u = layout->unit;
    for (int medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        int count = 0;
        for (int stage = 1; stage <= STAGE_COUNT; stage++)
            count += (int)journey_medal(journey, stage) == medal;
        char text[NUMBER_TEXT_SIZE];
        Point centre = at(middle.x + (float)(MEDAL_SILVER - medal) * 80 * u - 14 * u, middle.y);
        medal_draw(layout, &layout->lists->live, centre, 11 * u, medal, true);
        text_draw(&layout->lists->live, at(centre.x + 18 * u, centre.y),
                  layout_type(layout, TYPE_BODY, ALIGN_LEFT), format_count(text, count));
    }
}

static float draw_card(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Tour *tour = view->state;
    const Journey *journey = &services_progress(view->services)->journey;
    const Layout *layout = &frame->layout;
    float top = room.y;
    int world = world_of(tour);
    const char *title = WORLDS[world_id_in_journey(world)]->landmark;
    const char *line = LINES[world];
    if (is_over(tour)) {
        title = journey_complete(journey) ? "The Journey is complete" : "The end of the Journey";
        line = journey_complete(journey)
                   ? "Every world is yours, in any mode. Thank you for playing."
                   : "Thank you for playing. A stage still waits on the map.";
    }
    bool small = layout_is_small(layout);
    layout_write(layout, &room,
                 layout_type(layout, small ? TYPE_STRONG : TYPE_NUMBER, ALIGN_CENTRE), title);
    layout_write(
        layout, &room,
        layout_tinted(layout, small ? TYPE_SMALL : TYPE_BODY, ALIGN_CENTRE, layout->theme->text),
        line);
    if (is_over(tour))
        draw_medals(layout, journey, rect_middle(rect_cut_top(&room, 36 * layout->unit)));
    ButtonRow row = {.align = ALIGN_CENTRE};
    button_row_add(&row, is_over(tour) ? "To the map" : "Next", ACTION_MENU_ACCEPT);
    if (!is_over(tour)) button_row_add(&row, "Skip", ACTION_MENU_BACK);
    return room.y - top + button_row_draw(frame, &row, room);
}

static bool playing(const void *state)
{
    return !is_over(state);
}

static const Screen ENDING_SCREEN = {
    "ending",         INPUT_MENU,       .plays_finale = true, .state_size = sizeof(Tour),
    .take = take,     .update = update, .playing = playing,   .hides_hud = true,
    .bar = draw_card, .bar_units = 620, .world = show_world};

Transition ending_open(const ScreenCall *call)
{
    (void)call;
    return (Transition){GO_PUSH, .screen = &ENDING_SCREEN};
}
