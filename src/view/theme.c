#include "view/theme.h"
#include "base/memory.h"

/* These colours carry a meaning, so they are the same in every theme. */
#define SIGNAL_COLOURS                                                                             \
    .piece = HEX(0xFFFFFF), .hint = HEX(0xFFE04D), .warning = HEX(0xFF4A42), .target = HEX(0xF2B8FF)

/* clang-format off */
const Theme THEMES[THEME_COUNT] = {
    [THEME_MIDNIGHT] = {
        .sky_top = HEX(0x05070F), .sky_bottom = HEX(0x0C1430), .halo = HEX(0x101C3C),
        .plinth = HEX(0x263458), .floor = HEX(0x131C38), .wall = HEX(0x1B2850),
        .grid = HEX(0x6F8CD0),
        .layers = {HEX(0x2F58D4), HEX(0x12A08E), HEX(0x6A35BC), HEX(0x3596E6),
                   HEX(0x106C4A), HEX(0x9C7AEA), HEX(0x14529A), HEX(0x2E9C5A)},
        .paints = {HEX(0x3A6BE8), HEX(0x4FDDB6), HEX(0x8D4BDB), HEX(0xF5BE48),
                   HEX(0xB83AA4), HEX(0x7ACFF7), HEX(0x22824F), HEX(0xFFB08F)},
        SIGNAL_COLOURS, .accent = HEX(0x7FE7FF),
        .text = HEX(0xEEF3FF), .text_dim = HEX(0x93A3CB), .panel = HEX(0x16203F),
    },
    [THEME_EMBER] = {
        .sky_top = HEX(0x0E060B), .sky_bottom = HEX(0x2A1018), .halo = HEX(0x2C1414),
        .plinth = HEX(0x4D2C30), .floor = HEX(0x29141B), .wall = HEX(0x3F1F29),
        .grid = HEX(0xD0907F),
        .layers = {HEX(0x7E3492), HEX(0xAC761C), HEX(0x125C76), HEX(0x62983A),
                   HEX(0x4A42B8), HEX(0x249890), HEX(0x6E3470), HEX(0x9A80DC)},
        .paints = {HEX(0x9A6220), HEX(0xF2C766), HEX(0x8B4596), HEX(0xA5D68A),
                   HEX(0x23788A), HEX(0xFFB3AB), HEX(0x5B5AC2), HEX(0x92D5DB)},
        SIGNAL_COLOURS, .accent = HEX(0xFFC27A),
        .text = HEX(0xFFF2EA), .text_dim = HEX(0xC9A29C), .panel = HEX(0x351A22),
    },
    [THEME_CONTRAST] = {
        .sky_top = HEX(0x000000), .sky_bottom = HEX(0x000000), .halo = HEX(0x000000),
        .plinth = HEX(0x3C3C3C), .floor = HEX(0x000000), .wall = HEX(0x0A0A0A),
        .grid = HEX(0xFFFFFF),
        .layers = {HEX(0x1A46E6), HEX(0x00A08C), HEX(0x7A1ED2), HEX(0x1496F5),
                   HEX(0x00602C), HEX(0xA078FA), HEX(0x005096), HEX(0x149A50)},
        .paints = {HEX(0x1F5FFF), HEX(0xFFE000), HEX(0xB41EB4), HEX(0x4DF0F0),
                   HEX(0x8C6400), HEX(0x9CF55A), HEX(0x8040F0), HEX(0xFFC2D4)},
        SIGNAL_COLOURS, .accent = HEX(0xFFE600),
        .text = HEX(0xFFFFFF), .text_dim = HEX(0xD0D0D0), .panel = HEX(0x1E1E1E),
    },
};
/* clang-format on */

/* The mirror pairs, S with Z and J with L, are each one dark and one light. */
static int upright_index(Shape shape)
{
    static const int INDICES[] = {3, 5, 4, 2, 1, 7, 0};
    return INDICES[shape - SHAPE_UPRIGHT_I];
}

int theme_cube_index(const Rules *rules, const PaintGrid *paint, Cell cell)
{
    CubePaint shape = paint_grid_at(paint, cell);
    if (!rules->colour_by_piece || shape < 0) return cell.y % PALETTE_SIZE;
    if (shape_is_upright(shape)) return upright_index(shape);
    int place = 0;
    while (place < rules->scenario.piece_count && rules->scenario.pieces[place] != shape) place++;
    return place % PALETTE_SIZE;
}

const Colour *theme_cube_palette(const Theme *theme, const Rules *rules)
{
    return rules->colour_by_piece && rules->set == SET_CLASSIC ? theme->paints : theme->layers;
}

/* All are lighter than any layer, and none is red. The shapes of four cubes have the first eight.
 * The two screws, which are mirror images, look opposite even with colour blindness. */
Colour theme_piece(const Theme *theme, Shape shape)
{
    static const Colour HUES[] = {HEX(0xF0F2F8), HEX(0xFFE02E), HEX(0xFFA3E0), HEX(0xB4F53C),
                                  HEX(0xFFBC96), HEX(0xFFF29E), HEX(0xFFAA1E), HEX(0x8CF2FF),
                                  HEX(0xFFC4CC), HEX(0xFFCC38), HEX(0xA0FFC8), HEX(0xE2FA5A)};
    enum { HUE_COUNT = sizeof HUES / sizeof *HUES, SMALLER_SHAPES = 4 };
    if (shape_is_upright(shape))
        return colour_mix(colour_brightest(theme->paints[upright_index(shape)]), COLOUR_WHITE,
                          0.3F);
    /* Each later dozen has the same hues, each under a pale tint. */
    static const Colour TINTS[] = {HEX(0xFFFFFF), HEX(0xFFFFD2), HEX(0xDCE6FF), HEX(0xF0D7FF)};
    _Static_assert(SHAPE_COUNT <= 4 * HUE_COUNT, "a tint for every shape");
    return colour_mix(HUES[(shape + HUE_COUNT - SMALLER_SHAPES) % HUE_COUNT],
                      TINTS[shape / HUE_COUNT], shape < HUE_COUNT ? 0 : 0.4F);
}

Colour player_colour(int index)
{
    static const Colour COLOURS[] = {HEX(0xFF9A30), HEX(0x7EDC4A), HEX(0x55BEFF), HEX(0xFF8AD0),
                                     HEX(0xFFE14A), HEX(0xB694FF), HEX(0x35DCC4), HEX(0xE4E8F2)};
    return COLOURS[index % COUNT_OF(COLOURS)];
}

uint8_t seat_pattern(int seat)
{
    static const uint8_t PATTERNS[MAX_SEATS] = {1, 4, 3, 2}; /* a dot, a cross, a ring and a bar */
    return PATTERNS[seat];
}
