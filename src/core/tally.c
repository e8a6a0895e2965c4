#include "core/tally.h"

int64_t tally_lock(Tally *tally, const Rules *rules, int layers, bool emptied)
{
    tally->pieces++;
    tally->clears[int_min(layers, MAX_CUBES)]++;
    tally->combo = layers ? tally->combo + 1 : 0;
    if (!layers) return 0;

    const Awards *awards = &rules->awards;
    int area = rules->well.x * rules->well.z;
    /* Only a well that was set up by hand can clear more layers than a piece has cubes. */
    int64_t award = awards->layers[int_min(layers, MAX_CUBES)];
    award += (int64_t)awards->combo * (tally->combo - 1) + (emptied ? awards->emptied : 0);
    int64_t points = award * area * int_max(tally->level, 1);

    tally->score += points;
    tally->layers += layers;
    if (rules->start_level > 0) {
        int64_t level = rules->start_level + (int64_t)tally->layers * area / rules->cubes_per_level;
        tally->level = level < MAX_LEVEL ? (int)level : MAX_LEVEL;
    }
    return points;
}
