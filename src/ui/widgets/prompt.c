#include "ui/widgets/prompt.h"

#include "base/utf8.h"
#include "base/words.h"
#include "view/draw/draw2d.h"

#include <stdio.h>
#include <string.h>

enum { ALL_DIRECTIONS = -1 };

static const float PAD_CAP_ROUNDING = 0.5F;
static const vec2s DIRECTIONS[4] = {{{0, -1}}, {{1, 0}}, {{0, 1}}, {{-1, 0}}};

static Colour text_colour(const Prompts *prompts)
{
    return colour_faded(prompts->layout->theme->text, prompts->opacity);
}

static Colour cap_colour(const Prompts *prompts)
{
    const Theme *theme = prompts->layout->theme;
    return colour_faded(colour_mix(theme->panel, theme->text_dim, 0.27F), prompts->opacity);
}

static TextStyle cap_style(const Prompts *prompts, Colour colour)
{
    return (TextStyle){.size = CAP_TEXT_SHARE * prompts->height,
                       .colour = colour,
                       .weight = FONT_BOLD,
                       .align = ALIGN_CENTRE};
}

static Point toward(Point centre, int direction, float distance)
{
    return at(centre.x + DIRECTIONS[direction].x * distance,
              centre.y + DIRECTIONS[direction].y * distance);
}

static float draw_cap(const Prompts *prompts, Canvas *canvas, Point left, const char *label,
                      float rounding)
{
    float h = prompts->height;
    TextStyle style = cap_style(prompts, text_colour(prompts));
    float letters = text_width(prompts->layout->lists->still.font, style, label);
    float width = letters < 0.75F * h ? h : letters + 0.45F * h;
    /* A round L or R would be taken for a stick. */
    if (rounding == PAD_CAP_ROUNDING) width = fmaxf(width, 1.3F * h);
    if (!canvas) return width;
    draw2d_round_rect(canvas, (Rect){left.x, left.y - h / 2, width, h}, rounding * h,
                      cap_colour(prompts));
    text_draw(canvas, at(left.x + width / 2, left.y), style, label);
    return width;
}

static bool is_legible(const Font *font, const char *label)
{
    return *label && font_has_symbol(font, utf8_next(&label));
}

/* The character that the key types, or empty if it cannot be drawn, as with some dead keys. If the
 * font lacks the layout's letters, every key uses the US layout. Mixing the two would give a Hebrew
 * keyboard two commas. */
static void typed_label(const Font *font, const Devices *devices, Control key,
                        char label[CONTROL_NAME_SIZE])
{
    const char *letter = devices->key_labels['A'];
    const char *typed = devices->key_labels[key];
    bool use_us_layout = *letter && !is_legible(font, letter);
    if (use_us_layout)
        snprintf(label, CONTROL_NAME_SIZE, "%c", key > ' ' && key <= '`' ? key : '\0');
    else
        snprintf(label, CONTROL_NAME_SIZE, "%s", is_legible(font, typed) ? typed : "");
}

static const char *with_spaces(char *name)
{
    for (char *gap = strchr(name, '_'); gap && gap > name; gap = strchr(gap, '_')) *gap = ' ';
    return name;
}

const char *prompt_key_label(const Font *font, const Devices *devices, Control key,
                             char label[CONTROL_NAME_SIZE])
{
    static const char *const SHORT[KEY_COUNT] = {
        [KEY_ESCAPE] = "Esc",       [KEY_DELETE] = "Del",
        [KEY_RIGHT] = "→",          [KEY_LEFT] = "←",
        [KEY_DOWN] = "↓",           [KEY_UP] = "↑",
        [KEY_PAGE_UP] = "PgUp",     [KEY_PAGE_DOWN] = "PgDn",
        [KEY_LEFT_SHIFT] = "Shift", [KEY_LEFT_CONTROL] = "Ctrl",
        [KEY_LEFT_ALT] = "Alt",
    };
    if (SHORT[key]) return SHORT[key];
    typed_label(font, devices, key, label);
    if (!label[0]) control_name(KEYBOARD, key, label);
    /* Not toupper: GLFW sets the locale, and in some it would change a byte of UTF-8. */
    if (label[0] >= 'a' && label[0] <= 'z') label[0] = (char)(label[0] - 'a' + 'A');
    return with_spaces(label);
}

const char *prompt_pad_label(Glyphs glyphs, Control control, char label[CONTROL_NAME_SIZE])
{
    char name[CONTROL_NAME_SIZE];
    control_name(GAMEPAD, control % WITH_BACK, name);
    const char *printed = glyphs_label(glyphs, control % WITH_BACK);
    label[0] = '\0';
    if (control >= WITH_BACK)
        words_append(label, CONTROL_NAME_SIZE, "%s + ", glyphs_label(glyphs, PAD_BACK));
    words_append(label, CONTROL_NAME_SIZE, "%s", printed ? printed : with_spaces(name));
    return label;
}

