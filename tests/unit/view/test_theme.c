/* The themes, as people with and without colour blindness see them. */
#include "check.h"
#include "view/theme.h"
#include "view/worlds/world.h"

/* By rows, on linear RGB. From Machado, Oliveira and Fernandes (2009), at full severity. */
static const struct {
    const char *name;
    float rows[3][3];
} EYES[] = {
    {"full colour vision", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {"protanopia",
     {{0.152286F, 1.052583F, -0.204868F},
      {0.114503F, 0.786281F, 0.099216F},
      {-0.003882F, -0.048116F, 1.051998F}}},
    {"deuteranopia",
     {{0.367322F, 0.860646F, -0.227968F},
      {0.280085F, 0.672501F, 0.047413F},
      {-0.011820F, 0.042940F, 0.968881F}}},
    {"tritanopia",
     {{1.255528F, -0.076749F, -0.178779F},
      {-0.078411F, 0.930809F, 0.147602F},
      {0.004733F, 0.691367F, 0.303900F}}},
};
enum { EYE_COUNT = sizeof EYES / sizeof *EYES };

static const float SRGB_TO_XYZ[3][3] = {
    {0.4124F, 0.3576F, 0.1805F}, {0.2126F, 0.7152F, 0.0722F}, {0.0193F, 0.1192F, 0.9505F}};

/* In CIELAB, where about 2 can just be noticed. */
static const float CLEARLY_APART = 20, CLEARLY_LIGHTER = 10;

static vec3s transform(const float rows[3][3], vec3s v)
{
    vec3s out;
    for (int i = 0; i < 3; i++) out.raw[i] = rows[i][0] * v.x + rows[i][1] * v.y + rows[i][2] * v.z;
    return out;
}

static float linear(uint8_t byte)
{
    float unit = (float)byte / 255;
    return unit <= 0.04045F ? unit / 12.92F : powf((unit + 0.055F) / 1.055F, 2.4F);
}

static vec3s xyz_seen(Colour colour, int eye)
{
    vec3s rgb = v3(linear(colour.r), linear(colour.g), linear(colour.b));
    return transform(SRGB_TO_XYZ, glms_vec3_clamp(transform(EYES[eye].rows, rgb), 0, 1));
}

/* x is the lightness. */
static vec3s lab_seen(Colour colour, int eye)
{
    vec3s f = glms_vec3_div(xyz_seen(colour, eye), transform(SRGB_TO_XYZ, GLMS_VEC3_ONE));
    for (int i = 0; i < 3; i++)
        f.raw[i] = f.raw[i] > 0.008856F ? cbrtf(f.raw[i]) : 7.787F * f.raw[i] + 16.0F / 116;
    return v3(116 * f.y - 16, 500 * (f.x - f.y), 200 * (f.y - f.z));
}

static void check_neighbours(const Theme *theme, const Colour palette[PALETTE_SIZE])
{
    for (int eye = 0; eye < EYE_COUNT; eye++)
        for (int y = 0; y < PALETTE_SIZE; y++) {
            vec3s layer = lab_seen(palette[y], eye);
            vec3s above = lab_seen(palette[(y + 1) % PALETTE_SIZE], eye);
            float apart = glms_vec3_distance(layer, above);
            if (apart < CLEARLY_APART || fabsf(layer.x - above.x) < CLEARLY_LIGHTER)
                fail_msg("theme %d, colour %d, %s: %.1f apart, and %.1f in lightness",
                         (int)(theme - THEMES), y, EYES[eye].name, apart, layer.x - above.x);
            assert_true(lab_seen(theme->piece, eye).x > layer.x + 5);
        }
}

TEST(neighbouring_layers_differ_clearly_and_the_piece_is_brightest)
{
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++) {
        check_neighbours(theme, theme->layers);
        check_neighbours(theme, theme->paints);
    }
}

