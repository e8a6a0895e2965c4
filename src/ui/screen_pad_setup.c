/* Teaches the game a pad that has no mapping, using nothing but that pad. */
#include "ui/ui.h"

static int slot;
static bool is_open;

static PadLearner *learner(Ui *ui)
{
    return &ui->gamepads.learners[slot];
}

static void draw_step(Ui *ui, Rect rect)
{
    const Layout *layout = &ui->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    LearnerPrompt prompt = pad_learner_prompt(learner(ui), ui->now);
    bool asking = learner(ui)->phase == LEARNER_ASKING;
    char step[48];
    SET_TEXT(step, "STEP %d OF %d", prompt.step, prompt.steps);
    text_draw(canvas, at(rect.x, rect.y + 16 * u), layout_type(layout, TYPE_CAPTION, ALIGN_LEFT),
              step);

    Prompts prompts = ui_prompts(ui, slot);
    prompts.height = rintf(36 * u);
    prompts.opacity = asking ? 1 : 0.4F;
    float width =
        prompt_control(&prompts, canvas, at(rect.x, rect.y + 56 * u), prompt.control) + 16 * u;
    TextStyle style = layout_type(layout, TYPE_BODY, ALIGN_LEFT);
    style.max_width = rect.w - width;
    text_wrap(canvas, canvas->font, at(rect.x + width, rect.y + 56 * u), style,
              asking ? prompt.label : "Let go of everything");
    layout_bar(layout, canvas, (Rect){rect.x, rect.y + 98 * u, rect.w, 0},
               asking ? prompt.time_left : 1);
    if (prompt.optional)
        text_draw(canvas, at(rect.x, rect.y + 122 * u), layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                  "If the pad has none, press the bottom face button.");
}

static void build(Ui *ui, Menu *menu)
{
    static char text[256];
    SET_TEXT(text,
             "The game does not know the buttons of “%s”. Press each one as it is asked for, or "
             "wait to leave it.",
             ui->devices->pads[slot].name);
    menu->title = "Set up this gamepad";
    menu->text = text;
    menu->wide = true;
    menu->back_label = "Not now";
    menu->header = draw_step;
    menu->header_units = 110;
}

static void adopt(Ui *ui)
{
    char path[PATH_SIZE];
    char line[PAD_MAPPING_SIZE];
    Messages messages = {0};
    gamepads_adopt(&ui->gamepads, ui->devices, slot, line, path, &messages);
    if (saver_add_pad(&ui->saver, path, line))
        ui_tell(ui, "The gamepad is set up.");
    else
        ui_problem(ui, "cannot save the pad's set-up: too many others are waiting to be saved");
    ui_report(ui, &messages);
}

static void pass_time(Ui *ui, int64_t micros)
{
    (void)micros;
    LearnerPhase phase = learner(ui)->phase;
    if (phase == LEARNER_ASKING || phase == LEARNER_RELEASE) return;
    if (phase == LEARNER_DONE) adopt(ui);
    if (phase == LEARNER_GAVE_UP)
        ui_tell(ui, "The gamepad was not set up. Press one of its buttons to try again.");
    ui_pop(ui);
}

static void watch_again(Ui *ui)
{
    *learner(ui) = pad_learner_new(&ui->devices->pads[slot].raw);
    is_open = false;
}

static const Screen PAD_SETUP = {.name = "pad-setup",
                                 .context = INPUT_MENU,
                                 .menu = build,
                                 .pass_time = pass_time,
                                 .close = watch_again};

void pad_setup_open(Ui *ui, int pad)
{
    if (is_open) return;
    if (ui_screen(ui)->interrupt) ui_screen(ui)->interrupt(ui);
    slot = pad;
    is_open = true;
    pad_learner_begin(learner(ui), ui->now);
    ui_push(ui, &PAD_SETUP);
}
