/* The few controls that matter now, for the device last used. Holding F1, or Back on a pad, lists
 * them all. */
#include "ui/hud/parts.h"

enum { FEW = 5, MOST_ROWS = 4 * GROUP_COUNT };

static const float ROW = 30, ALL_WIDE = 290; /* in units */

float hud_reminder_opacity(const Hud *hud, ControlGroup group)
{
    if (!learning_outgrown(hud->view->services, group)) return 1;
    return glm_lerp(0.25F, 1, progress(hud->slot->idle_seconds, 4, 4.5F));
}

static bool needs_back(const Prompts *prompts, Action action)
{
    return prompts->kind == GAMEPAD &&
           bindings_control(prompts->bindings, GAMEPAD, action) >= WITH_BACK;
}

static LabelledActions actions_of(const Hud *hud, ControlGroup group)
{
    LabelledActions actions = CONTROL_GROUPS[group].actions;
    if (group == GROUP_MOVE) actions.count = hud->style->moves;
    if (group == GROUP_TARGET && game_is_shared(hud->context.game))
        actions.label = hud->prompts.kind == GAMEPAD ? "Point out: tap" : "Point out";
    if (group == GROUP_HALF_TURN && hud->style->controls == CONTROLS_CLASSIC)
        actions = (LabelledActions){actions.label, ACTION_HALF_SPIN, 1};
    return actions;
}

static bool is_offered(const Hud *hud, ControlGroup group)
{
    const Game *game = hud->context.game;
    if ((group == GROUP_UNDO || group == GROUP_REDO) && !game->rules.undo) return false;
    if (group == GROUP_FIT && !hud->view->match.type->has_fit) return false;
    if ((group == GROUP_FIT || group == GROUP_HINT) && !match_offers_help(&hud->view->match))
        return false;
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
    case GROUP_XRAY: return hud->slot->xray_on;
    case GROUP_VIEW: return pose->pitch < 0 || glms_vec3_norm2(pose->pan) > 0;
    default: return false;
    }
}

static bool is_for_team(const Hud *hud)
{
    return game_is_shared(hud->context.game) && match_count_people(&hud->view->match) > 1;
}