TEST(every_piece_is_lighter_than_every_layer_and_clearly_apart_to_any_eye)
{
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++)
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            for (int i = 0; i < EYE_COUNT * PALETTE_SIZE; i++) {
                vec3s piece = lab_seen(theme_piece(theme, shape), i % EYE_COUNT);
                vec3s layer = lab_seen(theme_layer(theme, i / EYE_COUNT), i % EYE_COUNT);
                if (glms_vec3_distance(piece, layer) < CLEARLY_APART || piece.x <= layer.x)
                    fail_msg("theme %d, %s on layer %d, %s: %.1f apart, and %.1f in lightness",
                             (int)(theme - THEMES), shape_name(shape), i / EYE_COUNT,
                             EYES[i % EYE_COUNT].name, glms_vec3_distance(piece, layer),
                             piece.x - layer.x);
            }
}

static void assert_not_red(Colour colour)
{
    float apart = glms_vec3_distance(lab_seen(colour, 0), lab_seen(THEMES->warning, 0));
    if (apart < 2 * CLEARLY_APART)
        fail_msg("%02X%02X%02X is %.1f from red", colour.r, colour.g, colour.b, apart);
}

TEST(no_piece_or_settled_cube_is_near_the_red_of_a_threat)
{
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++) {
        for (Shape shape = 0; shape < CATALOGUE_SIZE; shape++)
            assert_not_red(theme_piece(theme, shape));
        for (int i = 0; i < PALETTE_SIZE; i++) {
            assert_not_red(theme->layers[i]);
            assert_not_red(theme->paints[i]);
        }
    }
}

TEST(marks_keep_their_colours_in_every_theme)
{
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++) {
        const Colour own[] = {theme->piece, theme->hint, theme->warning, theme->target};
        const Colour first[] = {THEMES->piece, THEMES->hint, THEMES->warning, THEMES->target};
        assert_memory_equal(own, first, sizeof own);
    }
}

TEST(each_shape_has_its_own_colour_and_the_screws_differ_to_any_eye)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    for (Shape a = 0; a < SHAPE_COUNT; a++) {
        for (Shape b = 0; b < a; b++) {
            float apart = glms_vec3_distance(lab_seen(theme_piece(THEMES, a), 0),
                                             lab_seen(theme_piece(THEMES, b), 0));
            bool standard = rules_allow_shape(&rules, a) && rules_allow_shape(&rules, b);
            if (apart < (standard ? CLEARLY_APART : 4))
                fail_msg("%s and %s: %.1f", shape_name(a), shape_name(b), apart);
        }
    }
    Colour left = theme_piece(THEMES, rules_shape_named(&rules, "screw-left"));
    Colour right = theme_piece(THEMES, rules_shape_named(&rules, "screw-right"));
    for (int eye = 0; eye < EYE_COUNT; eye++)
        assert_true(glms_vec3_distance(lab_seen(left, eye), lab_seen(right, eye)) >
                    3 * CLEARLY_APART);
}

static float contrast(Colour light, Colour dark)
{
    return (xyz_seen(light, 0).y + 0.05F) / (xyz_seen(dark, 0).y + 0.05F);
}

/* The ratios are WCAG's, for ordinary and for enhanced contrast. */
TEST(text_stands_out_from_its_panel)
{
    for (ThemeId id = 0; id < THEME_COUNT; id++) {
        float least = id == THEME_CONTRAST ? 7 : 4.5F;
        assert_true(contrast(THEMES[id].text, THEMES[id].panel) >= least);
        assert_true(contrast(THEMES[id].text_dim, THEMES[id].panel) >= least);
        assert_true(contrast(THEMES[id].accent, THEMES[id].panel) >= least);
    }
}

static float chroma(Colour colour)
{
    vec3s lab = lab_seen(colour, 0);
    return hypotf(lab.y, lab.z);
}

