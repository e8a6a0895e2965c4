/* What every screen may use: the settings, the store, the devices, and ways to tell the player
 * things. It knows nothing of screens or of the game in play. */
#pragma once

#include "input/gamepad/gamepads.h"
#include "match/modes/series.h"
#include "net/client/desk.h"
#include "platform/host.h"
#include "store/files/puzzle_shelf.h"
#include "store/settings/profiles.h"
#include "store/store.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/toasts.h"
#include "view/cue.h"

/* Is told of whatever --trace writes a line for. `command` may be NULL. */
typedef struct {
    void (*note)(void *context, int player, const char *command, bool ok);
    void *context;
} Tracer;

enum { MAX_TALLIES = 32 };

typedef struct {
    char player[PLAYER_NAME_SIZE];
    int matches_won;
} Tally;

/* Who is to play Together. */
typedef struct {
    int count; /* 0 until it is chosen */
    Controller players[MAX_SEATS];
    Gravity gravities[MAX_SEATS];
} Team;

/* Versus and Together since the program started. */
typedef struct {
    RoundTerms terms; /* as chosen in the menu */
    Team team;        /* the same */
    PlayerLook guests[DEVICE_COUNT];
    int count;
    Tally tallies[MAX_TALLIES];
} Evening;

/* Online play, which ui/players/visit.h runs. */
typedef struct {
    Client client;
    Transport transport;
    ServerAddress server;          /* for the next room; its origin is empty if none is chosen */
    int64_t key;                   /* of this window */
    char player[PLAYER_NAME_SIZE]; /* the profile that is in the room */
    int64_t began_at;
    bool practising; /* in a game that is only to pass the wait */

    /* The room as it was last looked at, and when each of its members last gave an emote. */
    RoomState seen;
    int64_t spoke_at[MAX_MEMBERS];
    int room_changes;
} OnlineVisit;

/* The shared rankings, which ui/players/rankings.h runs. */
typedef struct {
    Desk desk;
    char player[PLAYER_NAME_SIZE]; /* the profile whose desk that is */
    bool joined;
    bool has_failed; /* since it was last ready, so no game waits for it */
    int64_t opened_at;
    char saved_code[ROOM_CODE_SIZE];
    size_t sent_blocks; /* the bytes of the game's recording that the desk has been given */
} Rankings;

typedef struct {
    Settings settings; /* a change here applies at once, and is saved */
    Saver saver;
    Profiles profiles;
    int edited_profile; /* whose personal settings the menus show */
    Store *store;
    PuzzleShelf shelf;
    const Devices *devices;
    Host host;
    Input input;
    Gamepads gamepads;
    Font *font;

    int64_t now;
    UiFrame frame; /* as last drawn */
    OnlineVisit visit;
    Rankings rankings;

    /* Choices that last until the program ends. */
    Evening evening;
    Controller corners_rival;
    int presses[ACTION_BINDABLE_COUNT]; /* in play, so far */
    bool corners_second, told_recording_ended;

    Toasts toasts;
    Cues cues;             /* the app plays them, and empties the list */
    bool wants_screenshot; /* the app takes it */
    Tracer tracer;
} Services;

/* Changes the settings for this run alone. */
typedef struct {
    void (*apply)(const void *context, Settings *settings);
    const void *context;
} Overrides;

/* Loads the settings and opens the store. `services` starts zeroed, and must not move. */
void services_init(Services *services, const Devices *devices, Font *font, Overrides overrides,
                   IntentSink sink);

/* Once a frame: saves what has changed, and shows any problem with files. */
void services_update(Services *services);

/* Waits until the settings and the games are on the disk. No game may be open. */
void services_save(Services *services);

/* Waits for all saving. Returns false if the file of --record could not be written. */
bool services_free(Services *services);

void services_cue(Services *services, CueKind kind);
void services_trace(Services *services, int player, const char *command, bool ok);

/* A toast. A problem also goes to standard error. */
void services_tell(Services *services, const char *format, ...);
void services_problem(Services *services, const char *format, ...);

/* Shows each message as a problem, and frees the list. */
void services_report(Services *services, Messages *messages);

void services_read_shelf(Services *services);

/* Gives each device the controls of its profile. Call it after any change of who plays on what. */
void services_apply_profiles(Services *services);

/* The name of the device's profile; empty for the guest, and for a `device` below 0. */
const char *services_player_name(const Services *services, Device device);

/* The profile and the progress of whoever used a device last. */
int services_profile(const Services *services);
const Progress *services_progress(const Services *services);

/* The name must have no problem. The device plays as the new player from now on. */
void services_add_player(Services *services, Device device, const char *name);

/* Their games, progress and accounts stay theirs. */
void services_rename_player(Services *services, int profile, const char *name);

/* Gives that player the guest's games, progress and accounts. Returns false, having said why, if it
 * cannot. */
bool services_take_over_guest(Services *services, const char *name);
/* Gives the player `to` the accounts of `from` on servers. */
void services_move_accounts(Services *services, const char *from, const char *to);

/* The Settings in which the menus change that row: the edited profile's if the row is personal, and
 * otherwise the shared ones. A NULL `spec` means the bindings. */
Settings *services_edited(const Services *services, const SettingSpec *spec);
