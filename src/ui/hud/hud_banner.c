/* The card above the well, for a lesson, a stage's or a puzzle's idea, or the coach. */
#include "base/memory.h"
#include "ui/hud/parts.h"
#include "ui/widgets/button_row.h"

static const float WIDEST = 900, ROOMY = 500; /* in units */
static const float MOST_SHARE = 0.4F;         /* of the area's height, before it leaves parts out */

enum { BASICS = TEACH_MOVE | TEACH_DROP };

/* What it has room for. */
typedef enum { WITH_ALL, WITHOUT_EXTRAS, WITHOUT_HEADING, TEXT_ALONE } Fullness;

/* How a mouse or a finger does what the lesson is about: the first of these that it teaches. */
static const char *gestures_for(const Hud *hud, bool touch)
{
    static const struct {
        int bit;
        const char *by_mouse, *by_touch;
    } WAYS[] = {
        {TEACH_ORBIT, "Drag to orbit.", "Drag beside the well to orbit."},
        {TEACH_XRAY, "Click X-ray.", "Tap X-ray."},
        {TEACH_HOLD, "Click the Hold box.", "Tap the Hold box."},
        {TEACH_FIT, "Rest on the gap. Fit is under More.", "Tap the gap. Fit is under More."},
        {TEACH_SOFT_DROP, "Rest the pointer in the gap, then click.", "Tap under the ledge."},
        {TEACH_TIP, "Right-click, or click a small picture.",
         "Tap a small picture, then the place."},
        {TEACH_SPIN, "Roll the wheel, or click a small picture.",
         "Tap a small picture, then the place."},
        {TEACH_MOVE, "Point where it should land, then click.",
         "Tap where it should land, then Drop."},
    };
    if (hud->status.controls & SHOW_TO_PIECE)
        return touch ? "Tap where it should walk." : "Click where it should walk.";
    int controls = hud->status.controls & ~hud->status.done;
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        if (controls & WAYS[i].bit) return touch ? WAYS[i].by_touch : WAYS[i].by_mouse;
    return "";
}

static ButtonRow prompts_for(const Input *input, int controls)
{
    static const struct {
        int bit;
        ControlGroup group;
        const char *label; /* if not the group's */
    } PROMPTS[] = {
        {TEACH_ORBIT, GROUP_ORBIT, NULL},
        {TEACH_XRAY, GROUP_XRAY, NULL},
        {TEACH_HOLD, GROUP_HOLD, NULL},
        {TEACH_SOFT_DROP, GROUP_LOWER, NULL},
        {TEACH_FIT, GROUP_FIT, NULL},
        {TEACH_TIP, GROUP_TIP, NULL},
        {TEACH_SPIN, GROUP_SPIN, NULL},
        {TEACH_MOVE, GROUP_MOVE, NULL},
        {TEACH_DROP, GROUP_DROP, NULL},
        {SHOW_TO_PIECE, GROUP_SWITCH, "To the piece"},
        {SHOW_TO_CLIMBER, GROUP_SWITCH, "To the climber"},
        {SHOW_SKIP, GROUP_REDO, "Skip"},
        {SHOW_UNDO, GROUP_UNDO, NULL},
        {SHOW_HINT, GROUP_HINT, NULL},
    };
    ButtonRow row = {0};
    for (int i = 0; i < COUNT_OF(PROMPTS) && row.count < MAX_ROW_BUTTONS; i++) {
        LabelledActions actions = CONTROL_GROUPS[PROMPTS[i].group].actions;
        if (PROMPTS[i].label) actions.label = PROMPTS[i].label;
        if ((controls & PROMPTS[i].bit) && input_allows(input, input->last_device, actions.first))
            button_row_add_group(&row, actions, ACTION_NONE);
    }
    return row;
}

static void draw_heading(const Layout *layout, const MatchStatus *status, Rect *room)
{
    TextStyle title = layout_tinted(layout, TYPE_STRONG, ALIGN_LEFT,
                                    status->alert ? layout->theme->hint : layout->theme->accent);
    title.may_cut = true; /* a puzzle may be anyone's */
    layout_write_pair(layout, room, title, status->title,
                      layout_type(layout, TYPE_SMALL, ALIGN_RIGHT), status->note);
}

/* Returns the height. */
static float draw_words(UiFrame *frame, const Hud *hud, Fullness fullness, Rect room)
{
    const Layout *layout = &frame->layout;
    const MatchStatus *status = &hud->status;
    float top = room.y;
    char text[256];
    SET_TEXT(text, status->aside && fullness < TEXT_ALONE ? "%s %s" : "%s", status->text,
             status->aside);
    bool large = fullness == WITH_ALL && room.w >= ROOMY * layout->unit && !layout_is_small(layout);
    TextStyle style =
        layout_tinted(layout, large ? TYPE_BODY : TYPE_SMALL, ALIGN_LEFT, layout->theme->text);
    style.may_cut = true;
    if (fullness < WITHOUT_HEADING || !*text) draw_heading(layout, status, &room);
    layout_write(layout, &room, style, text);
    if (fullness == TEXT_ALONE) return room.y - top;

    if (frame->input->pointer) {
        style.colour = layout->theme->hint;
        layout_write(layout, &room, style, gestures_for(hud, frame_is_touched(frame)));
        return room.y - top;
    }
    int extras = SHOW_SKIP | SHOW_HINT;
    if (status->controls & ~(BASICS | SHOW_RETRY | SHOW_SKIP)) extras |= BASICS;
    ButtonRow row =
        prompts_for(frame->input, status->controls & ~(fullness == WITH_ALL ? 0 : extras));
    return room.y - top + button_row_draw(frame, &row, rect_pad(room, -6 * layout->unit, 0));
}

void hud_banner(UiFrame *frame, const Hud *hud, Rect *area)
{
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    if (hud->status.title) {
        Rect card = rect_narrowed(*area, WIDEST * u);
        Rect inside = rect_pad(card, hud_padding(layout) + 4 * u, 0.7F * hud_padding(layout));
        float ends = card.h - inside.h;
        Fullness fullness = WITH_ALL;
        frame_mute(frame, true);
        while ((card.h = draw_words(frame, hud, fullness, inside) + ends) > MOST_SHARE * area->h &&
               fullness < (hud->status.controls & SHOW_SKIP ? WITHOUT_HEADING : TEXT_ALONE))
            fullness++;
        frame_mute(frame, false);
        frame_draw_panel(frame, card);
        draw_words(frame, hud, fullness, inside);
        frame->banner_room = card.h + hud_gap(layout);
    }
    bool same = layout_same_size(layout, &hud->view->services->frame.layout);
    if (same) frame->banner_room = fmaxf(frame->banner_room, hud->view->banner_room);
    rect_cut_top(area, frame->banner_room);
}
