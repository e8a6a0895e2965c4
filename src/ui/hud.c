/* Where each part goes, and the hold and next pieces. */
#include "ui/hud.h"

#include "match/lessons.h"
#include "view/draw2d.h"
#include "view/polycube.h"

#include <string.h>

/* In units. */
static const float MARGIN = 24, CAPTION = 24, GAP = 20, HOLD_HEIGHT = 84, NEXT_HEIGHT = 84,
                   LATER_HEIGHT = 58;

typedef struct {
    Shape shape;
    Rect box;
    float cube; /* in units */
    bool dim;
} Miniature;

typedef struct {
    int count;
    Miniature at[MAX_LISTED_PIECES + 1];
} Miniatures;

static Rect draw_card(const Hud *hud, Rect column, const char *caption, float units)
{
    const Layout *layout = hud->layout;
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    text_draw(canvas, at(column.x, column.y + 7 * u), layout_type(layout, TYPE_CAPTION, ALIGN_LEFT),
              caption);
    Rect card = {column.x, column.y + CAPTION * u, column.w, units * u};
    draw2d_round_rect(canvas, card, 12 * u, colour_faded(layout->theme->grid, 0.11F));
    return card;
}

static void use_up(Rect *column, float height)
{
    column->y += height;
    column->h -= height;
}

static void draw_hold(const Hud *hud, Rect *column, Miniatures *miniatures)
{
    const Game *game = hud->context.game;
    float u = hud->layout->unit;
    if (!game->rules.hold) return;
    float height = hud->compact ? LATER_HEIGHT : HOLD_HEIGHT;
    Rect card = draw_card(hud, *column, "HOLD", height);
    if (game->hold.shape != SHAPE_NONE)
        miniatures->at[miniatures->count++] =
            (Miniature){game->hold.shape, rect_inset(card, 10 * u), 25, game->hold.used};
    use_up(column, (CAPTION + height + GAP) * u);
}

/* The next piece is large, and those after it go two or three to a row. */
static void draw_next(const Hud *hud, Rect *column, Miniatures *miniatures)
{
    const Game *game = hud->context.game;
    float u = hud->layout->unit;
    Shape next[MAX_LISTED_PIECES];
    int count = game->rules.preview;
    memcpy(next, game->dealer.next, sizeof game->dealer.next);
    if (rules_are_puzzle(&game->rules)) count = dealer_left(&game->dealer, next);
    if (count == 0) return;
    int across = count > 7 ? 3 : 2;
    int rows = (count + across - 2) / across;
    float later = count > MAX_PREVIEW ? 0.72F * LATER_HEIGHT : LATER_HEIGHT;
    float height = NEXT_HEIGHT + (float)rows * later;
    Rect card = draw_card(hud, *column, "NEXT", height);
    for (int i = 0; i < count && next[i] != SHAPE_NONE; i++) {
        int row = (i - 1) / across;
        Rect box = {card.x, card.y, card.w, NEXT_HEIGHT * u};
        if (i > 0)
            box = (Rect){card.x + (float)((i - 1) % across) * card.w / (float)across,
                         card.y + (NEXT_HEIGHT - 6 + (float)row * later) * u,
                         card.w / (float)across, later * u};
        miniatures->at[miniatures->count++] =
            (Miniature){next[i], rect_inset(box, (i ? 5.0F : 10.0F) * u), i ? 16.0F : 25.0F, false};
    }
    use_up(column, (CAPTION + height + GAP) * u);
}

/* At the camera's yaw, as they will appear, but always from a little above. */
static void draw_miniatures(const Hud *hud, const Miniatures *miniatures)
{
    const Theme *theme = hud->layout->theme;
    const CameraPose *pose = &hud->seat->view.camera.now;
    Projection projection =
        projection_aimed(pose->yaw, glm_clamp(pose->pitch, glm_rad(34), glm_rad(58)));
    const Rules *rules = &hud->context.game->rules;
    if ((rules_well_kind(rules) == WELL_FLAT)) projection = projection_aimed(pose->yaw, glm_rad(8));
    projection.parallel = true;
    for (const Miniature *each = miniatures->at; each < miniatures->at + miniatures->count;
         each++) {
        PolycubeModel solid =
            polycube_miniature(each->shape, &projection, each->box, each->cube * hud->layout->unit);
        Colour colour = theme_piece(theme, each->shape);
        if (!shape_is_upright(each->shape)) colour = colour_mix(colour, theme->grid, 0.3F);
        Cube look =
            cube_at(GLMS_VEC3_ZERO, each->dim ? colour_mix(colour, theme->panel, 0.6F) : colour);
        look.glow = shape_is_upright(each->shape) ? 130 : 50;
        polycube_draw_cubes(&hud->layout->lists->still, &projection, &solid, look);
    }
}

