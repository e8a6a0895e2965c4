/* If you change more than a stage's words, add its new edition to match/journey/editions.c. */
#include "match/journey/stages.h"

#include "match/modes/modes.h"

#include <assert.h>

#define WELL(width, depth, height)                                                                 \
    {                                                                                              \
        .x = (width), .z = (depth), .y = (height)                                                  \
    }
#define SECONDS(count) ((count)*TICKS_PER_SECOND)

static void tide(Rules *rules)
{
    rules->rubble.tide_ticks = SECONDS(20);
    rules->rubble.warning_ticks = SECONDS(5);
}

static void blind(Rules *rules)
{
    rules->preview = 0;
    rules->hold = false;
}

/* The top layer of the drawing is only the overhang. */
static void lidded(Rules *rules)
{
    rules->rubble.start_layers--;
}

static void quickening(Rules *rules)
{
    rules->cubes_per_level = 2 * rules->well.x * rules->well.z;
}

static void duel(Rules *rules)
{
    MODES[MODE_VERSUS].finish(rules);
    rules->rubble.overtime_ticks = SECONDS(150);
}

static void instant_gravity(Rules *rules)
{
    rules->fall_micros[rules->start_level] = 0;
    rules->lock_ticks = SECONDS(3) / 2;
}

static void launch(Rules *rules)
{
    rules->cubes_per_level = 4 * rules->well.x * rules->well.z;
}

