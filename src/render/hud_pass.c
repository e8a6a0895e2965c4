#include "render/hud_pass.h"

#include "base/memory.h"

#include <string.h>

static void draw_canvases(HudPass *pass, Painter *painter, const Covers *skipped)
{
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < CANVAS_COUNT; i++)
        canvas_pass_draw(painter, &pass->canvases[i], skipped, &pass->scratch);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
}

static void redraw_cache(HudPass *pass, Painter *painter, const Target *depth_owner, Rect changed)
{
    Rect part = {0};
    for (int i = 0; i < pass->covers.count; i++)
        part = rect_union(part, rect_overlap(changed, pass->covers.at[i]));
    if (part.w == 0) return;
    painter->part = part;
    painter->scale = 1;
    /* The HUD needs no depth buffer, but Mesa would recompile each shader for a target without one.
     */
    target_share_depth(&pass->cache, depth_owner);
    target_bind(&pass->cache);
    draw_canvases(pass, painter, &(Covers){0});
}

bool hud_pass_take(HudPass *pass, Painter *painter, const DrawLists *lists,
                   const TargetShape *cache_shape, const Target *depth_owner, Damage *damage)
{
    const Canvas *canvases[CANVAS_COUNT] = {&lists->backing, &lists->still, &lists->live};
    Rect whole = {0, 0, (float)lists->width, (float)lists->height};
    Damage changes = {0};
    for (int i = 0; i < CANVAS_COUNT; i++) {
        damage_add_changes(&changes, &pass->canvases[i], canvases[i]);
        canvas_copy(&pass->canvases[i], canvases[i]);
    }
    Covers covers = cache_shape ? covers_of(&lists->backing, whole) : (Covers){0};
    bool moved = memcmp((const void *)&covers, (const void *)&pass->covers, sizeof covers) != 0;
    pass->covers = covers;
    bool remade = cache_shape && covers.count > 0 && target_fit(&pass->cache, *cache_shape);
    if (painter_take_font(painter, &lists->font) || moved || remade) changes = (Damage){1, {whole}};
    for (int i = 0; i < changes.count; i++) {
        redraw_cache(pass, painter, depth_owner, changes.at[i]);
        damage_add(damage, changes.at[i]);
    }
    return moved;
}

void hud_pass_draw(HudPass *pass, Painter *painter, const Target *picture)
{
    draw_canvases(pass, painter, &pass->covers);
    for (int i = 0; i < pass->covers.count; i++) {
        Rect part = rect_overlap(pass->covers.at[i], painter->part);
        if (part.w > 0) target_copy(&pass->cache, picture, part, GL_COLOR_BUFFER_BIT);
    }
}

void hud_pass_free(HudPass *pass)
{
    arrfree(pass->scratch);
}
