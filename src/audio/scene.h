/* The state of the game that the sound depends on. */
#pragma once

#include "view/world_id.h"

#include <stdbool.h>

typedef struct {
    bool music;    /* false fades it out; true resumes it */
    WorldId world; /* whose song plays, and whose key the effects are in */
    float build;   /* from 0 to 1: parts join in, and the tempo rises */
    bool danger;   /* darkens the music */

    /* Turning true resolves the song, if it was playing, whatever `music` says. The song then rests
     * until this turns false, and starts from the top. */
    bool won;
} AudioScene;
