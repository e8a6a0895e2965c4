/* Shows each pad's controls as the game sees them. Every button is there to be tried, so a pad
 * gives its two orders by holding a button. */
#include "base/memory.h"
#include "ui/screens/screens.h"
#include "ui/widgets/pad_picture.h"
#include "view/draw2d.h"

#include <string.h>

enum { HOLD_MICROS = 1000000, MOST_CARDS = 2, MOST_LINES = 3 };

typedef struct {
    int pad;
    Action order; /* MENU_BACK leaves, MENU_MORE sets the pad up, and NONE is no order */
    Control control;
    int64_t held_micros;
} PadTest;

static Transition begin(const ScreenCall *call)
{
    ((PadTest *)call->state)->order = ACTION_NONE;
    return STAY;
}

static Transition take(const ScreenCall *call)
{
    const Intent *intent = call->intent;
    if (intent->action == ACTION_MENU_BACK) return GO(GO_IGNORED); /* a click on the prompt */
    if (intent->action != ACTION_CAPTURED) return STAY;
    Action action =
        input_menu_action(&call->services->input, intent->device,
                          bindings_menu_action(device_kind(intent->device), intent->control));
    if (intent->device == DEVICE_KEYBOARD) return action == ACTION_MENU_BACK ? GO(GO_POP) : STAY;
    if (action == ACTION_MENU_BACK || action == ACTION_MENU_MORE)
        *(PadTest *)call->state = (PadTest){intent->device, action, intent->control, 0};
    return STAY;
}

/* The set-up waits for the release, or it would take that button for its first answer. */
static Transition update(const ScreenCall *call)
{
    PadTest *test = call->state;
    Services *services = call->services;
    Action order = test->order;
    if (order == ACTION_NONE) return STAY;
    bool held = services->input.pads[test->pad].reader.down >> test->control & 1;
    if (held) test->held_micros += call->micros;
    bool given = test->held_micros >= HOLD_MICROS;
    if (given && order == ACTION_MENU_BACK) {
        services_cue(services, CUE_MENU_BACK);
        return GO(GO_POP);
    }
    if (held) return STAY;
    test->order = ACTION_NONE;
    const PadInfo *pad = &services->devices->pads[test->pad];
    if (!given || !pad->present) return STAY;
    services->gamepads.learners[test->pad] = pad_learner_new(&pad->raw);
    return pad_setup_open(services, test->pad);
}

/* Without its maker, which would push the model out of sight. */
static const char *short_name(const Services *services, int slot)
{
    static const char *const MAKERS[] = {"Sony Interactive Entertainment ",
                                         "Sony Computer Entertainment ", "Nintendo Co., Ltd. "};
    const char *name = services->devices->pads[slot].name;
    for (int i = 0; i < COUNT_OF(MAKERS); i++)
        if (strncmp(name, MAKERS[i], strlen(MAKERS[i])) == 0) name += strlen(MAKERS[i]);
    return *name && text_can_draw(services->font, name) ? name : "Gamepad";
}

static void draw_card(UiFrame *frame, const Services *services, int slot, Rect card)
{
    static const char *const ORIGINS[] = {
        [MAPPING_DERIVED] = "Buttons as its driver names them",
        [MAPPING_BUILT_IN] = "Buttons from the built-in list",
        [MAPPING_OWN] = "Buttons from your own set-up",
    };
    const Layout *layout = &frame->layout;
    const Theme *theme = layout->theme;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    const PadReader *pad = &services->input.pads[slot].reader;
    draw2d_round_rect(canvas, rect_inset(card, -u), 13 * u,
                      pad->down ? theme->accent : colour_mix(theme->panel, theme->grid, 0.2F));
    layout_card(layout, canvas, card, 1);

    Rect inner = rect_inset(card, 16 * u);
    TextStyle name = layout_type(layout, TYPE_BODY, ALIGN_LEFT);
    TextStyle note = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    name.max_width = note.max_width = inner.w;
    text_draw(canvas, at(inner.x, inner.y + 8 * u), name, short_name(services, slot));
    text_draw(canvas, at(inner.x, inner.y + 31 * u), note,
              ORIGINS[services->gamepads.at[slot].origin]);
    Prompts prompts = frame_prompts(frame, slot);
    pad_picture_draw(&prompts, (Rect){inner.x, inner.y + 48 * u, inner.w, inner.h - 48 * u}, pad,
                     input_handling(&services->input, slot));
}

/* The pads that have a card, and those that have only a line. */
typedef struct {
    int cards[MOST_CARDS], card_count;
    int lines[MAX_PADS], line_count;
} PadList;

/* The pad that was used last always has a card. */
static PadList list_pads(const Services *services)
{
    const Gamepads *gamepads = &services->gamepads;
    PadList list = {0};
    for (int slot = 0; slot < MAX_PADS; slot++) {
        if (!services->devices->pads[slot].present) continue;
        bool keep_one =
            gamepads->last_used > slot && gamepads_in_use(gamepads, gamepads->last_used);
        if (gamepads_in_use(gamepads, slot) && list.card_count < MOST_CARDS - keep_one)
            list.cards[list.card_count++] = slot;
        else
            list.lines[list.line_count++] = slot;
    }
    return list;
}

