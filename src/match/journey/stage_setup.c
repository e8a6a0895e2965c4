/* Makes a stage's row into the set-up of a game. */
#include "base/words.h"
#include "match/journey/stages.h"

#include <stdio.h>

enum { STEADY = 10000 }; /* so many cubes to a level that it never rises */

static uint64_t all_shapes_but(const char *const *names)
{
    uint64_t others = 0;
    int count = 0;
    while (count < MOST_STAGE_SHAPES && names[count]) count++;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (words_find(shape_name(shape), names, count) < 0) others |= UINT64_C(1) << shape;
    return others;
}

/* Returns the number of layers. */
static int draw_stack(const char *const *layers, Cell well, CellBitmap *cubes)
{
    int count = 0;
    while (count < MOST_DRAWN_LAYERS && layers[count]) count++;
    for (int y = 0; y < count; y++)
        for (int z = 0; z < well.z; z++)
            for (int x = 0; x < well.x; x++)
                if (layers[count - 1 - y][z * (well.x + 1) + x] == '#')
                    cell_bitmap_add(cubes, well, (Cell){x, y, z});
    return count;
}

static Rules rules_of(const Stage *stage, int team)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = team ? rules_shared_well(team) : stage->well;
    if (team) rules_add_team(&rules, team);
    rules.set = stage->set;
    if (stage->shapes[0]) rules.left_out = all_shapes_but(stage->shapes);
    rules.start_level = stage->level;
    rules.cubes_per_level = STEADY;
    rules.goal = stage->goal;
    rules.rubble.start_layers = draw_stack(stage->stack, stage->well, &rules.scenario.cubes);
    if (stage->finish) stage->finish(&rules);
    return rules;
}

Setup stage_setup(int number, uint64_t seed)
{
    return stage_setup_for(number, 2, seed);
}

Setup stage_setup_for(int number, int players, uint64_t seed)
{
    int team = stage_is_for_team(number) ? players : 0;
    const Stage *stage = stage_numbered(number);
    int unit = stage->ranking == RANK_BY_TIME ? 1000 : 1;
    Controller rival = stage->goal.kind == GOAL_NONE ? controller_of_skill(stage->rival) : PERSON;
    Setup setup = {.ranking = stage->ranking,
                   .rules = rules_of(stage, team),
                   .seed = seed,
                   .stage = {number, stage->silver * unit, stage->gold * unit, rival}};
    snprintf(setup.mode, sizeof setup.mode, team ? "together" : "journey");
    return setup;
}
