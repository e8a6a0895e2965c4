#include "match/journey/medals.h"

const char *const MEDAL_NAMES[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};
const char *const MEDAL_LABELS[MEDAL_COUNT] = {"No medal", "Bronze", "Silver", "Gold"};

int medal_threshold(const Setup *setup, Medal medal)
{
    return medal == MEDAL_GOLD ? setup->stage.gold : setup->stage.silver;
}

Medal medal_for_figure(const Setup *setup, int64_t figure)
{
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_BRONZE &&
           ranking_compare(setup->ranking, figure, medal_threshold(setup, medal)) > 0)
        medal--;
    return medal;
}

static Medal medal_for_result(const Setup *setup, const Result *result, bool assisted)
{
    if (!setup->stage.number || result->ending != ENDING_GOAL) return MEDAL_NONE;
    if (assisted) return MEDAL_BRONZE;
    return medal_for_figure(setup, ranking_figure(setup->ranking, result));
}

Medal medal_for_game(const RecordedGame *well)
{
    Result result = recorded_result(well);
    return well->unranked ? MEDAL_NONE : medal_for_result(&well->setup, &result, well->assisted);
}

Medal medal_earned(const Setup *setup, const Result *result, const RankVerdict *verdict)
{
    if (verdict->standing != STANDING_RANKED || verdict->category.untimed) return MEDAL_NONE;
    return medal_for_result(setup, result, verdict->category.assisted);
}
