/* Where the parts go round a shared well. */
#include "ui/hud/parts.h"
#include "ui/players/help_price.h"

/* In units. */
static const float WIDEST_COLUMN = 212, TALLEST_CARD = 168, LOW_CARD = 84, GOAL = 150,
                   LOW_GOAL = 44, LANDMARK_ROOM = 110;

/* The height that a pointer's controls and the others' cards need between them. */
static const float ROOM_FOR_BOTH = 560;

/* The seats that have a card: those that are taken and, while people play, the next to be. */
typedef struct {
    int count;
    int at[MAX_SEATS];
} Cards;

static Cards list_cards(const Hud *hud, int left_out, bool invites)
{
    Cards cards = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bool empty = hud->view->match.plan.players[seat] == EMPTY_SEAT;
        if (seat == left_out || (empty && !invites)) continue;
        invites &= !empty;
        cards.at[cards.count++] = seat;
    }
    return cards;
}

static Hud hud_of_seat(UiFrame *frame, Hud hud, int seat, HudKind kind)
{
    hud.player = seat;
    hud.slot = &hud.view->slots[seat];
    hud.context.game = hud.view->match.games[seat];
    hud_prepare(frame, &hud, kind);
    return hud;
}

static void draw_card(UiFrame *frame, const Hud *team, int seat, Rect box, HudKind kind)
{
    Hud hud = hud_of_seat(frame, *team, seat, kind);
    hud.miniatures = &(Miniatures){0};
    hud_team_card(&hud, box);
    hud_draw_miniatures(&hud);
}

/* In rows across the top of the room, which loses their height. */
static void draw_card_rows(UiFrame *frame, const Hud *team, Cards cards, Rect *room, HudKind kind)
{
    float u = frame->layout.unit;
    float gap = hud_gap(&frame->layout);
    int across = room->w >= (float)cards.count * 150 * u ? cards.count : 2;
    int rows = (cards.count + across - 1) / across;
    Rect band = rect_cut_top(room, (float)rows * fminf(LOW_CARD * u + gap, 0.2F * room->h));
    band = rect_pad(rect_narrowed(band, (float)across * 260 * u), -gap / 2, 0);
    for (int i = 0; i < cards.count; i++) {
        Rect box = rect_pad(rect_cell(band, across, rows, i), gap / 2, 0);
        box.h -= gap;
        draw_card(frame, team, cards.at[i], box, kind);
    }
}

/* Seats 1 and 3 start on the left of the well, and so do their cards. Returns the well's room. */
static Rect draw_in_columns(UiFrame *frame, Hud *hud, Rect room, Rect sides[2], HudKind kind)
{
    float u = frame->layout.unit;
    float gap = hud_gap(&frame->layout);
    float width = glm_clamp(0.2F * room.w, 124 * u, WIDEST_COLUMN * u);
    room = rect_narrowed(room, 1.1F * room.h + 2 * (width + gap + LANDMARK_ROOM * u));
    sides[0] = rect_cut_left(&room, width);
    sides[1] = rect_cut_right(&room, width);
    float goal = room.h >= 400 * u ? GOAL * u : LOW_GOAL * u;
    float height = fminf((room.h - goal) / 2 - gap, TALLEST_CARD * u);
    Cards cards = list_cards(hud, -1, kind == HUD_PLAYER);
    for (int i = 0; i < cards.count; i++) {
        Rect *side = &sides[cards.at[i] % 2];
        bool empty = hud->view->match.plan.players[cards.at[i]] == EMPTY_SEAT;
        draw_card(frame, hud, cards.at[i],
                  rect_cut_top(side, empty ? fminf(height, 64 * u) : height), kind);
        rect_cut_top(side, gap);
    }
    return rect_pad(room, gap, 0);
}

static void draw_between_cards(UiFrame *frame, Hud hud, Rect area, HudKind kind)
{
    const Layout *layout = &frame->layout;
    hud = hud_of_seat(frame, hud, match_view_own_slot(hud.view), kind);
    hud.has_compass = hud.has_turn_guide = false;
    Rect room = rect_inset(area, layout_margin(layout));
    Rect sides[2] = {{0}}; /* what is left for the reminders, and for the goal */
    if (area.w > 1.15F * area.h) {
        room = draw_in_columns(frame, &hud, room, sides, kind);
    } else {
        draw_card_rows(frame, &hud, list_cards(&hud, -1, false), &room, kind);
        sides[1] = rect_narrowed(rect_cut_bottom(&room, 1.6F * LOW_GOAL * layout->unit),
                                 320 * layout->unit);
    }
    hud_banner(frame, &hud, &room);
    hud_draw_scene(&hud, room);
    hud_goal(&hud, sides[1]);
    if (kind == HUD_PLAYER) hud_legend(&hud, &sides[0]);
    hud_name_tags(&hud, hud_team_messages(&hud, room));
    for (int seat = 0; seat < MAX_SEATS && kind == HUD_PLAYER; seat++) {
        Hud own = hud_of_seat(frame, hud, seat, kind);
        if (own.is_steered && !help_price_warning(hud.view)) hud_all_controls(&own, area);
    }
}

void hud_draw_team(UiFrame *frame, Hud hud, Rect area, HudKind kind)
{
    const MatchView *view = hud.view;
    int people = view->role == ROLE_PLAYED ? match_count_people(&view->match) : 0;
    int pointing = frame->input->pointer && people ? match_view_slot_of(view, DEVICE_KEYBOARD) : -1;
    if (kind != HUD_NONE && !hud.hidden && people != 1 && pointing < 0) {
        draw_between_cards(frame, hud, area, kind);
        return;
    }
    hud.player = pointing >= 0 ? pointing : match_view_own_slot(view);
    if (kind != HUD_NONE && !hud.hidden && people > 1 &&
        area.h >= ROOM_FOR_BOTH * frame->layout.unit) {
        float margin = layout_margin(&frame->layout);
        Rect room = rect_inset(area, margin);
        draw_card_rows(frame, &hud, list_cards(&hud, hud.player, false), &room, kind);
        rect_cut_top(&area, room.y - margin - area.y);
    }
    hud_draw(frame, hud, area, kind);
}
