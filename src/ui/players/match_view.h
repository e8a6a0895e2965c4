/* A Match on the screen, with a slot for each player. It turns what happens in the match into
 * motion, sound, rumble and trace lines. Every well that the window shows is one of these: the game
 * in play, a replay, the bot behind the title and a puzzle's preview. */
#pragma once

#include "ui/players/party_show.h"
#include "ui/players/player_slot.h"

typedef enum { ROLE_BACKDROP, ROLE_WATCHED, ROLE_PLAYED } MatchRole;

/* The player has just been told what Hint or Fit costs. */
typedef struct {
    int player;
    Action action;
    int64_t until;
    int pieces; /* that had locked by then */
} HelpWarning;

/* In a shared well, whoever has last moved the camera keeps it for a moment. */
typedef struct {
    int player;
    int64_t until;
} CameraTurn;

typedef struct {
    Match match;
    Services *services;
    MatchRole role;
    PlayerSlot slots[MAX_PLAYERS];
    int slot_count;
    bool scripted;      /* by the benchmark or a menu, so its camera is not remembered */
    bool devices_apart; /* each slot has a device of its own */

    PartyShow party; /* in a round */
    CameraTurn camera_turn;
    int64_t names_until; /* the tick of the match up to which a shared well names its pieces */
    Splits best;         /* to race against */
    HelpWarning help_warning;
    float banner_room;     /* the most that a banner has needed, so that the well stays put */
    CameraPose orbit_from; /* where the camera was when the lesson began */
} MatchView;

/* `view` starts zeroed, and must not move. Start its match, and then call match_view_reset. */
void match_view_init(MatchView *view, Services *services, MatchRole role);

/* Gives each person a slot to join, if there are several. match_view_reset does this too. */
void match_view_seat_players(MatchView *view);

/* Call whenever the match has been started, or has begun a round. Cameras and devices stay. */
void match_view_reset(MatchView *view);

/* Call when the camera has come to rest. */
void match_view_remember_camera(const MatchView *view);

/* The bindings that apply while it is the game in play. */
ControlSet match_view_controls(const MatchView *view);

/* How many wells are on the screen. */
static inline int match_view_wells(const MatchView *view)
{
    return match_shares_well(&view->match) ? 1 : view->slot_count;
}

/* The slot whose piece and camera the device steers, or -1. */
int match_view_slot_of(const MatchView *view, Device device);

/* The slot that every device steers, unless they are apart: the first person's. */
int match_view_own_slot(const MatchView *view);

/* Whether that well has overflowed in a round. */
bool match_view_is_out(const MatchView *view, int player);

/* Whether every person in the round is out, and has had a moment to see it. */
bool match_view_only_bots_left(const MatchView *view);

/* The first person who is still playing and has no device, or -1. */
int match_view_empty_slot(const MatchView *view);

/* Gives that player's well or seat to a person or to the bot. A seat may also be emptied. Returns
 * false if the game refuses. */
bool match_view_hand_over(MatchView *view, int player, Controller controller);

/* For a shared well: the pictures of its seats. */
void match_view_seat_pictures(const MatchView *view, SeatPicture seats[MAX_SEATS]);

/* Sends a command that takes effect now. */
bool match_view_send(MatchView *view, int player, MatchCommand command);

/* Moves the pictures on, but not the match. */
void match_view_pass_time(MatchView *view, int64_t micros);

/* Once a frame while the game runs: searches for hints, and shows them. */
void match_view_think(MatchView *view);

/* Starts the view on a replay, which it takes over. */
void match_view_watch(MatchView *view, Services *services, const Playback *playback);
