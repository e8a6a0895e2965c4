#include "cli/options.h"

#include "app/fail.h"
#include "base/memory.h"
#include "base/words.h"
#include "cli/room_plan.h"
#include "match/journey/stages.h"
#include "match/modes/series.h"
#include "platform/os/clock.h"
#include "store/files/outputs.h"
#include "store/files/puzzle_shelf.h"
#include "view/world_id.h"
#include "well/puzzle/bundled.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef enum { FLAG, CHOICE, NUMBER, HUNDREDTHS, DIMENSIONS, TEXT } OptionKind;

typedef struct {
    const char *name, *value, *help;
    OptionGroup group;
    OptionKind kind;
    size_t offset;
    int64_t low, high;
    const char *const *choices;
    int count; /* of choices or dimensions */
} Option;

static const char *mode_names[MODE_COUNT]; /* filled in from MODES by name_modes */
static const char *const SWITCH[] = {"off", "on"};
static const char *const WORLD_NAMES[] = {WORLD_NAME_LIST};
static const char *const QUALITIES[] = {"auto", "low", "high"};

#define INTO(field) .offset = offsetof(Options, field)
#define ONE_OF(names) .kind = CHOICE, .choices = (names), .count = COUNT_OF(names)
#define FROM(first, last) .kind = NUMBER, .low = (first), .high = (last)

/* clang-format off */
static const Option OPTIONS[] = {
    {"--mode", "M", "The mode", TAKES_RULES, INTO(mode), ONE_OF(mode_names)},
    {"--preset", "P", "A well and a piece set", TAKES_RULES, INTO(preset), ONE_OF(PRESET_NAMES)},
    {"--well", "WxDxH", "Width and depth from 3 to 10 (depth 1 for classic), height from 4 to 24",
     TAKES_RULES, INTO(well), .kind = DIMENSIONS, .count = 3},
    {"--pieces", "SET", "The piece set", TAKES_RULES, INTO(set), ONE_OF(PIECE_SET_NAMES)},
    {"--randomizer", "R", "How pieces are dealt", TAKES_RULES, INTO(randomizer),
     ONE_OF(RANDOMIZER_NAMES)},
    {"--preview", "N", "Next pieces shown", TAKES_RULES, INTO(preview), FROM(0, MAX_PREVIEW)},
    {"--hold", "H", "Whether a piece may be held", TAKES_RULES, INTO(hold), ONE_OF(SWITCH)},
    {"--level", "N", "The first level, where 0 has no gravity", TAKES_RULES, INTO(level),
     FROM(0, MAX_LEVEL)},
    {"--goal", "N", "Layers in Sprint and Dig, seconds in Ultra", TAKES_RULES, INTO(goal),
     FROM(1, 3600)},
    {"--stage", "N", "The stage of the Journey, or of Together", TAKES_RULES, INTO(stage), FROM(1, STAGE_COUNT)},
    {"--players", "N", "In Versus or Together; one screen has four at most", TAKES_RULES, INTO(players),
     FROM(2, MAX_WELLS)},
    {"--bots", "N", "How many of those the bot plays", TAKES_BOT, INTO(bots), FROM(0, MAX_WELLS - 1)},
    {"--teams", "", "In Versus, the first half of the wells against the second", TAKES_RULES,
     INTO(teams), .kind = FLAG},
    {"--first-to", "N", "The rounds that win a match of Versus", TAKES_RULES, INTO(first_to),
     FROM(1, MOST_WINS_NEEDED)},
    {"--balance", "", "In Versus, let the handicaps follow the results", TAKES_RULES, INTO(balance),
     .kind = FLAG},
    {"--handicap", "N", "In Versus, layers off the first player's well; if negative, off the second's",
     TAKES_RULES, INTO(handicap), FROM(MIN_HEIGHT - MAX_HEIGHT, MAX_HEIGHT - MIN_HEIGHT)},
    {"--seed", "N", "What all chance follows from", TAKES_RULES | TAKES_SEED, INTO(seed), FROM(0, INT64_MAX)},
    {"--puzzle", "FILE", "A puzzle's file, or the name of a bundled one", TAKES_PUZZLE,
     INTO(puzzle_file), .kind = TEXT},
    {"--against", "FILE", "Race that replay, on its rules and seed", TAKES_BOT, INTO(against),
     .kind = TEXT},
    {"--server", "URL", "The server to play online on", TAKES_SERVER, INTO(app.server), .kind = TEXT},
    {"--room", "ROOM", "Play online: new, quick, or a room's code or link", TAKES_SERVER, INTO(room),
     .kind = TEXT},
    {"--size", "WxH", "The window's size, each side from 64 to 16384", TAKES_WINDOW, INTO(app.size),
     .kind = DIMENSIONS, .count = 2},
    {"--fullscreen", "", "Fill the screen", TAKES_WINDOW, INTO(app.fullscreen), .kind = FLAG},
    {"--quality", "Q", "The picture", TAKES_WINDOW, INTO(app.quality), ONE_OF(QUALITIES)},
    {"--world", "NAME", "Where the well stands", TAKES_WINDOW, INTO(app.world), ONE_OF(WORLD_NAMES)},
    {"--fps", "N", "Frames a second, where 0 draws without pause or vsync", TAKES_WINDOW,
     INTO(app.fps), FROM(0, 1000)},
    {"--trace", "FILE", "Write the state after each command, as JSON lines", TAKES_WINDOW,
     INTO(app.trace), .kind = TEXT},
    {"--bot", "", "Watch the bot play", TAKES_BOT, INTO(bot), .kind = FLAG},
    {"--skill", "S", "The bot's skill", TAKES_SKILL, INTO(skill), ONE_OF(SKILL_NAMES)},
    {"--aim", "A", "What the bot plays for", TAKES_AIM, INTO(aim), ONE_OF(BOT_AIM_NAMES)},
    {"--pace", "N", "The bot's pieces a second", TAKES_GAMES, INTO(pace), .kind = HUNDREDTHS,
     .low = SLOWEST_PACE, .high = FASTEST_PACE},
    {"--record", "FILE", "Write a replay, replacing that file", TAKES_RECORD, INTO(app.record),
     .kind = TEXT},
    {"--games", "N", "Games to play", TAKES_GAMES, INTO(games), FROM(1, 1000000)},
    {"--max-pieces", "N", "Stop a game after so many pieces", TAKES_GAMES, INTO(max_pieces),
     FROM(1, 100000000)},
    {"--json", "", "Print JSON", TAKES_JSON, INTO(json), .kind = FLAG},
    {"--all", "", "Also list the games that are in no table", TAKES_ALL, INTO(all), .kind = FLAG},
};
/* clang-format on */

