#include "ui/players/pointer_control.h"

#include "view/camera/picking.h"
#include "well/bot/help/aim.h"
#include "well/puzzle/solution.h"

/* A tuck lowers the piece for good, so the pointer must rest on the place first. */
enum { TUCK_MICROS = 350000, DOUBLE_CLICK_MICROS = 300000, REST_MICROS = 200000 };

enum { TRAVEL_MICROS = 1500000 }; /* after which a mouse at rest has its travel forgotten */

/* In points. */
static const float EDGE_SLACK = 5, FINGER_REACH = 14, DELIBERATE_TRAVEL = 60;

static bool is_under_overhang(const Grid *grid, Cell cell)
{
    while (++cell.y < GRID_LAYERS)
        if (grid_filled(grid, cell)) return true;
    return false;
}

static Cell column_top(const Grid *grid, Cell column)
{
    return climber_fall(grid, (Cell){column.x, GRID_LAYERS - 1, column.z});
}

static Point corner_of(Point middle, float reach, int corner)
{
    return at(middle.x + (corner & 1 ? reach : -reach), middle.y + (corner & 2 ? reach : -reach));
}

/* A cell has a wide middle and two narrow edges. */
static int offset_in_cell(float coordinate)
{
    float part = coordinate - floorf(coordinate);
    return 2 * AIM_PARTS / 5 * ((part > 0.8F) - (part < 0.2F));
}

/* Finds the empty cell whose floor is under that point on the screen. Pointing at the side of a
 * cube or of the well picks the middle of the cell beside it. */
static bool pick(const MatchView *view, int player, Point place, Cell *cell, Cell *offset)
{
    const PlayerSlot *slot = &view->slots[player];
    const Grid *grid = &view->match.games[player]->grid;
    const Camera *camera = &slot->view.camera;
    Projection projection = camera_projection(camera, slot->viewport.shown,
                                              view->services->settings.view.camera.field_of_view);
    vec3s box = space_vector(grid->size);
    box.y = glm_lerp(box.y + 2, camera->framing.high, camera->now.closeness);
    vec3s point;
    if (frame_covers(&view->services->frame, place.x, place.y) ||
        !pick_point(&projection, place, box, grid, &point))
        return false;
    *cell = cell_at_point(point);
    *cell = grid_filled(grid, *cell) ? column_top(grid, *cell) : climber_fall(grid, *cell);
    bool on_floor = fabsf(point.y - (float)cell->y) < 0.01F;
    *offset =
        on_floor ? (Cell){offset_in_cell(point.x), 0, offset_in_cell(point.z)} : (Cell){0, 0, 0};
    return true;
}

bool pointer_control_covers(const MatchView *view, int player, Point place)
{
    float reach = FINGER_REACH * view->services->input.scale;
    Cell cell;
    Cell offset;
    for (int i = 0; i < 4 && view->slots[player].viewport.shown.w > 0; i++)
        if (pick(view, player, corner_of(place, reach, i), &cell, &offset)) return true;
    return false;
}

/* It picks again only when the pointer itself has moved, and keeps a cell until it is well off it.
 * So the piece does not jitter at a cell's edge, or when the camera moves. Returns whether the aim
 * is new. */
static bool point_at(MatchView *view, int player, Point place)
{
    PointerAim *aim = &view->slots[player].aim;
    float slack = EDGE_SLACK * view->services->input.scale;
    if (aim->on_well && hypotf(place.x - aim->place.x, place.y - aim->place.y) < slack)
        return false;
    aim->place = place;
    Cell cell = aim->cell;
    Cell offset = aim->offset;
    bool was_on_well = aim->on_well;
    aim->on_well = pick(view, player, place, &cell, &offset);
    for (int i = 0; i < 4 && was_on_well; i++) {
        Cell beside;
        Cell part;
        if (!pick(view, player, corner_of(place, slack, i), &beside, &part) ||
            !cell_equal(beside, aim->cell) || !cell_equal(part, aim->offset))
            continue;
        aim->on_well = true;
        return false;
    }
    if (aim->on_well == was_on_well && cell_equal(cell, aim->cell)) {
        bool shifted = !cell_equal(offset, aim->offset);
        aim->offset = offset;
        return shifted;
    }

    /* On its way to the tray or a button the pointer crosses other columns. Ignore those. */
    if (was_on_well && view->services->now - aim->since >= REST_MICROS) {
        aim->has_rested = true;
        aim->rested = aim->cell;
        aim->rested_offset = aim->offset;
    }
    bool returns =
        !aim->on_well && aim->has_rested && view->services->input.pointer != POINTER_TOUCH;
    aim->cell = returns ? aim->rested : cell;
    aim->offset = returns ? aim->rested_offset : offset;
    aim->since = view->services->now;
    aim->under_overhang = is_under_overhang(&view->match.games[player]->grid, aim->cell);
    aim->tuck_at = aim->under_overhang && aim->on_well ? view->services->now + TUCK_MICROS : 0;
    aim->no_drop_until = 0;
    return true;
}

