/* The state of the game that the sound depends on. */
#pragma once

#include "view/world_id.h"

#include <stdbool.h>

typedef struct {
    bool music;    /* false fades it out; true resumes it */
    WorldId world; /* whose song plays, and whose key the effects are in */
    float build;   /* from 0 to 1: parts join in, and the tempo rises */
    bool danger;   /* darkens the music */

    /* When it turns true, a song that is playing goes to its ending, whatever `music` says. There
     * is then silence until it turns false, and the song starts again from the top. */
    bool won;
} AudioScene;