static void name_modes(void)
{
    for (int i = 0; i < MODE_COUNT; i++) mode_names[i] = MODES[i].name;
}

/* Whether it takes one of a range of values, which is stored as an int64_t. */
static bool has_range(const Option *option)
{
    return option->kind == CHOICE || option->kind == NUMBER || option->kind == HUNDREDTHS;
}

static const char *describe_values(const Option *option, char *text, size_t size)
{
    if (option->kind == CHOICE) return words_list(text, size, option->choices, option->count);
    if (!has_range(option)) return option->value;
    if (option->kind == HUNDREDTHS)
        snprintf(text, size, "a number from %g to %g, with two decimals at most",
                 (double)option->low / 100, (double)option->high / 100);
    else
        snprintf(text, size, "a whole number from %" PRId64 " to %" PRId64, option->low,
                 option->high);
    return text;
}

static bool store(Options *options, const Option *option, const char *value)
{
    void *field = (char *)options + option->offset;
    int64_t *number = field;
    switch (option->kind) {
    case FLAG: *number = 1; return true;
    case NUMBER: return words_number(value, option->low, option->high, number);
    case HUNDREDTHS: return words_hundredths(value, option->low, option->high, number);
    case DIMENSIONS: return words_dimensions(value, field, option->count);
    case TEXT: *(const char **)field = value; return *value != '\0';
    case CHOICE: *number = words_find(value, option->choices, option->count); return *number >= 0;
    }
    return false;
}

static const Option *find(const char *word, int groups)
{
    size_t length = strcspn(word, "=");
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if ((groups & (int)option->group) && strlen(option->name) == length &&
            strncmp(option->name, word, length) == 0)
            return option;
    return NULL;
}

