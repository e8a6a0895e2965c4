/* What can be wrong with the layout of the frame that was drawn last. */
#pragma once

#include "rig.h"

enum { MOST_GLYPHS = 6000 };

static inline float shared_part(Rect a, Rect b)
{
    Rect both = rect_overlap(a, b);
    return both.w * both.h / glm_min(a.w * a.h, b.w * b.h);
}

static inline bool lies_in(Rect inner, Rect outer)
{
    return rect_overlap(inner, rect_inset(outer, -1.5F)).w >= inner.w - 0.01F &&
           rect_overlap(inner, rect_inset(outer, -1.5F)).h >= inner.h - 0.01F;
}

/* The rest of it can be scrolled into view. */
static inline bool is_at_a_scrolled_edge(Rect rect)
{
    const UiFrame *frame = &services->frame;
    Rect view = frame->scroll_view;
    return view.w > 0 && lies_in((Rect){rect.x, view.y, rect.w, view.h}, view) &&
           ((frame->scroll.more_above && rect.y <= view.y + 1) ||
            (frame->scroll.more_below && rect.y + rect.h >= view.y + view.h - 1));
}

typedef struct {
    int count;
    Rect at[MOST_GLYPHS];
} GlyphBoxes;

/* Shapes take their colour from one texel, and glyphs span several. An opaque card on the live
 * canvas hides what was drawn before it. Returns false if a clip cuts one. */
static inline bool find_glyphs(const Canvas *canvas, GlyphBoxes *glyphs, Rect *where)
{
    Rect overlay = services->frame.overlay;
    for (const Batch *batch = canvas->batches; batch < canvas->batches + canvas->batch_count;
         batch++) {
        for (int i = 0; i < batch->count && batch->kind == BATCH_QUADS; i++) {
            const Vertex *v = &canvas->vertices[4 * (batch->first + i)];
            Rect box = {v[0].at.x, v[0].at.y, v[2].at.x - v[0].at.x, v[2].at.y - v[0].at.y};
            if (v[0].v == v[2].v && overlay.w > 0 && v[0].colour.a == 255 &&
                fabsf(box.x - overlay.x) < 1 && fabsf(box.w - overlay.w) < 1.5F) {
                int kept = 0;
                for (int j = 0; j < glyphs->count; j++)
                    if (rect_overlap(glyphs->at[j], overlay).w == 0)
                        glyphs->at[kept++] = glyphs->at[j];
                glyphs->count = kept;
            }
            if (v[0].v == v[2].v || v[0].colour.a == 0) continue;
            *where = box;
            bool scrolled =
                batch->clip.h < services->frame.layout.window.h && is_at_a_scrolled_edge(box);
            if (!lies_in(box, batch->clip) && !scrolled) return false;
            assert_true(glyphs->count < MOST_GLYPHS);
            if (lies_in(box, batch->clip)) glyphs->at[glyphs->count++] = box;
        }
    }
    return true;
}

static inline bool straddles(Rect glyph, Rect box)
{
    float inside = shared_part(glyph, box);
    return inside > 0.15F && inside < 0.85F;
}

/* The boxes of letters that follow each other may overlap a little, as in "fj". */
static inline const char *find_text_fault(const DrawLists *drawn, float least, Rect *where)
{
    static GlyphBoxes glyphs;
    const UiFrame *frame = &services->frame;
    if (drawn->font.full) return "text is missing from a full atlas";
    if (drawn->still.stand_ins + drawn->live.stand_ins) return "a character cannot be drawn";
    if (drawn->still.cut_lines + drawn->live.cut_lines)
        return "a label is cut short, or a word split";
    if (fminf(drawn->still.smallest_text, drawn->live.smallest_text) < floorf(least))
        return "text is too small";
    glyphs.count = 0;
    if (!find_glyphs(&drawn->still, &glyphs, where) || !find_glyphs(&drawn->live, &glyphs, where))
        return "text is cut off";
    assert_true(glyphs.count >= 4);
    for (int i = 0; i < glyphs.count; i++) {
        Rect box = *where = glyphs.at[i];
        for (int j = i + 1; j < glyphs.count; j++)
            if (glyphs.at[j].y < box.y + box.h && box.y < glyphs.at[j].y + glyphs.at[j].h &&
                shared_part(box, glyphs.at[j]) > (j == i + 1 ? 0.8F : 0.1F))
                return "text lies on other text";
        for (int j = 0; j < frame->hotspot_count; j++)
            if (straddles(box, frame->hotspots[j].rect) && !is_at_a_scrolled_edge(box))
                return "text crosses the edge of a target";
        for (int j = 0; j < frame->panel_count && !lies_in(box, frame->overlay); j++)
            if (straddles(box, frame->panels[j])) return "text crosses the edge of a panel";
    }
    return NULL;
}

static inline const char *find_target_fault(float scale, Rect *where)
{
    const UiFrame *frame = &services->frame;
    float least = 44 * scale - 1;
    for (const Hotspot *spot = frame->hotspots; spot < frame->hotspots + frame->hotspot_count;
         spot++) {
        if (spot->action == ACTION_NONE) continue;
        *where = spot->rect;
        if (where->w < least || (where->h < least && !is_at_a_scrolled_edge(*where)))
            return "a target is under 44 points";
        for (const Hotspot *other = frame->hotspots; other < spot; other++)
            if (other->action != ACTION_NONE &&
                rect_overlap(rect_inset(*where, 0.5F), other->rect).w > 0)
                return "two targets overlap";
    }
    for (int i = 0; i < frame->panel_count; i++) {
        *where = frame->panels[i];
        if (!lies_in(*where, frame->layout.window)) return "a panel leaves the window";
        for (int j = 0; j < i; j++)
            if (rect_overlap(rect_inset(*where, 0.5F), frame->panels[j]).w > 0)
                return "two panels overlap";
    }
    return NULL;
}

/* `least_text` is in pixels, and `scale` is the pixels to a point. NULL if there is none. */
static inline const char *find_layout_fault(const DrawLists *drawn, float least_text, float scale,
                                            Rect *where)
{
    const char *fault = find_target_fault(scale, where);
    if (!fault) *where = (Rect){0};
    return fault ? fault : find_text_fault(drawn, least_text, where);
}
