/* Together's campaign. If you change more than a stage's words, add its new editions to
 * match/journey/editions.c. */
#include "match/journey/stages.h"

static void apart(Rules *rules)
{
    rules->team.deals_apart = 1;
    rules->rubble.start_layers = rules->goal.amount;
    rules->rubble.start_gaps = rules->well.x * rules->well.z / CELLS_PER_GAP;
}

static void roped(Rules *rules)
{
    rules->team.rope = 2;
}

static void tide(Rules *rules)
{
    rules->rubble.tide_ticks = 40 * TICKS_PER_SECOND;
    rules->rubble.warning_ticks = 5 * TICKS_PER_SECOND;
}

/* Each has the well for its number of players, so a layer takes any team about as long. */
/* clang-format off */
const Stage TEAM_STAGES[TEAM_STAGE_COUNT] = {
    {"Many Hands", "A team layer has a cube from every player in it.",
     .level = 1, {GOAL_TEAM_LAYERS, 4}, RANK_BY_TIME, 110, 60,
     .set = SET_FLAT, .controls = TEACH_MOVE | TEACH_DROP},
    {"Heave Ho", "Count to three and all drop at once, burying no gap.",
     .level = 1, {GOAL_TEAM_DROPS, 20}, RANK_BY_TIME, 90, 50,
     .set = SET_EXTENDED, {"domino", "I3", "L3", "O", "T", "L"}},
    {"The Right Tool", "You each have other shapes. Point out gaps to the others.",
     .level = 1, {GOAL_RUBBLE, 4}, RANK_BY_TIME, 150, 70,
     .set = SET_FLAT, .finish = apart},
    {"Roped Together", "Nobody can get more than two pieces ahead of a partner.",
     .level = 3, {GOAL_TEAM_LAYERS, 8}, RANK_BY_TIME, 160, 100,
     .set = SET_TETRA, .finish = roped},
    {"Relay", "A relay is a layer finished by another player than the last.",
     .level = 4, {GOAL_RELAYS, 6}, RANK_BY_TIME, 170, 100,
     .set = SET_TETRA},
    {"All Aboard", "Any shape may come, and rubble rises. Everyone must help.",
     .level = 5, {GOAL_TEAM_LAYERS, 10}, RANK_BY_TIME, 200, 130,
     .set = SET_EXTENDED, .finish = tide},
};
/* clang-format on */
