#include "audio/song.h"

#include <assert.h>

const Song *song_of(WorldId world)
{
    static const Song *const SONGS[WORLD_COUNT] = {
        [WORLD_PLAIN] = &PLAIN_SONG,     [WORLD_MEADOW] = &MEADOW_SONG,
        [WORLD_HARBOUR] = &HARBOUR_SONG, [WORLD_DESERT] = &DESERT_SONG,
        [WORLD_PEAK] = &PEAK_SONG,       [WORLD_CITY] = &CITY_SONG,
        [WORLD_ORBIT] = &ORBIT_SONG,
    };
    assert(world < WORLD_COUNT);
    return SONGS[world];
}

Scale song_key(const Song *song)
{
    return scale_named(span_of(song->key));
}

int song_parts(const Song *song)
{
    int count = 0;
    while (count < SONG_PARTS && song->parts[count].decibels < 0) count++;
    return count;
}
