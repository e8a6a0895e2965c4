/* Hold and the next pieces, and the miniatures that other parts show too. */
#include "ui/hud/parts.h"
#include "view/draw/draw2d.h"
#include "view/draw/polycube.h"

static const float FIRST_HEIGHT = 112, LATER_HEIGHT = 58; /* in units */

void hud_add_miniature(const Hud *hud, Miniature miniature)
{
    if (miniature.box.w > 0 && miniature.box.h > 0)
        hud->miniatures->at[hud->miniatures->count++] = miniature;
}

void hud_add_piece(const Hud *hud, Shape shape, Rect box, float cube, bool dim)
{
    const Theme *theme = hud->layout->theme;
    const Game *game = hud->context.game;
    Colour colour = colour_mix(well_view_piece_colour(&hud->slot->view, game, shape), theme->panel,
                               dim ? 0.65F : 0);
    hud_add_miniature(hud,
                      (Miniature){*shape_cells(shape), rect_inset(box, 2 * hud->layout->unit), cube,
                                  colour, game_is_shared(game) ? seat_pattern(game->active) : 0});
}

/* Returns the place for the pieces. */
static Rect draw_card(const Hud *hud, Rect box, const char *caption)
{
    const Layout *layout = hud->layout;
    frame_draw_panel(hud->ui_frame, box);
    Rect inside = rect_pad(box, hud_padding(layout), 0.6F * hud_padding(layout));
    TextStyle style = layout_type(layout, TYPE_CAPTION, ALIGN_LEFT);
    if (inside.h >= 2 * CAPTION * layout->unit &&
        text_width(&layout->lists->font, style, caption) <= inside.w)
        layout_write(layout, &inside, style, caption);
    return inside;
}

bool hud_write_if_it_fits(const Hud *hud, Rect box, const char *text)
{
    Canvas *canvas = &hud->layout->lists->still;
    TextStyle style = layout_type(hud->layout, TYPE_SMALL, ALIGN_CENTRE);
    bool fits = text_widest_word(canvas->font, style, text) <= box.w &&
                text_height(canvas->font, box.w, style, text) <= box.h;
    if (fits) text_wrap_centred(canvas, box, style, text);
    return fits;
}

void hud_hold(const Hud *hud, Rect box)
{
    const Game *game = hud->context.game;
    const Layout *layout = hud->layout;
    if (box.h < layout->target) return;
    if (hud->takes_clicks) {
        frame_add_hotspot(hud->ui_frame, (Hotspot){box, ACTION_HOLD, -1, 0});
        if (hud->pointer && frame_points_at(hud->ui_frame, box))
            draw2d_round_rect(&layout->lists->still, box, 12 * layout->unit,
                              colour_faded(layout->theme->grid, 0.15F));
    }
    Rect inside = draw_card(
        hud, box,
        game_seat(game)->hold.used && box.w >= 190 * layout->unit ? "Hold: already used" : "Hold");
    if (game_seat(game)->hold.shape != SHAPE_NONE) {
        hud_add_piece(hud, game_seat(game)->hold.shape, inside, 25, game_seat(game)->hold.used);
    } else if (hud->pointer) {
        bool touch = hud->pointer == POINTER_TOUCH;
        if (!hud_write_if_it_fits(hud, inside,
                                  touch ? "Tap to keep this piece for later"
                                        : "Click to keep this piece for later"))
            hud_write_if_it_fits(hud, inside, touch ? "Tap to keep" : "Click to keep");
    } else if (hud->view->role == ROLE_PLAYED &&
               hud->view->match.plan.players[hud->player] == PERSON &&
               prompt_actions(&hud->prompts, NULL, at(0, 0), ACTION_HOLD, 1) <= inside.w &&
               hud->prompts.height <= inside.h) {
        Rect glyph = inside;
        Rect words = rect_cut_bottom(&glyph, inside.h - 1.2F * hud->prompts.height);
        if (!hud_write_if_it_fits(hud, words, "Keep for later")) glyph = inside;
        prompt_centred(&hud->prompts, &layout->lists->still, rect_middle(glyph), ACTION_HOLD);
    }
}

static int later_across(int later)
{
    return later > 6 ? 3 : 2;
}

float hud_next_units(const Game *game)
{
    Shape next[MAX_LISTED_PIECES];
    int later = game_next_pieces(game, next) - 1;
    if (later < 0) return 0;
    int rows = (later + later_across(later) - 1) / later_across(later);
    return FIRST_HEIGHT + (float)rows * (later >= MAX_PREVIEW ? 0.72F : 1) * LATER_HEIGHT;
}

/* The next piece is large. Those after it are below it or, in a low box, beside it. */
void hud_next(const Hud *hud, Rect box)
{
    float u = hud->layout->unit;
    Shape next[MAX_LISTED_PIECES];
    int count = game_next_pieces(hud->context.game, next);
    if (count == 0 || hud->status.last_piece || box.h < 36 * u) return;
    Rect first = draw_card(hud, box, "Next");
    int later = count - 1;
    int across = later_across(later);
    Rect rest = {0};
    float wanted = hud_next_units(hud->context.game);
    if (later > 0 && box.h < 0.8F * wanted * u && first.w > first.h) {
        across = (later + 1) / 2;
        rest = rect_cut_right(&first, (across > 1 ? 0.55F : 0.4F) * first.w);
    } else if (later > 0) {
        rest = rect_cut_bottom(&first, first.h * (wanted - FIRST_HEIGHT) / (wanted - 36));
    }
    for (int i = 0; i < count && next[i] != SHAPE_NONE; i++)
        hud_add_piece(hud, next[i],
                      i ? rect_cell(rest, across, (later + across - 1) / across, i - 1) : first,
                      i ? 16.0F : 25.0F, false);
}

/* At the camera's yaw, as they will appear, but always from a little above. */
void hud_draw_miniatures(const Hud *hud)
{
    const Miniatures *miniatures = hud->miniatures;
    const CameraPose *pose = &hud->slot->view.camera.now;
    const float *pitch = hud->style->preview_pitch;
    Projection projection =
        projection_aimed(pose->yaw, glm_clamp(pose->pitch, glm_rad(pitch[0]), glm_rad(pitch[1])));
    projection.parallel = true;
    for (const Miniature *each = miniatures->at; each < miniatures->at + miniatures->count;
         each++) {
        PolycubeModel model = polycube_miniature(&each->cells, &projection, each->box,
                                                 each->cube * hud->layout->unit);
        Cube look = cube_at(GLMS_VEC3_ZERO, each->colour);
        look.edge = colour_faded(colour_mix(each->colour, COLOUR_BLACK, 0.6F), 0.8F);
        look.pattern = each->pattern;
        look.glow = hud->style->preview_glow;
        polycube_draw(&hud->layout->lists->still, &projection, &model, look);
    }
}
