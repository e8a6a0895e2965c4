/* Two wells in one window: a race against a replay, or a placement beside a better one. */
#include "match/race.h"
#include "match/results/ranking.h"
#include "ui/hud/figure_text.h"
#include "ui/hud/parts.h"

/* In units. */
static const float LEAST_HALF = 400, LEAST_STRIP = 92, WIDEST_HEADING = 240;

static const float RACER_SHARE = 0.75F, STRIP_SHARE = 0.18F; /* of a wide window */

/* In a race: the time or the pieces, and what is left of the goal, or the score. */
static void describe_progress(const Hud *hud, char *text, size_t size)
{
    const Game *game = hud->view->match.games[hud->player];
    Ranking ranking = hud->view->match.plan.setup.ranking;
    char spent[NUMBER_TEXT_SIZE];
    char number[NUMBER_TEXT_SIZE];
    int left = game->rules.goal.amount - (int)game_progress(game);
    if (ranking == RANK_BY_PIECES)
        figure_ranked_text(spent, ranking, game->scoring.pieces);
    else
        format_time(spent, game_time_ms(game), ranking == RANK_BY_TIME && game->won);
    if (ranking_is_points(ranking))
        snprintf(text, size, "%s · %s", spent, format_count(number, game->scoring.score));
    else if (game->won)
        snprintf(text, size, "Finished in %s", spent);
    else if (ranking == RANK_BY_TIME || hud->player == 0)
        snprintf(text, size, "%s · %d to go", spent, left);
    else /* the replay's pieces are the player's, so they are said once */
        snprintf(text, size, "%d to go", left);
}

/* It stands under the replay's name, so it says how the replay stands. */
static void write_gap(const Layout *layout, const Hud *hud, Rect *room)
{
    RaceGap gap = race_gap(&hud->view->match);
    char number[NUMBER_TEXT_SIZE];
    char text[2 * NUMBER_TEXT_SIZE];
    Ranking ranking = hud->view->match.plan.setup.ranking;
    if (ranking == RANK_BY_TIME)
        SET_TEXT(number, "%.1f s", fabs((double)gap.lead) / 1000);
    else
        format_count(number, gap.lead < 0 ? -gap.lead : gap.lead);
    SET_TEXT(text, gap.lead < 0 ? "%s ahead" : gap.lead > 0 ? "%s behind" : "Level", number);
    /* Pieces that are still to be laid are no lead yet. */
    if (ranking == RANK_BY_PIECES && gap.lead > 0 && !hud->view->match.games[0]->won)
        SET_TEXT(text, "%d to beat", hud->view->match.plan.against->replay.result.pieces);
    TextStyle style = layout_tinted(layout, TYPE_STRONG, ALIGN_CENTRE,
                                    gap.lead < 0 ? layout->theme->hint : layout->theme->accent);
    if (gap.known) layout_write(layout, room, layout_shrunk(layout, style, text, room->w), text);
}

/* Its name and, in a race, its progress and the replay's gap. Returns the height. */
static float draw_heading(UiFrame *frame, const Hud *hud, Rect card)
{
    const Layout *layout = &frame->layout;
    float padding = hud_padding(layout);
    Rect room = rect_pad(card, padding, padding / 2);
    TextStyle name = layout_type(layout, TYPE_STRONG, ALIGN_CENTRE);
    name.may_cut = true;
    if (match_compared(&hud->view->match) && hud->player) name.colour = layout->theme->accent;
    layout_write(layout, &room, layout_shrunk(layout, name, hud_name(hud), room.w), hud_name(hud));
    if (hud->view->match.plan.against) {
        char text[3 * NUMBER_TEXT_SIZE];
        describe_progress(hud, text, sizeof text);
        layout_write(layout, &room, layout_type(layout, TYPE_SMALL, ALIGN_CENTRE), text);
        if (hud->player == 1) write_gap(layout, hud, &room);
    }
    return room.y + padding / 2 - card.y;
}

/* A well with no display of its own, close under its heading. */
static void draw_plain(UiFrame *frame, Hud hud, Rect area, bool headed)
{
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    float heading = !headed ? 0 : hud.view->match.plan.against ? 84 * u : 40 * u;
    Rect box = rect_pad(area, 0, fmaxf(area.h - 1.3F * area.w - heading, 0) / 2);
    Rect card = rect_narrowed(rect_inset(box, 4 * u), WIDEST_HEADING * u);
    rect_cut_top(&box, fminf(heading, box.h / 2));
    hud_draw(frame, hud, box, HUD_NONE);
    if (!headed) return;
    frame_mute(frame, true);
    card.h = draw_heading(frame, &hud, card);
    frame_mute(frame, false);
    card.y = fminf(card.y, area.y + area.h - card.h);
    if (card.y < area.y) return;
    frame_draw_panel(frame, card);
    draw_heading(frame, &hud, card);
}

/* Half a small window cannot hold a well and its panels, so the player has the usual display, and
 * the rival a strip beside it. */
static void draw_with_strip(UiFrame *frame, Hud hud, Rect area, HudKind kind)
{
    const Layout *layout = &frame->layout;
    Rect rival = {0};
    if (area.w > area.h)
        rival = rect_cut_right(&area, fmaxf(STRIP_SHARE * area.w, LEAST_STRIP * layout->unit));
    else
        hud.rival = &rival;
    frame_clip(frame, area);
    hud_draw(frame, hud, area, kind);
    hud.rival = NULL;
    hud.player = 1;
    frame_clip(frame, rival);
    draw_plain(frame, hud, rival, true);
}

/* Side by side, or in a tall window one above the other. */
void hud_draw_pair(UiFrame *frame, Hud hud, Rect area, HudKind kind)
{
    const Layout *layout = &frame->layout;
    const MatchView *view = hud.view;
    bool race = view->match.plan.against;
    bool tall = area.h > 1.2F * area.w;
    bool small =
        layout_is_small(layout) || fmaxf(area.w, area.h) < 2.3F * LEAST_HALF * layout->unit;
    bool played = kind == HUD_PLAYER;
    if (played && view->match.plan.players[0] == PERSON && (small || (race && tall))) {
        draw_with_strip(frame, hud, area, kind);
        return;
    }
    bool roomy = race && played && !tall;
    if (hud.has_banner && !roomy) {
        Rect room = rect_inset(area, layout_margin(layout));
        hud_banner(frame, &hud, &room);
        rect_cut_top(&area, room.y - layout_margin(layout) - area.y);
    }
    hud.has_banner &= roomy;
    hud.has_name = !roomy;
    /* Behind a menu the names would be under it. */
    bool headed = !view->slots[0].view.bare &&
                  (kind != HUD_NONE || area.w * area.h < layout->content.w * layout->content.h);
    for (hud.player = 0; hud.player < 2; hud.player++) {
        float share = hud.player ? 1 : roomy ? RACER_SHARE : 0.5F;
        Rect part =
            tall ? rect_cut_top(&area, share * area.h) : rect_cut_left(&area, share * area.w);
        frame_clip(frame, part);
        if (kind == HUD_NONE || (race && hud.player == 1) || (small && kind == HUD_WATCHER))
            draw_plain(frame, hud, part, headed);
        else
            hud_draw(frame, hud, part, kind);
    }
}