static int refuse_word(const char *word, const char *subcommand, int groups)
{
    const char *names[COUNT_OF(OPTIONS) + 1];
    int count = 0;
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        if (groups & (int)OPTIONS[i].group) names[count++] = OPTIONS[i].name;
    names[count++] = "--help";
    char list[512];
    return fail(EXIT_WRONG_CALL, "'%.60s' is not an option of %s, which takes %s", word, subcommand,
                words_list(list, sizeof list, names, count));
}

static int chosen_stage(const Options *options)
{
    return options->stage == NOT_GIVEN ? 1 : (int)options->stage;
}

static int count_players(const Options *options)
{
    if (options->players != NOT_GIVEN) return (int)options->players;
    return options->teams ? MAX_SEATS : 2;
}

static bool names_stage(const Options *options)
{
    return options_mode(options) == MODE_JOURNEY ||
           (options_mode(options) == MODE_TOGETHER && options->stage != NOT_GIVEN);
}

static Setup chosen_stage_setup(const Options *options, uint64_t seed)
{
    int before = options_mode(options) == MODE_TOGETHER ? STAGE_COUNT : 0;
    return stage_setup_for(before + chosen_stage(options), count_players(options), seed);
}

static Rules chosen_rules(const Options *options)
{
    Rules rules =
        rules_preset(options->preset == NOT_GIVEN ? PRESET_STANDARD : (Preset)options->preset);
    Rules (*base)(void) = MODES[options_mode(options)].base;
    if (options->preset == NOT_GIVEN && base) rules = base();
    if (options->preset == NOT_GIVEN && options_mode(options) == MODE_PUZZLE)
        rules = options->puzzle.rules;
    if (options->preset == NOT_GIVEN && options_mode(options) == MODE_TOGETHER)
        rules.well = rules_shared_well(count_players(options));
    if (options->preset == NOT_GIVEN && names_stage(options))
        rules = chosen_stage_setup(options, 0).rules;
    if (options->preset == NOT_GIVEN && options->set == SET_CLASSIC) rules = rules_classic();
    if (options->well[0] != NOT_GIVEN)
        rules.well = (Cell){.x = options->well[0], .z = options->well[1], .y = options->well[2]};
    if (options->set != NOT_GIVEN) rules.set = (PieceSet)options->set;
    if (options->randomizer != NOT_GIVEN) rules.randomizer = (Randomizer)options->randomizer;
    if (options->preview != NOT_GIVEN) rules.preview = (int)options->preview;
    if (options->hold != NOT_GIVEN) rules.hold = options->hold;
    if (options->level != NOT_GIVEN) rules.start_level = (int)options->level;
    if (options_mode(options) == MODE_TOGETHER) rules.team.players = count_players(options);
    return rules;
}

/* Without the terms of a round. */
static Setup even_setup(const Options *options)
{
    if (options_mode(options) == MODE_PUZZLE) return puzzle_setup(&options->puzzle);
    if (names_stage(options)) return chosen_stage_setup(options, options_seed(options));
    Rules chosen = chosen_rules(options);
    Mode mode = options_mode(options);
    if (options->goal != NOT_GIVEN) {
        GoalKind kind = mode_setup(mode, &chosen, 0, 0).rules.goal.kind;
        chosen.goal = (Goal){kind, (int)options->goal * goal_unit(kind)};
    }
    return mode_setup(mode, &chosen, options_seed(options), clock_now_ms());
}