static Colour in_sun(const World *world, Paint paint)
{
    Colour own = world->look.palette[paint];
    Colour sun = world->look.light.sun;
    return (Colour){colour_byte((float)(own.r * sun.r) / (128 * 255)),
                    colour_byte((float)(own.g * sun.g) / (128 * 255)),
                    colour_byte((float)(own.b * sun.b) / (128 * 255)), 255};
}

/* The ground is taken in full sun and with no haze, which is as strong as it ever is. Even by day
 * it stays clearly darker than the white of the ghost. */
TEST(every_world_is_quieter_than_the_well)
{
    const float BRIGHTEST_DAY = 100 - CLEARLY_APART;
    static Voxels voxels;
    float layers = 0;
    for (int y = 0; y < PALETTE_SIZE; y++) layers += chroma(theme_layer(THEMES, y)) / PALETTE_SIZE;
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        const World *world = WORLDS[id];
        voxels_clear(&voxels);
        world->build_land(&voxels);
        float sum = 0;
        float lightness = 0;
        int columns = 0;
        for (int i = 0; i < VOXEL_SIDE * VOXEL_SIDE; i++) {
            Cell cell = {i % VOXEL_SIDE - VOXEL_REACH, 0, i / VOXEL_SIDE - VOXEL_REACH};
            cell.y = voxels_top(&voxels, cell.x, cell.z) - 1;
            if (!voxels_at(&voxels, cell)) continue;
            sum += chroma(in_sun(world, voxels_at(&voxels, cell)));
            lightness += lab_seen(in_sun(world, voxels_at(&voxels, cell)), 0).x;
            columns++;
        }
        if (sum / (float)columns > 0.75F * layers || lightness / (float)columns > BRIGHTEST_DAY)
            fail_msg("%s: chroma %.0f of %.0f, lightness %.0f", world->landmark,
                     sum / (float)columns, layers, lightness / (float)columns);
    }
}

/* Round the piece is its outline, over a wall or over anything in the world. Text is on a card. */
TEST(pieces_and_text_stand_out_from_every_world_to_any_eye)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    const Colour behind[] = {THEMES->wall,
                             colour_mix(COLOUR_WHITE, THEMES->sky_top, OUTLINE_OPACITY)};
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        for (int i = 0; i < 2 * EYE_COUNT && rules_allow_shape(&rules, shape); i++)
            assert_true(glms_vec3_distance(lab_seen(theme_piece(THEMES, shape), i / 2),
                                           lab_seen(behind[i % 2], i / 2)) > CLEARLY_APART);
    for (ThemeId theme = 0; theme < THEME_CONTRAST; theme++)
        assert_true(contrast(THEMES[theme].text_dim, theme_card(&THEMES[theme])) >= 4.5F);
}

TEST(the_walls_stand_out_from_what_each_well_is_built_on)
{
    static Voxels voxels;
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        const World *world = WORLDS[id];
        voxels_clear(&voxels);
        world->build_land(&voxels);
        Paint rim = voxels_at(&voxels, (Cell){0, world->look.floor - 1, WELL_VOXELS / 2 + 1});
        for (ThemeId theme = 0; theme < THEME_CONTRAST; theme++)
            assert_true(lab_seen(in_sun(world, rim), 0).x >
                        lab_seen(THEMES[theme].wall, 0).x + CLEARLY_APART);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbouring_layers_differ_clearly_and_the_piece_is_brightest),
        cmocka_unit_test(every_piece_is_lighter_than_every_layer_and_clearly_apart_to_any_eye),
        cmocka_unit_test(no_piece_or_settled_cube_is_near_the_red_of_a_threat),
        cmocka_unit_test(marks_keep_their_colours_in_every_theme),
        cmocka_unit_test(each_shape_has_its_own_colour_and_the_screws_differ_to_any_eye),
        cmocka_unit_test(text_stands_out_from_its_panel),
        cmocka_unit_test(every_world_is_quieter_than_the_well),
        cmocka_unit_test(pieces_and_text_stand_out_from_every_world_to_any_eye),
        cmocka_unit_test(the_walls_stand_out_from_what_each_well_is_built_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