static bool is_worth_a_reminder(const Hud *hud, ControlGroup group)
{
    if (group == GROUP_MOVE && hud->has_compass) return false;
    if ((group == GROUP_TIP || group == GROUP_SPIN) && hud->has_turn_guide) return false;
    if (group == GROUP_HOLD && !is_for_team(hud)) return false; /* its box says so */
    if (group == GROUP_TARGET) return is_for_team(hud);
    if (is_for_team(hud))
        return group < GROUP_ORBIT; /* a guest may be new, whoever owns the game */
    return group <= GROUP_ORBIT && !learning_outgrown(hud->view->services, group);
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
        bool split = group == GROUP_HALF_TURN;
        for (int i = 1; i < all.count; i++)
            split |= needs_back(&hud->prompts, all.first + (Action)i) !=
                     needs_back(&hud->prompts, all.first);
        for (int i = 0; i < (split ? all.count : 1); i++) {
            Action action = all.first + (Action)i;
            if (split &&
                bindings_control(hud->prompts.bindings, hud->prompts.kind, action) == CONTROL_NONE)
                continue;
            if ((needs_back(&hud->prompts, action) == back_first) == (pass < GROUP_COUNT))
                rows[count++] =
                    split
                        ? (LabelledActions){bindings_label(hud->style->controls, action), action, 1}
                        : all;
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

/* The label at the left and its controls at the right, or under it. With no actions the controls
 * are the one that lists them all. */
static void draw_row(const Hud *hud, LabelledActions entry, Rect *room)
{
    const Layout *layout = hud->layout;
    Canvas *canvas = &layout->lists->live;
    TextStyle style = layout_tinted(layout, TYPE_SMALL, ALIGN_LEFT, layout->theme->text);
    float width = entry.count
                      ? prompt_actions(&hud->prompts, NULL, at(0, 0), entry.first, entry.count)
                      : prompt_control(&hud->prompts, NULL, at(0, 0), more_control(hud));
    if (width > room->w) return;
    bool one_line =
        width + 6 * layout->unit + text_width(canvas->font, style, entry.label) <= room->w;
    if (!one_line) layout_write(layout, room, style, entry.label);
    Rect line = rect_cut_top(room, ROW * layout->unit);
    if (one_line) text_wrap_centred(canvas, line, style, entry.label);
    Point left = at(line.x + line.w - width, line.y + line.h / 2);
    if (entry.count)
        prompt_actions(&hud->prompts, canvas, left, entry.first, entry.count);
    else
        prompt_control(&hud->prompts, canvas, left, more_control(hud));
}

/* Of as many rows as fit in the room, whose number it leaves in `count`. */
static float fit_rows(const Hud *hud, const LabelledActions *rows, int *count, Rect room)
{
    float top = room.y;
    frame_mute(hud->ui_frame, true);
    for (int i = 0; i < *count; i++) {
        Rect rest = room;
        draw_row(hud, rows[i], &rest);
        if (rest.h < 0) *count = i;
        if (rest.h >= 0) room = rest;
    }
    frame_mute(hud->ui_frame, false);
    return room.y - top;
}

static void draw_mouse_reminder(const Hud *hud, Rect *room)
{
    const Layout *layout = hud->layout;
    const char *text = hud->style->two_sided
                           ? "Point, and click to drop. Over the well, the wheel turns."
                           : "Point, and click to drop. Over the well, the wheel turns and a right "
                             "click tips over.";
    TextStyle style = layout_tinted(layout, TYPE_SMALL, ALIGN_LEFT, layout->theme->text);
    float padding = hud_padding(layout);
    float height =
        text_height(&layout->lists->font, room->w - 2 * padding, style, text) + 2 * padding;
    if (height > room->h || learning_outgrown(hud->view->services, GROUP_DROP)) return;
    Rect card = rect_cut_bottom(room, height);
    frame_draw_panel(hud->ui_frame, card);
    text_wrap(&layout->lists->still, rect_inset(card, padding), style, text);
}

void hud_legend(const Hud *hud, Rect *room)
{
    if (!hud->context.aids.controls || room->w <= 0) return;
    if (hud->pointer == POINTER_MOUSE) draw_mouse_reminder(hud, room);
    if (hud->pointer) return;
    float padding = hud_padding(hud->layout);
    LabelledActions rows[MOST_ROWS + 1];
    int count = list_rows(hud, choose_groups(hud, FEW + is_for_team(hud)), false, rows);
    if (count > 0 && more_control(hud) != CONTROL_NONE)
        rows[count++] = (LabelledActions){.label = is_for_team(hud) && hud->prompts.kind == GAMEPAD
                                                       ? "All controls: hold"
                                                       : "All controls"};
    float height = fit_rows(hud, rows, &count, rect_inset(*room, padding));
    if (height == 0) return;
    Rect card = rect_cut_bottom(room, height + 2 * padding);
    frame_draw_panel(hud->ui_frame, card);
    card = rect_inset(card, padding);
    for (int i = 0; i < count; i++) draw_row(hud, rows[i], &card);
}

void hud_all_controls(const Hud *hud, Rect area)
{
    const Services *services = hud->view->services;
    bool asked = input_asks_for_help(&services->input, hud->device, services->now) ||
                 (services->input.keys[KEY_F1] && more_control(hud) == KEY_F1);
    if (!asked) return;
    float padding = hud_padding(hud->layout);
    Rect card = rect_inset(area, layout_margin(hud->layout));
    card.w = fminf(card.w, ALL_WIDE * hud->layout->unit);
    LabelledActions rows[MOST_ROWS];
    int count = list_rows(hud, ~0, true, rows);
    card.h = fit_rows(hud, rows, &count, rect_inset(card, padding)) + 2 * padding;
    frame_draw_overlay(hud->ui_frame, card);
    card = rect_inset(card, padding);
    for (int i = 0; i < count; i++) draw_row(hud, rows[i], &card);
}
