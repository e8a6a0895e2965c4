#include "ui/widgets/pad_picture.h"

#include "view/draw/draw2d.h"

/* Places are in the picture's own units, from the middle of its top edge. */
static const float WIDTH = 440, HEIGHT = 316, GLYPH = 26, STICK_REACH = 34;

typedef struct {
    Prompts prompts;
    Canvas *canvas;
    const Theme *theme;
    const PadReader *pad;
    Point origin;
    float scale;
} PadPicture;

static Point place(const PadPicture *picture, float x, float y)
{
    return at(picture->origin.x + x * picture->scale, picture->origin.y + y * picture->scale);
}

/* A rectangle by its centre. */
static Rect area(const PadPicture *picture, float x, float y, float width, float height)
{
    Point corner = place(picture, x - width / 2, y - height / 2);
    return (Rect){corner.x, corner.y, width * picture->scale, height * picture->scale};
}

static bool is_down(const PadPicture *picture, Control control)
{
    return picture->pad->down >> control & 1;
}

static Colour shade(const PadPicture *picture, float lightness)
{
    return colour_mix(picture->theme->panel, picture->theme->text_dim, lightness);
}

static void draw_body(const PadPicture *picture, float swell, Colour colour)
{
    float s = picture->scale;
    draw2d_round_rect(picture->canvas, rect_inset(area(picture, 0, 176, 390, 200), -swell), 72 * s,
                      colour);
    for (int side = -1; side <= 1; side += 2) {
        Point top = place(picture, (float)side * 146, 140);
        Point bottom = place(picture, (float)side * 168, 266);
        draw2d_line(picture->canvas, top, bottom, 96 * s + 2 * swell, colour);
        draw2d_disc(picture->canvas, bottom, 48 * s + swell, colour);
    }
}

/* The prompt's own glyph, in a bright ring while it is pressed. */
static void draw_button(const PadPicture *picture, Control control, float x, float y)
{
    Point centre = place(picture, x, y);
    float height = picture->prompts.height;
    float width = prompt_control(&picture->prompts, NULL, centre, control);
    Rect cap = {centre.x - width / 2, centre.y - height / 2, width, height};
    float rim = 5 * picture->scale;
    if (is_down(picture, control))
        draw2d_round_rect(picture->canvas, rect_inset(cap, -rim), height / 2 + rim,
                          picture->theme->accent);
    prompt_control(&picture->prompts, picture->canvas, at(cap.x, centre.y), control);
}

static void draw_face_buttons(const PadPicture *picture, float x, float y)
{
    draw_button(picture, PAD_SOUTH, x, y + 28);
    draw_button(picture, PAD_EAST, x + 28, y);
    draw_button(picture, PAD_WEST, x - 28, y);
    draw_button(picture, PAD_NORTH, x, y - 28);
}

static vec2s direction_of(int way)
{
    return (vec2s){{(float)((way == 1) - (way == 3)), (float)((way == 2) - (way == 0))}};
}

static void draw_dpad(const PadPicture *picture, float x, float y)
{
    float s = picture->scale;
    Colour unlit = shade(picture, 0.27F);
    draw2d_round_rect(picture->canvas, area(picture, x, y, 70, 24), 5 * s, unlit);
    draw2d_round_rect(picture->canvas, area(picture, x, y, 24, 70), 5 * s, unlit);
    for (int way = 0; way < 4; way++) {
        vec2s to = direction_of(way);
        bool down = is_down(picture, PAD_UP + way);
        if (down)
            draw2d_round_rect(picture->canvas, area(picture, x + 23 * to.x, y + 23 * to.y, 24, 24),
                              5 * s, picture->theme->accent);
        draw2d_arrowhead(picture->canvas, place(picture, x, y),
                         place(picture, x + 28 * to.x, y + 28 * to.y), 10 * s,
                         down ? picture->theme->panel : picture->theme->text_dim);
    }
}