/* Refuses options that conflict with the mode. Repeating one of its fixed values is allowed. */
static int check_mode(const Options *options)
{
    const char *mode = MODES[options_mode(options)].name;
    Rules asked = chosen_rules(options);
    Rules got = even_setup(options).rules;
    if (!cell_equal(asked.well, got.well) || asked.set != got.set)
        return fail(
            EXIT_WRONG_CALL,
            "--mode %s takes no other --preset, --well or --pieces than its own: %dx%dx%d %s", mode,
            got.well.x, got.well.z, got.well.y, PIECE_SET_NAMES[got.set]);

    if (options->goal != NOT_GIVEN && !(MODES[options_mode(options)].choices & CHOICE_GOAL))
        return fail(EXIT_WRONG_CALL, "--goal goes with sprint, dig or ultra, not --mode %s", mode);
    if (options->stage != NOT_GIVEN && !names_stage(options))
        return fail(EXIT_WRONG_CALL, "--stage goes with journey or together, not --mode %s", mode);
    if (got.well.y - llabs(options->handicap) < MIN_HEIGHT)
        return fail(EXIT_WRONG_CALL, "--handicap %" PRId64 " would leave a well lower than %d",
                    options->handicap, MIN_HEIGHT);
    if (got.rubble.start_layers >= got.well.y)
        return fail(EXIT_WRONG_CALL, "--goal %d: this well has room for %d layers of rubble",
                    got.rubble.start_layers, got.well.y - 1);

    char own[32] = "";
    if (options->level != NOT_GIVEN && asked.start_level != got.start_level)
        snprintf(own, sizeof own, "--level %d", got.start_level);
    if (asked.preview != got.preview) snprintf(own, sizeof own, "--preview %d", got.preview);
    if (asked.hold != got.hold) snprintf(own, sizeof own, "--hold %s", SWITCH[got.hold]);
    if (asked.randomizer != got.randomizer)
        snprintf(own, sizeof own, "--randomizer %s", RANDOMIZER_NAMES[got.randomizer]);
    if (*own) return fail(EXIT_WRONG_CALL, "--mode %s is always played with %s", mode, own);

    if (options->seed != NOT_GIVEN && options_setup(options).day)
        fprintf(stderr, "wellfall: --seed has no effect: --mode %s is seeded by the date\n", mode);
    return EXIT_OK;
}

static int check_team(const Options *options, int groups)
{
    int players = count_players(options);
    if (players > MAX_SEATS)
        return fail(EXIT_WRONG_CALL, "--players %d: one well has room for %d", players, MAX_SEATS);
    if (options->bots > players)
        return fail(EXIT_WRONG_CALL, "--bots %d is more than the %d seats; raise --players",
                    (int)options->bots, players);
    if (options->stage > TEAM_STAGE_COUNT)
        return fail(EXIT_WRONG_CALL, "--stage %d: Together has %d stages", (int)options->stage,
                    TEAM_STAGE_COUNT);
    if ((groups & TAKES_GAMES) && options->app.record && options->games > 1)
        return fail(EXIT_WRONG_CALL, "--record holds one game, so leave out --games");
    return EXIT_OK;
}

static int check_round(const Options *options, int groups)
{
    const ModeInfo *mode = &MODES[options_mode(options)];
    const char *of_round = options->first_to != NOT_GIVEN ? "--first-to"
                           : options->teams               ? "--teams"
                           : options->balance             ? "--balance"
                           : options->handicap            ? "--handicap"
                                                          : NULL;
    const char *of_several = options->players != NOT_GIVEN ? "--players"
                             : options->bots != NOT_GIVEN  ? "--bots"
                                                           : NULL;
    int players = count_players(options);
    if (options->room) return room_check_options(options, groups);
    if (of_round && !mode->type->has_rounds)
        return fail(EXIT_WRONG_CALL, "%s goes with versus, not --mode %s", of_round, mode->name);
    if (options_mode(options) == MODE_TOGETHER) return check_team(options, groups);
    if (of_several && !mode->type->has_rounds)
        return fail(EXIT_WRONG_CALL, "%s goes with versus or together, not --mode %s", of_several,
                    mode->name);
    if (players > MAX_SEATS && (groups & TAKES_WINDOW))
        return fail(EXIT_WRONG_CALL, "--players %d: one screen has room for %d", players,
                    MAX_SEATS);
    if (options->bots > players)
        return fail(EXIT_WRONG_CALL, "--bots %d is more than the %d wells; raise --players",
                    (int)options->bots, players);
    if (options->teams && (players < 4 || players % 2))
        return fail(EXIT_WRONG_CALL, "--teams takes an even number of --players, from 4");
    if (!(groups & TAKES_GAMES)) return EXIT_OK;
    if (options->app.record && !mode->type->has_rounds)
        return fail(EXIT_WRONG_CALL,
                    "bot --record goes with versus or together; play --bot records other modes");
    if (options->app.record && options->games > 1)
        return fail(EXIT_WRONG_CALL, "--record holds one round, so leave out --games");
    return EXIT_OK;
}

