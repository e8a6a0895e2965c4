/* Situations to test the rules in. Wells are written {width, height, depth}, like any Cell. */
#pragma once

#include "check.h"
#include "well/game.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define CELLS(...) ((Cells){COUNT(((Cell[]){__VA_ARGS__})), {__VA_ARGS__}})
#define assert_cell_equal(a, b) assert_true(cell_equal(a, b))

Shape shape_named(const char *name);

/* The standard rules, but with every shape. */
Rules scene_rules(Cell well, int level);

/* A new game by those rules, with this piece in the air. */
Game scene_game(Cell well, int level, const char *piece);

/* Applies a command that must be accepted, so many times. */
void scene_apply(Game *game, Command command, int times);
void scene_tick(Game *game, int ticks);

/* Soft drops the piece until it touches. */
void scene_land(Game *game);

/* Fills the free cells of a layer, but for those of the piece's ghost. */
void scene_fill_round_ghost(Game *game, int y);

/* The nth cell of a well, counted layer by layer from the floor. */
Cell scene_cell(Cell well, int n);
int scene_volume(Cell well);

/* Cubes strewn up to the rim, with overhangs and caves. */
Grid scene_rubble(Rng *rng, Cell well, int percent);

/* A piece in the given orientation, with its box starting at the corner. */
Piece scene_piece(Shape shape, int orientation, Cell corner);

/* A piece that such a well is dealt, turned and placed at random where it fits. */
Piece scene_random_piece(Rng *rng, const Grid *grid);

Box piece_box(const Piece *piece);
bool piece_is_at(const Piece *piece, Cells cells);

/* The first event of that kind, or NULL. */
const Event *events_find(const Events *events, EventKind kind);
