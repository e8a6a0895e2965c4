#include "view/draw/emblems.h"

#include "base/memory.h"
#include "view/draw/diorama.h"

#include <string.h>

enum { MOST_ROWS = 7 };

/* A drawing as seen from the front, top row first. Spaces separate its slices, from far to near. A
 * digit is one of the theme's paints, and '#' is the paint of the cube's row. Letters are in
 * colour_of. */
typedef struct {
    const char *name;
    const char *rows[MOST_ROWS];
} Emblem;

/* clang-format off */
static const Emblem EMBLEMS[] = {
    {"marathon",
     {"#... #... .... ....",
      "##.. ##.. .... ....",
      "###. ###. ##.. ....",
      "#### #### ###. ##..",
      "#### #### #### ####"}},
    {"master",
     {"y..y..y",
      "y.yyy.y",
      "yyyyyyy",
      "y4y0y4y",
      "yyyyyyy"}},
    {"sprint",
     {"swkwkwk",
      "skwkwkw",
      "swkwkwk",
      "skwkwkw",
      "s......",
      "s......"}},
    {"ultra",
     {"sssss",
      "5yyy5",
      ".5y5.",
      "..y..",
      ".5y5.",
      "5yyy5",
      "sssss"}},
    {"dig",
     {"..3.. .....",
      "..3.. .....",
      "..3.. .....",
      "g.3.g .....",
      "gg.gg g...g",
      "gg.gg gg.gg"}},
    {"daily",
     {".s...s.",
      "4444444",
      "www0www",
      "ww00www",
      "www0www",
      "ww000ww"}},
    {"practice",
     {"..111..",
      ".1www1.",
      "1ww4ww1",
      "1w444w1",
      "1ww4ww1",
      ".1www1.",
      "..111.."}},
    {"tutorial",
     {".yyy.",
      "yy.yy",
      "...yy",
      "..yy.",
      ".....",
      "..yy."}},
    {"classic",
     {"..222..",
      "...2...",
      ".......",
      "533...7",
      "533.117",
      "5000117"}},
    {"versus",
     {".....44 .....4.",
      "00...44 0....44",
      "00...44 00...44",
      "00...44 00...44",
      "00...gg 00...gg"}},
    {"together",
     {"33...55",
      ".3...5.",
      ".......",
      "33.1.55",
      "3311155"}},
    {"puzzle",
     {"....s44",
      "....s44",
      "....s..",
      "w...###",
      "w..####",
      "#######"}},
    {"corners",
     {"00ffff 0fff33 f00f3f ff03ff f33f00 33fff0"}},
    {"journey",
     {"....w..",
      "...www.",
      ".1.ggg.",
      "111gggg",
      ".5.gggg",
      "2222222"}},
    {"stage",
     {".111.",
      "11111",
      "11111",
      ".151.",
      "..5..",
      "22222"}},
    {"continue",
     {"1...",
      "11..",
      "111.",
      "11..",
      "1..."}},
    {"online",
     {"....444",
      "....4.4",
      "..ww444",
      "..w....",
      "000....",
      "0.0....",
      "000...."}},
    {"modes",
     {"11.33",
      "11.33",
      ".....",
      "44.55",
      "44.55"}},
};

static const char *const LOGO[] = {
    "#...#|###|#..|#..|###|###|#..|#..",
    "#...#|#..|#..|#..|#..|#.#|#..|#..",
    "#.#.#|##.|#..|#..|##.|###|#..|#..",
    "#.#.#|#..|#..|#..|#..|#.#|#..|#..",
    ".#.#.|###|###|###|#..|#.#|###|###",
};
/* clang-format on */

static Colour colour_of(const Theme *theme, char letter, int layer)
{
    switch (letter) {
    case '#': return theme->paints[layer];
    case 'c': return theme->accent;
    case 'f': return colour_mix(theme->plinth, theme->text_dim, 0.25F);
    case 'g': return colour_mix(theme->plinth, theme->text_dim, 0.7F);
    case 'k': return colour_mix(theme->plinth, theme->text_dim, 0.15F);
    case 's': return theme->text_dim;
    case 'w': return theme->piece;
    case 'y': return theme->hint;
    default: return theme->paints[letter - '0'];
    }
}

void emblem_draw(Canvas *canvas, const Theme *theme, const char *name, Rect box)
{
    const Emblem *drawing = EMBLEMS;
    for (int i = 0; i < COUNT_OF(EMBLEMS); i++)
        if (strcmp(EMBLEMS[i].name, name) == 0) drawing = &EMBLEMS[i];
    Cell size = {.x = (int)strcspn(drawing->rows[0], " ")};
    size.z = ((int)strlen(drawing->rows[0]) + 1) / (size.x + 1);
    while (size.y < MOST_ROWS && drawing->rows[size.y]) size.y++;

    /* A thin drawing is seen nearly face on, and a board from above. */
    float pitch = size.y == 1 ? 50 : size.z > 2 ? 28 : 14;
    Diorama diorama = diorama_new(size, box, size.z > 2 ? 32 : 17, pitch);
    for (int i = 0; i < size.x * size.y * size.z; i++) {
        Cell cell = {i % size.x, i / (size.x * size.z), i / size.x % size.z};
        char letter = drawing->rows[size.y - 1 - cell.y][cell.z * (size.x + 1) + cell.x];
        if (letter == '.') continue;
        Cube cube = diorama_cube(&diorama, cell, colour_of(theme, letter, cell.y));
        cube.glow = 110;
        canvas_cube(canvas, &diorama.projection, &cube);
    }
}

/* Each letter is a piece of its own colour, and the last is still falling. */
void logo_draw(Canvas *canvas, const Theme *theme, Point corner, float width)
{
    static const Shape HUES[] = {11, 2, 7, 5, 1, 10, 8, 6};
    enum { HEIGHT = COUNT_OF(LOGO), LETTERS = COUNT_OF(HUES) };
    float cell = width / ((float)strlen(LOGO[0]) + 0.5F);
    float height = width / LOGO_ASPECT;
    int first = 0;
    for (int letter = 0; letter < LETTERS; letter++) {
        int columns = (int)strcspn(LOGO[0] + first, "|");
        float lift = letter == LETTERS - 1 ? 1.2F * cell : 0;
        /* The box is wider than needed, so that its height sets the scale, the same for every
         * letter. */
        float middle = corner.x + ((float)first + (float)columns / 2 + 0.25F) * cell;
        Rect box = {middle - width / 2, corner.y + height - 6 * cell - lift, width, 6 * cell};
        box = rect_inset(box, (float)(5 - columns) * 0.05F * cell); /* a wider one slopes more */
        Diorama diorama = diorama_new((Cell){columns, HEIGHT, 1}, box, 20, 16);
        for (int i = 0; i < columns * HEIGHT; i++) {
            Cell place = {i % columns, i / columns, 0};
            if (LOGO[HEIGHT - 1 - place.y][first + place.x] == '.') continue;
            Cube cube = diorama_cube(&diorama, place, theme_piece(theme, HUES[letter]));
            cube.glow = 150;
            canvas_cube(canvas, &diorama.projection, &cube);
        }
        first += columns + 1;
    }
}
