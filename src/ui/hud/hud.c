/* Where each part goes, and the hold and next pieces. */
#include "ui/hud/hud.h"

#include "view/draw2d.h"
#include "view/polycube.h"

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
    int count = game_next_pieces(game, next);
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
    const CameraPose *pose = &hud->slot->view.camera.now;
    const float *pitch = hud->style->preview_pitch;
    Projection projection =
        projection_aimed(pose->yaw, glm_clamp(pose->pitch, glm_rad(pitch[0]), glm_rad(pitch[1])));
    projection.parallel = true;
    for (const Miniature *each = miniatures->at; each < miniatures->at + miniatures->count;
         each++) {
        PolycubeModel solid =
            polycube_miniature(each->shape, &projection, each->box, each->cube * hud->layout->unit);
        Colour colour =
            colour_mix(theme_piece(theme, each->shape), theme->grid, hud->style->preview_greying);
        Cube look =
            cube_at(GLMS_VEC3_ZERO, each->dim ? colour_mix(colour, theme->panel, 0.6F) : colour);
        look.glow = hud->style->preview_glow;
        polycube_draw_cubes(&hud->layout->lists->still, &projection, &solid, look);
    }
}

/* The next button to press, in a column so that it covers nothing. */
static void draw_hint(const Hud *hud, Rect *column)
{
    const PlayerSlot *slot = hud->slot;
    const MatchPlayer *player = &hud->view->match.players[hud->player];
    if (!player->hinting || hud->hidden) return;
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
    if (player->hint_failed) {
        text_draw(canvas, middle, style, "No hint");
        return;
    }
    if (player->advice.state != HINT_READY) {
        float turn = (float)(hud->view->services->now % 1000000) * 2e-6F * GLM_PIf;
        draw2d_arc(canvas, at(middle.x, card.y + 23 * u), 10 * u, turn, turn + 1.5F * GLM_PIf,
                   2.5F * u, style.colour);
        text_draw(canvas, at(middle.x, card.y + 51 * u), style, "Thinking…");
        return;
    }

    Action action =
        steering_action(&slot->steering, hud->scheme, hud->context.game, player->advice.next);
    if (action == ACTION_NONE) return;
    Prompts prompts = hud->prompts;
    prompts.height = rintf(26 * u);
    prompt_centred(&prompts, canvas, at(card.x + card.w / 2, card.y + 23 * u), action);
    text_draw(canvas, at(card.x + card.w / 2, card.y + 51 * u), style,
              bindings_label(services_control_set(hud->view->services), action));
}

/* The columns keep close to the well, however wide the window is. */
static Rect place_columns(const Hud *hud, Rect area, Rect *left, Rect *right)
{
    float u = hud->layout->unit;
    bool one_column = hud->compact;
    float side = one_column ? glm_clamp(0.24F * area.w, 96 * u, 160 * u)
                            : glm_clamp(0.19F * area.w, 140 * u, 200 * u);
    float columns = one_column ? side + MARGIN * u : 2 * (side + MARGIN * u);
    float middle = fminf(area.w - columns, hud->style->width * area.h);
    Rect viewport = {area.x + (area.w - middle - (one_column ? side : 0)) / 2, area.y, middle,
                     area.h};
    float tall =
        fminf(area.h - (one_column ? 1.0F : 2.0F) * MARGIN * u, fmaxf(760 * u, 2.2F * middle));
    *left = (Rect){viewport.x - side, area.y + (area.h - tall) / 2, side - 8 * u, tall};
    *right = (Rect){viewport.x + middle + 8 * u, left->y, left->w, tall};
    return viewport;
}

static void draw_guides(const Hud *hud, HudKind kind, Rect left)
{
    const Aids *aids = &hud->context.aids;
    bool turns_taught = ~hud->status.untaught & (TEACH_TIP | TEACH_SPIN);
    if (kind == HUD_PLAYER) hud_legend(hud, left);
    if (aids->compass) hud_compass(hud);
    if (aids->turn_guide && turns_taught && hud->context.forecast.ghost.count) hud_turn_guide(hud);
}

void hud_draw(UiFrame *frame, Hud hud, const Game *game, Rect area, HudKind kind)
{
    const MatchView *view = hud.view;
    hud.layout = &frame->layout;
    hud.style = well_style(&game->rules);
    hud.compact = kind == HUD_RIVAL;
    Rect left;
    Rect right;
    Rect viewport = place_columns(&hud, area, &left, &right);
    if (kind == HUD_NONE) viewport = rect_inset(area, 8 * hud.layout->unit);
    frame->viewports[hud.player] = viewport;
    hud.context = well_view_draw(&hud.slot->view, game, hud.layout->lists, viewport);
    if (kind == HUD_NONE) return;

    bool own_device = view->devices_apart && hud.slot->device != DEVICE_NOBODY;
    hud.device = own_device ? hud.slot->device : frame->input->last_device;
    hud.prompts = frame_prompts(frame, hud.device);
    hud.scheme = (TurnScheme)view->services->settings.handling.turn_scheme;
    hud.frame = steering_screen_frame(&hud.slot->steering);

    Miniatures miniatures = {0};
    draw_next(&hud, &right, &miniatures);
    if (!(hud.status.untaught & TEACH_HOLD))
        draw_hold(&hud, hud.compact ? &right : &left, &miniatures);
    if ((kind == HUD_PLAYER || kind == HUD_WATCHER) && !rules_are_puzzle(&game->rules))
        use_up(&left, hud_stats(&hud, left));
    draw_hint(&hud, hud.compact ? &right : &left);
    if (hud.context.aids.layer_maps || hud.status.points_at_maps) hud_maps(&hud, right);
    if (kind != HUD_WATCHER && view->match.plan.players[hud.player] == PERSON)
        draw_guides(&hud, kind, left);
    draw_miniatures(&hud, &miniatures);
}
