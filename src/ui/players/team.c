#include "ui/players/team.h"

#include "match/journey/stages.h"
#include "match/together/together.h"

Team team_chosen(const Services *services)
{
    if (services->evening.team.count) return services->evening.team;
    int pads = 0;
    for (int slot = 0; slot < MAX_PADS; slot++) pads += gamepads_in_use(&services->gamepads, slot);
    Team team = {.count = int_clamp(pads, 2, MAX_SEATS)};
    if (pads < 2) team.players[1] = controller_of_skill(PARTNER_SKILL);
    return team;
}

/* Of the rules in the settings it takes only the level. Its well suits the number of players. */
MatchPlan team_plan(const Services *services, int stage)
{
    Team team = team_chosen(services);
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.start_level = settings_rules(&services->settings).start_level;
    rules.well = rules_shared_well(team.count);
    rules.team.players = team.count;
    MatchPlan plan = {.setup = stage ? stage_setup_for(stage, team.count, clock_seed())
                                     : mode_setup(MODE_TOGETHER, &rules, clock_seed(), 0)};
    memcpy(plan.players, team.players, sizeof team.players);
    memcpy(plan.gravities, team.gravities, sizeof team.gravities);
    return plan;
}