/* The dot is the stick, the inner disc its dead zone, and the bright arc the way that it counts. */
static void draw_stick(const PadPicture *picture, int side, int dead_percent, float x, float y)
{
    Canvas *canvas = picture->canvas;
    const Theme *theme = picture->theme;
    float s = picture->scale;
    float reach = STICK_REACH * s;
    Point centre = place(picture, x, y);
    const Stick *stick = &picture->pad->sticks[side];
    bool clicked = is_down(picture, PAD_LEFT_CLICK + side);
    draw2d_disc(canvas, centre, reach + 4 * s, clicked ? theme->accent : shade(picture, 0.27F));
    draw2d_disc(canvas, centre, reach + s,
                colour_mix(theme->panel, theme->accent, clicked ? 0.3F : 0));
    draw2d_disc(canvas, centre, reach * (float)dead_percent / 100, shade(picture, 0.24F));
    float middle = GLM_PI_2f * (float)(stick->direction - 1);
    if (stick->direction >= 0)
        draw2d_arc(canvas, centre, reach + 3 * s, middle - 0.7F, middle + 0.7F, 5 * s,
                   clicked ? theme->text : theme->accent);

    const float *axes = &picture->pad->state.axes[side ? AXIS_RIGHT_X : AXIS_LEFT_X];
    float pushed = hypotf(axes[0], axes[1]);
    float length = reach / fmaxf(pushed, 1);
    Point dot = at(centre.x + axes[0] * length, centre.y + axes[1] * length);
    bool live = stick->x != 0 || stick->y != 0;
    if (live) draw2d_line(canvas, centre, dot, 2 * s, colour_faded(theme->text, 0.5F));
    draw2d_disc(canvas, dot, (live ? 6.0F : 3.5F) * s, live ? theme->text : theme->text_dim);

    /* In the unit of the dead zone's setting, so that a drifting stick shows what it needs. */
    char percent[NUMBER_TEXT_SIZE];
    SET_TEXT(percent, "%.0f%%", (double)fminf(pushed, 1) * 100);
    TextStyle style = {.size = fmaxf(rintf(15 * s), picture->prompts.layout->least_text),
                       .colour = theme->text_dim,
                       .align = ALIGN_CENTRE};
    text_draw(canvas, place(picture, x, y + STICK_REACH + 19), style, percent);
}

/* The bar fills as it is pulled, and lights up once that counts as a press. */
static void draw_trigger(const PadPicture *picture, int side)
{
    float way = side ? 1 : -1;
    float pull = (picture->pad->state.axes[AXIS_LEFT_TRIGGER + side] + 1) / 2;
    float round = 5 * picture->scale;
    Control control = PAD_LEFT_TRIGGER + side;
    draw_button(picture, control, way * 128, 18);
    draw2d_round_rect(picture->canvas, area(picture, way * 58, 18, 80, 10), round,
                      shade(picture, 0.17F));
    if (pull > 0.02F)
        draw2d_round_rect(
            picture->canvas, area(picture, way * (93 - 35 * pull), 18, 10 + 70 * pull, 10), round,
            is_down(picture, control) ? picture->theme->accent : picture->theme->text_dim);
}

/* Sony's pads and the Steam Deck have their sticks side by side. */
static bool has_level_sticks(Glyphs glyphs)
{
    return glyphs == GLYPHS_PLAYSTATION || glyphs == GLYPHS_DUALSENSE ||
           glyphs == GLYPHS_STEAM_DECK;
}

void pad_picture_draw(const Prompts *prompts, Rect box, const PadReader *pad,
                      const Handling *handling)
{
    float scale = fminf(box.w / WIDTH, box.h / HEIGHT);
    const Layout *layout = prompts->layout;
    PadPicture picture = {*prompts,
                          &layout->lists->live,
                          layout->theme,
                          pad,
                          at(box.x + box.w / 2, box.y + (box.h - HEIGHT * scale) / 2),
                          scale};
    picture.prompts.height = ceilf(fmaxf(GLYPH * scale, layout->least_text / CAP_TEXT_SHARE));
    draw_body(&picture, 1.5F * scale, shade(&picture, 0.3F));
    draw_body(&picture, 0, shade(&picture, 0.09F));

    for (int side = 0; side < 2; side++) {
        float way = side ? 1 : -1;
        draw_trigger(&picture, side);
        draw_button(&picture, PAD_LEFT_BUMPER + side, way * 128, 55);
        draw_button(&picture, PAD_BACK + side, way * 43, 110);
    }
    draw_button(&picture, PAD_GUIDE, 0, 150);
    draw_face_buttons(&picture, 134, 142);
    bool level = has_level_sticks(prompts->glyphs);
    draw_dpad(&picture, level ? -134 : -66, level ? 142 : 210);
    draw_stick(&picture, 0, handling->move_dead_zone, level ? -66 : -134, level ? 210 : 142);
    draw_stick(&picture, 1, handling->camera_dead_zone, 66, 210);
}
