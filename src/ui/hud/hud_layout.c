#include "ui/hud/hud_layout.h"

#include "well/bot/help/aim.h"

/* In units. */
static const float WIDEST_COLUMN = 212, HOLD = 112, LEAST_GOAL = 104, LEAST_PIECES = 60, NAME = 36,
                   LEAST_BANNER = 400, LANDMARK_ROOM = 130, LEAST_RIVAL = 92, SEAT = 166;

static const float RIVAL_SHARE = 0.28F; /* of a tall window's width */

/* The strip, and a gap after it. */
static Rect take_top(const Hud *hud, Rect *room, float height)
{
    Rect strip = rect_cut_top(room, glm_clamp(height, 0, fmaxf(room->h, 0)));
    if (height > 0) rect_cut_top(room, hud_gap(hud->layout));
    return strip;
}

static Rect take_bottom(const Hud *hud, Rect *room, float height)
{
    Rect strip = rect_cut_bottom(room, height);
    rect_cut_bottom(room, hud_gap(hud->layout));
    return strip;
}

static float tray_padding(const Hud *hud)
{
    return 3 * hud->layout->unit;
}

/* Hold and the next pieces side by side. */
static void place_pieces_in_row(const Hud *hud, Rect row, HudPlaces *places)
{
    if (hud->has_hold) {
        places->hold = rect_cut_left(&row, fmaxf(0.42F * row.w, hud->layout->target));
        rect_cut_left(&row, hud_gap(hud->layout));
    }
    places->next = row;
}

/* Two rows of lies over one of turns or, where that would leave the goal no room, one row. */
static Tray place_tray_in_column(const Hud *hud, Rect *column)
{
    const Layout *layout = hud->layout;
    float u = layout->unit;
    bool flat = hud->style->two_sided;
    float rows = flat ? 2 : 3;
    float spare = column->h - LEAST_GOAL * u - hud_gap(layout) - 2 * tray_padding(hud);
    float cell = layout_target(layout, glm_clamp((spare / u - 300) / rows, 40, 62));
    Tray tray = {.columns = spare >= rows * cell ? MAX_SPINS : 1};
    if (tray.columns == 1) rows = 1;
    float captions = flat || tray.columns == 1 ? 1 : 2;
    tray.captioned = spare >= rows * cell + captions * CAPTION * u && column->w >= 150 * u;
    float caption = tray.captioned ? CAPTION * u : 0;
    tray.panel = take_bottom(hud, column, rows * cell + captions * caption + 2 * tray_padding(hud));
    tray.lies = rect_inset(tray.panel, tray_padding(hud));
    rect_cut_top(&tray.lies, caption);
    if (flat) return tray;
    if (tray.columns == 1) {
        tray.turns = rect_cut_right(&tray.lies, tray.lies.w / 2);
    } else {
        tray.turns = rect_cut_bottom(&tray.lies, cell);
        rect_cut_bottom(&tray.lies, caption);
    }
    return tray;
}

/* Under the well: the buttons, the lies, and the turns beside Drop. Where room is short the last
 * two are one row. */
static void place_pointer_band(const Hud *hud, Rect *room, HudPlaces *places)
{
    const Layout *layout = hud->layout;
    float u = layout->unit;
    float padding = tray_padding(hud);
    bool touch = hud->pointer == POINTER_TOUCH;
    bool full = room->h >= 600 * u && room->w >= MAX_LIES * layout->target + 2 * padding;
    Tray *tray = &places->tray;
    *tray = (Tray){.columns = full ? MAX_LIES : 1, .captioned = room->h >= 740 * u};
    float caption = tray->captioned ? CAPTION * u : 0;
    float cell = layout_target(layout, full ? 54 : 48);
    float height = (full ? 2.0F : 1.0F) * (cell + caption) + 2 * padding;
    tray->panel = rect_narrowed(take_bottom(hud, room, height), 640 * u);
    tray->lies = rect_inset(tray->panel, padding);
    Rect last = rect_cut_bottom(&tray->lies, cell + caption);
    float turns = (full ? MAX_SPINS : 2) * fmaxf(layout->target, last.w / (full ? 6.0F : 4.0F));
    if (touch) places->drop = rect_cut_right(&last, last.w - turns);
    if (full && touch) rect_cut_top(&places->drop, caption / 2);
    if (!full) tray->lies = rect_cut_left(&last, hud->style->two_sided ? last.w : last.w / 2);
    tray->turns = last;
    rect_cut_top(&tray->lies, caption);
    rect_cut_top(&tray->turns, caption);

    Rect row = rect_narrowed(take_bottom(hud, room, layout->target), tray->panel.w);
    places->buttons = rect_cut_right(&row, fminf(row.w, 2 * layout->target + 92 * u));
}