static int check_rules(const Options *options)
{
    Rules rules = chosen_rules(options);
    const char *problem = rules_problem(&rules);
    if (problem && (MODES[options_mode(options)].choices & CHOICE_WELL))
        return fail(EXIT_WRONG_CALL, "cannot play in a %dx%dx%d well: %s", rules.well.x,
                    rules.well.z, rules.well.y, problem);
    const int *size = options->app.size;
    if (size[0] != NOT_GIVEN &&
        (int_min(size[0], size[1]) < 64 || int_max(size[0], size[1]) > 16384))
        return fail(EXIT_WRONG_CALL, "--size %dx%d: each side runs from 64 to 16384", size[0],
                    size[1]);
    return check_mode(options);
}

static int load_puzzle(Options *options, int groups)
{
    const char *file = options->puzzle_file;
    bool corners = options_mode(options) == MODE_CORNERS;
    if (corners && !(groups & TAKES_WINDOW))
        return fail(EXIT_WRONG_CALL, "Corners is played by text through wellfall gtp");
    if (corners && options->app.record)
        return fail(EXIT_WRONG_CALL,
                    "--record does not go with Corners, which saves every game as .blksgf");
    if (options_mode(options) != MODE_PUZZLE)
        return file ? fail(EXIT_WRONG_CALL, "--puzzle goes with no other mode than puzzle")
                    : EXIT_OK;
    if (options->bot || !(groups & TAKES_PUZZLE))
        return fail(EXIT_WRONG_CALL, "the bot does not play puzzles; wellfall solve does");
    if (!file) options->puzzle = bundled_puzzle(0);
    Error error = file ? puzzle_load_named(&options->puzzle, file) : SUCCESS;
    return error.kind ? fail(EXIT_FAILED, "%s: %s", file, error.cause) : EXIT_OK;
}

/* A subcommand that takes a skill and no rules is the engine of Corners. */
static int check_skill(const Options *options, int groups)
{
    bool corners = options_mode(options) == MODE_CORNERS || !(groups & TAKES_RULES);
    Skill skill = options_skill(options);
    if (!corners || players_corners_skill(skill) != CORNERS_SKILL_COUNT) return EXIT_OK;
    return fail(EXIT_WRONG_CALL, "in Corners, --skill takes random, easy, medium or best, not '%s'",
                SKILL_NAMES[skill]);
}

/* An output must destroy neither an input, nor the other output, nor one of the game's files. */
static int check_output(const Options *options, const char *path, OutputKind kind)
{
    if (!path) return EXIT_OK;
    const char *problem = output_problem(path, kind);
    const char *input = options->file      ? options->file
                        : options->against ? options->against
                                           : options->puzzle_file;
    if (input && storage_changed_ms(input) && storage_same(path, input))
        problem = "it is also the input";
    if (kind == OUTPUT_TRACE && options->app.record && storage_same(path, options->app.record))
        problem = "it is also the file of --record";
    return problem ? fail(EXIT_WRONG_CALL, "%s would destroy %s: %s",
                          kind == OUTPUT_TRACE ? "--trace" : "--record", path, problem)
                   : EXIT_OK;
}

static Options nothing_given(void)
{
    Options options = {0};
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        void *field = (char *)&options + option->offset;
        if (has_range(option)) *(int64_t *)field = NOT_GIVEN;
        if (option->kind == DIMENSIONS) *(int *)field = NOT_GIVEN;
    }
    options.handicap = 0;
    return options;
}

