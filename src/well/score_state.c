#include "well/score_state.h"

enum { DIFFICULT_LAYERS = 4 };

/* The counts are clamped because a well filled by set-up can clear more layers than a piece
 * spans. */
static int base_award(const Awards *awards, int layers, Spin spin)
{
    const int *spins = spin == SPIN_FULL ? awards->spin : awards->mini_spin;
    int plain = awards->layers[int_min(layers, MAX_CUBES)];
    return spin == SPIN_NONE ? plain : int_max(plain, spins[int_min(layers, MAX_SPIN_LAYERS)]);
}

/* Multiplies points by the pieces a second so far. */
static int64_t times_pace(int64_t points, int pieces, int64_t tick)
{
    int64_t piece_ticks = (int64_t)pieces * TICKS_PER_SECOND;
    return piece_ticks < FASTEST_PAID * tick ? points * piece_ticks / tick : points * FASTEST_PAID;
}

void score_state_lock(ScoreState *scoring, const Rules *rules, ClearResult *result, int64_t tick)
{
    int layers = layer_mask_count(result->layers);
    Spin spin = result->spin;
    bool emptied = result->emptied;
    scoring->pieces++;
    scoring->clears[int_min(layers, MAX_CUBES)]++;
    scoring->combo = layers ? scoring->combo + 1 : 0;
    result->combo = scoring->combo;
    if (!layers) return;

    scoring->spins += spin != SPIN_NONE;
    scoring->combos += scoring->combo > 1;
    scoring->sweeps += emptied;

    const Awards *awards = &rules->awards;
    bool difficult = layers >= DIFFICULT_LAYERS || spin != SPIN_NONE;
    result->back_to_back = difficult && scoring->difficult && awards->back_to_back > 0;
    scoring->difficult = difficult;

    int area = rules->well.x * rules->well.z;
    int64_t scale = area * int_max(scoring->level, 1);
    int percent = 100 + (result->back_to_back ? awards->back_to_back : 0);
    int64_t extra = (int64_t)awards->combo * (scoring->combo - 1) + (emptied ? awards->emptied : 0);
    extra += (int64_t)rules->team.layer_award * layer_mask_count(result->by_all);
    result->points = scale * base_award(awards, layers, spin) * percent / 100 + scale * extra;
    result->points += times_pace(scale * layers * awards->speed, scoring->pieces, tick);

    scoring->score += result->points;
    scoring->layers += layers;
    if (rules->start_level > 0) {
        int64_t level =
            rules->start_level + (int64_t)scoring->layers * area / rules->cubes_per_level;
        scoring->level = level < MAX_LEVEL ? (int)level : MAX_LEVEL;
    }
}

/* Whether the piece cannot move in any direction. That includes up, so an open pit does not
 * count. */
static bool is_wedged(const Piece *piece, const Grid *grid)
{
    static const Cell WAYS[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    Cells cells = piece_cells(piece);
    for (const Cell *way = WAYS; way < WAYS + sizeof WAYS / sizeof *WAYS; way++)
        if (grid_fits(grid, &cells, *way)) return false;
    return true;
}

Spin spin_of_lock(const Rules *rules, const Piece *piece, const Grid *grid, int kick)
{
    if (shape_is_upright(piece->shape)) return srs_spin(piece, grid, kick);
    return rules->awards.wedge_spins && kick != NO_KICK && is_wedged(piece, grid) ? SPIN_FULL
                                                                                  : SPIN_NONE;
}