static void draw_playstation_mark(Canvas *canvas, Point centre, float r, PadButton button,
                                  Colour colour)
{
    float width = fmaxf(0.32F * r, 1.3F);
    if (button == PAD_SOUTH) draw2d_cross(canvas, centre, 0.82F * r, width, colour);
    if (button == PAD_EAST) draw2d_arc(canvas, centre, r, 0, 2 * GLM_PIf, width, colour);
    int sides = button == PAD_WEST ? 4 : button == PAD_NORTH ? 3 : 0;
    for (int i = 0; i < sides; i++) {
        Point ends[2];
        for (int end = 0; end < 2; end++) {
            float angle = 2 * GLM_PIf * ((float)(i + end) + 0.5F) / (float)sides;
            ends[end] = at(centre.x + 1.15F * r * sinf(angle),
                           centre.y + 1.15F * r * cosf(angle) + (sides == 3 ? 0.15F * r : 0));
        }
        draw2d_line(canvas, ends[0], ends[1], width, colour);
    }
}

static void draw_face_button(const Prompts *prompts, Canvas *canvas, Point centre, PadButton button)
{
    static const Colour XBOX[] = {HEX(0x7BE07B), HEX(0xFF8A80), HEX(0x82B8FF), HEX(0xFFDC5E)};
    static const Colour PLAYSTATION[] = {HEX(0x9CC2FF), HEX(0xFF8A80), HEX(0xF7A8E0),
                                         HEX(0x6FE3C1)};
    const char *letter = glyphs_label(prompts->glyphs, (Control)button);
    bool plain = prompts->glyphs == GLYPHS_NINTENDO || prompts->glyphs == GLYPHS_STEAM_DECK;
    Colour colour = plain ? text_colour(prompts)
                          : colour_faded((letter ? XBOX : PLAYSTATION)[button], prompts->opacity);
    draw2d_disc(canvas, centre, 0.53F * prompts->height, cap_colour(prompts));
    if (letter)
        text_draw(canvas, centre, cap_style(prompts, colour), letter);
    else
        draw_playstation_mark(canvas, centre, 0.25F * prompts->height, button, colour);
}

static void draw_dpad(const Prompts *prompts, Canvas *canvas, Point centre, int lit)
{
    float arm = 0.36F * prompts->height;
    for (int direction = 0; direction < 4; direction++) {
        Point middle = toward(centre, direction, 0.95F * arm);
        Colour unlit = colour_mix(cap_colour(prompts), text_colour(prompts), 0.18F);
        draw2d_round_rect(canvas, (Rect){middle.x - arm / 2, middle.y - arm / 2, arm, arm},
                          0.2F * arm,
                          lit == direction || lit == ALL_DIRECTIONS ? text_colour(prompts) : unlit);
    }
}

static float draw_stick(const Prompts *prompts, Canvas *canvas, Point left, bool right_stick,
                        int direction)
{
    float h = prompts->height;
    Point centre = at(left.x + h / 2, left.y);
    if (canvas) {
        draw2d_disc(canvas, centre, 0.5F * h, cap_colour(prompts));
        draw2d_arc(canvas, centre, 0.47F * h, 0, 2 * GLM_PIf, 0.06F * h,
                   colour_faded(text_colour(prompts), 0.7F));
        text_draw(canvas, centre, cap_style(prompts, text_colour(prompts)),
                  right_stick ? "R" : "L");
    }
    if (direction == ALL_DIRECTIONS) return h;
    Point arrow = at(left.x + 1.3F * h, left.y);
    if (canvas)
        draw2d_arrowhead(canvas, toward(arrow, direction, -h), toward(arrow, direction, 0.2F * h),
                         0.4F * h, text_colour(prompts));
    return 1.55F * h;
}