/* The columns keep near the well, however wide the window is. */
static void place_in_two_columns(const Hud *hud, Rect area, Rect room, float width,
                                 HudPlaces *places)
{
    const Layout *layout = hud->layout;
    float u = layout->unit;
    float gap = hud_gap(layout);
    float well = fminf(room.w - 2 * (width + gap), hud->style->width * area.h);
    float landmark = hud->context.look->depth_aids ? LANDMARK_ROOM * u : 0;
    room = rect_narrowed(room, well + 2 * (width + gap + landmark));
    room = rect_pad(room, 0, fmaxf(room.h - 900 * u, 0) / 2);
    bool banner_fits = room.w - 2 * (width + gap) >= LEAST_BANNER * u;
    if (hud->has_banner && !banner_fits) hud_banner(hud->ui_frame, hud, &room);
    Rect left = rect_cut_left(&room, width);
    Rect right = rect_cut_right(&room, width);
    room = rect_pad(room, gap, 0);
    if (hud->has_banner && banner_fits) hud_banner(hud->ui_frame, hud, &room);
    places->viewport = rect_narrowed(room, well);
    places->messages = places->corner = room;

    if (hud->pointer) places->tray = place_tray_in_column(hud, &left);
    if (hud->pointer == POINTER_TOUCH)
        places->drop =
            take_bottom(hud, &right, glm_clamp(0.2F * right.h, layout->target, 2 * layout->target));
    if (hud->pointer) places->buttons = take_bottom(hud, &right, layout->target);
    float next = hud_next_units(hud->context.game) * u;
    if (hud->has_hold && left.h < (HOLD + 1.5F * LEAST_GOAL) * u) {
        place_pieces_in_row(hud, take_top(hud, &right, HOLD * u), places);
    } else {
        if (hud->has_hold) places->hold = take_top(hud, &left, HOLD * u);
        places->next =
            take_top(hud, &right, right.h < next + 150 * u ? fminf(next, HOLD * u) : next);
    }
    places->goal = places->guides = left;
    places->maps = right;
}

/* The guides have no column, and stand in the well's lower corner. */
static void place_guides_by_well(const Hud *hud, Rect *room, HudPlaces *places)
{
    float u = hud->layout->unit;
    places->guides = places->corner = *room;
    places->guides.w = fminf(room->w, WIDEST_COLUMN * u);
    rect_cut_top(&places->guides, fmaxf(0.7F * room->h, room->h - 400 * u));
    places->corner = rect_cut_right(&places->corner, room->w - places->guides.w);
    if (hud->has_turn_guide && room->h >= 3 * TURN_GUIDE_HEIGHT * u) {
        places->guides = rect_cut_bottom(room, TURN_GUIDE_HEIGHT * u);
        places->guides.w = fminf(room->w, WIDEST_COLUMN * u);
    }
    if (hud->pointer) places->guides = (Rect){0};
}

static void place_in_one_column(const Hud *hud, Rect room, HudPlaces *places)
{
    float u = hud->layout->unit;
    Rect column = rect_cut_right(&room, glm_clamp(0.25F * room.w, 132 * u, 180 * u));
    rect_cut_right(&room, hud_gap(hud->layout));
    if (hud->has_banner) hud_banner(hud->ui_frame, hud, &room);
    if (column.h < 560 * u) {
        place_pieces_in_row(hud, take_top(hud, &column, 1.4F * LEAST_PIECES * u), places);
    } else {
        places->next = take_top(hud, &column, 0.85F * hud_next_units(hud->context.game) * u);
        if (hud->has_hold) places->hold = take_top(hud, &column, 0.85F * HOLD * u);
    }
    places->goal = places->maps = column;
    place_guides_by_well(hud, &room, places);
    places->viewport = places->messages = room;
}

static void place_top_band(const Hud *hud, Rect band, HudPlaces *places)
{
    const Layout *layout = hud->layout;
    float u = layout->unit;
    float side = fmaxf(fminf(0.18F * band.w, HOLD * u), fmaxf(layout->target, 52 * u));
    if (hud->has_hold) {
        places->hold = rect_cut_left(&band, side);
        rect_cut_left(&band, hud_gap(layout));
    }
    places->next = rect_cut_right(&band, glm_clamp(band.w - 210 * u, side, 1.8F * side));
    rect_cut_right(&band, hud_gap(layout));
    places->goal = band;
}

/* The well has the whole width. A lesson has the band and the maps only once it needs them. */
static void place_in_bands(const Hud *hud, Rect area, Rect room, HudPlaces *places)
{
    const Layout *layout = hud->layout;
    float u = layout->unit;
    if (!(hud->status.untaught & TEACH_HOLD))
        place_top_band(hud, take_top(hud, &room, glm_clamp(0.115F * area.h, 76 * u, HOLD * u)),
                       places);
    if (hud->has_banner) hud_banner(hud->ui_frame, hud, &room);
    if (hud->status.points_at_maps) places->maps = rect_cut_right(&room, 0.3F * room.w);
    place_guides_by_well(hud, &room, places);
    places->messages = room;
    places->viewport = rect_pad(room, -layout_margin(layout), 0);
    /* A deep well leaves its lower corners free, and the buttons stand in one. */
    if (hud->pointer && hud->context.look->depth_aids) places->viewport.h += 0.25F * layout->target;
}

