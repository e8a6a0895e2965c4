/* The screens that are opened from more than one file, or with arguments. Any other is declared
 * where it is opened. */
#pragma once

#include "ui/screens/game/play.h"

extern const Screen TITLE_SCREEN, GAME_SCREEN, SETTINGS_SCREEN, CONTROLS_SCREEN, SCORES_SCREEN,
    PUZZLES_SCREEN, VIEWER_SCREEN, PAD_SETUP_SCREEN, JOURNEY_SCREEN, CHALLENGE_SCREEN;

/* Asks for confirmation, with Cancel focused. If the player agrees, it closes and runs `act` on
 * the screen that asked. The words are copied, and should name what `act` acts on. */
Transition confirm_open(const char *title, const char *text, const char *yes, ScreenAction *act);

/* The same, but Yes follows `agreed`, and Cancel passes that transition's state to `discard`. */
Transition confirm_transition(const char *title, const char *text, const char *yes,
                              Transition agreed, void (*discard)(void *state));

/* `demo` is the title's background game, which previews each choice. */
Transition modes_open(MatchView *demo);

/* Opens the mode's rules or, if it has none to choose, starts it. */
Transition new_game_choose(Services *services, MatchView *demo, Mode mode);

/* Starts the mode with the rules last chosen, or goes on with today's Daily. */
Transition new_game_start(Services *services, Mode mode);

/* Goes to the title, and opens the map over it, and perhaps the ending over that. */
Transition journey_open_on_title(bool with_ending);
Transition ending_open(const ScreenCall *call);

/* A button's action, which starts or continues today's Daily. */
Transition daily_play(const ScreenCall *call);

/* Buttons of Together's pause and results. The second plays the stage in its argument. */
Transition together_open_stages(const ScreenCall *call);
Transition together_play_next(const ScreenCall *call);
Transition seats_open(const ScreenCall *call);

/* Goes to the title, and opens the Daily's calendar. */
Transition daily_open_on_title(void);

/* The title or, for someone who has never played, the way into the tutorial. */
Transition welcome_or_title(Services *services);

/* Offers to import that file, or gives a toast. No game may be open. */
Transition import_screen_open(Services *services, const char *path);

Transition pad_setup_open(Services *services, int pad);

/* Asks for a name for that profile or, with GUEST, makes a new one for the device to play as. */
Transition name_entry_open(const Services *services, Device device, int renamed);

/* Whether that game is another player's, in which case Continue asks first. */
bool continue_is_anothers(const Services *services, const Setup *game);

/* What Continue calls a game. Returns `text`. */
const char *continue_describe(const Services *services, char text[ITEM_TEXT_SIZE],
                              const StoredGame *game);

/* Goes to the title and opens the group of the `played` puzzle or, with NULL, the groups. */
Transition puzzles_open_on_title(const Services *services, const Rules *played);

/* The viewer takes the playback over. With a mistake it opens there, paused. */
Transition viewer_open(Services *services, const Playback *playback, const Mistake *mistake);

/* It gives a toast if the file cannot be opened. */
Transition viewer_open_file(Services *services, const char *path);

/* The replay of a challenge link. It gives a toast if that is not valid. */
Transition challenge_screen_open(Services *services, const char *path);
/* The same from memory. It leaves `open` as it is after an error. */
Error challenge_screen_of(Services *services, const Bytes *file, Transition *open);

#define RACE_BEST_HELP "Your best game with these rules plays beside you, on its own pieces."
#define REVIEW_HELP "Your three worst drops, each beside a better one."

/* The review takes the playback over. */
Transition review_open(Services *services, const Playback *playback);

Transition lifetime_open(const Scores *scores);

/* Over the screen whose match that is. */
Transition photo_open(MatchView *view);

/* These open over the game screen. */
Transition count_in_open(Play *play);
Transition join_open(Play *play);
Transition pause_open(Play *play);
Transition results_open(Play *play);