static float draw_pad_control(const Prompts *prompts, Canvas *canvas, Point left, Control control,
                              bool whole)
{
    float h = prompts->height;
    float start = left.x;
    if (control >= WITH_BACK) {
        left.x += draw_cap(prompts, canvas, left, glyphs_label(prompts->glyphs, PAD_BACK),
                           PAD_CAP_ROUNDING) +
                  0.6F * h;
        if (canvas)
            text_draw(canvas, at(left.x - 0.3F * h, left.y),
                      cap_style(prompts, text_colour(prompts)), "+");
        control -= WITH_BACK;
    }
    float width = h;
    Point centre = at(left.x + h / 2, left.y);
    if (control >= PAD_LEFT_STICK_UP) {
        int index = control - PAD_LEFT_STICK_UP;
        width = draw_stick(prompts, canvas, left, index / 4, whole ? ALL_DIRECTIONS : index % 4);
    } else if (control > PAD_NORTH && glyphs_label(prompts->glyphs, control)) {
        width = draw_cap(prompts, canvas, left, glyphs_label(prompts->glyphs, control),
                         PAD_CAP_ROUNDING);
    } else if (canvas && control <= PAD_NORTH) {
        draw_face_button(prompts, canvas, centre, (PadButton)control);
    } else if (canvas) {
        draw_dpad(prompts, canvas, centre, whole ? ALL_DIRECTIONS : control - PAD_UP);
    }
    return left.x - start + width;
}

float prompt_control(const Prompts *prompts, Canvas *canvas, Point left, Control control)
{
    char label[CONTROL_NAME_SIZE];
    if (control == CONTROL_NONE) return draw_cap(prompts, canvas, left, "–", 0.25F);
    if (prompts->kind == GAMEPAD) return draw_pad_control(prompts, canvas, left, control, false);
    const Font *font = prompts->layout->lists->still.font;
    return draw_cap(prompts, canvas, left, prompt_key_label(font, prompts->devices, control, label),
                    0.25F);
}

/* The first direction of the stick or the d-pad that the control belongs to, or CONTROL_NONE. */
static Control cluster_of(Control control)
{
    Control plain = control % WITH_BACK;
    if (plain >= PAD_LEFT_STICK_UP) return control - (plain - PAD_LEFT_STICK_UP) % 4;
    return plain >= PAD_UP && plain <= PAD_LEFT ? control - (plain - PAD_UP) : CONTROL_NONE;
}

float prompt_actions(const Prompts *prompts, Canvas *canvas, Point left, Action first, int count)
{
    Control controls[4];
    Control shunned = prompts->devices->escape_is_taken ? KEY_ESCAPE : CONTROL_NONE;
    bool one_cluster = prompts->kind == GAMEPAD && count == 4;
    for (int i = 0; i < count; i++) {
        Action action = first + (Action)i;
        if (prompts->east_confirms) action = glyphs_swap_confirm(action);
        controls[i] = bindings_control_besides(prompts->bindings, prompts->kind, action, shunned);
        one_cluster &= cluster_of(controls[i]) != CONTROL_NONE &&
                       cluster_of(controls[i]) == cluster_of(controls[0]);
    }
    if (one_cluster) return draw_pad_control(prompts, canvas, left, controls[0], true);

    /* Show keys in the familiar order of WASD: up, left, down, right. */
    if (prompts->kind == KEYBOARD && count == 4) {
        int up = first == ACTION_TIP_AWAY ? 0 : 2;
        Control ordered[] = {controls[up], controls[2 - up], controls[up + 1], controls[3 - up]};
        memcpy(controls, ordered, sizeof ordered);
    }

    /* Draw Back only once, before all the controls that need it. */
    bool directions =
        prompts->kind == GAMEPAD && count == 2 && cluster_of(controls[0]) != CONTROL_NONE;
    float gap = (directions ? 0.45F : 0.14F) * prompts->height; /* two crosses would run together */
    float width = 0;
    for (int shifted = 0, backs = 0; shifted < 2; shifted++) {
        for (int i = 0; i < count; i++) {
            if (shifted != (prompts->kind == GAMEPAD && controls[i] >= WITH_BACK)) continue;
            Control control = shifted && backs++ ? controls[i] - WITH_BACK : controls[i];
            width += prompt_control(prompts, canvas, at(left.x + width, left.y), control) + gap;
        }
    }
    return width - gap;
}

void prompt_centred(const Prompts *prompts, Canvas *canvas, Point centre, Action action)
{
    float width = prompt_actions(prompts, NULL, centre, action, 1);
    prompt_actions(prompts, canvas, at(centre.x - width / 2, centre.y), action, 1);
}

float prompt_labelled(const Prompts *prompts, Canvas *canvas, Point left, Action first, int count,
                      const char *label)
{
    TextStyle style = layout_type(prompts->layout, TYPE_SMALL, ALIGN_LEFT);
    style.colour = prompts->layout->theme->text;
    float width = prompt_actions(prompts, canvas, left, first, count) + 0.3F * prompts->height;
    if (canvas) text_draw(canvas, at(left.x + width, left.y), style, label);
    return width + text_width(prompts->layout->lists->still.font, style, label);
}
