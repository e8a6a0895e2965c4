/* The few controls that matter now, for the device last used. Holding F1, or Back on a pad, lists
 * them all. */
#include "ui/hud/hud.h"

enum { FEW = 5, MOST_ROWS = 4 * GROUP_COUNT };

static const float ROW = 25, TIGHT_ROW = 21; /* in units */

static bool needs_back(const Prompts *prompts, Action action)
{
    return prompts->kind == GAMEPAD &&
           bindings_control(prompts->bindings, GAMEPAD, action) >= WITH_BACK;
}

static LabelledActions actions_of(const Hud *hud, ControlGroup group)
{
    LabelledActions actions = CONTROL_GROUPS[group].actions;
    if (group == GROUP_MOVE) actions.count = hud->style->moves;
    if (group == GROUP_SPIN) actions.label = hud->style->spin_label;
    if (group == GROUP_HALF_TURN && hud->style->controls == CONTROLS_CLASSIC)
        actions = (LabelledActions){actions.label, ACTION_HALF_SPIN, 1};
    return actions;
}

static bool is_offered(const Hud *hud, ControlGroup group)
{
    const Game *game = hud->context.game;
    if ((group == GROUP_UNDO || group == GROUP_REDO) && !game->rules.undo) return false;
    if (group == GROUP_FIT && !hud->view->match.type->has_fit) return false;
    if (group == GROUP_SWITCH && !game_has_climber(game)) return false;
    if (group == GROUP_PAN && hud->prompts.kind == KEYBOARD)
        return false; /* too wide, and a drag does it */
    if (group == GROUP_HOLD && !game->rules.hold) return false;
    LabelledActions actions = actions_of(hud, group);
    if (!input_allows(&hud->view->services->input, hud->device, actions.first)) return false;
    bool bound = false;
    for (int i = 0; i < actions.count; i++)
        bound |= bindings_control(hud->prompts.bindings, hud->prompts.kind,
                                  actions.first + (Action)i) != CONTROL_NONE;
    return bound;
}

/* Whether the game is in a state that calls for it, learned or not. */
static bool is_called_for(const Hud *hud, ControlGroup group)
{
    const WellView *view = &hud->slot->view;
    const CameraPose *pose = &view->camera.goal;
    switch (group) {
    case GROUP_HINT: return hud->view->match.players[hud->player].hinting;
    case GROUP_SWITCH: return true;
    case GROUP_UNDO: return hud->status.alert;
    case GROUP_XRAY: return hud->slot->xray_on;
    case GROUP_VIEW: return pose->zoom != 1 || pose->pitch < 0 || glms_vec3_norm2(pose->pan) > 0;
    default: return false;
    }
}

static bool is_worth_a_reminder(const Hud *hud, ControlGroup group)
{
    if (group == GROUP_MOVE && hud->has_compass) return false;
    if ((group == GROUP_TIP || group == GROUP_SPIN) && hud->has_turn_guide) return false;
    if (group == GROUP_XRAY && grid_stack_height(&hud->context.forecast.holes) == 0) return false;
    return group < GROUP_SWING && !learning_outgrown(hud->view->services, group);
}

/* A bit for each group to show. */
static int choose_groups(const Hud *hud, int room)
{
    int chosen = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (ControlGroup group = 0; group < GROUP_COUNT && room > 0; group++) {
            bool wanted = pass ? is_worth_a_reminder(hud, group) : is_called_for(hud, group);
            if (!wanted || (chosen >> group & 1) || !is_offered(hud, group)) continue;
            chosen |= 1 << group;
            room--;
        }
    }
    return chosen;
}

/* A group whose controls differ in needing Back is told one action at a time. Those that need it
 * come first if it is held, since the last rows are left out of a small window. */
static int list_rows(const Hud *hud, int groups, bool back_first, LabelledActions rows[MOST_ROWS])
{
    int count = 0;
    for (int pass = 0; pass < 2 * GROUP_COUNT; pass++) {
        ControlGroup group = (ControlGroup)(pass % GROUP_COUNT);
        if (!(groups >> group & 1) || !is_offered(hud, group)) continue;
        LabelledActions all = actions_of(hud, group);
        bool split = false;
        for (int i = 1; i < all.count; i++)
            split |= needs_back(&hud->prompts, all.first + (Action)i) !=
                     needs_back(&hud->prompts, all.first);
        for (int i = 0; i < (split ? all.count : 1); i++) {
            Action action = all.first + (Action)i;
            if ((needs_back(&hud->prompts, action) == back_first) == (pass < GROUP_COUNT))
                rows[count++] =
                    split ? (LabelledActions){ACTION_NAMES[action].label, action, 1} : all;
        }
    }
    return count;
}

/* F1, unless the player has given that to something else. */
static Control more_control(const Hud *hud)
{
    if (hud->prompts.kind == GAMEPAD) return PAD_BACK;
    return bindings_action(hud->prompts.bindings, KEYBOARD, KEY_F1) == ACTION_NONE ? KEY_F1
                                                                                   : CONTROL_NONE;
}

bool hud_lists_all_controls(const Hud *hud)
{
    const Services *services = hud->view->services;
    return input_back_is_held(&services->input, hud->device, services->now) ||
           (services->input.keys[KEY_F1] && more_control(hud) == KEY_F1);
}

float hud_legend(const Hud *hud, Rect area)
{
    const Layout *layout = hud->layout;
    float u = layout->unit;
    bool all = hud_lists_all_controls(hud);
    if (!all && !hud->context.aids.controls) return 0;
    Canvas *canvas = all ? &layout->lists->live : &layout->lists->still;
    bool more = !all && more_control(hud) != CONTROL_NONE;
    int room = (int)(area.h / (TIGHT_ROW * u) + 0.01F) - more;

    LabelledActions rows[MOST_ROWS];
    int count =
        int_min(list_rows(hud, all ? ~0 : choose_groups(hud, int_min(FEW, room)), all, rows), room);
    if (count < 0) return 0;
    float row = fminf(area.h / (float)int_max(count + more, 1), ROW * u);
    float height = (float)(count + more) * row;
    Rect list = {area.x, area.y + area.h - height, area.w, height};
    if (all) layout_card(layout, canvas, rect_inset(list, -7 * u), 1);

    Prompts prompts = hud->prompts;
    prompts.height = rintf(fminf(prompts.height, row - 3 * u));
    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    if (all) style.colour = layout->theme->text;
    Point left = at(list.x, list.y + row / 2);
    for (const LabelledActions *entry = rows; entry < rows + count; entry++) {
        float width = prompt_actions(&prompts, NULL, left, entry->first, entry->count);
        prompt_actions(&prompts, canvas, at(left.x + area.w - width, left.y), entry->first,
                       entry->count);
        style.max_width = fmaxf(area.w - width - 3 * u, 1);
        text_draw(canvas, left, style, entry->label);
        left.y += row;
    }
    if (!more) return height;
    float width = prompt_control(&prompts, NULL, left, more_control(hud));
    prompt_control(&prompts, canvas, at(left.x + area.w - width, left.y), more_control(hud));
    style.max_width = area.w - width - 3 * u;
    text_draw(canvas, left, style, "More (hold)");
    return height;
}