static void send_path(MatchView *view, int player, const Path *path)
{
    for (int i = 0; i < path->count && match_view_send(view, player, well_command(path->at[i]));)
        i++;
}

static void mark(PlayerSlot *slot, AimMark kind, Cell cell)
{
    slot->view.aim_mark = kind;
    slot->view.aim_cell = cell;
}

static bool can_steer(const MatchView *view, int player)
{
    const Game *game = view->match.games[player];
    return game_has_piece(game) && !game->climber.steered && !match_status(&view->match).waiting;
}

/* Finds a path that takes the piece over the marked cells, if it lies as they do. */
static bool aim_at_marks(const Game *game, const Cells *marks, Path *path)
{
    enum { EDGE = 2 * AIM_PARTS / 5, OFFSETS = 9 };
    for (int i = 0; i < OFFSETS * marks->count; i++) {
        Cell offset = {EDGE * (i % 3 - 1), 0, EDGE * (i / 3 % 3 - 1)};
        aim_at_column(game, marks->at[i / OFFSETS], offset, path);
        Game moved = *game;
        for (int step = 0; step < path->count; step++) game_apply(&moved, path->at[step], NULL);
        Cells ghost = game_ghost(&moved);
        if (cells_equal(&ghost, marks)) return true;
    }
    return false;
}

void pointer_control_follow(MatchView *view, int player)
{
    PlayerSlot *slot = &view->slots[player];
    PointerAim *aim = &slot->aim;
    const Game *game = view->match.games[player];
    slot->view.aim_mark = AIM_UNMARKED;
    aim->fitted = false;
    if (!aim->has_piece || !aim->since) return;
    Command step;
    if (game->climber.steered && aim->on_well)
        mark(slot, solution_walk_to(game, aim->cell, &step) ? AIM_OPEN : AIM_OUT_OF_REACH,
             aim->cell);
    if (!can_steer(view, player)) return;

    Cells ghost = game_ghost(game);
    if (aim->under_overhang && cells_contain(&ghost, aim->cell)) return;
    Path path;
    const Cells *marks = &view->match.players[player].marked;
    bool on_marks = match_status(&view->match).needs_marks && aim_covers(marks, aim->cell);
    bool covers = (on_marks && aim_at_marks(game, marks, &path)) ||
                  aim_at_column(game, aim->cell, aim->offset, &path);
    send_path(view, player, &path);
    if (!aim->on_well) return;
    if (aim->under_overhang)
        mark(slot, AIM_OPEN, aim->cell);
    else if (!covers)
        mark(slot, AIM_OUT_OF_REACH, column_top(&game->grid, aim->cell));
}

static void tuck(MatchView *view, int player)
{
    PlayerSlot *slot = &view->slots[player];
    slot->aim.tuck_at = 0;
    if (!slot->aim.on_well || !can_steer(view, player)) return;
    Path path;
    bool found = aim_tuck(view->match.games[player], slot->aim.cell, &path);
    send_path(view, player, &path);
    mark(slot, found ? AIM_UNMARKED : AIM_OUT_OF_REACH, slot->aim.cell);
}

static bool points_at_landing(const MatchView *view, int player)
{
    const Game *game = view->match.games[player];
    if (!game_has_piece(game)) return false;
    Cells ghost = game_ghost(game);
    return aim_covers(&ghost, view->slots[player].aim.cell);
}

void pointer_control_update(MatchView *view, int player)
{
    PointerAim *aim = &view->slots[player].aim;
    const Game *game = view->match.games[player];
    if (!aim->has_piece) return;
    if (aim->fitted && aim->on_well && view->services->now - aim->since >= TUCK_MICROS &&
        !points_at_landing(view, player))
        pointer_control_follow(view, player);
    if (aim->tuck_at && view->services->now >= aim->tuck_at) tuck(view, player);
    if (!aim->walking || game_is_busy(game)) return;
    Command step;
    aim->walking = game->climber.steered &&
                   !cell_equal(climber_cell(&game->climber), aim->walk_to) &&
                   solution_walk_to(game, aim->walk_to, &step) &&
                   match_view_send(view, player, well_command(step));
}

void pointer_control_release(PlayerSlot *slot)
{
    slot->aim = (PointerAim){0};
    slot->view.aim_mark = AIM_UNMARKED;
}

/* A click that takes the piece does not drop it, and a finger never drops by tapping. */
static Action tap(MatchView *view, int player, const Intent *intent)
{
    PointerAim *aim = &view->slots[player].aim;
    bool had_piece = aim->has_piece;
    bool moved = point_at(view, player, at(intent->x, intent->y));
    if (!aim->on_well) return ACTION_NONE;
    aim->has_piece = true;
    bool leaves_fit = aim->fitted && !points_at_landing(view, player);
    if (aim->fitted ? leaves_fit : moved || !had_piece) pointer_control_follow(view, player);
    if (view->match.games[player]->climber.steered) {
        aim->walking = true;
        aim->walk_to = aim->cell;
        return ACTION_POINT;
    }
    bool drops = had_piece && !leaves_fit && intent->pointer == POINTER_MOUSE &&
                 intent->time >= aim->no_drop_until;
    aim->no_drop_until = intent->time + DOUBLE_CLICK_MICROS;
    view->slots[player].mouse_dropped |= drops;
    if (aim->tuck_at && (drops || intent->pointer == POINTER_TOUCH)) tuck(view, player);
    return drops ? ACTION_HARD_DROP : ACTION_POINT;
}

