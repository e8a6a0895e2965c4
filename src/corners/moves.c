#include "corners/moves.h"

/* For each form, finds the cells where the low corner of its box may legally lie.
 *
 * All places of a form are tried at once. A box that starts on the board and crosses its edge has
 * a cube just outside, where there is no room, so nothing wraps round. */
static void legal_origins(const CornersAtlas *atlas, const CornersBoard *board, CornersSide side,
                          Area origins[CORNERS_FORMS])
{
    Area room = corners_room(board, side);
    Area open = corners_open(board, side);
    Area room_at[MAX_CUBES][MAX_CUBES];
    Area open_at[MAX_CUBES][MAX_CUBES];
    for (int z = 0; z < MAX_CUBES; z++) {
        for (int x = 0; x + z < MAX_CUBES; x++) {
            room_at[z][x] = area_shifted_back(room, (Cell){x, 0, z});
            open_at[z][x] = area_shifted_back(open, (Cell){x, 0, z});
        }
    }
    for (int i = 0; i < CORNERS_FORMS; i++) {
        const CornersForm *form = &atlas->forms[i];
        Area fits = AREA_BOARD;
        Area touches = {0};
        int cubes = shape_set_has(board->unplayed[side], form->shape) ? form->cells.count : 0;
        for (const Cell *c = form->cells.at; c < form->cells.at + cubes; c++) {
            fits = area_intersection(fits, room_at[c->z][c->x]);
            touches = area_union(touches, open_at[c->z][c->x]);
        }
        origins[i] = area_intersection(fits, touches);
    }
}

void corners_moves(const CornersAtlas *atlas, const CornersBoard *board, CornersSide side,
                   CornersMoves *moves)
{
    Area origins[CORNERS_FORMS];
    legal_origins(atlas, board, side, origins);
    moves->count = 0;
    for (int form = 0; form < CORNERS_FORMS; form++)
        for (Cell c; area_take(&origins[form], &c);)
            moves->at[moves->count++] =
                (CornersPlacement){(uint8_t)form, (uint8_t)c.x, (uint8_t)c.z};
}

CornersMove corners_move_of(const CornersAtlas *atlas, CornersSide side, CornersPlacement at)
{
    const CornersForm *form = &atlas->forms[at.form];
    return (CornersMove){side, form->shape, cells_shifted(&form->cells, (Cell){at.x, 0, at.z})};
}

ShapeSet corners_fitting(const CornersBoard *board, CornersSide side)
{
    CornersAtlas atlas;
    corners_atlas_init(&atlas);
    Area origins[CORNERS_FORMS];
    legal_origins(&atlas, board, side, origins);
    ShapeSet fitting = 0;
    for (int form = 0; form < CORNERS_FORMS; form++)
        if (!area_empty(origins[form])) fitting |= shape_set_of(atlas.forms[form].shape);
    return fitting;
}
