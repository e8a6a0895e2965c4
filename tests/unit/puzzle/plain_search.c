#include "plain_search.h"

#include "base/memory.h"
#include "check.h"
#include "replay/summary.h"
#include "well/bot/search/placements.h"

typedef struct {
    Game *games;
    uint32_t *keys;
} Queue;

static void add(Queue *queue, Game game)
{
    game_settle(&game);
    if (game.climber.steered) game_apply(&game, COMMAND_SWITCH, NULL);
    game.tick = game.scoring.score = 0;
    uint32_t key = summary_hash(&game);
    for (int i = 0; i < LENGTH_OF(queue->keys); i++)
        if (queue->keys[i] == key) return;
    arrput(queue->keys, key);
    arrput(queue->games, game);
}

static void add_walks(Queue *queue, Game game)
{
    if (!game.climber.steered && !game_apply(&game, COMMAND_SWITCH, NULL)) return;
    for (Command walk = COMMAND_WALK_POS_X; walk <= COMMAND_WALK_NEG_Z; walk++) {
        Game next = game;
        if (game_apply(&next, walk, NULL)) add(queue, next);
    }
}

static void add_placements(Queue *queue, const Game *game)
{
    VisibleState visible = visible_state_of(game);
    Placements placements;
    placements_find(&placements, &visible, NULL);
    for (int i = 0; i < placements.count; i++) {
        Path path;
        placements_path(&placements, i, &path);
        Game next = *game;
        for (int j = 0; j < path.count; j++) assert_true(game_apply(&next, path.at[j], NULL));
        add(queue, next);
    }
    placements_free(&placements);
}

bool plain_search(const Game *game, bool steer)
{
    Queue queue = {0};
    add(&queue, *game);
    bool won = false;
    for (int i = 0; i < LENGTH_OF(queue.games) && !won; i++) {
        Game now = queue.games[i];
        won = now.won;
        add_walks(&queue, now);
        if (steer && game_has_piece(&now)) add_placements(&queue, &now);
        if (!steer && game_apply(&now, COMMAND_DROP, NULL)) add(&queue, now);
    }
    arrfree(queue.games);
    arrfree(queue.keys);
    return won;
}
