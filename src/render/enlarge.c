#include "render/enlarge.h"

#include "base/memory.h"
#include "base/numbers.h"

#include "view/draw/scene.h"

/* Scale2x, which keeps the edges of flat colours sharp and slanting. `row` and the rows over and
 * under it have one more pixel at each end. It writes two rows of twice the width. */
static void enlarge_row(const uint32_t *over, const uint32_t *row, const uint32_t *under, int width,
                        uint32_t *restrict upper, uint32_t *restrict lower)
{
    for (int x = 0; x < width; x++) {
        uint32_t up = over[x];
        uint32_t down = under[x];
        uint32_t left = row[x - 1];
        uint32_t right = row[x + 1];
        uint32_t own = row[x];
        int at_edge = (up != down) & (left != right); /* no && here, so that it is vectorised */
        upper[2 * x] = (at_edge & (left == up)) ? up : own;
        upper[2 * x + 1] = (at_edge & (right == up)) ? up : own;
        lower[2 * x] = (at_edge & (left == down)) ? down : own;
        lower[2 * x + 1] = (at_edge & (right == down)) ? down : own;
    }
}

void enlarge_target(const Target *from, const Target *to, uint32_t **scratch)
{
    enum { BAND = 8 }; /* rows at a time, so that they stay in the cache */
    int width = from->shape.width;
    int height = from->shape.height;
    ARRAY_CLEAR(*scratch);
    uint32_t *small = arraddnptr(*scratch, (size_t)(width * (height + 4 * BAND) + 2)) + 1;
    uint32_t *band = small + width * height + 1;
    small[-1] = band[-1] = 0;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glReadPixels(0, 0, width, height, from->shape.order, GL_UNSIGNED_BYTE, small);

    target_use_as_source(to);
    for (int top = 0; top < height; top += BAND) {
        int rows = int_min(BAND, height - top);
        for (int y = top; y < top + rows; y++) {
            uint32_t *out = band + 4 * width * (y - top);
            enlarge_row(small + width * int_max(y - 1, 0), small + width * y,
                        small + width * int_min(y + 1, height - 1), width, out, out + 2 * width);
        }
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 2 * width);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 2 * top, to->shape.width,
                        int_min(2 * rows, to->shape.height - 2 * top), to->shape.order,
                        GL_UNSIGNED_BYTE, band);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    target_use_as_source(NULL);
}