static void choose_lie(MatchView *view, int player, int choice)
{
    Path path;
    Orientation orientation = orientation_from_index(choice);
    if (!can_steer(view, player)) return;
    if (!aim_turn(view->match.games[player], &orientation, &path))
        services_cue(view->services, CUE_REFUSED);
    send_path(view, player, &path);
    view->slots[player].aim.has_piece = true;
    pointer_control_follow(view, player);
}

int pointer_control_next_lie(const Game *game)
{
    Orientation lies[MAX_LIES];
    Cells now = piece_cells(&game_seat(game)->piece);
    int count = aim_lies(&game_seat(game)->piece, lies);
    bool flat = rules_well_kind(&game->rules) == WELL_FLAT;
    for (int i = 0; i < count; i++) {
        Cells cells = aim_cells(&game_seat(game)->piece, &lies[i]);
        if ((flat ? aim_same_lie : aim_same_but_for_spin)(&cells, &now))
            return orientation_index(&lies[(i + 1) % count]);
    }
    return orientation_index(&game_seat(game)->piece.pose.orientation);
}

bool pointer_control_is_waiting(const MatchView *view, int player)
{
    const PointerAim *aim = &view->slots[player].aim;
    return !aim->has_piece && aim->travel > DELIBERATE_TRAVEL &&
           view->services->now - aim->moved_at < TRAVEL_MICROS;
}

/* Decides when the mouse starts to steer the piece. Normally it does so on entering the well. After
 * keys have been used it must first move some way, so that a bumped desk does nothing. If it has
 * never dropped a piece, it must click. */
static void approach(MatchView *view, int player, const Intent *intent)
{
    PlayerSlot *slot = &view->slots[player];
    PointerAim *aim = &slot->aim;
    Input *input = &view->services->input;
    Point place = at(intent->x, intent->y);
    Cell cell;
    Cell offset;
    if (!pick(view, player, place, &cell, &offset)) return;
    bool goes_on = aim->moved_at && intent->time - aim->moved_at < TRAVEL_MICROS;
    aim->travel = goes_on ? aim->travel + hypotf(place.x - aim->place.x, place.y - aim->place.y) /
                                              input->scale
                          : 0;
    aim->place = place;
    aim->moved_at = intent->time;
    aim->has_piece =
        input->pointer == POINTER_MOUSE || (slot->mouse_dropped && aim->travel > DELIBERATE_TRAVEL);
    if (!aim->has_piece) return;
    input->pointer = POINTER_MOUSE;
    input->last_device = DEVICE_KEYBOARD;
}

static void point(MatchView *view, int player, const Intent *intent)
{
    PointerAim *aim = &view->slots[player].aim;
    bool touch = intent->pointer == POINTER_TOUCH;
    bool had_piece = aim->has_piece;
    aim->has_piece |= touch;
    if (!aim->has_piece) approach(view, player, intent);
    if (aim->has_piece && point_at(view, player, at(intent->x, intent->y)) &&
        (touch || !aim->fitted))
        pointer_control_follow(view, player);
    /* The second half of a double click on Play must not drop. */
    if (!had_piece) aim->no_drop_until = view->services->input.last_press + DOUBLE_CLICK_MICROS;
}

Action pointer_control_take(MatchView *view, int player, const Intent *intent)
{
    PlayerSlot *slot = &view->slots[player];
    PointerAim *aim = &slot->aim;
    const Game *game = view->match.games[player];
    if (slot->viewport.shown.w == 0) return ACTION_NONE;
    switch (intent->action) {
    case ACTION_POINT: point(view, player, intent); return ACTION_POINT;
    case ACTION_TAP: return tap(view, player, intent);
    case ACTION_CHOOSE_LIE: choose_lie(view, player, intent->choice); return ACTION_POINT;
    default: break;
    }
    if (intent->zooms || !aim->has_piece || !aim->on_well || game->climber.steered)
        return ACTION_NONE;
    if (intent->action == ACTION_RIGHT_TAP) {
        if (slot->steering.flat) return ACTION_SPIN_CLOCKWISE;
        if (game_has_piece(game)) choose_lie(view, player, pointer_control_next_lie(game));
        return ACTION_POINT;
    }
    if (intent->action != ACTION_WHEEL) return ACTION_NONE;
    return !intent->notch      ? ACTION_POINT
           : intent->notch > 0 ? ACTION_SPIN_ANTICLOCKWISE
                               : ACTION_SPIN_CLOCKWISE;
}
