#include "ui/dropped_file.h"

#include "base/words.h"
#include "store/files/corners_saves.h"
#include "store/travel/import.h"
#include "ui/players/visit.h"
#include "ui/screens/screens.h"

#include <string.h>

/* The open game is closed only once the file is known to be valid. */
static Transition open_corners(ScreenStack *stack, const char *path)
{
    CornersFile file = {0};
    Error error = corners_load(&file, path);
    corners_file_free(&file);
    if (error.kind) {
        services_problem(stack->services, "%s: %s", path, error.cause);
        return STAY;
    }
    screen_stack_close_to(stack, 0);
    Transition transition = play_continue(stack->services, path);
    return transition.kind ? transition : GO(GO_TO_TITLE);
}

/* A new replay closes any other replay, and a pad's set-up, which would otherwise run unseen. */
static bool closes_for_replay(const OpenScreen *open)
{
    return open->screen == &PAD_SETUP_SCREEN || (open->match && open->match->role == ROLE_WATCHED);
}

static void open_replay(ScreenStack *stack, Transition transition)
{
    for (int depth = 0; transition.kind && depth < stack->depth; depth++)
        if (closes_for_replay(&stack->at[depth])) screen_stack_close_to(stack, depth);
    screen_stack_follow(stack, transition);
}

/* A browser has no folder to put a puzzle in, so there opening one also keeps it. */
static Transition open_puzzle(Services *services, const Puzzle *puzzle, const char *path)
{
    if (services->host.is_browser)
        puzzle_shelf_keep(&services->shelf, store_data_folder(services->store), path, puzzle);
    MatchPlan plan = play_plan_puzzle(puzzle);
    return play_new(services, &plan);
}

/* As for Corners, whatever is open is closed only for a file that is valid. */
static void open_export(ScreenStack *stack, const char *path)
{
    Transition open = import_screen_open(stack->services, path);
    if (!open.kind) return;
    screen_stack_close_to(stack, stack->at[0].screen == &TITLE_SCREEN);
    screen_stack_follow(stack, open);
}

/* An online match would go on unseen. */
static bool must_wait(ScreenStack *stack)
{
    const Client *client = &stack->services->visit.client;
    bool waits = visit_is_on(stack->services) && client->room.phase != ROOM_LOBBY;
    if (waits) services_tell(stack->services, "Open that again once the match is over.");
    return waits;
}

void dropped_file_open(ScreenStack *stack, const char *path)
{
    if (must_wait(stack)) return;
    const char *extension = strrchr(paths_name(path), '.');
    Puzzle puzzle;
    Error as_puzzle = puzzle_load(&puzzle, path);
    if (import_is_zip(path)) {
        open_export(stack, path);
    } else if (corners_save_named(path)) {
        screen_stack_follow(stack, open_corners(stack, path));
    } else if (!as_puzzle.kind) {
        screen_stack_follow(stack, open_puzzle(stack->services, &puzzle, path));
    } else if (extension && words_equal(extension, ".txt")) {
        services_problem(stack->services, "%s: %s", path, as_puzzle.cause);
    } else {
        open_replay(stack, viewer_open_file(stack->services, path));
    }
}

void dropped_challenge_open(ScreenStack *stack, const char *path)
{
    if (!must_wait(stack)) open_replay(stack, challenge_screen_open(stack->services, path));
}
