#include "wells.h"

#include "check.h"

Rules untimed_rules(int width, int depth, int height, PieceSet set)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = (Cell){width, height, depth};
    rules.set = set;
    rules.randomizer = RANDOMIZER_UNIFORM;
    rules.start_level = 0;
    return rules;
}

Game cluttered_game(const Rules *rules, Rng *rng)
{
    Game game;
    game_init(&game, rules, rng_next(rng));
    int height = rng_below(rng, rules->well.y + 1);
    int percent = 5 + rng_below(rng, 50);
    for (int y = 0; y < height; y++)
        for (int z = 0; z < rules->well.z; z++)
            for (int x = 0; x < rules->well.x; x++)
                if (rng_below(rng, 100) < percent) game_fill(&game, (Cell){x, y, z}, NULL);

    for (int steps = rng_below(rng, 2) * rng_below(rng, 40); steps > 0; steps--) {
        Game next = game;
        game_apply(&next, (Command)int_min(rng_below(rng, COMMAND_DOWN + 4), COMMAND_DOWN), NULL);
        if (next.scoring.pieces == 0) game = next;
    }
    return game;
}

void fill_box(Game *game, Cell min, Cell max)
{
    for (int y = min.y; y <= max.y; y++)
        for (int z = min.z; z <= max.z; z++)
            for (int x = min.x; x <= max.x; x++)
                assert_true(game_fill(game, (Cell){x, y, z}, NULL));
}

Game game_with(const Rules *rules, const char *name)
{
    Game game;
    game_init(&game, rules, 1);
    assert_true(game_replace_piece(&game, rules_shape_named(rules, name), NULL));
    return game;
}

void assert_path_locks(Game game, const Path *path, const Cells *cells)
{
    int locks = 0;
    for (int i = 0; i < path->count; i++) {
        Events events;
        assert_int_equal(locks, 0);
        assert_true(game_apply(&game, path->at[i], &events));
        for (int e = 0; e < events.count; e++) {
            if (events.at[e].kind != EVENT_LOCKED) continue;
            Cells locked = piece_cells(&events.at[e].piece);
            assert_true(cells_equal(&locked, cells));
            locks++;
        }
    }
    assert_int_equal(locks, 1);
}

Placements placements_of(const Game *game)
{
    VisibleState visible = visible_state_of(game);
    Placements placements;
    placements_find(&placements, &visible, NULL);
    return placements;
}
