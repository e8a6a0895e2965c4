#include "ui/widgets/medal.h"

#include "view/draw/draw2d.h"

Colour medal_colour(int rank)
{
    static const Colour METALS[] = {{214, 140, 84, 255}, {208, 216, 228, 255}, {255, 206, 64, 255}};
    return METALS[rank - 1];
}

void medal_draw(const Layout *layout, Canvas *canvas, Point centre, float radius, int rank,
                bool earned)
{
    Colour dark = layout->theme->panel;
    Colour metal = colour_mix(medal_colour(rank), dark, earned ? 0 : 0.55F);
    draw2d_disc(canvas, centre, radius, metal);
    draw2d_disc(canvas, centre, 0.84F * radius, colour_mix(metal, dark, earned ? 0.2F : 1));
    for (int i = 0; i < rank; i++) {
        float x = centre.x + ((float)i - (float)(rank - 1) / 2) * 0.5F * radius;
        float reach = 0.22F * radius;
        Point pip[] = {at(x - reach, centre.y), at(x, centre.y - 1.6F * reach),
                       at(x + reach, centre.y), at(x, centre.y + 1.6F * reach)};
        draw2d_polygon(canvas, pip, 4, earned ? dark : metal);
    }
}

static const float FIRST_MEDAL = 0.5F, NEXT_MEDAL = 0.55F, ARRIVAL = 0.35F; /* in seconds */

int medal_presented(int rank, float seconds)
{
    return (int)glm_clamp(floorf(1 + (seconds - FIRST_MEDAL) / NEXT_MEDAL), 0, (float)rank);
}

static void draw_rays(Canvas *canvas, Point centre, float length, float turn, Colour colour)
{
    enum { RAYS = 12 };
    for (int i = 0; i < RAYS; i++) {
        Point corners[] = {centre, centre, centre, centre};
        for (int side = 0; side < 2; side++) {
            float angle = turn + GLM_PIf * (float)(2 * i + side) / RAYS;
            corners[2 + side] =
                at(centre.x + length * cosf(angle), centre.y + length * sinf(angle));
        }
        draw2d_gradient(canvas, corners, colour, colour_faded(colour, 0));
    }
}

static void draw_ribbon(Canvas *canvas, Point centre, float radius, Colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        float out = (float)side * radius;
        Point tail[] = {at(centre.x - 0.1F * out, centre.y), at(centre.x + 0.5F * out, centre.y),
                        at(centre.x + 0.85F * out, centre.y + 1.25F * radius),
                        at(centre.x + 0.28F * out, centre.y + 1.45F * radius)};
        draw2d_polygon(canvas, tail, 4, colour_mix(colour, COLOUR_BLACK, side < 0 ? 0.25F : 0));
    }
}

void medal_present(const Layout *layout, Canvas *canvas, Point centre, float radius, int rank,
                   float seconds)
{
    int shown = medal_presented(rank, seconds);
    if (!shown) return;
    float age = seconds - FIRST_MEDAL - NEXT_MEDAL * (float)(shown - 1);
    float grown =
        glm_lerp(shown > 1 ? 0.6F : 0.1F, 1, glm_ease_back_out(progress(age, 0, ARRIVAL)));
    float shine = glm_ease_cubic_out(progress(age, 0, 1.5F));
    if (shown == rank)
        draw_rays(canvas, centre, 1.75F * radius * shine, 0.6F * shine, medal_colour(rank));
    draw_ribbon(canvas, centre, radius * grown, layout->theme->layers[0]);
    medal_draw(layout, canvas, centre, radius * grown, shown, true);
}
