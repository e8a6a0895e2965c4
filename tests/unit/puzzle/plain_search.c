#include "plain_search.h"

#include "base/bytes.h"
#include "check.h"
#include "replay/summary.h"
#include "well/bot/placements.h"

#include <string.h>

typedef struct {
    Bytes games, keys;
} Queue;

static void add(Queue *queue, Game game)
{
    game_settle(&game);
    if (game.climber.steered) game_apply(&game, COMMAND_SWITCH, NULL);
    game.tick = game.scoring.score = 0;
    uint32_t key = summary_hash(&game);
    for (size_t at = 0; at < queue->keys.size; at += sizeof key)
        if (memcmp(queue->keys.at + at, &key, sizeof key) == 0) return;
    bytes_put(&queue->keys, &key, sizeof key);
    bytes_put(&queue->games, &game, sizeof game);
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
    assert_true(placements_find(&placements, &visible, NULL));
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
    for (size_t at = 0; at < queue.games.size && !won; at += sizeof(Game)) {
        Game now;
        memcpy(&now, queue.games.at + at, sizeof now);
        won = now.won;
        add_walks(&queue, now);
        if (steer && game_has_piece(&now)) add_placements(&queue, &now);
        if (!steer && game_apply(&now, COMMAND_DROP, NULL)) add(&queue, now);
    }
    bytes_free(&queue.games);
    bytes_free(&queue.keys);
    return won;
}