/* The next button to press, in a column so that it covers nothing. */
static void draw_hint(const Hud *hud, Rect *column)
{
    const Seat *seat = hud->seat;
    if (!seat->hinting) return;
    float u = hud->layout->unit;
    Canvas *canvas = &hud->layout->lists->live;
    Rect card = {column->x, column->y + 4 * u, column->w, 66 * u};
    use_up(column, 80 * u);
    draw2d_round_rect(canvas, rect_inset(card, -1.5F * u), 13 * u, hud->layout->theme->hint);
    layout_card(hud->layout, canvas, card, 1);
    TextStyle style = layout_type(hud->layout, TYPE_SMALL, ALIGN_CENTRE);
    style.colour = hud->layout->theme->hint;
    style.max_width = card.w - 4 * u;
    Point middle = at(card.x + card.w / 2, card.y + card.h / 2);
    if (seat->hint_failed) {
        text_draw(canvas, middle, style, "No hint");
        return;
    }
    if (seat->advice.state != HINT_READY) {
        float turn = (float)(hud->ui->now % 1000000) * 2e-6F * GLM_PIf;
        draw2d_arc(canvas, at(middle.x, card.y + 23 * u), 10 * u, turn, turn + 1.5F * GLM_PIf,
                   2.5F * u, style.colour);
        text_draw(canvas, at(middle.x, card.y + 51 * u), style, "Thinking…");
        return;
    }

    TurnScheme scheme = (TurnScheme)hud->ui->settings.handling.turn_scheme;
    Action action = steering_action(&seat->steering, scheme, seat->game, seat->advice.next);
    if (action == ACTION_NONE) return;
    Prompts prompts = hud->prompts;
    prompts.height = rintf(26 * u);
    prompt_centred(&prompts, canvas, at(card.x + card.w / 2, card.y + 23 * u), action);
    text_draw(canvas, at(card.x + card.w / 2, card.y + 51 * u), style,
              bindings_label(ui_control_set(hud->ui), action));
}

/* The columns keep close to the well, however wide the window is. */
static Rect place_columns(const Layout *layout, Rect area, Cell well, bool one_column, Rect *left,
                          Rect *right)
{
    float u = layout->unit;
    float side = one_column ? glm_clamp(0.24F * area.w, 96 * u, 160 * u)
                            : glm_clamp(0.19F * area.w, 140 * u, 200 * u);
    float columns = one_column ? side + MARGIN * u : 2 * (side + MARGIN * u);
    float middle = fminf(area.w - columns, (well.z == 1 ? 0.6F : 0.9F) * area.h);
    Rect viewport = {area.x + (area.w - middle - (one_column ? side : 0)) / 2, area.y, middle,
                     area.h};
    float tall =
        fminf(area.h - (one_column ? 1.0F : 2.0F) * MARGIN * u, fmaxf(760 * u, 2.2F * middle));
    *left = (Rect){viewport.x - side, area.y + (area.h - tall) / 2, side - 8 * u, tall};
    *right = (Rect){viewport.x + middle + 8 * u, left->y, left->w, tall};
    return viewport;
}

void hud_draw(Ui *ui, Seat *seat, Rect area, HudKind kind)
{
    const Layout *layout = &ui->layout;
    Rect left;
    Rect right;
    seat->viewport =
        place_columns(layout, area, seat->game->rules.well, kind == HUD_RIVAL, &left, &right);
    if (kind == HUD_NONE) seat->viewport = rect_inset(area, 8 * layout->unit);
    Hud hud = {.ui = ui, .seat = seat, .layout = layout, .device = ui->input.last_device};
    hud.context = well_view_draw(&seat->view, seat->game, layout->lists, seat->viewport);
    if (kind == HUD_NONE) return;

    if (kind == HUD_RIVAL && ui->play.devices_apart && seat->device != DEVICE_NOBODY)
        hud.device = seat->device;
    bool steered = kind != HUD_WATCHER && !seat->match->bot;
    hud.prompts = ui_prompts(ui, hud.device);
    hud.frame = steering_screen_frame(&seat->steering);
    hud.compact = kind == HUD_RIVAL;

    int taught = kind == HUD_LEARNER ? seat->taught : ~0;
    Miniatures miniatures = {0};
    const Aids *aids = &hud.context.aids;
    draw_next(&hud, &right, &miniatures);
    if (taught & TEACH_HOLD) draw_hold(&hud, hud.compact ? &right : &left, &miniatures);
    if ((kind == HUD_PLAYER || kind == HUD_WATCHER) && !rules_are_puzzle(&seat->game->rules))
        use_up(&left, hud_stats(&hud, left));
    draw_hint(&hud, hud.compact ? &right : &left);
    if (aids->layer_maps || seat->points_at_maps) hud_maps(&hud, right);
    if (steered) {
        if (kind == HUD_PLAYER) hud_legend(&hud, left);
        if (aids->compass) hud_compass(&hud);
        if (aids->turn_guide && (taught & (TEACH_TIP | TEACH_SPIN)) &&
            hud.context.forecast.ghost.count)
            hud_turn_guide(&hud);
    }
    draw_miniatures(&hud, &miniatures);
}
