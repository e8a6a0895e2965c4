#include "ui/widgets/medal.h"

#include "view/draw2d.h"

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
