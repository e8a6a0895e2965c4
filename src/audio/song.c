#include "audio/song.h"

#include <assert.h>

const Song *song_of(LandscapeId landscape)
{
    static const Song *const SONGS[LANDSCAPE_COUNT] = {
        [LANDSCAPE_PLAIN] = &PLAIN_SONG,     [LANDSCAPE_MEADOW] = &MEADOW_SONG,
        [LANDSCAPE_HARBOUR] = &HARBOUR_SONG, [LANDSCAPE_DESERT] = &DESERT_SONG,
        [LANDSCAPE_PEAK] = &PEAK_SONG,       [LANDSCAPE_CITY] = &CITY_SONG,
        [LANDSCAPE_ORBIT] = &ORBIT_SONG,
    };
    assert(landscape < LANDSCAPE_COUNT);
    return SONGS[landscape];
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
