#include "ui/dropped_file.h"

#include "base/words.h"
#include "store/corners_saves.h"
#include "ui/screens/screens.h"

#include <string.h>

/* The open game is closed only once the file is known to be sound. */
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

/* A viewer that is open already gives way to the new one. */
static Transition open_replay(ScreenStack *stack, const char *path)
{
    Transition transition = viewer_open_file(stack->services, path);
    int viewer = screen_stack_find(stack, &VIEWER_SCREEN);
    if (transition.kind && viewer >= 0) screen_stack_close_to(stack, viewer);
    return transition;
}

void dropped_file_open(ScreenStack *stack, const char *path)
{
    const char *extension = strrchr(paths_name(path), '.');
    Puzzle puzzle;
    Error as_puzzle = puzzle_load(&puzzle, path);
    if (corners_save_named(path)) {
        screen_stack_follow(stack, open_corners(stack, path));
    } else if (!as_puzzle.kind) {
        MatchPlan plan = play_plan_puzzle(&puzzle);
        screen_stack_follow(stack, play_new(stack->services, &plan));
    } else if (extension && words_equal(extension, ".txt")) {
        services_problem(stack->services, "%s: %s", path, as_puzzle.cause);
    } else {
        screen_stack_follow(stack, open_replay(stack, path));
    }
}
