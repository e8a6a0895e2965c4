#include "ui/hud/hud_layout.h"

static const float MARGIN = 24, GAUGE = 30, TOP_BAND = 160; /* in units */

/* Two bands, so that a tall or narrow viewport loses no width to a left column. */
static Rect place_bands(const Hud *hud, Rect area, float side, HudPlaces *places)
{
    float u = hud->layout->unit;
    float top = hud->compact ? 0 : TOP_BAND * u;
    bool has_band = !hud->compact || (hud->context.look->depth_aids &&
                                      hud->view->services->settings.view.aids.turn_guide);
    float bottom = has_band ? (TURN_GUIDE_HEIGHT + GAP) * u : 0;
    float room = area.w - side - (GAUGE + 2 * MARGIN) * u;
    float width = fminf(200 * u, hud->compact ? fmaxf(room - COMPASS_SIZE * u, 132 * u) : room / 2);
    for (int i = 0; i < 4; i++) {
        float margin = (hud->compact ? 0.4F : 1) * MARGIN * u;
        float x = area.x + margin + (float)(i % 2) * (width + margin);
        places->left[i] = i < 2
                              ? (Rect){x, area.y + MARGIN * u, width, top}
                              : (Rect){x, area.y + area.h - bottom, width, bottom - 0.7F * GAP * u};
    }
    if (hud->compact) places->left[3].w = area.x + room + 2 * MARGIN * u - places->left[3].x;
    places->hold = hud->compact ? &places->right : &places->left[0];
    places->stats = &places->left[1];
    places->turn_guide = &places->left[2];
    places->legend = &places->left[3];
    return (Rect){area.x + 6 * u, area.y + top, area.w - side - (GAUGE + MARGIN) * u,
                  area.h - top - bottom};
}

/* The columns keep close to the well, however wide the window is. */
void hud_place_parts(const Hud *hud, Rect area, HudPlaces *places)
{
    float u = hud->layout->unit;
    bool banded = area.h > (hud->compact ? 0.9F : 1.1F) * area.w;
    float side = banded ? glm_clamp(0.2F * area.w, 96 * u, 150 * u)
                        : glm_clamp(0.18F * area.w, 140 * u, 196 * u);
    float tall =
        fminf(area.h - (hud->compact ? 1.0F : 2.0F) * MARGIN * u, (banded ? 1400 : 900) * u);
    float top = area.y + (area.h - tall) / 2;
    float gauge = hud->context.look->depth_aids ? GAUGE * u : 0;
    if (banded) {
        places->viewport = place_bands(hud, area, side, places);
    } else {
        float width =
            fminf(area.w - 2 * (side + 0.7F * MARGIN * u) - gauge, hud->style->width * area.h);
        places->viewport = (Rect){area.x + (area.w - width - gauge) / 2, area.y, width, area.h};
        places->left[0] = (Rect){places->viewport.x - side, top, side - 6 * u, tall};
        places->hold = places->stats = places->legend = places->turn_guide = places->left;
    }
    float right = places->viewport.x + places->viewport.w;
    places->gauge = (Rect){right, top + CAPTION * u, gauge, tall - CAPTION * u};
    places->right = (Rect){right + gauge + 6 * u, top, side - 6 * u, tall};
}