/* clang-format off */
static const Stage STAGES[STAGE_COUNT] = {
    /* Meadow: flat pieces. */
    {"First Shoots", "Nothing falls until you drop it. You can also tip it over.",
     WELL(4, 4, 14), 0, {GOAL_LAYERS, 6}, RANK_BY_PIECES, 46, 40,
     .set = SET_FLAT, {"cube", "domino", "I3", "O"}, .controls = TEACH_MOVE | TEACH_DROP},
    {"Crooked Twigs", "Turn each bent piece until it fits against the others.",
     WELL(4, 4, 12), 0, {GOAL_LAYERS, 8}, RANK_BY_PIECES, 52, 47,
     .set = SET_FLAT, {"cube", "domino", "L3", "T", "L"}, .controls = TEACH_SPIN},
    {"Rabbit Holes", "Tip pieces over, and stand them in the burrows.",
     WELL(4, 4, 18), 0, {GOAL_LAYERS, 11}, RANK_BY_PIECES, 48, 41,
     .set = SET_FLAT, {"domino", "I3", "L3"},
     {".##. #### #.## ###.",
      ".##. #### #.## ###.",
      ".##. #### #.## ###.",
      ".### #### #.## ###.",
      ".### #### #.## ###.",
      ".### #### #.## ###."}, .controls = TEACH_TIP},
    {"Falling Leaves", "Now pieces fall by themselves, and lock soon after landing.",
     WELL(4, 4, 14), 1, {GOAL_LAYERS, 8}, RANK_BY_TIME, 150, 100,
     .set = SET_FLAT, .controls = TEACH_DROP},

    /* Harbour: pieces that are not flat, and tucks. */
    {"Anchors", "Sink one leg of the tripod, or stand it in a corner.",
     WELL(4, 4, 12), 1, {GOAL_LAYERS, 10}, RANK_BY_PIECES, 53, 49,
     .set = SET_EXTENDED, {"domino", "L3", "O", "L", "tripod"}, .controls = TEACH_TIP},
    {"Port and Starboard", "When a twisted piece has no place, keep it in Hold.",
     WELL(4, 4, 14), 1, {GOAL_LAYERS, 11}, RANK_BY_TIME, 140, 105,
     .set = SET_EXTENDED, {"domino", "L3", "O", "screw-left", "screw-right"}, .controls = TEACH_HOLD},
    {"Under the Pier", "Lower a piece beside the planks, then slide it under.",
     WELL(5, 5, 14), 0, {GOAL_RUBBLE, 6}, RANK_BY_PIECES, 44, 40,
     .set = SET_FLAT, {"cube", "domino", "I3", "L3", "O"},
     {"##### ..... ..... ..... .....",
      "#...# ..... ..... ..... .....",
      "##### ##### ..... ..... .....",
      "##### #...# ..... ..... .....",
      "##### ##### ##### ..... .....",
      "##### ##### #...# ..... ....."}, .controls = TEACH_SOFT_DROP},
    {"High Tide", "Rubble rises from below every 20 seconds. Stay afloat.",
     WELL(4, 4, 16), 1, {GOAL_TICKS, SECONDS(150)}, RANK_BY_SCORE, 4500, 7500,
     .set = SET_EXTENDED, {"domino", "I3", "L3", "T", "L", "tripod"}, .finish = tide},

    /* Desert: digging, and wells of other sizes. */
    {"Shifting Sands", "Dig to the floor. Keep the next layer's gaps uncovered.",
     WELL(5, 5, 14), 1, {GOAL_RUBBLE, 5}, RANK_BY_TIME, 95, 50,
     .set = SET_EXTENDED, {"cube", "domino", "L3", "T", "L", "tripod"}, .finish = mode_lay_rubble,
     .controls = TEACH_XRAY},
    {"The Narrow Tomb", "In so narrow a well, every piece touches a wall.",
     WELL(3, 3, 16), 1, {GOAL_LAYERS, 22}, RANK_BY_TIME, 120, 90,
     .set = SET_EXTENDED, {"domino", "I3", "L3", "T", "L", "tripod"}, .controls = TEACH_ORBIT},
    {"Mirage", "Clear layers so that not one cube is left.",
     WELL(3, 4, 12), 1, {GOAL_SWEEPS, 7}, RANK_BY_PIECES, 56, 44,
     .set = SET_FLAT, {"cube", "domino", "L3"}, .controls = TEACH_HOLD},
    {"The Pyramid", "Build round the pyramid, and open its hidden chambers.",
     WELL(7, 7, 12), 1, {GOAL_RUBBLE, 4}, RANK_BY_TIME, 85, 55,
     .set = SET_TETRA, {0},
     {"....... ....... ....... ...#... ....... ....... .......",
      "....... ....... ..###.. ..###.. ..###.. ....... .......",
      "....... .#####. .#####. .#...#. .#####. .#####. .......",
      "####### ####### ##...## ####### ##...## ####### #######"},
     .controls = TEACH_XRAY | TEACH_ORBIT},

    /* Peak: big clears. */
    {"Two Steps Up", "Clear two layers with one piece: that is a double.",
     WELL(4, 4, 14), 2, {GOAL_DOUBLES, 5}, RANK_BY_PIECES, 62, 52,
     .set = SET_EXTENDED, {"domino", "I3", "L3", "O", "L"}},
    {"Avalanche", "Clear with two pieces in a row: that is a combo.",
     WELL(3, 4, 14), 2, {GOAL_COMBOS, 6}, RANK_BY_TIME, 100, 70,
     .set = SET_EXTENDED, {"domino", "I3", "L3", "O", "L"}},
    {"The Crevasse", "Clear four layers with the long bar: that is a quad.",
     WELL(4, 4, 18), 2, {GOAL_QUADS, 3}, RANK_BY_PIECES, 70, 52,
     .set = SET_EXTENDED, {"cube", "domino", "L3", "I", "O"},
     {"#### #### #### ###.",
      "#### #### #### ###.",
      "#### #### #### ###.",
      "#### #### #### ###."}, .controls = TEACH_HOLD},
    {"Whiteout", "No next pieces and no Hold. Keep a place for every shape.",
     WELL(5, 5, 14), 3, {GOAL_LAYERS, 12}, RANK_BY_TIME, 120, 92,
     .set = SET_TETRA, .finish = blind},

    /* City: spins, speed and a rival. */
    {"Turnkey", "Lower the T on end, then tip it over under the ledge.",
     WELL(5, 5, 20), 0, {GOAL_SPINS, 5}, RANK_BY_TIME, 75, 40,
     .set = SET_EXTENDED, {"cube", "domino", "I", "O", "T"},
     {"..... ..... ..... ..... ##...",
      "##### ##### ##### ##### #...#",
      "##### ##### ##### ##### ##.##",
      "##### ##### ##### ##### #...#",
      "##### ##### ##### ##### ##.##",
      "##### ##### ##### ##### #...#",
      "##### ##### ##### ##### ##.##",
      "##### ##### ##### ##### #...#",
      "##### ##### ##### ##### ##.##",
      "##### ##### ##### ##### #...#",
      "##### ##### ##### ##### ##.##",
      "##### ##### ##### ##### #...#",
      "##### ##### ##### ##### ##.##"}, lidded, .controls = TEACH_SOFT_DROP | TEACH_TIP},
    {"Bright Lights", "Quads and spins score most, and more when in a row.",
     WELL(4, 4, 16), 3, {GOAL_SCORE, 30000}, RANK_BY_TIME, 105, 70,
     .set = SET_TETRA},
    {"Rush Hour", "Every second layer makes the pieces fall faster.",
     WELL(5, 5, 12), 3, {GOAL_LAYERS, 18}, RANK_BY_SCORE, 50000, 110000,
     .set = SET_TETRA, .finish = quickening},
    {"Rooftop Duel", "Big clears send rubble to your rival. Bury the bot first.",
     WELL(5, 5, 12), 2, {GOAL_NONE, 0}, RANK_BY_TIME, 140, 80,
     .set = SET_TETRA, .finish = duel, .rival = SKILL_MEDIUM},

    /* Orbit: five cubes, at speed. */
    {"Solar Panels", "Flat pieces of five cubes need room. Plan two ahead.",
     WELL(6, 6, 12), 2, {GOAL_LAYERS, 14}, RANK_BY_PIECES, 122, 115,
     .set = SET_EXTENDED, {"domino", "L3", "I5", "L5", "N5", "P5", "T5", "U5", "V5", "Y5"}},
    {"Debris Field", "Any shape of up to five cubes may come.",
     WELL(5, 5, 14), 4, {GOAL_LAYERS, 22}, RANK_BY_TIME, 120, 92,
     .set = SET_EXTENDED},
    {"Event Horizon", "Pieces land at once. Keep the middle high, and slide down.",
     WELL(5, 5, 12), 11, {GOAL_LAYERS, 20}, RANK_BY_TIME, 120, 92,
     .set = SET_TETRA, .finish = instant_gravity},
    {"Lift-off", "Every shape, faster and faster, until the ship is whole.",
     WELL(5, 5, 14), 6, {GOAL_LAYERS, 28}, RANK_BY_TIME, 150, 115,
     .set = SET_EXTENDED, .finish = launch},
};
/* clang-format on */

const Stage *stage_numbered(int number)
{
    assert(number >= 1 && number <= LAST_STAGE);
    return &(stage_is_for_team(number) ? TEAM_STAGES : STAGES)[stage_shown_number(number) - 1];
}
