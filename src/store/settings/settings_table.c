#include "replay/round_terms.h"
#include "store/settings/settings.h"

const SectionName SECTION_NAMES[SECTION_COUNT] = {
    [SECTION_HANDLING] = {"handling", "Handling"},
    [SECTION_CAMERA] = {"camera", "Camera"},
    [SECTION_AIDS] = {"aids", "Aids"},
    [SECTION_LOOK] = {"look", "Text and look"},
    [SECTION_DISPLAY] = {"display", "Display"},
    [SECTION_SOUND] = {"sound", "Sound"},
    [SECTION_GAMEPAD] = {"gamepad", "Gamepad"},
    [SECTION_GAME] = {"game", "Game"},
    [SECTION_VIEW] = {"view", "View"},
    [SECTION_WINDOW] = {"window", "Window"},
    [SECTION_PROGRESS] = {"progress", "Progress"},
    [SECTION_PLAYER] = {"player", "Player"},
    [SECTION_DEVICES] = {"devices", "Devices"},
    [SECTION_FILE] = {"file", "File"},
};

static const char *const OFF_ON[] = {"off", "on"};
static const char *const SCHEMES[TURN_SCHEME_COUNT] = {"screen", "world", "piece"};
static const char *const THEMES[THEME_COUNT] = {"midnight", "ember", "contrast"};
static const char *const WORLD_NAMES[WORLD_COUNT] = {WORLD_NAME_LIST};
static const char *const QUALITIES[QUALITY_COUNT] = {"auto", "low", "high"};
static const char *const VIEWS[] = {"close", "whole", "top", "side"}; /* by ViewKind */
static const char *const LAYOUTS[PAD_LAYOUT_COUNT] = {"standard", "easy", "expert", "original"};
static const char *const MOTIONS[] = {"auto", "on", "off"}; /* by ReducedMotion */
static const char *const GLYPHS[GLYPHS_COUNT] = {"auto", "xbox", "playstation", "nintendo",
                                                 "steam_deck"};
static const char *const CONFIRMS[CONFIRM_COUNT] = {"auto", "south", "east"};

/* The piece sets that the menus offer: any of PIECE_SET_NAMES but those for a flat well. */
static const char *const MENU_SETS[] = {"tetra", "flat", "basic", "extended"};

/* In the order of view/party/mascot.c. */
static const char *const COLOURS[1 + PLAYER_COLOUR_COUNT] = {
    "auto", "orange", "green", "sky", "pink", "yellow", "violet", "teal", "white"};
static const char *const MASCOTS[1 + MASCOT_COUNT] = {"auto", "fox", "frog",   "robot", "rabbit",
                                                      "duck", "owl", "dragon", "bear"};

static const char *const SPRINTS[] = {"5", "10", "20"};

static const int INTERVALS[] = {5,  10,  17,  25,  33,  40,  50,  60,  70,
                                85, 100, 125, 150, 200, 300, 500, 1000};
static const int DROP_SPEEDS[] = {2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 90, 120, 240};
static const int TEXT_SIZES[] = {75, 100, 125, 150}; /* few, as each step moves the menu */
static const int FRAME_CAPS[] = {20, 30, 40, 50, 60, 75, 90, 120, 144, 165, 240, 360, 500, 1000};

#define AT(field) offsetof(Settings, field)
#define CHOICE(list, ...)                                                                          \
    SETTING_CHOICE, 0, (int)(sizeof(list) / sizeof *(list)) - 1,                                   \
        .names = (list), .labels = (const char *const[sizeof(list) / sizeof *(list)])              \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define SPECIAL(name, label) .special_name = (name), .special_label = (label)
#define SWITCH_OF(off, on)                                                                         \
    SETTING_SWITCH, 0, 1, .names = OFF_ON, .labels = (const char *const[])                         \
    {                                                                                              \
        off, on                                                                                    \
    }
#define SWITCH SWITCH_OF("Off", "On")
#define INVERSION SWITCH_OF("Normal", "Inverted")
#define NUMBER(low, high, by, suffix) SETTING_NUMBER, (low), (high), .step = (by), .unit = (suffix)
#define PERCENT(low, high, by) NUMBER(low, high, by, "%")
#define POSITION NUMBER(-32768, 32767, 1, ""), SPECIAL("auto", "Auto"), .special = UNPLACED
#define PAD_ROW(key, index)                                                                        \
    {                                                                                              \
        SECTION_DEVICES, key, "Gamepad", "A gamepad that starts as this player; 0 for none.",      \
            AT(devices.pads[index]), NUMBER(0, 1 << 30, 1, "")                                     \
    }

