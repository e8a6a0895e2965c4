/* Shows each pad's controls as the game sees them. Every button is there to be tried, so the pad's
 * two commands, to leave and to set it up, need a button to be held. */
#include "base/memory.h"
#include "ui/screens/screens.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/pad_picture.h"
#include "ui/widgets/scroller.h"
#include "view/draw/draw2d.h"

#include <string.h>

enum { HOLD_MICROS = 1000000, MOST_CARDS = 2 };

typedef struct {
    int pad;
    Action command; /* MENU_BACK to leave, MENU_MORE to set the pad up, or NONE */
    Control control;
    int64_t held_micros;
} PadTest;

static Transition begin(const ScreenCall *call)
{
    ((PadTest *)call->state)->command = ACTION_NONE;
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
    Action command = test->command;
    if (command == ACTION_NONE) return STAY;
    bool held = services->input.pads[test->pad].reader.down >> test->control & 1;
    if (held) test->held_micros += call->micros;
    bool given = test->held_micros >= HOLD_MICROS;
    if (given && command == ACTION_MENU_BACK) {
        services_cue(services, CUE_MENU_BACK);
        return GO(GO_POP);
    }
    if (held) return STAY;
    test->command = ACTION_NONE;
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

    Rect inner = rect_inset(card, 10 * u);
    TextStyle name = layout_type(layout, TYPE_BODY, ALIGN_LEFT);
    name.max_width = inner.w;
    name.may_cut = true;
    text_draw(canvas, at(inner.x, rect_middle(rect_cut_top(&inner, text_line_height(name))).y),
              name, short_name(services, slot));
    layout_write(layout, &inner, layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                 ORIGINS[services->gamepads.at[slot].origin]);
    Prompts prompts = frame_prompts(frame, slot);
    pad_picture_draw(&prompts, inner, pad, input_handling(&services->input, slot));
}

/* The pads that have a card, and those that have only a line. */
typedef struct {
    int cards[MOST_CARDS], card_count;
    int lines[MAX_PADS], line_count;
} PadList;

/* The pad that was used last always has a card. */
static PadList list_pads(const Services *services, int most_cards)
{
    const Gamepads *gamepads = &services->gamepads;
    PadList list = {0};
    for (int slot = 0; slot < MAX_PADS; slot++) {
        if (!services->devices->pads[slot].present) continue;
        bool keep_one =
            gamepads->last_used > slot && gamepads_in_use(gamepads, gamepads->last_used);
        if (gamepads_in_use(gamepads, slot) && list.card_count < most_cards - keep_one)
            list.cards[list.card_count++] = slot;
        else
            list.lines[list.line_count++] = slot;
    }
    return list;
}

static const char *why_no_card(const Gamepads *gamepads, int slot)
{
    if (gamepads_in_use(gamepads, slot)) return "Press one of its buttons to see it.";
    if (gamepads->at[slot].origin == MAPPING_NONE) return "Press one of its buttons to set it up.";
    return gamepads->at[slot].origin == MAPPING_IGNORED
               ? "Left out, as Steam or your launcher asks."
               : "Left out, since it repeats another pad.";
}

static void write_line(const Layout *layout, const Services *services, int slot, Rect *room)
{
    TextStyle name = layout_tinted(layout, TYPE_SMALL, ALIGN_LEFT, layout->theme->text);
    name.may_cut = true;
    layout_write_pair(layout, room, name, short_name(services, slot),
                      layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                      why_no_card(&services->gamepads, slot));
}

typedef struct {
    const Services *services;
    float card_height;
} Page;

/* The cards, and under them a line for each other pad. */
static float draw_pads(UiFrame *frame, const void *context, int row, Rect room)
{
    (void)row;
    const Page *page = context;
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    float top = room.y;
    PadList list = list_pads(page->services, room.w >= 800 * u ? MOST_CARDS : 1);
    if (list.card_count) {
        float width = fminf(room.w / (float)list.card_count, 1.35F * page->card_height);
        Rect cards = rect_cut_top(&room, fminf(page->card_height, 0.72F * width + 84 * u));
        cards = rect_narrowed(cards, width * (float)list.card_count);
        for (int i = 0; i < list.card_count; i++)
            draw_card(frame, page->services, list.cards[i],
                      rect_inset(rect_cell(cards, list.card_count, 1, i), 4 * u));
        layout_write(layout, &room, layout_type(layout, TYPE_SMALL, ALIGN_CENTRE),
                     "A stick does nothing inside its grey disc, which is its dead zone.");
    } else if (!list.line_count) {
        layout_write(layout, &room, layout_type(layout, TYPE_BODY, ALIGN_LEFT),
                     "Plug in a gamepad, and it will appear here.");
    }
    for (int i = 0; i < list.line_count; i++)
        write_line(layout, page->services, list.lines[i], &room);
    return room.y - top;
}

/* A bar above them fills while one's button is held. */
static void draw_commands(UiFrame *frame, const PadTest *test, Rect *page)
{
    bool by_pad = frame->input->last_device != DEVICE_KEYBOARD;
    bool ready = test->command == ACTION_MENU_MORE && test->held_micros >= HOLD_MICROS;
    ButtonRow row = {0};
    button_row_add(&row, by_pad ? "Hold to go back" : "Back", ACTION_MENU_BACK);
    if (by_pad)
        button_row_add(&row, ready ? "Let go to begin" : "Hold to set it up", ACTION_MENU_MORE);
    frame_mute(frame, true);
    Rect foot = rect_cut_bottom(page, button_row_draw(frame, &row, *page));
    frame_mute(frame, false);
    button_row_draw(frame, &row, foot);
    if (test->command != ACTION_NONE)
        layout_bar(&frame->layout, &frame->layout.lists->live, foot,
                   (float)test->held_micros / HOLD_MICROS);
}

static void draw(UiFrame *frame, const ScreenView *view)
{
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    Rect page = rect_inset(layout->content, layout_margin(layout) + 4 * u);
    layout_write(
        layout, &page,
        layout_type(layout, layout_is_small(layout) ? TYPE_STRONG : TYPE_NUMBER, ALIGN_LEFT),
        "Test the gamepads");
    draw_commands(frame, view->state, &page);
    Page pads = {view->services, fmaxf(page.h - 70 * u, 84 * u + 20 * layout->least_text)};
    scroller_draw(frame, &(Rows){1, -1, draw_pads, &pads}, page);
}

const Screen PAD_TEST_SCREEN = {
    "pad-test",    INPUT_CAPTURE, .covers = true,   .state_size = sizeof(PadTest),
    .open = begin, .take = take,  .update = update, .draw = draw};
