/* Text that Inter lacks, with fonts that are made here. */
#include "base/blanks.h"
#include "base/utf8.h"
#include "check.h"
#include "view/text/font_file.h"
#include "view/text/text.h"

#include <string.h>

enum { STAIR = 0x968E, ALEF = 0x5D0, SIZE = 40, UNITS = 1000, ADVANCE = 750 };
enum { SQUARE = 1, BLANK, COMPOSITE, PLACED_BY_POINTS, OWN_PART };

typedef struct {
    unsigned char bytes[1024];
    size_t size;
} File;

typedef struct {
    int character, glyph;
    int map_format;       /* what the map claims to be, if not format 6 */
    const char *outlines; /* the name of their table, if not "glyf" */
    bool in_collection;   /* as the second of two */
} Recipe;

static DrawLists lists;
static File offered[2];
static int searches;

#define PUT(file, ...) put(file, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

static void put(File *file, const int *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        file->bytes[file->size++] = (unsigned char)(words[i] >> 8);
        file->bytes[file->size++] = (unsigned char)words[i];
    }
}

static void put_tag(File *file, const char *tag)
{
    PUT(file, tag[0] << 8 | tag[1], tag[2] << 8 | tag[3]);
}

/* A TrueType font with one character. Each table has the same room. */
static File make_font(Recipe recipe)
{
    enum { TABLES = 7, ROOM = 100, FIRST = 200 };
    const char *tags[TABLES] = {"cmap", "head", "hhea", "hmtx", "maxp", "loca", "glyf"};
    if (recipe.outlines) tags[TABLES - 1] = recipe.outlines;
    File file = {0};
    if (recipe.in_collection) {
        put_tag(&file, "ttcf");
        PUT(&file, 1, 0, 0, 2, 0, 1000, 0, 20);
    }
    PUT(&file, 1, 0, TABLES, 0, 0, 0);
    for (int i = 0; i < TABLES; i++) {
        put_tag(&file, tags[i]);
        PUT(&file, 0, 0, 0, FIRST + i * ROOM, 0, ROOM);
    }
    file.size = FIRST;
    PUT(&file, 0, 1, 0, 3, 0, 12);
    PUT(&file, recipe.map_format ? recipe.map_format : 6, 12, 0, recipe.character, 1, recipe.glyph);
    file.size = FIRST + ROOM + 18;
    PUT(&file, UNITS);
    file.size = FIRST + 2 * ROOM + 34;
    PUT(&file, 1); /* one advance for all */
    file.size = FIRST + 3 * ROOM;
    PUT(&file, ADVANCE);
    file.size = FIRST + 4 * ROOM + 4;
    PUT(&file, OWN_PART + 1);
    file.size = FIRST + 5 * ROOM;
    PUT(&file, 0, 0, 17, 17, 25, 37, 45); /* where each glyph begins, in words */
    file.size = FIRST + 6 * ROOM;
    PUT(&file, 1, 0, 0, 500, 500, 3, 0, 0x0101, 0x0101, 0, 0, 500, 0, 0, 500, 0, -500);
    PUT(&file, -1, 0, 0, 500, 500, 0x02, SQUARE, 0);
    PUT(&file, -1, 0, 0, 500, 500, 0x23, SQUARE, 0, 0, 0x00, SQUARE, 0);
    PUT(&file, -1, 0, 0, 500, 500, 0x02, OWN_PART, 0);
    file.size = FIRST + TABLES * ROOM;
    return file;
}

static bool opens(File file, int index)
{
    stbtt_fontinfo face;
    return font_file_open(&face, file.bytes, file.size, index, STAIR);
}

static const unsigned char *find(uint32_t character, int skip, size_t *size, int *face)
{
    searches += skip == 0;
    if (skip >= 2 || offered[skip].size == 0) return NULL;
    *size = offered[skip].size;
    *face = 0;
    return offered[skip].bytes;
}

static int start(void **state)
{
    draw_lists_free(&lists);
    memset(&lists, 0, sizeof lists);
    memset(offered, 0, sizeof offered);
    searches = 0;
    draw_lists_init(&lists);
    lists.font.finder = find;
    return 0;
}

static float width_of(const char *text)
{
    return text_width(&lists.font, (TextStyle){.size = SIZE}, text);
}

/* Of the shapes that it draws, wherever they are in the atlas. */
static uint32_t picture_of(const char *text)
{
    draw_lists_begin(&lists, 640, 480);
    text_draw(&lists.live, at(0, 0), (TextStyle){.size = SIZE}, text);
    uint32_t hash = 0;
    for (int i = 0; i < lists.live.quad_count; i++) {
        const Vertex *corners = &lists.live.vertices[4 * i];
        for (int v = corners[0].v; v < corners[2].v; v++)
            for (int u = corners[0].u; u < corners[2].u; u++)
                hash = hash * 31 + lists.font.atlas[v * ATLAS_SIDE + u];
    }
    return hash;
}

TEST(a_font_is_opened_only_for_what_stb_can_draw)
{
    assert_true(opens(make_font((Recipe){STAIR, SQUARE}), 0));
    assert_true(opens(make_font((Recipe){STAIR, COMPOSITE}), 0));
    const Recipe refused[] = {{ALEF, SQUARE},
                              {STAIR, BLANK},
                              {STAIR, PLACED_BY_POINTS},
                              {STAIR, OWN_PART},
                              {STAIR, OWN_PART + 1},
                              {STAIR, SQUARE, .map_format = 2},
                              {STAIR, SQUARE, .map_format = 14},
                              {STAIR, SQUARE, .outlines = "CFF2"},
                              {STAIR, SQUARE, .outlines = "CBDT"}};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        if (opens(make_font(refused[i]), 0)) fail_msg("font %zu was opened", i);
}

