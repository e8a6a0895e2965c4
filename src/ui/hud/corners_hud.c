#include "ui/hud/hud.h"
#include "view/corners/corners_view.h"

static const float TOP = 78, ROW = 30; /* in units */

/* The piece in hand is always an unplayed one, so no other verdict can arise. */
static const char *const VERDICT_SENTENCES[CORNERS_VERDICT_COUNT] = {
    [CORNERS_LEGAL] = "It fits here",
    [CORNERS_COVERS_CUBE] = "The piece covers a cube",
    [CORNERS_MISSES_START] = "The piece must cover the starting point",
    [CORNERS_TOUCHES_EDGE] = "The piece touches its own colour along an edge",
    [CORNERS_NO_CORNER] = "The piece touches no corner of its own colour",
};

static void draw_score(const Layout *layout, const Match *match, CornersSide side, Rect strip)
{
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    Align align = side == CORNERS_B ? ALIGN_LEFT : ALIGN_RIGHT;
    float x = side == CORNERS_B ? strip.x : strip.x + strip.w;
    char score[NUMBER_TEXT_SIZE];
    TextStyle number = layout_type(layout, TYPE_NUMBER, align);
    number.colour = colour_mix(corners_view_side_colour(layout->theme, side), COLOUR_WHITE, 0.25F);
    text_draw(canvas, at(x, strip.y + 26 * u), layout_type(layout, TYPE_SMALL, align),
              players_name(match->plan.players, (int)side));
    text_draw(canvas, at(x, strip.y + 52 * u), number,
              format_count(score, match->corners->game.board.score[side]));
}

static void draw_status(const Layout *layout, const Match *match, Rect strip)
{
    const CornersGame *game = &match->corners->game;
    if (corners_game_over(game)) return;
    float u = layout->unit;
    char text[96];
    bool steered = match_is_persons_turn(match);
    if (players_is_you(match->plan.players, (int)game->turn))
        SET_TEXT(text, "Your move");
    else
        SET_TEXT(text, steered ? "%s to move" : "%s is thinking",
                 players_name(match->plan.players, (int)game->turn));
    text_draw(&layout->lists->live, at(strip.x + strip.w / 2, strip.y + 26 * u),
              layout_type(layout, TYPE_BODY, ALIGN_CENTRE), text);
    if (!steered) return;

    CornersMove ghost = corners_game_ghost(game);
    CornersVerdict verdict = corners_verdict(&game->board, &ghost);
    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_CENTRE);
    style.colour = verdict == CORNERS_LEGAL
                       ? layout->theme->accent
                       : colour_mix(layout->theme->warning, COLOUR_WHITE, 0.35F);
    bool searching = match->players[0].hinting && !match->players[0].marked.count;
    text_draw(&layout->lists->live, at(strip.x + strip.w / 2, strip.y + 52 * u), style,
              searching ? "Looking for a hint…" : VERDICT_SENTENCES[verdict]);
}

/* Each can be clicked too. They take as many rows as they need, and return the height. */
static float draw_buttons(UiFrame *frame, Rect area)
{
    static const LabelledActions BUTTONS[] = {{"Move", ACTION_MOVE_LEFT, 4},
                                              {"Piece", ACTION_PREVIOUS_PIECE, 2},
                                              {"Turn", ACTION_SPIN_ANTICLOCKWISE, 2},
                                              {"Flip", ACTION_TIP_LEFT, 1},
                                              {"Place", ACTION_HARD_DROP, 1},
                                              {"Undo", ACTION_UNDO, 1},
                                              {"Hint", ACTION_HINT, 1},
                                              {"View", ACTION_NEXT_VIEW, 1},
                                              {"Pause", ACTION_PAUSE, 1}};
    enum { COUNT = sizeof BUTTONS / sizeof *BUTTONS };
    Prompts prompts = frame_prompts(frame, frame->input->last_device);
    float u = frame->layout.unit;
    float height = fmaxf(ROW * u, frame->layout.finger);
    float widths[COUNT];
    float total = 0;
    for (int i = 0; i < COUNT; i++) {
        widths[i] = 20 * u + prompt_button(&prompts, NULL, at(0, 0), BUTTONS[i].first,
                                           BUTTONS[i].count, BUTTONS[i].label);
        if (i == 0 && frame->layout.finger > 0) widths[i] = 0; /* a finger drags the piece */
        if (!input_allows(frame->input, frame->input->last_device, BUTTONS[i].first)) widths[i] = 0;
        total += widths[i];
    }
    int rows = total > area.w ? 2 : 1;
    for (int row = 0; row < rows; row++) {
        int first = row * (COUNT + 1) / 2;
        int end = row == rows - 1 ? COUNT : (COUNT + 1) / 2;
        float width = -20 * u;
        for (int i = first; i < end; i++) width += widths[i];
        Point left = at(area.x + (area.w - width) / 2,
                        area.y + area.h - ((float)(rows - row) - 0.5F) * height - 11 * u);
        for (int i = first; i < end; i++) {
            if (widths[i] == 0) continue;
            prompt_button(&prompts, &frame->layout.lists->still, left, BUTTONS[i].first,
                          BUTTONS[i].count, BUTTONS[i].label);
            Action action = i == 0 ? ACTION_NONE : BUTTONS[i].first + (Action)BUTTONS[i].count - 1;
            Rect button = {left.x - 8 * u, left.y - height / 2, widths[i] - 4 * u, height};
            frame_add_hotspot(frame, (Hotspot){button, action, -1, 0});
            left.x += widths[i];
        }
    }
    return (float)rows * height + 14 * u;
}

void corners_hud_draw(UiFrame *frame, const MatchView *view, Rect area, bool behind_menu)
{
    const Layout *layout = &frame->layout;
    const Match *match = &view->match;
    float u = layout->unit;
    Rect viewport = rect_inset(area, 8 * u);
    if (!behind_menu) {
        Rect strip = {area.x + 40 * u, area.y, area.w - 80 * u, TOP * u};
        DrawMark mark = layout_mark(layout);
        draw_score(layout, match, CORNERS_B, strip);
        draw_score(layout, match, CORNERS_W, strip);
        draw_status(layout, match, strip);
        layout_back(layout, mark,
                    (Rect){strip.x - 8 * u, strip.y + 16 * u, strip.w + 16 * u, 48 * u});
        mark = layout_mark(layout);
        viewport = (Rect){viewport.x, area.y + TOP * u, viewport.w,
                          area.h - TOP * u - draw_buttons(frame, area)};
        layout_back(layout, mark, (Rect){0});
    }
    frame->viewports[0] = viewport;
    corners_view_draw(&view->slots[0].view, &match->corners->game, layout->lists,
                      viewport_to_draw(&view->slots[0].viewport, viewport, layout->window));
}
