/* What passes between the wells of a round: who aims at whom, and the attacks in the air. */
#include "ui/hud/parts.h"
#include "view/draw/draw2d.h"

enum { MOST_CUBES = 8, TRAIL_PARTS = 14 };

static Colour colour_of(const MatchView *view, int player)
{
    return player_colour(view->match.referee->terms.colours[player]);
}

static Point between(Point from, Point to, float share)
{
    return at(glm_lerp(from.x, to.x, share), glm_lerp(from.y, to.y, share));
}

/* At the side of the well that faces the other, clear of the piece and of the surface. */
static Point port_of(Rect viewport, Rect other)
{
    Point middle = rect_middle(viewport);
    float across = rect_middle(other).x - middle.x;
    float reach = 0.4F * fminf(viewport.w, viewport.h);
    bool beside = fabsf(across) > 0.3F * viewport.w;
    float down = rect_middle(other).y - middle.y;
    float rise = fabsf(down) < 0.3F * viewport.h ? -0.6F : down > 0 ? 0.15F : -0.85F;
    return at(middle.x + (beside && across < 0 ? -reach : reach), middle.y + rise * reach);
}

/* An arrow in each attacker's colour points at the well. */
static void draw_aims(const UiFrame *frame, const MatchView *view, int player)
{
    const Layout *layout = &frame->layout;
    const Referee *referee = view->match.referee;
    Canvas *canvas = &layout->lists->live;
    Rect own = frame->viewports[player];
    float size = glm_clamp(0.085F * fminf(own.w, own.h), 13 * layout->unit, 30 * layout->unit);
    Point ports[MAX_PLAYERS];
    int count = 0;
    for (int other = 0; other < view->slot_count && !referee->wells[player].out; other++) {
        if (!well_set_has(referee_attackers(referee, player), other)) continue;
        Point port = ports[count] = port_of(own, frame->viewports[other]);
        Point middle = rect_middle(own);
        float length = fmaxf(hypotf(middle.x - port.x, middle.y - port.y), 1);
        for (int i = 0; i < count; i++) /* several may come from one side */
            if (ports[i].x == ports[count].x && ports[i].y == ports[count].y) port.y += 1.5F * size;
        count++;
        for (int pass = 0; pass < 2; pass++) {
            float outline = pass ? 0 : 0.14F * size;
            Colour colour = pass ? colour_of(view, other) : layout->theme->sky_top;
            Point tail = between(port, middle, -(1.3F * size + outline) / length);
            draw2d_line(canvas, tail, between(port, middle, -0.4F * size / length),
                        0.36F * size + 2 * outline, colour);
            draw2d_arrowhead(canvas, tail,
                             between(port, middle, (0.3F * size + 2 * outline) / length),
                             size + 3 * outline, colour);
        }
    }
}

typedef struct {
    Point from, to;
    Colour colour;
} FlightPath;

static FlightPath path_of(const UiFrame *frame, const MatchView *view, const Flight *flight)
{
    return (FlightPath){rect_middle(frame->viewports[flight->from]),
                        port_of(frame->viewports[flight->to], frame->viewports[flight->from]),
                        colour_of(view, flight->from)};
}

static Point along_arc(FlightPath path, float share)
{
    Point point = between(path.from, path.to, share);
    float bow = 0.6F * share * (1 - share);
    return at(point.x + bow * fabsf(path.to.y - path.from.y),
              point.y - bow * fabsf(path.to.x - path.from.x));
}

static void draw_cubes(const Layout *layout, const Flight *flight, FlightPath path)
{
    Projection projection = mascot_projection();
    for (int i = int_min(flight->layers, MOST_CUBES) - 1; i >= 0; i--) {
        float share = flight->seconds / FLIGHT_SECONDS - 0.05F * (float)i;
        if (share <= 0 || share >= 1) continue;
        Cube cube = cube_at(mascot_place(along_arc(path, share)), path.colour);
        cube.size = glms_vec3_fill((i ? 20.0F : 28.0F) * layout->unit);
        cube.edge = layout->theme->sky_top;
        cube.glow = 90;
        glm_quatv(cube.rotation, 7 * share + (float)i, (vec3){0.6F, 0.8F, 0.5F});
        canvas_cube(&layout->lists->live, &projection, &cube);
    }
}

/* With reduced motion the whole trail shows at once, and nothing flies along it. */
static void draw_trail(const UiFrame *frame, const MatchView *view, const Flight *flight)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    bool still = view->services->settings.view.reduced_motion;
    FlightPath path = path_of(frame, view, flight);
    Colour colour = path.colour;
    Point to = path.to;
    float head = still ? 1 : fminf(flight->seconds / FLIGHT_SECONDS, 1);
    float tail = still ? 0 : fmaxf(flight->seconds / FLIGHT_SECONDS - 0.6F, 0);
    for (int i = 0; i < TRAIL_PARTS && tail < head; i++) {
        float share = (float)(i + 1) / TRAIL_PARTS;
        draw2d_line(canvas, along_arc(path, glm_lerp(tail, head, (float)i / TRAIL_PARTS)),
                    along_arc(path, glm_lerp(tail, head, share)), (2 + 8 * share) * u,
                    colour_faded(colour, 0.25F + 0.65F * share));
    }
    if (head < 1) return;
    char text[NUMBER_TEXT_SIZE];
    SET_TEXT(text, "+%d", flight->layers);
    float radius =
        22 * u *
        (still ? 1 : 1 + 0.5F * (1 - progress(flight->seconds - FLIGHT_SECONDS, 0, 0.15F)));
    draw2d_disc(canvas, to, radius + 6 * u, colour);
    draw2d_disc(canvas, to, radius, layout->theme->warning);
    text_draw(canvas, to, layout_tinted(layout, TYPE_STRONG, ALIGN_CENTRE, layout->theme->sky_top),
              text);
}

void hud_attacks(const UiFrame *frame, const MatchView *view)
{
    if (view->slot_count > 2 && !referee_finished(view->match.referee))
        for (int player = 0; player < view->slot_count; player++) draw_aims(frame, view, player);
    const Flight *flights = view->party.flights;
    for (int i = 0; i < view->party.flight_count; i++) draw_trail(frame, view, &flights[i]);
    for (int i = 0; i < view->party.flight_count && !view->services->settings.view.reduced_motion;
         i++)
        draw_cubes(&frame->layout, &flights[i], path_of(frame, view, &flights[i]));
}
