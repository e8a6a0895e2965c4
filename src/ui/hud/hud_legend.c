/* The list of controls, for the device last used. While Back is held it lists what goes with it. */
#include "ui/hud/hud.h"

static const float ROW = 25, TIGHT_ROW = 22; /* in units */

/* The most needed first, since the last are left out of a small window. */
static const LabelledActions ENTRIES[] = {
    {"Move", ACTION_MOVE_LEFT, 4},
    {"Tip", ACTION_TIP_AWAY, 4},
    {"Spin", ACTION_SPIN_ANTICLOCKWISE, 2},
    {"Drop", ACTION_HARD_DROP, 1},
    {"Lower", ACTION_SOFT_DROP, 1},
    {"Hold", ACTION_HOLD, 1},
    {"Switch", ACTION_SWITCH, 1},
    {"Pause", ACTION_PAUSE, 1},
    {"Orbit", ACTION_ORBIT_LEFT, 4},
    {"View", ACTION_NEXT_VIEW, 1},
    {"X-ray", ACTION_XRAY, 1},
    {"Undo", ACTION_UNDO, 1},
    {"Redo", ACTION_REDO, 1},
    {"Fit", ACTION_FIT, 1},
    {"Hint", ACTION_HINT, 1},
    {"Swing", ACTION_SWING_LEFT, 2},
    {"Zoom", ACTION_ZOOM_IN, 2},
    {"Pan", ACTION_PAN_LEFT, 4},
};

enum { ENTRY_COUNT = sizeof ENTRIES / sizeof *ENTRIES };

static bool needs_back(const Prompts *prompts, Action action)
{
    return prompts->kind == GAMEPAD &&
           bindings_control(prompts->bindings, GAMEPAD, action) >= WITH_BACK;
}

static int list_entries(const Hud *hud, bool with_back, LabelledActions *shown)
{
    const Prompts *prompts = &hud->prompts;
    int count = 0;
    const Rules *rules = &hud->context.game->rules;
    for (int index = 0; index < ENTRY_COUNT; index++) {
        LabelledActions each = ENTRIES[index];
        const LabelledActions *entry = &each;
        if (each.first == ACTION_MOVE_LEFT) each.count = hud->style->moves;
        if (each.first == ACTION_SPIN_ANTICLOCKWISE) each.label = hud->style->spin_label;
        if ((each.first == ACTION_UNDO || each.first == ACTION_REDO) && !rules->undo) continue;
        if (each.first == ACTION_FIT && !hud->view->match.type->has_fit) continue;
        if (each.first == ACTION_SWITCH && !game_has_climber(hud->context.game)) continue;
        if (each.first == ACTION_HOLD && !rules->hold) continue;
        if (prompts->kind == KEYBOARD && entry->first >= ACTION_ZOOM_IN &&
            entry->first <= ACTION_PAN_DOWN)
            continue;
        bool bound = false;
        for (int i = 0; i < entry->count; i++)
            bound |= bindings_control(prompts->bindings, prompts->kind, entry->first + (Action)i) !=
                     CONTROL_NONE;
        if (!bound) continue;

        /* A group that is split between the two lists is told one action at a time. */
        bool split = false;
        for (int i = 1; i < entry->count; i++)
            split |=
                needs_back(prompts, entry->first + (Action)i) != needs_back(prompts, entry->first);
        for (int i = 0; i < (split ? entry->count : 1); i++) {
            Action action = entry->first + (Action)i;
            if (needs_back(prompts, action) == with_back)
                shown[count++] =
                    split ? (LabelledActions){ACTION_NAMES[action].label, action, 1} : *entry;
        }
    }
    return count;
}

/* The same bindings, as they act while Back is down. */
static Bindings without_back(const Bindings *bindings)
{
    Bindings plain = *bindings;
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            if (plain.of[GAMEPAD][action][slot] >= WITH_BACK)
                plain.of[GAMEPAD][action][slot] -= WITH_BACK;
    return plain;
}

void hud_legend(const Hud *hud, Rect area)
{
    const Layout *layout = hud->layout;
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    bool with_back =
        input_back_is_held(&hud->view->services->input, hud->device, hud->view->services->now);
    if (!with_back && !hud->context.aids.controls) return;

    LabelledActions shown[4 * ENTRY_COUNT];
    int count = list_entries(hud, with_back, shown);
    bool more = hud->prompts.kind == GAMEPAD && !with_back;
    float row = glm_clamp(area.h / (float)(count + more), TIGHT_ROW * u, ROW * u);
    count = int_min(count, (int)(area.h / row + 0.01F) - more);
    if (count <= 0) return;

    Bindings plain = without_back(hud->prompts.bindings);
    Prompts prompts = hud->prompts;
    prompts.bindings = &plain;
    prompts.height = rintf(fminf(prompts.height, row - 3 * u));
    float y = area.y + area.h - (float)(count + more) * row;
    if (with_back)
        layout_card(layout, canvas,
                    rect_inset((Rect){area.x, y, area.w, (float)count * row}, -7 * u), 1);

    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    if (with_back) style.colour = layout->theme->text;
    Point left = at(area.x, y + row / 2);
    for (const LabelledActions *entry = shown; entry < shown + count; entry++) {
        float width = prompt_actions(&prompts, NULL, left, entry->first, entry->count);
        prompt_actions(&prompts, canvas, at(left.x + area.w - width, left.y), entry->first,
                       entry->count);
        style.max_width = fmaxf(area.w - width - 3 * u, 1);
        text_draw(canvas, left, style, entry->label);
        left.y += row;
    }
    if (!more) return;
    float width = prompt_control(&prompts, NULL, left, PAD_BACK);
    prompt_control(&prompts, canvas, at(left.x + area.w - width, left.y), PAD_BACK);
    style.max_width = area.w - width - 3 * u;
    text_draw(canvas, left, style, "More (hold)");
}
