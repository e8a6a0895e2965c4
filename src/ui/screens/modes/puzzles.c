/* The choice of a puzzle: first its group, and then one of that group's thumbnails. */
#include "match/results/titles.h"
#include "ui/screens/items.h"
#include "ui/screens/modes/mode_screens.h"
#include "ui/screens/screens.h"
#include "ui/screens/sharing.h"
#include "view/draw/diorama.h"

/* A group is a PuzzleKind of the bundled puzzles, or the player's own. */
enum { GROUP_OWN = PUZZLE_KIND_COUNT, GROUP_COUNT };

typedef struct {
    MatchView preview;
    int group, first, count; /* the shelf keeps each group's puzzles together */
    int shown;               /* the index on the shelf of the one in `preview` */
} PuzzleTiles;

static int group_of(const ShelvedPuzzle *each)
{
    return each->bundled ? (int)puzzle_kind(&each->puzzle.rules) : GROUP_OWN;
}

static PuzzleProgress progress_at(const Services *services, int index)
{
    return puzzle_progress_of(services_progress(services)->puzzles,
                              services->shelf.at[index].fingerprint);
}

static int first_of_group(const PuzzleShelf *shelf, int group)
{
    int index = 0;
    while (index < shelf->count && group_of(&shelf->at[index]) < group) index++;
    return index;
}

static const char *group_label(int group)
{
    return group == GROUP_OWN ? "Your own" : PUZZLE_KIND_LABELS[group];
}

static Transition choose(const ScreenCall *call)
{
    MatchPlan plan = play_plan_puzzle(&call->services->shelf.at[call->argument].puzzle);
    return play_new(call->services, &plan);
}

/* A small picture of the puzzle as it starts. */
static void draw_thumbnail(UiFrame *frame, const ScreenView *view, const Item *item, Rect box)
{
    const Theme *theme = frame->layout.theme;
    const Rules *rules = &view->services->shelf.at[item->argument].puzzle.rules;
    const Scenario *scenario = &rules->scenario;
    Cell well = rules->well;
    bool climb = rules->goal.kind == GOAL_FLAG;
    Grid cubes = cell_bitmap_grid(&scenario->cubes, well);
    Grid target = cell_bitmap_grid(&scenario->target, well);
    well.y = int_max(grid_stack_height(&cubes), grid_stack_height(&target));
    if (climb) well.y = int_max(well.y, int_max(scenario->climber.y, scenario->flag.y) + 1);

    Diorama diorama = diorama_new(well, box, 24, 34);
    float scale = diorama.scale;

    /* Layer -1 is the floor. */
    for (int i = 0; i < well.x * (well.y + 1) * well.z; i++) {
        Cell cell = {i % well.x, i / (well.x * well.z) - 1, i / well.x % well.z};
        Cube cube = diorama_cube(&diorama, cell, theme->plinth);
        if (cell.y < 0) {
            cube.size.y *= 0.2F;
            cube.centre.y += 0.4F * scale;
        } else if (grid_filled(&cubes, cell)) {
            cube.colour = theme_layer(theme, cell.y);
        } else if (grid_filled(&target, cell)) {
            cube.colour = theme->target;
        } else if (climb &&
                   (cell_equal(cell, scenario->climber) || cell_equal(cell, scenario->flag))) {
            cube.colour = cell_equal(cell, scenario->flag) ? theme->target : theme->piece;
            cube.size = glms_vec3_fill(0.7F * scale);
        } else {
            continue;
        }
        canvas_cube(&frame->layout.lists->live, &diorama.projection, &cube);
    }
}

static Item list_puzzle(const ScreenView *view, int place)
{
    static const char *const PROGRESS[] = {"", "Solved with help", "Solved"};
    int index = ((const PuzzleTiles *)view->state)->first + place;
    const ShelvedPuzzle *each = &view->services->shelf.at[index];
    Font *font = view->services->font;
    char goal[GOAL_TITLE_SIZE];
    const char *idea = items_puzzle_idea(font, &each->puzzle);
    Item item = menu_new_item(ITEM_BUTTON, each->puzzle.name,
                              items_puzzle_title(font, &each->puzzle), choose, index);
    SET_TEXT(item.help, *idea ? "%s. %s" : "%s.", title_of_goal(goal, &each->puzzle.rules), idea);
    SET_TEXT(item.value, "%s", PROGRESS[progress_at(view->services, index)]);
    item.marked = progress_at(view->services, index) == PUZZLE_SOLVED;
    return item;
}

static void build_tiles(const ScreenView *view, Menu *menu)
{
    const PuzzleTiles *tiles = view->state;
    menu->title = group_label(tiles->group);
    menu->wide = true;
    menu->picture = draw_thumbnail;
    menu_add_list(menu, tiles->count, list_puzzle);
}

static void show_puzzle(PuzzleTiles *tiles, int index)
{
    MatchPlan plan = play_plan_puzzle(&tiles->preview.services->shelf.at[index].puzzle);
    plan.unrecorded = true;
    tiles->shown = index;
    match_start(&tiles->preview.match, &plan);
    match_view_reset(&tiles->preview);
}

static Transition follow_focus(const ScreenCall *call)
{
    PuzzleTiles *tiles = call->state;
    int index = tiles->first + int_clamp(call->cursor->focus, 0, tiles->count - 1);
    if (index != tiles->shown) show_puzzle(tiles, index);
    return STAY;
}

