/* Doubles a picture's size on the CPU. Mesa's software renderer takes ten times as long to do that
 * with a shader, and its pictures are in main memory, so they are cheap to read and write. */
#pragma once

#include "render/target.h"

#include <stdint.h>

/* `from` is half the size of `to`, rounded up. `scratch` is an stb_ds array. */
void enlarge_target(const Target *from, const Target *to, uint32_t **scratch);
