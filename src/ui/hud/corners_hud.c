#include "base/memory.h"
#include "match/modes/corners.h"
#include "ui/hud/parts.h"
#include "ui/widgets/button_row.h"
#include "view/corners/corners_view.h"

static const float WIDEST = 760; /* in units */

/* The piece in hand is always an unplayed one, so no other verdict can arise. */
static const char *const VERDICT_SENTENCES[CORNERS_VERDICT_COUNT] = {
    [CORNERS_LEGAL] = "It fits here",
    [CORNERS_COVERS_CUBE] = "It covers a cube",
    [CORNERS_MISSES_START] = "It must cover the starting point",
    [CORNERS_TOUCHES_EDGE] = "It shares an edge with yours",
    [CORNERS_NO_CORNER] = "It must touch yours at a corner",
};

static void write_scores(const Layout *layout, const Match *match, Rect *room)
{
    TextStyle styles[2];
    char texts[2][2 * NUMBER_TEXT_SIZE];
    for (CornersSide side = CORNERS_B; side <= CORNERS_W; side++) {
        SET_TEXT(texts[side], "%s  %d", players_name(match->plan.players, CORNERS_SIDES, (int)side),
                 match->corners->game.board.score[side]);
        styles[side] = layout_tinted(
            layout, TYPE_STRONG, ALIGN_LEFT,
            colour_mix(corners_view_side_colour(layout->theme, side), COLOUR_WHITE, 0.25F));
    }
    layout_write_pair(layout, room, styles[0], texts[0], styles[1], texts[1]);
}

/* One line: whose move it is, and what the rules say of the piece where it is. */
static void write_status(const Layout *layout, const Match *match, Rect line)
{
    const CornersGame *game = &match->corners->game;
    if (corners_game_over(game)) return;
    const char *name = players_name(match->plan.players, CORNERS_SIDES, (int)game->turn);
    TextStyle style = layout_type(layout, TYPE_BODY, ALIGN_CENTRE);
    char text[96];
    SET_TEXT(text, "%s is thinking", name);
    if (match_is_persons_turn(match)) {
        CornersMove ghost = corners_game_ghost(game);
        CornersVerdict verdict = corners_verdict(&game->board, &ghost);
        bool searching = match->players[0].hinting && !match->players[0].marked.count;
        const char *sentence = searching ? "Looking for a hint…" : VERDICT_SENTENCES[verdict];
        bool named = line.w >= 0.6F * WIDEST * layout->unit;
        SET_TEXT(text, "%s", sentence);
        if (named && players_is_you(match->plan.players, CORNERS_SIDES, (int)game->turn))
            SET_TEXT(text, "Your move. %s", sentence);
        else if (named)
            SET_TEXT(text, "%s. %s", name, sentence);
        style.colour = verdict == CORNERS_LEGAL
                           ? layout->theme->accent
                           : colour_mix(layout->theme->warning, COLOUR_WHITE, 0.35F);
    }
    text_wrap_centred(&layout->lists->live, line, layout_shrunk(layout, style, text, line.w), text);
}

static void draw_top(UiFrame *frame, const Match *match, Rect *area)
{
    const Layout *layout = &frame->layout;
    float padding = hud_padding(layout);
    Rect card = rect_narrowed(*area, WIDEST * layout->unit);
    Rect room = rect_pad(card, padding, padding / 2);
    write_scores(layout, match, &room);
    write_status(layout, match,
                 rect_cut_top(&room, text_line_height(layout_type(layout, TYPE_BODY, ALIGN_LEFT))));
    card.h = rect_cut_top(area, room.y + padding / 2 - card.y).h;
    frame_draw_panel(frame, card);
}

static void draw_buttons(UiFrame *frame, Rect *area)
{
    static const LabelledActions BUTTONS[] = {{"Piece", ACTION_PREVIOUS_PIECE, 2},
                                              {"Turn", ACTION_SPIN_ANTICLOCKWISE, 2},
                                              {"Flip", ACTION_TIP_LEFT, 1},
                                              {"Place", ACTION_HARD_DROP, 1},
                                              {"Undo", ACTION_UNDO, 1},
                                              {"Hint", ACTION_HINT, 1},
                                              {"View", ACTION_NEXT_VIEW, 1},
                                              {"Pause", ACTION_PAUSE, 1}};
    const Layout *layout = &frame->layout;
    ButtonRow row = {.align = ALIGN_CENTRE};
    if (!layout_is_small(layout))
        button_row_add_group(&row, (LabelledActions){"Move", ACTION_MOVE_LEFT, 4}, ACTION_NONE);
    for (const LabelledActions *button = BUTTONS; button < BUTTONS + COUNT_OF(BUTTONS); button++)
        if (input_allows(frame->input, frame->input->last_device, button->first))
            button_row_add_group(&row, *button, button->first + (Action)button->count - 1);
    Rect card = rect_narrowed(*area, button_row_width(frame, &row) + 8 * layout->unit);
    frame_mute(frame, true);
    card.h = button_row_draw(frame, &row, card);
    frame_mute(frame, false);
    card.y = rect_cut_bottom(area, card.h).y;
    frame_draw_panel(frame, card);
    button_row_draw(frame, &row, card);
}

void corners_hud_draw(UiFrame *frame, const MatchView *view, Rect area, bool behind_menu)
{
    const Layout *layout = &frame->layout;
    Rect viewport = rect_inset(area, layout_margin(layout));
    if (!behind_menu) {
        draw_top(frame, &view->match, &viewport);
        draw_buttons(frame, &viewport);
    }
    frame->viewports[0] = viewport;
    corners_view_draw(&view->slots[0].view, &view->match.corners->game, layout->lists,
                      viewport_to_draw(&view->slots[0].viewport, viewport, layout->window));
}
