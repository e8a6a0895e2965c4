#include "ui/corners_hud.h"

#include "view/corners/corners_view.h"

static const float TOP = 78, ROW = 30; /* in units */

static void draw_score(const Layout *layout, const CornersPlay *play, CornersSide side, Rect strip)
{
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    Align align = side == CORNERS_B ? ALIGN_LEFT : ALIGN_RIGHT;
    float x = side == CORNERS_B ? strip.x : strip.x + strip.w;
    char score[FIGURE_SIZE];
    TextStyle figure = layout_type(layout, TYPE_FIGURE, align);
    figure.colour = colour_mix(corners_view_side_colour(layout->theme, side), COLOUR_WHITE, 0.25F);
    text_draw(canvas, at(x, strip.y + 26 * u), layout_type(layout, TYPE_SMALL, align),
              corners_play_name(play, side));
    text_draw(canvas, at(x, strip.y + 52 * u), figure,
              format_count(score, play->save.file.game.board.score[side]));
}

static void draw_status(const Layout *layout, const CornersPlay *play, Rect strip)
{
    const CornersGame *game = &play->save.file.game;
    if (corners_game_over(game)) return;
    float u = layout->unit;
    char text[ITEM_TEXT_SIZE];
    bool steered = corners_play_is_steered(play);
    bool alone = play->players[corners_other(game->turn)] != CORNERS_PERSON;
    if (steered && alone)
        SET_TEXT(text, "Your move");
    else
        SET_TEXT(text, "%s %s", corners_play_name(play, game->turn),
                 steered ? "to move" : "is thinking");
    text_draw(&layout->lists->live, at(strip.x + strip.w / 2, strip.y + 26 * u),
              layout_type(layout, TYPE_BODY, ALIGN_CENTRE), text);
    if (!steered) return;

    CornersMove ghost = corners_game_ghost(game);
    CornersVerdict verdict = corners_verdict(&game->board, &ghost);
    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_CENTRE);
    style.colour = verdict == CORNERS_LEGAL
                       ? layout->theme->accent
                       : colour_mix(layout->theme->warning, COLOUR_WHITE, 0.35F);
    if (play->hinting && !play->decided)
        SET_TEXT(text, "Looking for a hint…");
    else if (verdict == CORNERS_LEGAL)
        SET_TEXT(text, "It fits here");
    else
        SET_TEXT(text, "The piece %s", CORNERS_VERDICT_TEXTS[verdict]);
    text_draw(&layout->lists->live, at(strip.x + strip.w / 2, strip.y + 52 * u), style, text);
}

/* Each can be clicked too. They take as many rows as they need, and return the height. */
static float draw_buttons(Ui *ui, Rect area)
{
    static const struct {
        Action first;
        int count;
        const char *label;
    } BUTTONS[] = {{ACTION_MOVE_LEFT, 4, "Move"},
                   {ACTION_PREVIOUS_PIECE, 2, "Piece"},
                   {ACTION_SPIN_ANTICLOCKWISE, 2, "Turn"},
                   {ACTION_TIP_LEFT, 1, "Flip"},
                   {ACTION_HARD_DROP, 1, "Place"},
                   {ACTION_UNDO, 1, "Undo"},
                   {ACTION_HINT, 1, "Hint"},
                   {ACTION_NEXT_VIEW, 1, "View"},
                   {ACTION_PAUSE, 1, "Pause"}};
    enum { COUNT = sizeof BUTTONS / sizeof *BUTTONS };
    Prompts prompts = ui_prompts(ui, ui->input.last_device);
    float u = ui->layout.unit;
    float widths[COUNT];
    float total = 0;
    for (int i = 0; i < COUNT; i++) {
        widths[i] = 20 * u + prompt_labelled(&prompts, NULL, at(0, 0), BUTTONS[i].first,
                                             BUTTONS[i].count, BUTTONS[i].label);
        total += widths[i];
    }
    int rows = total > area.w ? 2 : 1;
    for (int row = 0; row < rows; row++) {
        int first = row * (COUNT / 2);
        int end = row == rows - 1 ? COUNT : COUNT / 2;
        float width = -20 * u;
        for (int i = first; i < end; i++) width += widths[i];
        Point left = at(area.x + (area.w - width) / 2,
                        area.y + area.h - (float)(rows - row) * ROW * u + 4 * u);
        for (int i = first; i < end; i++) {
            prompt_labelled(&prompts, &ui->layout.lists->still, left, BUTTONS[i].first,
                            BUTTONS[i].count, BUTTONS[i].label);
            Action action = i == 0 ? ACTION_NONE : BUTTONS[i].first + (Action)BUTTONS[i].count - 1;
            hotspots_add(&ui->hotspots, (Hotspot){{left.x - 8 * u, left.y - ROW * u / 2,
                                                   widths[i] - 4 * u, ROW * u},
                                                  action,
                                                  -1,
                                                  0});
            left.x += widths[i];
        }
    }
    return ((float)rows * ROW + 14) * u;
}

Projection corners_hud_draw(Ui *ui, CornersPlay *play, Rect area, bool behind_menu)
{
    const Layout *layout = &ui->layout;
    float u = layout->unit;
    Rect viewport = rect_inset(area, 8 * u);
    if (!behind_menu) {
        Rect strip = {area.x + 40 * u, area.y, area.w - 80 * u, TOP * u};
        draw_score(layout, play, CORNERS_B, strip);
        draw_score(layout, play, CORNERS_W, strip);
        draw_status(layout, play, strip);
        viewport = (Rect){viewport.x, area.y + TOP * u, viewport.w,
                          area.h - TOP * u - draw_buttons(ui, area)};
    }
    play->seat.viewport = viewport;
    return corners_view_draw(&play->seat.view, &play->save.file.game, layout->lists, viewport);
}
