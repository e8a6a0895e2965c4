#include "view/well/squeeze.h"

#include "view/well/close_view.h"

/* In cells, between the top of the stack and a piece that has not fallen yet. */
static const float HIGHEST_GAP = 4.2F, LEAST_GAP = 0.2F;
static const float LIFT_SECONDS = 0.07F;

static float pivot_height(const Piece *piece)
{
    return space_doubled(piece->pose.pivot).y;
}

static bool can_tuck(const Piece *piece, const Grid *obstacles, const Grid *covered)
{
    for (Command move = 0; command_is_move(move); move++) {
        Piece moved = *piece;
        if (!piece_step(&moved, obstacles, move)) continue;
        Cells cells = piece_cells(&moved);
        for (int i = 0; i < cells.count; i++)
            if (grid_filled(covered, cells.at[i])) return true;
    }
    return false;
}

/* How far the piece falls before the player needs to see exactly where it is. */
static float free_fall(const Game *game)
{
    Grid obstacles = game_obstacles(game);
    Grid covered = grid_holes(&obstacles);
    Piece piece = game_seat(game)->piece;
    int cells = 0;
    while (!can_tuck(&piece, &obstacles, &covered) && piece_step(&piece, &obstacles, COMMAND_DOWN))
        cells++;
    return (float)cells;
}

static float share_at(const Squeeze *squeeze, float y)
{
    return fminf(squeeze->rate * fmaxf(y - squeeze->true_y, 0), 1);
}

static float lift_left(const Squeeze *squeeze)
{
    return squeeze->lift * (1 - glm_ease_quad_out(progress(squeeze->lift_age, 0, LIFT_SECONDS)));
}

/* Spreads at most that share over the rest of the fall. */
static void spread(Squeeze *squeeze, const Game *game, float most)
{
    float y = pivot_height(&game_seat(game)->piece);
    float fall = free_fall(game);
    squeeze->true_y = y - fall;
    squeeze->rate = fall > 0 ? fminf(most / fall, 1 / (fall + fmaxf(squeeze->start_y - y, 0))) : 0;
}

Squeeze squeeze_new(const Game *game)
{
    if (!game_has_piece(game)) return (Squeeze){0};
    Piece spawned = piece_spawn(game_seat(game)->piece.shape, game->rules.well);
    Squeeze squeeze = {.start_y = pivot_height(&spawned)};
    spread(&squeeze, game, 1);
    return squeeze;
}

void squeeze_follow(Squeeze *squeeze, const Game *game)
{
    if (!game_has_piece(game)) return;
    float y = pivot_height(&game_seat(game)->piece);
    float before = share_at(squeeze, y);
    spread(squeeze, game, before);
    float taken = before - share_at(squeeze, y);
    if (taken < 1e-4F) return;
    squeeze->lift = lift_left(squeeze) + taken;
    squeeze->lift_age = 0;
}

void squeeze_update(Squeeze *squeeze, float seconds)
{
    squeeze->lift_age += seconds;
}

/* It is measured as the piece turns, so that its height above the stack never jumps. */
float squeeze_lowering(const Squeeze *squeeze, const Camera *camera, const Game *game,
                       const PolycubeModel *piece, float pivot_y)
{
    float bottom = INFINITY;
    float top = -INFINITY;
    float headroom = INFINITY; /* by which it could rise, and stay in the picture */
    for (int i = 0; i < piece->cells.count; i++) {
        vec3s centre = polycube_centre(piece, piece->cells.at[i]);
        bottom = fminf(bottom, centre.y - 0.5F);
        top = fmaxf(top, centre.y + 0.5F);
        headroom = fminf(headroom, camera->framing.high + camera_spare_height(camera, centre) -
                                       centre.y - 0.5F);
    }
    float gap = bottom - (float)close_view_stack_top(game);
    float room = glm_clamp(gap + headroom, LEAST_GAP, fmaxf(HIGHEST_GAP, top - bottom + 1.6F));
    float at_start = fmaxf(gap + fmaxf(squeeze->start_y - pivot_y, 0) - room, 0);
    float share = fminf(share_at(squeeze, pivot_y) + lift_left(squeeze), 1);
    return fmaxf(share * at_start, gap - room) * camera->now.closeness;
}

float squeeze_lowering_at_rest(Squeeze squeeze, const Camera *camera, const Game *game)
{
    if (!game_has_piece(game)) return 0;
    Cells cells = piece_cells(&game_seat(game)->piece);
    PolycubeModel model = polycube_of_cells(&cells);
    squeeze.lift = 0;
    return squeeze_lowering(&squeeze, camera, game, &model, pivot_height(&game_seat(game)->piece));
}
