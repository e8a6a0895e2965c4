/* A GameType is one kind of game: what it offers, and hooks for what it does differently. The rest
 * of the program reads these fields, and does not ask which mode it has. Every field may be left
 * out, and match/modes/daily.c is the smallest example. */
#pragma once

#include "match/match_state.h"
#include "match/results/standing.h"

enum { MAX_OWN_BUTTONS = 2, GAME_NAME_SIZE = 96, CAPTION_SIZE = 32 };

/* A button in the pause menu. It sends its command, and resumes the game if that is accepted. */
typedef struct {
    const char *id, *label, *help;
    MatchCommand command;
} OwnButton;

/* What to call one game. A field that is left empty gets the default text. */
typedef struct {
    char title[GAME_NAME_SIZE]; /* in menus */
    char table[GAME_NAME_SIZE]; /* the start of its score table's name */
    char caption[CAPTION_SIZE]; /* under the HUD's goal */
    const char *idea;           /* a sentence for the pause menu */
    const char *won, *lost;     /* the result's title, if that is not a number */
} GameWords;

/* The landmark that a game builds, in place of the one in the player's chosen world. */
typedef struct {
    int world;   /* of the Journey, from 0 */
    int size;    /* from 1 */
    float built; /* from 0 to 1 */
} OwnLandmark;

struct GameType {
    int wells;         /* at most; a round has as many as its set-up says, and Corners none */
    size_t state_size; /* of `match->state`, which starts zeroed */

    bool has_bot;       /* the bot can play it alone */
    bool runs_own_bots; /* in its `tick` */
    bool has_fit;
    bool has_retry;        /* one press restarts it */
    bool retry_ends_game;  /* otherwise the abandoned game stays under Continue */
    bool has_race;         /* its replays can be raced */
    bool has_rounds;       /* several games make a match */
    bool has_medals;       /* for the thresholds in its Setup */
    bool has_fixed_rules;  /* so its score table's name lists no rules */
    bool has_one_try;      /* only one game ranks, so seeing its pieces beforehand counts as help */
    bool is_unscored;      /* it has no goal panel, figures, review or landmark to build */
    bool hides_sharing;    /* it is not offered as a link or a download */
    bool takes_turns;      /* it has no clock at all */
    bool waits_for_player; /* it resumes with no count-in, unless it has gravity or is a race */
    const char *help_price; /* the warning before Hint or Fit, if not the usual one */

    OwnButton buttons[MAX_OWN_BUTTONS];
    MatchOption pause_options[MAX_MATCH_OPTIONS];

    /* Playing. Change a well only through the recorded_ functions, so that the replay is whole. */
    void (*start)(Match *match, bool resumed); /* `wells[0]` has been started or resumed */
    bool (*apply)(Match *match, int player, MatchCommand command); /* default: plain_apply */
    void (*tick)(Match *match);                                    /* default: recorded_tick */
    void (*think)(Match *match);                                   /* default: plain_think */
    bool (*ended)(const Match *match);                             /* default: recorded_ended */
    void (*free)(Match *match);

    /* Adjusts the default plan for playing again. `seed` is a fresh one. */
    void (*restart)(MatchPlan *plan, uint64_t seed, int64_t date_ms);

    /* Showing. `result` adjusts the default result. */
    void (*status)(const Match *match, MatchStatus *status);
    void (*result)(const Match *match, MatchResult *result);
    void (*describe)(const Setup *setup, GameWords *words);
    OwnLandmark (*landmark)(const Match *match);

    /* Whether to save the game even though no piece has locked. */
    bool (*worth_keeping)(const RecordedGame *well);

    /* Why that game cannot be raced in spite of `has_race`, or NULL. */
    const char *(*race_problem)(const Setup *setup);

    /* Ranking plays a replay through, and asks after each step of the first well whether this type
     * could have made it. The default passes commands and waits, and a hook must pass those too. */
    bool (*allows_step)(const Setup *setup, const ReplayCursor *cursor);

    /* For a game that passes every other check: STANDING_RANKED, or why it is not. */
    Standing (*standing)(const Replay *replay);
};

/* Whether the game has ended, by its rules or because the player gave up. */
bool match_ended(const Match *match);

static inline bool match_shares_well(const Match *match)
{
    return rules_share_well(&match->plan.setup.rules);
}

/* The index of the well in which that player plays. */
static inline int match_well_of(const Match *match, int player)
{
    return match_shares_well(match) ? 0 : player;
}

/* Each player's colour and mascot are in these. */
static inline const RoundTerms *match_terms(const Match *match)
{
    return match->referee ? &match->referee->terms : &match->plan.setup.round;
}

/* A game that nobody has signed, such as a script's, gives each seat the colour of its number. */
static inline int match_colour(const Match *match, int player)
{
    const int *colours = match_terms(match)->colours;
    return colours[0] == colours[1] ? player : colours[player];
}

/* How many of its players are people. */
int match_count_people(const Match *match);

/* Whether it has Hint and, if its type does, Fit. A quick match is rated, so it has neither. */
bool match_offers_help(const Match *match);

/* Hands a well to a person, or to the bot at some skill. A seat takes VERB_SIT instead. */
void match_set_controller(Match *match, int player, Controller controller);

/* The rest is for the game types' own use. */

/* Applies a command now, and reports it to the listener. Returns false if it was refused. */
bool match_send(Match *match, int player, MatchCommand command);

/* Applies a move, an undo, a redo, Hint, Fit or a set-up step to that player's well. */
bool plain_apply(Match *match, int player, MatchCommand command);

/* Updates each player's hint. For a player with no hint, it marks `otherwise` instead. */
void plain_think(Match *match, Cells otherwise);

void match_tell(Match *match, int player, MatchNews news);

/* A listener that passes a well's events to the match's listener, as that player's. */
Listener match_well_listener(Match *match, int player);

void match_show_well(Match *match, int player, RecordedGame *well);

/* Shows each player the shared well from their own seat, and notes who sits where. */
void match_show_seats(Match *match, const Game *game, const Figures *figures);

/* Forgets each player's hint, and readies each bot for the wells' new seed. */
void match_reset_players(Match *match);
