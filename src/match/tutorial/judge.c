#include "match/tutorial/judge.h"

#include <string.h>

enum { READING_TICKS = 6 * TICKS_PER_SECOND }; /* after which a mark counts as known */
enum { PAUSE_TICKS = 75, LESSON_CELLS = LESSON_SIDE * LESSON_SIDE * LESSON_LAYERS };

static Cell nth_cell(int n)
{
    return (Cell){n % LESSON_SIDE, n / (LESSON_SIDE * LESSON_SIDE), n / LESSON_SIDE % LESSON_SIDE};
}

/* Where the next piece must lie, in the well as it is now; none after the last. */
static Cells next_target(const Tutorial *tutorial)
{
    Cells target = {0};
    for (int n = 0; n < LESSON_CELLS; n++) {
        Cell cell = nth_cell(n);
        if (lesson_symbol(&LESSONS[tutorial->lesson], cell) != '1' + tutorial->placed) continue;
        cell.y -= layer_mask_count(tutorial->cleared & ((1U << cell.y) - 1));
        target.at[target.count++] = cell;
    }
    return target;
}

/* The cubes and pieces are recorded, so that a replay still plays after a lesson is changed. */
static void set_up_lesson(Tutorial *tutorial, int index)
{
    RecordedGame *recorded = tutorial->recorded;
    const Lesson *lesson = &LESSONS[index];
    Tutorial before = *tutorial;
    *tutorial = (Tutorial){.recorded = recorded,
                           .lesson = index,
                           .awaited = lesson->controls & (TEACH_ORBIT | TEACH_XRAY)};
    memcpy(tutorial->explained_ticks, before.explained_ticks, sizeof before.explained_ticks);
    tutorial->target = next_target(tutorial);

    recorded_act(recorded, (Step){STEP_LESSON, {index}});
    for (int n = 0; n < LESSON_CELLS; n++)
        if (lesson_symbol(lesson, nth_cell(n)) == '#') recorded_fill(recorded, nth_cell(n));
    for (int i = 0; i < MAX_LESSON_PIECES && lesson->pieces[i]; i++) {
        Shape shape = rules_shape_named(&recorded->game.rules, lesson->pieces[i]);
        recorded_act(recorded, i ? (Step){STEP_NEXT, {i - 1, shape}} : (Step){STEP_PIECE, {shape}});
    }
    recorded->carried |= index > lesson_in_course_from(0, recorded->setup.before_stage);
    recorded_commit(recorded);
}

void tutorial_begin(Tutorial *tutorial, RecordedGame *recorded)
{
    *tutorial = (Tutorial){.recorded = recorded};
    int lesson = lesson_in_course_from(recorded->game.lesson, recorded->setup.before_stage);
    set_up_lesson(tutorial, int_min(lesson, LESSON_COUNT - 1));
}

int tutorial_next_lesson(const Tutorial *tutorial)
{
    return lesson_in_course_from(tutorial->lesson + 1, tutorial->recorded->setup.before_stage);
}

static void end_lesson(Tutorial *tutorial, LessonState state)
{
    tutorial->state = state;
    tutorial->target.count = 0;
    tutorial->judged_at = tutorial->recorded->game.tick;
}

/* With no gravity, only a drop locks a piece. */
static bool drop(Tutorial *tutorial)
{
    const Game *game = &tutorial->recorded->game;
    if (tutorial->awaited || !game_has_piece(game)) return false;
    Cells ghost = piece_ghost(&game_seat(game)->piece, &game->grid);
    Grid after = game->grid;
    grid_place(&after, &ghost);
    if (cells_equal(&ghost, &tutorial->target)) {
        tutorial->placed++;
        tutorial->cleared = grid_full_layers(&after);
        tutorial->target = next_target(tutorial);
        if (tutorial->target.count == 0) end_lesson(tutorial, LESSON_PASSED);
    } else {
        end_lesson(tutorial, LESSON_MISSED);
    }
    return recorded_apply(tutorial->recorded, COMMAND_DROP);
}

bool tutorial_apply(Tutorial *tutorial, Command command)
{
    if (tutorial->state != LESSON_TRYING) return false;
    if (command == COMMAND_HOLD && !(LESSONS[tutorial->lesson].controls & TEACH_HOLD)) return false;
    return command == COMMAND_DROP ? drop(tutorial) : recorded_apply(tutorial->recorded, command);
}

const char *tutorial_sentence(const Tutorial *tutorial)
{
    const Lesson *lesson = &LESSONS[tutorial->lesson];
    if (tutorial->awaited) return lesson->look_first;
    bool has_own = tutorial->placed < MAX_LESSON_PIECES && lesson->sentences[tutorial->placed];
    return lesson->sentences[has_own ? tutorial->placed : tutorial->placed - 1];
}

void tutorial_looked(Tutorial *tutorial, Teach done)
{
    tutorial->awaited &= ~(int)done;
}

static LandingMark landing_mark(const Game *game)
{
    if (!game_has_piece(game)) return LANDING_PLAIN;
    Cells ghost = game_ghost(game);
    Grid after = game->grid;
    grid_place(&after, &ghost);
    if (grid_full_layers(&after)) return LANDING_CLEARS;
    Grid holes = grid_holes(&game->grid);
    Grid holes_after = grid_holes(&after);
    return grid_count_cubes(&holes_after) > grid_count_cubes(&holes) ? LANDING_BURIES
                                                                     : LANDING_PLAIN;
}

/* An explanation stays for as long as its mark is in the well. The lessons of later stages skip it,
 * because the first stage's have given it. */
static void explain_marks(Tutorial *tutorial)
{
    if (tutorial->recorded->setup.before_stage > 1) return;
    LandingMark mark = landing_mark(&tutorial->recorded->game);
    bool known = tutorial->explained_ticks[mark] >= READING_TICKS;
    if (tutorial->state != LESSON_TRYING || tutorial->awaited ||
        (known && mark != tutorial->explained))
        mark = LANDING_PLAIN;
    tutorial->explained = mark;
    tutorial->explained_ticks[mark] += tutorial->explained_ticks[mark] < READING_TICKS;
}

bool tutorial_update(Tutorial *tutorial)
{
    const Game *game = &tutorial->recorded->game;
    explain_marks(tutorial);
    if (tutorial->state == LESSON_TRYING || game_is_over(game) ||
        game->tick - tutorial->judged_at < PAUSE_TICKS)
        return false;
    if (tutorial->state == LESSON_PASSED)
        tutorial_skip(tutorial);
    else
        tutorial_retry(tutorial);
    return true;
}

void tutorial_retry(Tutorial *tutorial)
{
    if (game_is_over(&tutorial->recorded->game)) return;
    int awaited = tutorial->awaited; /* a player who has looked need not look again */
    set_up_lesson(tutorial, tutorial->lesson);
    tutorial->awaited = awaited;
}

void tutorial_skip(Tutorial *tutorial)
{
    if (game_is_over(&tutorial->recorded->game)) return;
    int next = tutorial_next_lesson(tutorial);
    if (next < LESSON_COUNT) {
        set_up_lesson(tutorial, next);
        return;
    }
    end_lesson(tutorial, LESSON_PASSED);
    recorded_act(tutorial->recorded, (Step){.kind = STEP_WIN});
}
