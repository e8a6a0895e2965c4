#include "match/results/review.h"

#include "match/game_type.h"

bool review_suits(const Setup *setup)
{
    /* It covers the first well, and one piece at a time. */
    return !mode_type(setup)->is_unscored && !setup->round.online &&
           !rules_share_well(&setup->rules);
}

/* The same piece, turned and moved so that it covers those cells. */
static Piece piece_on(Piece piece, const Cells *wanted)
{
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        piece.pose.orientation = orientation_from_index(index);
        Cells cells = piece_cells(&piece);
        piece_shift(&piece, cell_sub(cells_box(wanted).min, cells_box(&cells).min));
        cells = piece_cells(&piece);
        if (cells_equal(&cells, wanted)) break;
    }
    return piece;
}

/* The coach plays only to survive. Where big clears score more, an open shaft or a delayed clear is
 * not a mistake until the stack is in the top third of the well. */
static bool is_excused(const Setup *setup, const Game *game, CoachReason reason)
{
    return setup->ranking != RANK_BY_TIME && (reason == COACH_CLEAR || reason == COACH_SURFACE) &&
           3 * grid_stack_height(&game->grid) <= 2 * game->rules.well.y;
}

/* The coach takes no account of gravity, which matters once it is instant. */
static bool can_reach(const Game *game, const Cells *cells)
{
    if (!rules_gravity_is_instant(&game->rules, game->scoring.level)) return true;
    VisibleState visible = visible_state_of(game);
    Placements placements;
    placements_find(&placements, &visible, NULL);
    bool reached = placements_index(&placements, cells) >= 0;
    placements_free(&placements);
    return reached;
}

static void keep_if_costly(Review *review, Mistake mistake)
{
    int index = review->count;
    for (; index > 0 && review->at[index - 1].cost < mistake.cost; index--)
        if (index < REVIEW_SIZE) review->at[index] = review->at[index - 1];
    if (index < REVIEW_SIZE) review->at[index] = mistake;
    review->count = int_min(review->count + 1, REVIEW_SIZE);
}

/* `start` stands where the piece appeared. */
static void review_lock(Review *review, const Setup *setup, const ReplayCursor *start,
                        const Piece *locked)
{
    const Game *game = &start->game;
    Cells cells = piece_cells(locked);
    /* A turn or a hold that was kept through a clear can lock a piece as it appears. */
    if (!game_has_piece(game) || game_seat(game)->piece.shape != locked->shape) return;
    Remark remark = coach_review(game, &cells);
    if (remark.reason == COACH_NO_REMARK || is_excused(setup, game, remark.reason) ||
        !can_reach(game, &remark.better))
        return;
    keep_if_costly(review, (Mistake){game->scoring.pieces + 1, replay_cursor_place(start),
                                     game_time_ms(game), remark.reason, remark.cost, *locked,
                                     piece_on(*locked, &remark.better)});
}

void reviewer_start(Reviewer *reviewer, const Replay *replay)
{
    *reviewer = (Reviewer){.setup = &replay->setup};
    replay_cursor_init(&reviewer->cursor, replay);
    replay_cursor_use_history(&reviewer->cursor, history_store_new(&replay->setup.rules));
    reviewer->start = reviewer->cursor;
}

bool reviewer_step(Reviewer *reviewer)
{
    ReplayCursor *cursor = &reviewer->cursor;
    for (Events events; replay_cursor_advance(cursor, &events);) {
        const Event *locked = step_event(&events, EVENT_LOCKED);
        if (locked)
            review_lock(&reviewer->found, reviewer->setup, &reviewer->start, &locked->piece);
        if (locked || step_event(&events, EVENT_SPAWNED) || cursor->played.kind == STEP_FILL)
            reviewer->start = *cursor;
        if (locked) return true;
    }
    return false;
}

void reviewer_free(Reviewer *reviewer)
{
    history_store_free(reviewer->cursor.history.store);
}
