/* Doubles a picture's size on the CPU. Mesa's software renderer takes ten times as long to do that
 * with a shader, and its pictures are in main memory, so they are cheap to read and write. */
#pragma once

#include "render/target.h"

#include <stdint.h>

/* Scale2x, which keeps the edges of flat colours sharp and slanting. `row` and the rows over and
 * under it have one more pixel at each end. It writes two rows of twice the width. */
void enlarge_row(const uint32_t *over, const uint32_t *row, const uint32_t *under, int width,
                 uint32_t *restrict upper, uint32_t *restrict lower);

/* `from` is half the size of `to`, rounded up. `scratch` is an stb_ds array. */
void enlarge_target(const Target *from, const Target *to, uint32_t **scratch);
