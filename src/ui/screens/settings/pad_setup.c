/* Teaches the game a pad that has no mapping, using nothing but that pad. */
#include "ui/screens/screens.h"
#include "ui/widgets/menu_row.h"

typedef struct {
    int slot;
    PadLearner *learner;
    const PadInfo *pad;
} PadSetup;

static float draw_step(UiFrame *frame, const ScreenView *view, Rect room)
{
    const PadSetup *setup = view->state;
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    float top = room.y;
    LearnerPrompt prompt = pad_learner_prompt(setup->learner, view->services->now);
    bool asking = setup->learner->phase == LEARNER_ASKING;
    char step[48];
    SET_TEXT(step, "Step %d of %d", prompt.step, prompt.steps);
    layout_write(layout, &room, layout_type(layout, TYPE_CAPTION, ALIGN_LEFT), step);

    Prompts prompts = frame_prompts(frame, setup->slot);
    prompts.height *= 1.25F;
    prompts.opacity = asking ? 1 : 0.4F;
    Rect line = rect_cut_top(&room, 80 * u);
    rect_cut_left(&line, 16 * u + prompt_control(&prompts, canvas, at(line.x, rect_middle(line).y),
                                                 prompt.control));
    text_wrap_centred(canvas, line, layout_type(layout, TYPE_BODY, ALIGN_LEFT),
                      asking ? prompt.label : "Let go of everything");
    layout_bar(layout, canvas, rect_cut_top(&room, 12 * u), asking ? prompt.time_left : 1);
    if (prompt.optional)
        layout_write(layout, &room, layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                     "If the pad has none, press the bottom face button.");
    return room.y - top;
}

static float draw_body(UiFrame *frame, const Menu *menu, int focus, Rect room)
{
    (void)focus;
    return draw_step(frame, menu->owner, rect_pad(room, ROW_PADDING * frame->layout.unit, 0));
}

static void build(const ScreenView *view, Menu *menu)
{
    menu->title = "Set up this gamepad";
    SET_TEXT(menu->text,
             "Teach the game the buttons of “%s”. Press each one as it is asked for, or wait to "
             "leave it.",
             ((const PadSetup *)view->state)->pad->name);
    menu->wide = true;
    menu->back_label = "Not now";
    menu->body = draw_body;
}

static void adopt(Services *services, int slot)
{
    char path[PATH_SIZE];
    char line[PAD_MAPPING_SIZE];
    gamepads_adopt(&services->gamepads, services->devices, slot, line, path);
    if (saver_add_pad(&services->saver, path, line))
        services_tell(services, "The gamepad is set up.");
    else
        services_problem(services,
                         "cannot save the pad's set-up: too many others are waiting to be saved");
}

static Transition update(const ScreenCall *call)
{
    const PadSetup *setup = call->state;
    LearnerPhase phase = setup->learner->phase;
    if (phase == LEARNER_ASKING || phase == LEARNER_RELEASE) return STAY;
    if (phase == LEARNER_DONE) adopt(call->services, setup->slot);
    if (phase == LEARNER_GAVE_UP)
        services_tell(call->services,
                      gamepads_in_use(&call->services->gamepads, setup->slot)
                          ? "The gamepad's buttons are as they were."
                          : "The gamepad was not set up. Press one of its buttons to try again.");
    return GO(GO_POP);
}

static void reset_learner(void *state)
{
    const PadSetup *setup = state;
    *setup->learner = pad_learner_new(&setup->pad->raw);
}

const Screen PAD_SETUP_SCREEN = {"pad-setup",
                                 INPUT_MENU,
                                 .state_size = sizeof(PadSetup),
                                 .update = update,
                                 .close = reset_learner,
                                 .menu = build};

Transition pad_setup_open(Services *services, int pad)
{
    PadSetup setup = {pad, &services->gamepads.learners[pad], &services->devices->pads[pad]};
    pad_learner_begin(setup.learner, services->now);
    return push_screen(&PAD_SETUP_SCREEN, &setup);
}
