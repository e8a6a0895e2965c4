#include "corners/area.h"

bool area_take(Area *area, Cell *cell)
{
    for (int i = 0; i < AREA_WORDS; i++) {
        uint64_t word = area->words[i];
        if (!word) continue;
        area->words[i] &= word - 1;
        int bit = area_count((Area){{~word & (word - 1)}});
        *cell = (Cell){bit % AREA_LANE, 0, bit / AREA_LANE * AREA_WORDS + i};
        return true;
    }
    return false;
}

Area area_shifted_back(Area area, Cell offset)
{
    Area seen;
    for (int i = 0; i < AREA_WORDS; i++) {
        int row = i + offset.z;
        seen.words[i] = area.words[row % AREA_WORDS] >> (row / AREA_WORDS * AREA_LANE + offset.x);
    }
    return seen;
}