int options_parse(Options *options, const char *subcommand, int groups, int count, char **words)
{
    name_modes();
    *options = nothing_given();
    const char *rule = NULL; /* the last option that chose one */
    for (int i = 0; i < count; i++) {
        if ((groups & TAKES_FILE) && !options->file && words[i][0] != '-') {
            options->file = words[i];
            continue;
        }
        const Option *option = find(words[i], groups);
        if (!option) return refuse_word(words[i], subcommand, groups);

        const char *equals = strchr(words[i], '=');
        if (option->kind == FLAG && equals)
            return fail(EXIT_WRONG_CALL, "%s takes no value", option->name);
        const char *value = equals ? equals + 1 : "";
        if (option->kind != FLAG && !equals && i + 1 < count && strncmp(words[i + 1], "--", 2) != 0)
            value = words[++i];
        if (option->group & (TAKES_RULES | TAKES_PUZZLE)) rule = option->name;
        if (store(options, option, value)) continue;

        char text[256];
        const char *allowed = describe_values(option, text, sizeof text);
        if (!*value) return fail(EXIT_WRONG_CALL, "%s needs a value: %s", option->name, allowed);
        return fail(EXIT_WRONG_CALL, "%s takes %s, not '%.60s'", option->name, allowed, value);
    }
    if (options->against && rule)
        return fail(EXIT_WRONG_CALL,
                    "--against takes the rules and the seed from its replay; leave out %s", rule);
    int status = check_output(options, options->app.trace, OUTPUT_TRACE);
    if (status == EXIT_OK) status = check_output(options, options->app.record, OUTPUT_REPLAY);
    if (status == EXIT_OK) status = room_check_server(options);
    if (status == EXIT_OK) status = load_puzzle(options, groups);
    if (status == EXIT_OK) status = check_skill(options, groups);
    if (status == EXIT_OK) status = check_round(options, groups);
    const ModeInfo *mode = &MODES[options_mode(options)];
    if (status == EXIT_OK && (groups & TAKES_GAMES) && !mode->type->has_bot)
        return fail(EXIT_WRONG_CALL, "the bot does not play --mode %s", mode->name);
    return status == EXIT_OK ? check_rules(options) : status;
}

Mode options_mode(const Options *options)
{
    if (options->mode != NOT_GIVEN) return (Mode)options->mode;
    if (options->room) return MODE_VERSUS;
    if (options->stage != NOT_GIVEN) return MODE_JOURNEY;
    return options->puzzle_file ? MODE_PUZZLE : MODE_MARATHON;
}

bool options_leave_game_open(const Options *options)
{
    if (options_mode(options) == MODE_PUZZLE) return !options->puzzle_file;
    return options_mode(options) == MODE_JOURNEY && options->stage == NOT_GIVEN && !options->bot &&
           options->seed == NOT_GIVEN;
}

Setup options_setup(const Options *options)
{
    Setup setup = even_setup(options);
    RoundTerms *terms = &setup.round;
    if (!terms->wells) return setup;
    mode_seat_players(&setup, count_players(options));
    if (options->teams) series_make_teams(terms);
    if (options->first_to != NOT_GIVEN) terms->wins_needed = (int)options->first_to;
    terms->balances = (int)options->balance;
    terms->handicaps[options->handicap < 0] = abs((int)options->handicap);
    return setup;
}

uint64_t options_seed(const Options *options)
{
    return options->seed == NOT_GIVEN ? clock_seed() : (uint64_t)options->seed;
}

Skill options_skill(const Options *options)
{
    return options->skill == NOT_GIVEN ? SKILL_BEST : (Skill)options->skill;
}

BotAim options_aim(const Options *options)
{
    return options->aim == NOT_GIVEN ? BOT_AIM_SURVIVE : (BotAim)options->aim;
}

void options_seat_bots(const Options *options, MatchPlan *plan, int first)
{
    for (int well = first; well < MAX_PLAYERS; well++) {
        plan->players[well] = controller_of_skill(options_skill(options));
        bool is_rival = options->aim == NOT_GIVEN && !rules_share_well(&plan->setup.rules);
        plan->aims[well] = is_rival ? players_rival_aim(plan->players[well]) : options_aim(options);
    }
}

void options_print_help(int groups)
{
    name_modes();
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        if (!(groups & (int)option->group)) continue;
        char text[256];
        printf("  %s %-*s%s", option->name, 18 - (int)strlen(option->name), option->value,
               option->help);
        if (has_range(option)) printf(": %s", describe_values(option, text, sizeof text));
        printf("\n");
    }
}

int flush_output(const char *failure)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) return EXIT_OK;
    return fail(EXIT_FAILED, "%s: %s", failure, strerror(errno));
}
