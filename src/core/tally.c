#include "core/tally.h"

enum { DIFFICULT_LAYERS = 4 };

/* Only a well that was set up by hand can clear more layers than a piece spans. */
static int base_award(const Awards *awards, int layers, Spin spin)
{
    const int *spins = spin == SPIN_FULL ? awards->spin : awards->mini_spin;
    int plain = awards->layers[int_min(layers, MAX_CUBES)];
    return spin == SPIN_NONE ? plain : int_max(plain, spins[int_min(layers, MAX_SPIN_LAYERS)]);
}

Haul tally_lock(Tally *tally, const Rules *rules, LayerMask cleared, Spin spin, bool emptied)
{
    int layers = layer_mask_count(cleared);
    tally->pieces++;
    tally->clears[int_min(layers, MAX_CUBES)]++;
    tally->combo = layers ? tally->combo + 1 : 0;
    Haul haul = {.layers = cleared, .spin = spin, .emptied = emptied, .combo = tally->combo};
    if (!layers) return haul;

    const Awards *awards = &rules->awards;
    bool difficult = layers >= DIFFICULT_LAYERS || spin != SPIN_NONE;
    haul.back_to_back = difficult && tally->difficult && awards->back_to_back > 0;
    tally->difficult = difficult;

    int area = rules->well.x * rules->well.z;
    int64_t scale = area * int_max(tally->level, 1);
    int percent = 100 + (haul.back_to_back ? awards->back_to_back : 0);
    int64_t extra = (int64_t)awards->combo * (tally->combo - 1) + (emptied ? awards->emptied : 0);
    haul.points = scale * base_award(awards, layers, spin) * percent / 100 + scale * extra;

    tally->score += haul.points;
    tally->layers += layers;
    if (rules->start_level > 0) {
        int64_t level = rules->start_level + (int64_t)tally->layers * area / rules->cubes_per_level;
        tally->level = level < MAX_LEVEL ? (int)level : MAX_LEVEL;
    }
    return haul;
}