TEST(a_collection_gives_the_face_that_is_asked_for)
{
    File file = make_font((Recipe){STAIR, SQUARE, .in_collection = true});
    for (int index = -1; index < 3; index++) assert_int_equal(opens(file, index), index == 1);
}

TEST(a_font_that_is_cut_short_is_refused)
{
    File file = make_font((Recipe){STAIR, SQUARE});
    while (file.size-- > 0) assert_false(opens(file, 0));
}

TEST(a_missing_character_comes_from_the_first_font_that_can_draw_it)
{
    offered[0] = make_font((Recipe){STAIR, PLACED_BY_POINTS});
    offered[1] = make_font((Recipe){STAIR, SQUARE});
    assert_true(text_can_draw(&lists.font, "A 階"));
    assert_float_equal(width_of("階"), (float)SIZE * ADVANCE / UNITS, 0.01);
    const Glyph *glyph = font_glyph(&lists.font, FONT_BOLD, SIZE, STAIR);
    assert_int_equal(lists.font.atlas[(glyph->v + 5) * ATLAS_SIDE + glyph->u + 5], 255);
    assert_false(text_can_draw(&lists.font, "階段"));
}

TEST(only_what_inter_lacks_is_searched_for_and_only_once)
{
    picture_of("Côté, Лестница, σκάλα →");
    assert_int_equal(searches, 0);
    for (int i = 0; i < 3; i++) assert_false(text_can_draw(&lists.font, "階"));
    assert_int_equal(searches, 1);
}

TEST(a_script_that_needs_shaping_is_lacking_though_a_font_has_it)
{
    const int characters[] = {ALEF, 0x628 /* Arabic */, 0x915 /* Devanagari */, 0xE01 /* Thai */};
    for (size_t i = 0; i < sizeof characters / sizeof *characters; i++) {
        offered[0] = make_font((Recipe){characters[i], SQUARE});
        assert_false(font_can_draw(&lists.font, (uint32_t)characters[i]));
    }
}

TEST(a_bad_byte_draws_one_mark)
{
    assert_int_not_equal(picture_of("x◆y"), picture_of("xy"));
    assert_int_equal(picture_of("x\xE9y"), picture_of("x◆y"));
    assert_int_equal(picture_of("x\xE9\x9Ay"), picture_of("x◆y"));
}

TEST(names_that_cannot_be_drawn_still_look_different)
{
    /* clang-format off */
    const char *names[] = {
        "דנה", "רון", "הנד", "علي", "عمر", "राम", "रमा", "小明", "小红", "🐱", "🐶", "👍", "👍🏽", "◆◆◆",
        "Ann", "Ann\u200B", "Ann\u200D", "An\u00ADn", "\u200FAnn", "Ann\uFE0F", "Ann\u00A0",
        "Ann\u3164", "Ann B", "Ann\u00A0B", "Ann\u2009B", "Ann\u0301", "\u0301Ann",
        "Ann\u0301\u0301", "é", "é\u0301", "Ann 階", "Ann 段",
    };
    /* clang-format on */
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        for (size_t j = 0; j < i; j++)
            if (picture_of(names[i]) == picture_of(names[j]))
                fail_msg("%s looks like %s", names[i], names[j]);
    assert_true(text_can_draw(&lists.font, "Zoe\u0308"));
}

TEST(a_stand_in_is_short_and_the_same_in_any_sentence)
{
    const char *name = "אבגדהוזחטיכלמנסע";
    assert_true(width_of(name) < width_of("◆WWWW") + 1);
    assert_float_equal(width_of("By אבגדהוזחטיכלמנסע, won"),
                       width_of("By ") + width_of(name) + width_of(", won"), 0.01);
}

TEST(no_character_but_a_space_is_drawn_as_nothing)
{
    for (uint32_t character = '!'; character < 0x20000; character++) {
        char text[5];
        if (character >= 0xD800 && character <= 0xDFFF) continue;
        utf8_encode(character, text);
        if (text_can_draw(&lists.font, text) && !font_has_symbol(&lists.font, character))
            fail_msg("U+%04X", character);
    }
}

TEST(text_cut_in_mid_character_ends_cleanly)
{
    assert_int_equal(picture_of("Up\xE9\x9A"), picture_of("Up"));
    assert_float_equal(width_of("Up\xC3"), width_of("Up"), 0);
}

TEST(blank_characters_can_be_made_plain_for_a_title)
{
    char text[] = "♥\uFE0F\u3000\u200Eso\u00ADft";
    blanks_make_plain(text);
    assert_string_equal(text, "♥ soft");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_font_is_opened_only_for_what_stb_can_draw),
        cmocka_unit_test(a_collection_gives_the_face_that_is_asked_for),
        cmocka_unit_test(a_font_that_is_cut_short_is_refused),
        cmocka_unit_test_setup(a_missing_character_comes_from_the_first_font_that_can_draw_it,
                               start),
        cmocka_unit_test_setup(only_what_inter_lacks_is_searched_for_and_only_once, start),
        cmocka_unit_test_setup(a_script_that_needs_shaping_is_lacking_though_a_font_has_it, start),
        cmocka_unit_test_setup(a_bad_byte_draws_one_mark, start),
        cmocka_unit_test_setup(names_that_cannot_be_drawn_still_look_different, start),
        cmocka_unit_test_setup(a_stand_in_is_short_and_the_same_in_any_sentence, start),
        cmocka_unit_test_setup(no_character_but_a_space_is_drawn_as_nothing, start),
        cmocka_unit_test_setup(text_cut_in_mid_character_ends_cleanly, start),
        cmocka_unit_test(blank_characters_can_be_made_plain_for_a_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