/* clang-format off */
const SettingSpec SETTING_SPECS[] = {
    {SECTION_HANDLING, "repeat_delay_ms", "Repeat delay",
     "How long you press a move before it repeats.",
     AT(handling.repeat_delay_ms), NUMBER(0, 1000, 10, " ms")},
    {SECTION_HANDLING, "repeat_interval_ms", "Repeat interval",
     "The time between repeats; 0 slides to the wall.",
     AT(handling.repeat_interval_ms), NUMBER(0, 1000, 0, " ms"), .stops = INTERVALS,
     SPECIAL("instant", "Instant")},
    {SECTION_HANDLING, "soft_drop_speed", "Lowering speed",
     "How fast the piece falls while you keep Lower pressed.",
     AT(handling.soft_drop_speed), NUMBER(1, 240, 0, " cells/s"), .stops = DROP_SPEEDS},
    {SECTION_HANDLING, "turn_scheme", "Turn relative to",
     "Whose left and right a turn follows: the screen's, the well's or the piece's.",
     AT(handling.turn_scheme), CHOICE(SCHEMES, "Screen", "Well", "Piece")},
    {SECTION_HANDLING, "held_turns", "Early turns",
     "A turn, or Hold, that you keep pressed acts on each new piece.",
     AT(handling.held_turns), SWITCH},
    {SECTION_HANDLING, "carry_repeat", "Keep moving",
     "A move that you keep pressed goes on with the next piece.",
     AT(handling.carry_repeat), SWITCH},
    {SECTION_HANDLING, "carry_soft_drop", "Keep lowering",
     "Lower, if you keep it pressed, goes on with the next piece.",
     AT(handling.carry_soft_drop), SWITCH},
    {SECTION_HANDLING, "assists", "Assists",
     "Hint and Fit. Switch them off so that no slip can use them.",
     AT(handling.assists), SWITCH},

    {SECTION_CAMERA, "speed", "Speed", "How fast the camera orbits.",
     AT(view.camera.speed), PERCENT(20, 300, 10)},
    {SECTION_CAMERA, "invert_x", "Stick left/right",
     "Which way a stick or the keys orbit round the well.",
     AT(view.camera.stick.invert_x), INVERSION},
    {SECTION_CAMERA, "invert_y", "Stick up/down",
     "Which way a stick or the keys orbit over the well.",
     AT(view.camera.stick.invert_y), INVERSION},
    {SECTION_CAMERA, "drag_invert_x", "Drag left/right",
     "Which way the mouse or fingers orbit round the well.",
     AT(view.camera.drag.invert_x), INVERSION},
    {SECTION_CAMERA, "drag_invert_y", "Drag up/down",
     "Which way the mouse or fingers orbit over the well.",
     AT(view.camera.drag.invert_y), INVERSION},
    {SECTION_CAMERA, "field_of_view", "Field of view", "Wider gives stronger perspective.",
     AT(view.camera.field_of_view), NUMBER(20, 60, 5, "\xC2\xB0")},
    {SECTION_CAMERA, "coast", "Glide", "A quick drag carries on a little when you let go.",
     AT(view.camera.coast), SWITCH},

    {SECTION_AIDS, "ghost", "Ghost", "Shows where the piece will land.",
     AT(view.aids.ghost), SWITCH},
    {SECTION_AIDS, "guide_lines", "Guide lines", "Lines from the piece down to where it lands.",
     AT(view.aids.guide_lines), SWITCH},
    {SECTION_AIDS, "wall_shadows", "Wall shadows", "The piece's shape on the far walls.",
     AT(view.aids.wall_shadows), SWITCH},
    {SECTION_AIDS, "bury_marks", "Gap warnings", "Marks the empty cells that a drop would cover.",
     AT(view.aids.bury_marks), SWITCH},
    {SECTION_AIDS, "clear_preview", "Clear preview", "Lights the layers that a drop would clear.",
     AT(view.aids.clear_preview), SWITCH},
    {SECTION_AIDS, "layer_maps", "Layer maps", "The layers that can still be filled, from above.",
     AT(view.aids.layer_maps), SWITCH},
    {SECTION_AIDS, "fade_blockers", "See through", "Cuts away what hides the piece or its landing.",
     AT(view.aids.fade_blockers), SWITCH},
    {SECTION_AIDS, "compass", "Compass", "Shows which way each move goes.",
     AT(view.aids.compass), SWITCH},
    {SECTION_AIDS, "turn_guide", "Turn guide", "Shows what each turn will do.",
     AT(view.aids.turn_guide), SWITCH},
    {SECTION_AIDS, "controls", "Controls", "A reminder of the controls during play.",
     AT(view.aids.controls), SWITCH},
    {SECTION_AIDS, "fade_outgrown", "Fade reminders",
     "Fades the reminders of controls that you know.",
     AT(view.aids.fade_outgrown), SWITCH},
    {SECTION_AIDS, "coach", "Coach", "In Practice, shows a better place after a poor drop.",
     AT(coach), SWITCH},
    {SECTION_AIDS, "figures", "Live figures", "Your pace, presses, needless turns and buried gaps, as you play.",
     AT(figures), SWITCH},

    {SECTION_LOOK, "ui_scale", "Text size", "The size of menus, text and panels.",
     AT(view.ui_scale), PERCENT(75, 150, 0), .stops = TEXT_SIZES},
    {SECTION_LOOK, "theme", "Theme", "The colours of the well and its layers.",
     AT(view.theme), CHOICE(THEMES, "Midnight", "Ember", "Contrast")},
    {SECTION_LOOK, "world", "World", "Where the well stands. The Journey leads to more of them.",
     AT(view.world), CHOICE(WORLD_NAMES, WORLD_LABEL_LIST)},
    {SECTION_LOOK, "reduced_motion", "Reduced motion",
     "No shake, flashes or sparks. Auto follows your system's setting.",
     AT(reduced_motion), CHOICE(MOTIONS, "Auto", "On", "Off")},
    {SECTION_LOOK, "patterns", "Patterns", "Tells layers apart by pattern as well as colour.",
     AT(view.aids.patterns), SWITCH},

    {SECTION_DISPLAY, "fullscreen", "Fullscreen", "Fills the monitor that the window is on.",
     AT(display.fullscreen), SWITCH},
    {SECTION_DISPLAY, "quality", "Quality", "Auto follows this machine's speed. Low is plainer.",
     AT(view.quality), CHOICE(QUALITIES, "Auto", "Low", "High")},
    {SECTION_DISPLAY, "vsync", "Vsync", "Waits for the display, so that the picture never tears.",
     AT(display.vsync), SWITCH},
    {SECTION_DISPLAY, "frame_cap", "Frame cap", "The most frames to draw in a second.",
     AT(display.frame_cap), NUMBER(20, 1000, 0, " fps"), .stops = FRAME_CAPS,
     SPECIAL("display", "As the screen")},

    {SECTION_SOUND, "master", "Volume", "All sound.", AT(volumes.master), PERCENT(0, 100, 5)},
    {SECTION_SOUND, "effects", "Effects", "Moves, landings, clears and menus.",
     AT(volumes.effects), PERCENT(0, 100, 5)},
    {SECTION_SOUND, "music", "Music", "The music alone.", AT(volumes.music), PERCENT(0, 100, 5)},

    {SECTION_GAMEPAD, "layout", "Layout",
     "Easy has Fit on a button. Expert can turn twice in one press. Original is as in 2.0.",
     AT(pad_layout), CHOICE(LAYOUTS, "Standard", "Easy", "Expert", "Original")},
    {SECTION_GAMEPAD, "move_dead_zone", "Left dead zone", "Raise it if the piece moves by itself.",
     AT(handling.move_dead_zone), PERCENT(5, 80, 5)},
    {SECTION_GAMEPAD, "camera_dead_zone", "Right dead zone", "Raise it if the camera drifts.",
     AT(handling.camera_dead_zone), PERCENT(5, 80, 5)},
    {SECTION_GAMEPAD, "rumble", "Rumble", "On a drop, a clear and the end of a game.",
     AT(rumble), PERCENT(0, 100, 10), SPECIAL("off", "Off")},
    {SECTION_GAMEPAD, "glyphs", "Button symbols", "How prompts show the pad's buttons.",
     AT(glyphs), CHOICE(GLYPHS, "Auto", "Xbox", "PlayStation", "Nintendo", "Steam Deck")},
    {SECTION_GAMEPAD, "confirm", "Confirm button",
     "In menus. Auto is A, or the cross, wherever the pad has it.",
     AT(confirm), CHOICE(CONFIRMS, "Auto", "Bottom", "Right")},

    {SECTION_GAME, "width", "Width", "Cells from left to right.",
     AT(game.width), NUMBER(MIN_SIDE, MAX_SIDE, 1, "")},
    {SECTION_GAME, "depth", "Depth", "Cells from front to back.",
     AT(game.depth), NUMBER(MIN_SIDE, MAX_SIDE, 1, "")},
    {SECTION_GAME, "height", "Height", "Layers below the rim.",
     AT(game.height), NUMBER(MIN_HEIGHT, MAX_HEIGHT, 1, "")},
    {SECTION_GAME, "pieces", "Pieces", "The shapes that are dealt.",
     AT(game.set), CHOICE(MENU_SETS, "Four cubes", "Flat shapes", "Bent shapes", "1 to 5 cubes")},
    {SECTION_GAME, "level", "Level", "How fast the pieces fall at the start.",
     AT(game.level), NUMBER(0, MAX_LEVEL, 1, ""), SPECIAL("none", "No gravity")},
    {SECTION_GAME, "preview", "Next pieces", "How many of the coming pieces are shown.",
     AT(game.preview), NUMBER(0, MAX_PREVIEW, 1, "")},
    {SECTION_GAME, "hold", "Hold", "Whether a piece may be put by for later.",
     AT(game.hold), SWITCH},
    {SECTION_GAME, "randomizer", "Order", "Shuffled deals every shape once before any comes again.",
     AT(game.randomizer), CHOICE(RANDOMIZER_NAMES, "Shuffled", "Random")},
    {SECTION_GAME, "sprint_layers", "Goal", "How many layers a Sprint takes.",
     AT(sprint), CHOICE(SPRINTS, "5 layers", "10 layers", "20 layers")},

    {SECTION_VIEW, "kind", "View", "As the camera was last left.", AT(last_view.kind), CHOICE(VIEWS, "Close", "Whole", "Top", "Side")},
    {SECTION_VIEW, "turn", "Turn", "Degrees round from that view.",
     AT(last_view.turn), NUMBER(-90, 90, 1, "")},
    {SECTION_VIEW, "tilt", "Tilt", "Degrees up from that view.",
     AT(last_view.tilt), NUMBER(-90, 90, 1, "")},
    {SECTION_VIEW, "size", "Size", "How far it was zoomed in.", AT(last_view.size), PERCENT(50, 334, 1)},

    {SECTION_WINDOW, "width", "Width", "As the window was last left.",
     AT(window.width), NUMBER(320, 16384, 1, "")},
    {SECTION_WINDOW, "height", "Height", "As the window was last left.",
     AT(window.height), NUMBER(240, 16384, 1, "")},
    {SECTION_WINDOW, "x", "Left edge", "Auto leaves it to the desktop.", AT(window.x), POSITION},
    {SECTION_WINDOW, "y", "Top edge", "Auto leaves it to the desktop.", AT(window.y), POSITION},

    {SECTION_PROGRESS, "tutorial_offered", "Tutorial offered", "Off offers the tutorial again.",
     AT(tutorial_offered), SWITCH},
    {SECTION_PROGRESS, "rankings_offered", "Rankings offered", "Off offers them again with the Daily.",
     AT(rankings_offered), SWITCH},
    {SECTION_PROGRESS, "controls_learned", "Controls learned", "0 brings back every reminder.",
     AT(controls_learned), NUMBER(0, 1048575, 1, "")},

    {SECTION_PLAYER, "colour", "Colour", "Yours in Versus, unless someone else has it first.",
     AT(look.colour),
     CHOICE(COLOURS, "Any", "Orange", "Green", "Sky", "Pink", "Yellow", "Violet", "Teal", "White")},
    {SECTION_PLAYER, "mascot", "Mascot", "It stands by your well in Versus.",
     AT(look.mascot),
     CHOICE(MASCOTS, "Any", "Fox", "Frog", "Robot", "Rabbit", "Duck", "Owl", "Dragon", "Bear")},

    {SECTION_DEVICES, "keyboard", "Keyboard", "The keyboard starts as this player.",
     AT(devices.keyboard), SWITCH},
    PAD_ROW("pad_1", 0), PAD_ROW("pad_2", 1), PAD_ROW("pad_3", 2), PAD_ROW("pad_4", 3),

    {SECTION_FILE, "format", "Format", "Without this line, the file is read as one from 2.0.0.",
     AT(format), NUMBER(SETTINGS_FORMAT, 99, 1, "")},
};
/* clang-format on */

const int SETTING_COUNT = sizeof SETTING_SPECS / sizeof *SETTING_SPECS;
