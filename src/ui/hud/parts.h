/* The parts of the head-up display, one file each. Four panels stand round a well: hold, the goal,
 * the next pieces and the layer maps. The rest appears when it is needed. */
#pragma once

#include "ui/players/learning.h"
#include "ui/players/match_view.h"
#include "ui/players/player_label.h"
#include "ui/players/well_style.h"
#include "ui/widgets/menu.h"

typedef enum {
    HUD_NONE,    /* the well alone */
    HUD_SEAT,    /* in a round, the well with only its player's card */
    HUD_WATCHER, /* without the guides to the controls */
    HUD_PLAYER,
    HUD_RIVAL, /* one of several players: no reminders */
} HudKind;

typedef struct {
    Cells cells;
    Rect box;
    float cube; /* in units, at most */
    Colour colour;
    uint8_t pattern;
} Miniature;

/* They are drawn together, last, in one draw call. */
typedef struct {
    int count;
    Miniature at[MAX_LISTED_PIECES + 12];
} Miniatures;

/* What the parts draw from. */
typedef struct {
    const MatchView *view;
    int player;
    MatchStatus status;
    bool hidden;        /* the well is drawn empty */
    bool has_banner;    /* it is this well's to draw */
    bool has_name;      /* over the well, since there are two */
    bool in_play;       /* a round that people are playing, with no menu over it */
    Rect *mascot_boxes; /* by player; a card leaves its mascot to be drawn with the others, last */
    Rect *rival;        /* if not NULL, receives a place for the other well beside this one */

    /* hud_draw fills in the rest. */
    const PlayerSlot *slot;
    const Layout *layout;
    const WellStyle *style;
    WellDrawContext context;
    Point tops[MAX_SEATS]; /* in a shared well, just above each piece; 0 for none */
    Prompts prompts;
    Device device;
    TurnScheme scheme;
    Orientation frame; /* x is the player's right, and z toward the player */
    Miniatures *miniatures;
    bool has_hold, has_compass, has_turn_guide;
    bool is_steered, takes_clicks;
    PointerKind pointer; /* that this player uses, whose controls then replace the reminders */
    UiFrame *ui_frame;
} Hud;

/* In units. */
enum { PANEL_PADDING = 10, CAPTION = 24, TURN_GUIDE_HEIGHT = 184 };

/* The well of `hud.player`, with its display. */
void hud_draw(UiFrame *frame, Hud hud, Rect area, HudKind kind);

/* A game beside a replay or a better placement, and all the wells of a round. */
void hud_draw_pair(UiFrame *frame, Hud hud, Rect area, HudKind kind);
void hud_draw_round(UiFrame *frame, Hud hud, Rect area, HudKind kind);

/* A shared well: as one player's, if only one person plays or one has a pointer, and otherwise
 * between a card for each. */
void hud_draw_team(UiFrame *frame, Hud hud, Rect area, HudKind kind);

/* The steps of hud_draw, for that. The first fills in all but the `context`, and the second draws
 * the well and fills in that. */
void hud_prepare(UiFrame *frame, Hud *hud, HudKind kind);
void hud_draw_scene(Hud *hud, Rect viewport);

/* A seat's name, next pieces and hold, and what it most needs to know. It fills the box. */
void hud_team_card(const Hud *hud, Rect box);

/* At the start, and when someone has come or gone, each piece bears its player's name. A name that
 * would cover anything, such as `words`, is left out. */
void hud_name_tags(const Hud *hud, Rect words);

/* What the others, or the team's goal, mean for this player just now, or NULL. */
const char *hud_team_note(const Hud *hud, char text[ITEM_TEXT_SIZE]);

/* The parts of a round. The card stands at the bottom of its room, and returns what it takes. */
Rect hud_seat(const Hud *hud, Rect room);
void hud_mascots(const UiFrame *frame, const MatchView *view, int player, Rect box);
void hud_knockout(const Hud *hud, Rect area, Rect viewport, Rect seat);
void hud_attacks(const UiFrame *frame, const MatchView *view);

/* Cuts the banner's room off the top of the area, also once the banner has gone. */
void hud_banner(UiFrame *frame, const Hud *hud, Rect *area);

/* Cuts their strip off the bottom of the area. */
void hud_figures(UiFrame *frame, const Figures *figures, Rect *area);

/* What to call the player of that well. */
static inline const char *hud_name(const Hud *hud)
{
    if (match_compared(&hud->view->match)) return hud->player ? "Better" : "As played";
    return player_label(hud->view, hud->player);
}

/* With more than two wells of equal size, each shows only what its player cannot do without. */
static inline bool hud_is_crowded(const Hud *hud)
{
    return match_view_wells(hud->view) > 2 && hud->view->devices_apart;
}

/* Between two panels. */
static inline float hud_gap(const Layout *layout)
{
    return (layout_is_small(layout) ? 5.0F : 12.0F) * layout->unit;
}

/* Between a panel's edge and what is in it. */
static inline float hud_padding(const Layout *layout)
{
    return (layout_is_small(layout) ? 0.6F : 1) * PANEL_PADDING * layout->unit;
}

/* These fill the box. */
void hud_hold(const Hud *hud, Rect box);
void hud_next(const Hud *hud, Rect box);

/* The height that the next pieces would like in a column, in units; 0 if there are none. */
float hud_next_units(const Game *game);

/* Writes a note in the middle of the box. Returns false, and writes nothing, if it is too long. */
bool hud_write_if_it_fits(const Hud *hud, Rect box, const char *text);

/* A coming or a held piece, with cubes of at most so many units. */
void hud_add_piece(const Hud *hud, Shape shape, Rect box, float cube, bool dim);
void hud_add_miniature(const Hud *hud, Miniature miniature);
void hud_draw_miniatures(const Hud *hud);

/* At the top of the room, as much of it as fits. Returns its panel. */
Rect hud_goal(const Hud *hud, Rect room);

/* At the top left of the well: what a drop would do, what a clear was worth, a hint or a warning.
 * Returns the part of the room that it has used. */
Rect hud_messages(const Hud *hud, Rect room);

/* Only those that are for a whole team. */
Rect hud_team_messages(const Hud *hud, Rect room);

/* These stand at the bottom of the room. The first two cut their height off it. */
void hud_turn_guide(const Hud *hud, Rect *room);
void hud_legend(const Hud *hud, Rect *room);
void hud_maps(const Hud *hud, Rect room);
void hud_compass(const Hud *hud, Rect room);

/* Every control, at the left of the area, while the player holds the one that asks for them. */
void hud_all_controls(const Hud *hud, Rect area);

/* The ways that the piece can lie, and its other turns. */
typedef struct {
    Rect panel, lies, turns;
    int columns;    /* of the lies; with 1, each part is a single button for its next choice */
    bool captioned; /* there is room above each part */
} Tray;

void hud_tray(const Hud *hud, const Tray *tray);

/* Pause, More and whatever else matters now, in one row. More opens above it, within `area`.
 * Returns the card of More, which is empty while that is shut. */
Rect hud_buttons(const Hud *hud, Rect row, Rect area);
void hud_drop(const Hud *hud, Rect box);

/* Draws the backing of something to press, which lights up under a pointer. */
void hud_pressable(const Hud *hud, Canvas *canvas, Hotspot spot, bool on);

/* Of the reminder of those controls: low once they are outgrown, until the player hesitates. */
float hud_reminder_opacity(const Hud *hud, ControlGroup group);

/* The Corners board, with the scores and the state of play above it and the controls below. */
void corners_hud_draw(UiFrame *frame, const MatchView *view, Rect area, bool behind_menu);