static void draw_cards(UiFrame *frame, const Services *services, const PadList *list, Rect area)
{
    bool across = area.w > area.h;
    float columns = across ? (float)list->card_count : 1;
    float rows = across ? 1 : (float)list->card_count;
    float width = fminf(area.w / columns, 1.35F * area.h);
    float height = fminf(area.h / rows, 0.86F * width);
    Rect cell = {area.x + (area.w - width * columns) / 2, area.y + (area.h - height * rows) / 2,
                 width, height};
    for (int i = 0; i < list->card_count; i++) {
        draw_card(frame, services, list->cards[i], rect_inset(cell, 8 * frame->layout.unit));
        *(across ? &cell.x : &cell.y) += across ? width : height;
    }
}

static const char *why_no_card(const Gamepads *gamepads, int slot)
{
    if (gamepads_in_use(gamepads, slot)) return "Press one of its buttons to see it.";
    if (gamepads->at[slot].origin == MAPPING_NONE) return "Press one of its buttons to set it up.";
    return gamepads->at[slot].origin == MAPPING_IGNORED
               ? "Left out, as Steam or your launcher asks."
               : "Left out, since it repeats another pad.";
}

/* Upward from the bottom of the area. Returns the height that they took. */
static float draw_lines(UiFrame *frame, const Services *services, const PadList *list, Rect area)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    int count = int_min(list->line_count, MOST_LINES);
    TextStyle note = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    TextStyle name = note;
    name.colour = layout->theme->text;
    name.max_width = 0.45F * area.w;
    for (int i = 0; i < count; i++) {
        Point left = at(area.x + 8 * u, area.y + area.h - ((float)(count - i) * 24 - 10) * u);
        char more[ITEM_TEXT_SIZE];
        SET_TEXT(more, "%d more", list->line_count - i);
        bool is_the_rest = i == MOST_LINES - 1 && list->line_count > MOST_LINES;
        left.x += 12 * u + text_draw(canvas, left, name,
                                     is_the_rest ? more : short_name(services, list->lines[i]));
        if (!is_the_rest)
            text_draw(canvas, left, note, why_no_card(&services->gamepads, list->lines[i]));
    }
    return (float)count * 24 * u;
}

/* Returns its width, with a gap. */
static float draw_order(UiFrame *frame, const PadTest *test, Point left, Action order,
                        const char *label)
{
    float width = frame_button(frame, left, order, label);
    float u = frame->layout.unit;
    if (test->order == order)
        layout_bar(&frame->layout, &frame->layout.lists->live,
                   (Rect){left.x, left.y + 15 * u, width - 18 * u, 0},
                   (float)test->held_micros / HOLD_MICROS);
    return width;
}

static void draw_footer(UiFrame *frame, const PadTest *test, Point left)
{
    if (frame->input->last_device == DEVICE_KEYBOARD) {
        frame_button(frame, left, ACTION_MENU_BACK, "Back");
        return;
    }
    bool ready = test->order == ACTION_MENU_MORE && test->held_micros >= HOLD_MICROS;
    left.x += draw_order(frame, test, left, ACTION_MENU_BACK, "Hold to go back");
    draw_order(frame, test, left, ACTION_MENU_MORE,
               ready ? "Let go to begin" : "Hold to set its buttons up again");
}

static void draw(UiFrame *frame, const ScreenView *view)
{
    const Services *services = view->services;
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    Rect page = rect_inset(layout->content, 24 * u);
    PadList list = list_pads(services);
    float left = page.x + 8 * u;
    text_draw(canvas, at(left, page.y + 18 * u), layout_type(layout, TYPE_NUMBER, ALIGN_LEFT),
              "Test the gamepads");

    Rect area = {page.x, page.y + 62 * u, page.w, page.h - 94 * u};
    area.h -= draw_lines(frame, services, &list, area);
    if (list.card_count) {
        text_draw(canvas, at(left, page.y + 48 * u), layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                  "A stick does nothing inside its grey disc, which is its dead zone.");
        draw_cards(frame, services, &list, area);
    } else if (!list.line_count) {
        text_draw(canvas, at(area.x + area.w / 2, area.y + area.h / 2),
                  layout_type(layout, TYPE_BODY, ALIGN_CENTRE),
                  "Plug in a gamepad, and it will appear here.");
    }
    draw_footer(frame, view->state, at(left, page.y + page.h - 10 * u));
}

const Screen PAD_TEST_SCREEN = {
    "pad-test",    INPUT_CAPTURE, .covers = true,   .state_size = sizeof(PadTest),
    .open = begin, .take = take,  .update = update, .draw = draw};
