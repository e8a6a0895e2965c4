/* No sequence of inputs keeps a piece alive for ever. A perfect staller is simulated by following
 * every command from every state at once, with any number of commands between two ticks. */
#include "scene.h"

#include <string.h>

/* Moves, turns and the soft drop, then the tick. A hard drop ends the piece, and hold is once. */
enum {
    HALF_TURNS = COMMAND_DOWN + 1,
    TICK = HALF_TURNS + 3,
    STEP_COUNT,
    MAX_STATES = 1 << 18,
    LOCKED = -1,
    FOR_EVER = 300
};

typedef struct {
    uint64_t key; /* 0 for a free slot */
    Pose pose;
    Phase phase;
    int fall;
    LockTimer lock;
    int next[STEP_COUNT];
    bool expanded;
    int reached_at; /* the last tick, counted from 1, at which the piece could be in this state */
} State;

typedef struct {
    Game start;
    int count;
    State states[MAX_STATES]; /* a hash table */
    int alive[MAX_STATES];
} Search;

static Search search;

static uint64_t key_of(const Game *game)
{
    const Pose *pose = &game_seat(game)->piece.pose;
    const LockTimer *lock = &game_seat(game)->lock;
    const int fields[] = {pose->pivot.x + 1,
                          pose->pivot.y + 1,
                          pose->pivot.z + 1,
                          orientation_index(&pose->orientation),
                          game_seat(game)->fall / 500000,
                          lock->ticks,
                          lock->restarts,
                          lock->lowest,
                          lock->touched};
    uint64_t key = 1;
    for (int i = 0; i < COUNT(fields); i++) key = key << 7 | (uint64_t)fields[i];
    return key;
}

static int state_of(const Game *game)
{
    if (game->scoring.pieces) return LOCKED;
    uint64_t key = key_of(game);
    int slot = rng_below(&(Rng){key}, MAX_STATES);
    while (search.states[slot].key && search.states[slot].key != key)
        slot = (slot + 1) % MAX_STATES;
    if (!search.states[slot].key) {
        assert_true(++search.count < MAX_STATES);
        search.states[slot] = (State){.key = key,
                                      .pose = game_seat(game)->piece.pose,
                                      .phase = game_seat(game)->phase,
                                      .fall = game_seat(game)->fall,
                                      .lock = game_seat(game)->lock};
    }
    return slot;
}

static const int *next_states(int slot)
{
    State *from = &search.states[slot];
    for (int step = 0; step < STEP_COUNT && !from->expanded; step++) {
        Game game = search.start;
        game.seats[0].piece.pose = from->pose;
        game.seats[0].phase = from->phase;
        game.seats[0].fall = from->fall;
        game.seats[0].lock = from->lock;
        if (step == TICK)
            game_tick(&game, NULL);
        else
            game_apply(
                &game,
                (Command)(step < HALF_TURNS ? step : step - HALF_TURNS + COMMAND_HALF_TURN_X),
                NULL);
        from->next[step] = state_of(&game);
    }
    from->expanded = true;
    return from->next;
}

static void reach(int slot, int tick, int *count)
{
    if (slot == LOCKED || search.states[slot].reached_at == tick) return;
    search.states[slot].reached_at = tick;
    search.alive[(*count)++] = slot;
}

/* The most ticks that any play can keep the piece from locking, up to FOR_EVER. */
static int longest_life(const Game *game)
{
    memset(&search, 0, sizeof search);
    search.start = *game;
    int count = 0, tick = 1;
    reach(state_of(game), tick, &count);
    for (; count > 0 && tick < FOR_EVER; tick++) {
        for (int i = 0; i < count; i++)
            for (int step = 0; step < TICK; step++)
                reach(next_states(search.alive[i])[step], tick, &count);
        int before = count;
        count = 0;
        for (int i = 0; i < before; i++)
            reach(next_states(search.alive[i])[TICK], tick + 1, &count);
    }
    return tick;
}

/* Short delays and few restarts keep the state space small, without changing which loops exist. */
static Game hurried_game(Rng *rng, int level, Shape shape)
{
    int side = int_max(3, shape_longest_extent(shape));
    Game game = scene_game((Cell){side, 4, side}, level, shape_name(shape));
    game.rules.fall_micros[1] = 25000;
    game.rules.lock_ticks = 2;
    game.rules.lock_restarts = 1;
    game.grid = scene_rubble(rng, game.rules.well, 12);
    assert_true(game_replace_piece(&game, shape, NULL));
    return game;
}

TEST(the_search_finds_a_stall_where_there_is_one)
{
    Game game = hurried_game(&(Rng){1}, 0, shape_named("T"));
    assert_int_equal(longest_life(&game), FOR_EVER);
}

TEST(no_input_stalls_any_piece)
{
    Rng rng = {1};
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        Game game = hurried_game(&rng, 1, shape);
        int life = longest_life(&game);
        if (life == FOR_EVER) fail_msg("%s can be stalled", shape_name(shape));
        assert_true(life > 8);
    }
}

/* Why it holds in any well: gravity lowers the pivot, and whatever raises it spends a restart or
 * locks, because it leaves the piece touching. */
TEST(a_turn_that_lifts_a_piece_leaves_it_touching)
{
    Rng rng = {2};
    int lifts = 0;
    for (int n = 0; n < 1000; n++) {
        Grid grid = scene_rubble(&rng, (Cell){3 + n % 3, 5, 3 + n / 3 % 3}, n % 40);
        for (int i = 0; i < 30; i++) {
            Piece start = scene_random_piece(&rng, &grid);
            for (Command turn = 0; turn < COMMAND_COUNT; turn++) {
                if (!command_is_turn(turn)) continue;
                Piece piece = start;
                piece_step(&piece, &grid, turn);
                if (piece.pose.pivot.y <= start.pose.pivot.y) continue;
                if (!piece_grounded(&piece, &grid))
                    fail_msg("%s is lifted into the air by %s", shape_name(piece.shape),
                             COMMAND_NAMES[turn]);
                lifts++;
            }
        }
    }
    assert_true(lifts > 5000);
}

TEST(no_kick_lifts_a_piece_out_of_the_tallest_grid)
{
    Rng rng = {3};
    for (int n = 0; n < 20 * SHAPE_COUNT; n++) {
        Grid grid = scene_rubble(&rng, (Cell){5, 24, 5}, 70);
        Piece piece = piece_spawn(n % SHAPE_COUNT, grid.size);
        for (int i = 0; i < 100; i++) {
            piece_step(&piece, &grid, (Command)rng_below(&rng, COMMAND_DOWN + 1));
            assert_true(piece_box(&piece).max.y < GRID_LAYERS);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_a_stall_where_there_is_one),
        cmocka_unit_test(no_input_stalls_any_piece),
        cmocka_unit_test(a_turn_that_lifts_a_piece_leaves_it_touching),
        cmocka_unit_test(no_kick_lifts_a_piece_out_of_the_tallest_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
