/* Score, level and layers. */
#include "ui/hud.h"

/* How near the next level is. */
static void draw_level_bar(const Hud *hud, Rect bar)
{
    const Game *game = hud->shot.game;
    const Rules *rules = &game->rules;
    if (game->tally.level == 0 || game->tally.level == MAX_LEVEL) return;
    int64_t cubes = (int64_t)game->tally.layers * rules->well.x * rules->well.z;
    layout_bar(hud->layout, &hud->layout->scene->still, bar,
               (float)(cubes % rules->cubes_per_level) / (float)rules->cubes_per_level);
}

float hud_figures(const Hud *hud, Rect area)
{
    const Layout *layout = hud->layout;
    const Tally *tally = &hud->shot.game->tally;
    Canvas *canvas = &layout->scene->still;
    float u = layout->unit;
    char text[FIGURE_SIZE];
    float y = area.y;
    y += layout_figure(layout, canvas, area, "SCORE", format_count(text, tally->score));

    Rect half = {area.x, y, area.w / 2 - 4 * u, 0};
    layout_figure(layout, canvas, half, "LEVEL", format_count(text, tally->level));
    half.x += area.w / 2;
    y += layout_figure(layout, canvas, half, "LAYERS", format_count(text, tally->layers));
    draw_level_bar(hud, (Rect){area.x, y - 5 * u, area.w, 0});
    y += 8 * u;

    const Match *match = hud->seat->match;
    const char *mark = !match            ? NULL
                       : match->bot      ? "The bot is playing"
                       : match->assisted ? "Assisted"
                                         : NULL;
    if (mark)
        text_draw(canvas, at(area.x, y + 8 * u), layout_type(layout, TYPE_SMALL, ALIGN_LEFT), mark);
    return y + (mark ? 24 * u : 0) - area.y;
}
