#include "ui/widgets/frame.h"

#include "view/draw/draw2d.h"

bool frame_points_at(const UiFrame *frame, Rect rect)
{
    const Gestures *gestures = &frame->input->gestures;
    if (!frame_is_touched(frame)) return rect_contains(rect, gestures->x, gestures->y);
    for (const Pointer *each = gestures->pointers; each < gestures->pointers + POINTER_COUNT;
         each++)
        if (each->down && rect_contains(rect, each->start_x, each->start_y)) return true;
    return false;
}

Prompts frame_prompts(const UiFrame *frame, Device device)
{
    DeviceKind kind = device_kind(device);
    bool is_pad = kind == GAMEPAD && device >= 0; /* a player may be between pads */
    return (Prompts){
        .layout = &frame->layout,
        .devices = frame->devices,
        .bindings = input_bindings(frame->input, device),
        .kind = kind,
        .glyphs = is_pad ? glyphs_of(frame->glyphs, &frame->devices->pads[device]) : GLYPHS_XBOX,
        .east_confirms = is_pad && frame->input->east_confirms >> device & 1,
        .height = layout_type(&frame->layout, TYPE_SMALL, ALIGN_LEFT).size / CAP_TEXT_SHARE,
        .opacity = 1};
}

Prompts frame_prompts_for(const UiFrame *frame, DeviceKind kind)
{
    return frame_prompts(frame, kind == KEYBOARD ? DEVICE_KEYBOARD : frame->last_pad);
}

static bool is_muted(const UiFrame *frame)
{
    return frame->layout.lists->live.muted;
}

bool frame_mute(UiFrame *frame, bool muted)
{
    DrawLists *lists = frame->layout.lists;
    bool was_muted = is_muted(frame);
    lists->backing.muted = lists->still.muted = lists->live.muted = muted;
    return was_muted;
}

void frame_clip(UiFrame *frame, Rect rect)
{
    DrawLists *lists = frame->layout.lists;
    Point corner = at(rintf(rect.x), rintf(rect.y));
    lists->still.clip = lists->live.clip = (Rect){
        corner.x, corner.y, rintf(rect.x + rect.w) - corner.x, rintf(rect.y + rect.h) - corner.y};
}

void frame_add_hotspot(UiFrame *frame, Hotspot hotspot)
{
    hotspot.rect = rect_overlap(hotspot.rect, frame->layout.lists->live.clip);
    if (!is_muted(frame) && hotspot.rect.w > 0 && frame->hotspot_count < MAX_HOTSPOTS)
        frame->hotspots[frame->hotspot_count++] = hotspot;
}

void frame_add_panel(UiFrame *frame, Rect rect)
{
    if (!is_muted(frame) && frame->panel_count < MAX_PANELS)
        frame->panels[frame->panel_count++] = rect;
}

void frame_draw_panel(UiFrame *frame, Rect rect)
{
    const Layout *layout = &frame->layout;
    draw2d_round_rect(&layout->lists->backing, rect, 12 * layout->unit, theme_card(layout->theme));
    frame_add_panel(frame, rect);
}

void frame_draw_overlay(UiFrame *frame, Rect rect)
{
    const Layout *layout = &frame->layout;
    if (is_muted(frame)) return;
    draw2d_round_rect(&layout->lists->live, rect_inset(rect, -layout->unit), 13 * layout->unit,
                      colour_mix(layout->theme->panel, layout->theme->grid, 0.3F));
    draw2d_round_rect(&layout->lists->live, rect, 12 * layout->unit, theme_card(layout->theme));
    frame->overlay = rect;
    int kept = 0;
    for (int i = 0; i < frame->hotspot_count; i++)
        if (rect_overlap(frame->hotspots[i].rect, rect).w == 0)
            frame->hotspots[kept++] = frame->hotspots[i];
    frame->hotspot_count = kept;
}

const Hotspot *frame_hotspot_at(const UiFrame *frame, float x, float y)
{
    const Hotspot *found = NULL;
    for (const Hotspot *spot = frame->hotspots; spot < frame->hotspots + frame->hotspot_count;
         spot++)
        if (rect_contains(spot->rect, x, y) && (!found || spot->action != ACTION_NONE))
            found = spot;
    return found;
}

bool frame_covers(const UiFrame *frame, float x, float y)
{
    for (int i = 0; i < frame->panel_count; i++)
        if (rect_contains(frame->panels[i], x, y)) return true;
    return frame_hotspot_at(frame, x, y) || rect_contains(frame->overlay, x, y) ||
           rect_contains(frame->scroll_view, x, y);
}