/* The card stands beside the well or, in a narrow place, under it. */
HudPlaces hud_place_seat(const Hud *hud, Rect area)
{
    float u = hud->layout->unit;
    Rect room = rect_inset(area, 8 * u);
    HudPlaces places = {.viewport = room};
    bool is_one_of_many = hud->view->slot_count > MAX_SEATS && room.w < 240 * u && room.h > 110 * u;
    if (room.w > 1.15F * room.h && !is_one_of_many) {
        places.goal = rect_cut_left(
            &room, glm_clamp(0.27F * room.w, fminf(126 * u, 0.45F * room.w), SEAT * u));
        /* The camera leaves a margin of its own, which a well with no display can do without. */
        places.viewport = (Rect){area.x, area.y - 0.022F * area.h, area.w, 1.03F * area.h};
        if (room.w < room.h + 0.6F * places.goal.w)
            rect_cut_left(&places.viewport, 0.8F * places.goal.w);
    } else {
        float height = room.h >= 420 * u ? 170 * u : room.h >= 230 * u ? 84 * u : 38 * u;
        places.goal = rect_cut_bottom(&room, height);
        places.goal.w = fminf(room.w, height > 100 * u ? SEAT * u : 210 * u);
        if (room.h > 1.3F * room.w) places.goal.y -= (room.h - 1.3F * room.w) / 2;
        rect_cut_bottom(&places.viewport, height > 100 * u ? 0.3F * height : height);
    }
    places.viewport.h = fmaxf(places.viewport.h, 16 * u);
    return places;
}

/* The well is where it would be with only a card, and the pieces stand in the corners that it
 * leaves. */
static HudPlaces place_in_crowd(const Hud *hud, Rect area)
{
    float u = hud->layout->unit;
    HudPlaces places = hud_place_seat(hud, area);
    Rect room = rect_inset(area, 8 * u);
    float side = glm_clamp(0.17F * room.w, 56 * u, 104 * u);
    float height = fmaxf(fminf(side, 0.3F * room.h), hud->layout->target);
    if (room.w > 1.15F * room.h) {
        places.next = rect_cut_right(&room, side);
        places.next.h = fminf(0.8F * hud_next_units(hud->context.game) * u,
                              room.h - height - hud_gap(hud->layout));
        places.hold = (Rect){places.next.x, places.next.y + room.h - height, side, height};
    } else {
        Rect row = take_top(hud, &room, layout_target(hud->layout, fminf(0.14F * room.h / u, 92)));
        places.hold = rect_cut_left(&row, fmaxf(fminf(0.3F * row.w, 104 * u), hud->layout->target));
        places.next = rect_cut_right(&row, fminf(0.95F * row.w, 170 * u));
    }
    rect_cut_right(&room, hud_gap(hud->layout));
    places.messages = (Rect){room.x, room.y, fminf(room.w, 200 * u), 0.4F * room.h};
    return places;
}

HudPlaces hud_place_parts(const Hud *hud, Rect area)
{
    const Layout *layout = hud->layout;
    float u = layout->unit;
    if (hud_is_crowded(hud) && !hud->pointer) return place_in_crowd(hud, area);
    HudPlaces places = {0};
    Rect room = rect_inset(area, layout_margin(layout));
    float column = glm_clamp(0.22F * area.w, 124 * u, WIDEST_COLUMN * u);
    if (hud->pointer) column = fmaxf(column, MAX_SPINS * layout->target + 2 * tray_padding(hud));
    bool wide = area.w > 1.15F * area.h;
    if (wide && room.w >= 2 * column + 72 * u) {
        place_in_two_columns(hud, area, room, column, &places);
    } else {
        if (hud->pointer) place_pointer_band(hud, &room, &places);
        if (wide || area.w >= 560 * u)
            place_in_one_column(hud, room, &places);
        else
            place_in_bands(hud, area, room, &places);
    }

    if (hud->has_banner && !hud->status.title && !hud->rival) /* they move up into its room */
        rect_cut_top(&places.messages, -hud->ui_frame->banner_room);
    if (hud->rival) {
        float width = fmaxf(RIVAL_SHARE * places.viewport.w, LEAST_RIVAL * u);
        *hud->rival = rect_cut_left(&places.viewport, width);
        rect_cut_left(&places.messages, width);
        places.guides = places.corner = (Rect){0};
    }
    if (hud->has_name) {
        places.name = rect_cut_top(&places.messages, NAME * u);
        rect_cut_top(&places.messages, hud_gap(layout));
        rect_cut_top(&places.viewport, NAME * u);
    }
    places.viewport.h = fmaxf(places.viewport.h, 16 * u);
    return places;
}