/* It opens on the first that is not solved. */
static Transition open_tiles(const ScreenCall *call)
{
    PuzzleTiles *tiles = call->state;
    const PuzzleShelf *shelf = &call->services->shelf;
    tiles->first = first_of_group(shelf, tiles->group);
    tiles->count = first_of_group(shelf, tiles->group + 1) - tiles->first;
    for (int place = tiles->count - 1; place >= 0; place--)
        if (progress_at(call->services, tiles->first + place) == PUZZLE_UNSOLVED)
            call->cursor->focus = place;
    match_view_init(&tiles->preview, call->services, ROLE_BACKDROP);
    show_puzzle(tiles, 0);
    return STAY;
}

static const Screen TILES_SCREEN = {
    "puzzle-select",        INPUT_MENU,       .state_size = sizeof(PuzzleTiles), .open = open_tiles,
    .update = follow_focus,

    .menu = build_tiles,    .has_match = true};

static Transition open_group(const ScreenCall *call)
{
    const PuzzleShelf *shelf = &call->services->shelf;
    int group = call->argument;
    if (first_of_group(shelf, group) == first_of_group(shelf, group + 1)) return STAY;
    call->cursor->focus = group;
    return push_screen(&TILES_SCREEN, &(PuzzleTiles){.group = group});
}

static void build_groups(const ScreenView *view, Menu *menu)
{
    static const char *const IDS[GROUP_COUNT] = {"clear", "build", "climb", "your-own"};
    static const char *const HELP[GROUP_COUNT] = {
        "Clear layers, or empty the well, with just the pieces given.",
        "Fill a shape exactly. Layers do not clear here.",
        "Build stairs and bridges, and walk the climber to the flag.",
        "Text files in the data folder's “puzzles”, or dropped on this window.",
    };
    const PuzzleShelf *shelf = &view->services->shelf;
    menu->title = "Puzzles";
    if (view->services->profiles.count > 1)
        SET_TEXT(menu->text, "Solved by %s",
                 items_profile_name(view->services, services_profile(view->services)));
    for (int group = 0; group < GROUP_COUNT; group++) {
        int first = first_of_group(shelf, group);
        int count = first_of_group(shelf, group + 1) - first;
        int solved = 0;
        for (int i = first; i < first + count; i++)
            solved += progress_at(view->services, i) != PUZZLE_UNSOLVED;
        Item *item = menu_add_button(menu, IDS[group], group_label(group),
                                     count ? open_group : NULL, HELP[group]);
        item->argument = group;
        item->marked = count > 0 && solved == count;
        SET_TEXT(item->value, count ? "%d of %d solved" : "None yet", solved, count);
        if (group == GROUP_OWN && view->services->host.is_browser)
            SET_TEXT(item->help, "Those that you have opened here.");
    }
    sharing_add_open(view->services, menu, "open-a-puzzle", "Open a puzzle",
                     "To write one, download any puzzle from its pause menu, and edit it.");
}

static Transition read_shelf(const ScreenCall *call)
{
    services_read_shelf(call->services);
    store_refresh_progress(call->services->store);
    return STAY;
}

/* Reading the tables adds the puzzles that only a replay shows as solved. */
static Transition read_scores(const ScreenCall *call)
{
    bool *has_scores = call->state;
    if (*has_scores || !store_scores(call->services->store)) return STAY;
    *has_scores = true;
    services_trace(call->services, 0, NULL, true);
    return STAY;
}

const Screen PUZZLES_SCREEN = {"puzzles",
                               INPUT_MENU,
                               .state_size = sizeof(bool),
                               .open = read_shelf,
                               .update = read_scores,
                               .menu = build_groups};

static Transition open_groups(const ScreenCall *call)
{
    return (Transition){GO_PUSH, &PUZZLES_SCREEN, .then = open_group, .argument = call->argument};
}

Transition puzzles_open_on_title(const Services *services, const Rules *played)
{
    int index = played ? puzzle_shelf_find(&services->shelf, played) : -1;
    int group = index < 0 ? GROUP_COUNT : group_of(&services->shelf.at[index]);
    return (Transition){GO_TO_TITLE, .then = open_groups, .argument = group};
}

static Transition open_on_title(Services *services)
{
    return puzzles_open_on_title(services, NULL);
}

static Best best(const Services *services, const Scores *scores)
{
    (void)scores;
    int solved = 0;
    for (int i = 0; i < services->shelf.count; i++)
        solved += progress_at(services, i) != PUZZLE_UNSOLVED;
    Best result = {.earned = solved > 0};
    SET_TEXT(result.text, "%d of %d solved", solved, services->shelf.count);
    return result;
}

/* A continued puzzle has only its rules, so look up its title and idea on the shelf. */
static void name_puzzle(Services *services, MatchPlan *plan)
{
    if (puzzle_shelf_find(&services->shelf, &plan->setup.rules) < 0) services_read_shelf(services);
    int index = puzzle_shelf_find(&services->shelf, &plan->setup.rules);
    Puzzle known =
        *plan->puzzle.title || index < 0 ? plan->puzzle : services->shelf.at[index].puzzle;
    SET_TEXT(plan->puzzle.title, "%s", items_puzzle_title(services->font, &known));
    SET_TEXT(plan->puzzle.idea, "%s", items_puzzle_idea(services->font, &known));
}

static Transition try_challenge(const ScreenCall *call)
{
    MatchPlan plan =
        play_plan_puzzle(&(Puzzle){.rules = ((MatchView *)call->state)->match.plan.setup.rules});
    return play_new(call->services, &plan);
}

static void add_challenge(Menu *menu)
{
    menu_add_button(menu, "try-the-puzzle", "Try the puzzle", try_challenge, "");
}

const ModeScreens PUZZLE_SCREENS = {&PUZZLES_SCREEN,        .best = best,
                                    .open = open_on_title,  .load = services_read_shelf,
                                    .prepare = name_puzzle, .add_challenge = add_challenge};
