/* sRGB, with straight alpha. */
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Colour;

/* An initialiser, from 0xRRGGBB. */
#define HEX(rgb)                                                                                   \
    {                                                                                              \
        (rgb) >> 16, (rgb) >> 8 & 255, (rgb)&255, 255                                              \
    }

#define COLOUR_WHITE ((Colour){255, 255, 255, 255})
#define COLOUR_BLACK ((Colour){0, 0, 0, 255})

static inline uint8_t colour_byte(float unit)
{
    return unit <= 0 ? 0 : unit >= 1 ? 255 : (uint8_t)((unsigned)(unit * 510 + 1) / 2);
}

static inline Colour colour_faded(Colour colour, float opacity)
{
    colour.a = colour_byte((float)colour.a / 255 * opacity);
    return colour;
}

static inline uint8_t colour_mix_byte(uint8_t a, uint8_t b, float t)
{
    return colour_byte(((float)a + (float)(b - a) * t) / 255);
}

static inline Colour colour_mix(Colour a, Colour b, float t)
{
    return (Colour){colour_mix_byte(a.r, b.r, t), colour_mix_byte(a.g, b.g, t),
                    colour_mix_byte(a.b, b.b, t), colour_mix_byte(a.a, b.a, t)};
}

/* The same hue, as bright as it can be. */
static inline Colour colour_brightest(Colour colour)
{
    int most = colour.r > colour.g ? colour.r : colour.g;
    if (colour.b > most) most = colour.b;
    if (most == 0) return colour;
    return (Colour){(uint8_t)(colour.r * 255 / most), (uint8_t)(colour.g * 255 / most),
                    (uint8_t)(colour.b * 255 / most), colour.a};
}
