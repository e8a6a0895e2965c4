#include "ui/screens/online/lobby_cards.h"

#include "ui/screens/online/room_items.h"
#include "ui/screens/qr_code.h"
#include "view/draw/draw2d.h"
#include "view/party/podium.h"

#include <string.h>

/* In units. */
static const float SMALL_QR = 116, LARGE_QR = 236, WIDEST_CARD = 600, CHIP = 46, LEAST_CHIP = 150;

static bool invitation_stands_apart(const Layout *layout)
{
    return !layout_is_small(layout) && layout->content.w >= 1100 * layout->unit &&
           !layout_is_portrait(layout);
}

static bool is_only_for_this_machine(const char *link)
{
    return strstr(link, "://127.") || strstr(link, "://localhost") || strstr(link, "://[::1]");
}

/* Returns the height. */
static float draw_invitation(const Layout *layout, const Welcome *welcome, Rect room, bool large)
{
    float u = layout->unit;
    float top = room.y;
    float side =
        qr_code_side(&welcome->link, fminf((large ? LARGE_QR : SMALL_QR) * u, 0.45F * room.w));
    qr_code_draw(&layout->lists->still, &welcome->link, rect_cut_right(&room, side));
    rect_cut_right(&room, (large ? 16.0F : 8.0F) * u);
    TextStyle note = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    TextStyle link = layout_tinted(layout, TYPE_SMALL, ALIGN_LEFT, layout->theme->text);
    link.may_cut = true;
    if (large) {
        TextStyle code = layout_tinted(layout, TYPE_LOGO, ALIGN_LEFT, layout->theme->accent);
        layout_write(layout, &room, layout_type(layout, TYPE_STRONG, ALIGN_LEFT), "Invite friends");
        layout_write(layout, &room, layout_shrunk(layout, code, welcome->code, room.w),
                     welcome->code);
    }
    layout_write(layout, &room, note, "Friends scan this, or open:");
    const char *start =
        strstr(welcome->link.text, "//") ? strstr(welcome->link.text, "//") + 2 : "";
    const char *query = strstr(start, "?room=");
    bool splits = query && text_width(&layout->lists->font, link, start) > room.w;
    char site[LINK_SIZE];
    SET_TEXT(site, "%.*s", splits ? (int)(query - start) : LINK_SIZE - 1, start);
    layout_write(layout, &room, link, site);
    if (splits) layout_write(layout, &room, link, query);
    if (large) rect_cut_top(&room, 8 * u);
    if (is_only_for_this_machine(welcome->link.text))
        layout_write(layout, &room, note, "It works only on this machine.");
    else if (large)
        layout_write(layout, &room, note,
                     "Or they enter the code in their own game, under Play online.");
    return fmaxf(side, room.y - top);
}

static Mascot mascot_of(const Services *services, const MemberState *member)
{
    MascotMood mood = member->presence == PRESENCE_AWAY    ? MOOD_SAD
                      : visit_remark(services, member->id) ? MOOD_CHEERING
                                                           : MOOD_CALM;
    return (Mascot){member->mascot, member->colour, mood, MOOD_SECONDS};
}

static void draw_chip(const Layout *layout, const Services *services, const MemberState *member,
                      Rect chip)
{
    const Client *client = &services->visit.client;
    const RoomState *room = &client->room;
    Canvas *canvas = &layout->lists->live;
    Colour colour = player_colour(member->colour);
    const char *remark = visit_remark(services, member->id);
    draw2d_round_rect(canvas, chip, 9 * layout->unit, colour_faded(colour, remark ? 0.4F : 0.14F));
    Rect picture = rect_cut_left(&chip, 0.9F * chip.h);
    mascot_draw(canvas, mascot_of(services, member),
                at(rect_middle(picture).x, chip.y + 0.9F * chip.h), 0.78F * chip.h);

    char state[ITEM_TEXT_SIZE];
    const char *plain = room_items_member_state(room, member);
    if (room->options.teams && !remark)
        SET_TEXT(state, "Team %d · %s", member->team, plain);
    else
        SET_TEXT(state, member == client_self(client) && !remark ? "You · %s" : "%s",
                 remark ? remark : plain);
    TextStyle name = layout_tinted(layout, TYPE_SMALL, ALIGN_LEFT, colour);
    TextStyle note = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    if (remark) note.colour = layout->theme->text;
    name.weight = layout_type(layout, TYPE_STRONG, ALIGN_LEFT).weight;
    name.max_width = note.max_width = chip.w - 4 * layout->unit;
    name.may_cut = note.may_cut = true;
    text_draw(canvas, at(chip.x, chip.y + 0.28F * chip.h), name,
              visit_member_name(services, member));
    text_draw(canvas, at(chip.x, chip.y + 0.73F * chip.h), note, state);
}

static void draw_members(const Layout *layout, const Services *services, Rect *room)
{
    const RoomState *state = &services->visit.client.room;
    float u = layout->unit;
    int across = int_clamp((int)(room->w / (LEAST_CHIP * u)), 1, 3);
    int seated = 0;
    Rect row = {0};
    for (const MemberState *each = state->members; each < state->members + state->count; each++) {
        if (!each->seated) continue;
        if (seated % across == 0) row = rect_cut_top(room, (CHIP + 4) * u);
        draw_chip(layout, services, each,
                  rect_inset(rect_cell(row, across, 1, seated++ % across), 2 * u));
    }
    char text[ITEM_TEXT_SIZE];
    SET_TEXT(text, state->count - seated == 1 ? "%d is watching." : "%d are watching.",
             state->count - seated);
    if (state->count > seated)
        layout_write(layout, room, layout_type(layout, TYPE_SMALL, ALIGN_LEFT), text);
}

float lobby_draw_header(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Layout *layout = &frame->layout;
    float top = room.y;
    if (!invitation_stands_apart(layout))
        room.y += draw_invitation(layout, &view->services->visit.client.welcome, room, false) +
                  8 * layout->unit;
    draw_members(layout, view->services, &room);
    return room.y + 6 * layout->unit - top;
}

static void draw_invitation_card(UiFrame *frame, const Welcome *welcome, Rect *area)
{
    const Layout *layout = &frame->layout;
    float padding = 16 * layout->unit;
    Rect card = rect_narrowed(rect_inset(*area, layout_margin(layout)), WIDEST_CARD * layout->unit);
    frame_mute(frame, true);
    card.h = draw_invitation(layout, welcome, rect_inset(card, padding), true) + 2 * padding;
    frame_mute(frame, false);
    frame_draw_panel(frame, card);
    draw_invitation(layout, welcome, rect_inset(card, padding), true);
    rect_cut_top(area, 0.6F * card.h);
}

void lobby_draw_scene(UiFrame *frame, const Services *services, Rect area, float yaw)
{
    const Client *client = &services->visit.client;
    const RoomState *room = &client->room;
    if (invitation_stands_apart(&frame->layout) && !room->quick)
        draw_invitation_card(frame, &client->welcome, &area);
    PodiumStep steps[MAX_WELLS];
    int count = 0;
    for (int i = 0; i < room->count && count < MAX_WELLS; i++)
        if (room->members[i].seated)
            steps[count++] = (PodiumStep){mascot_of(services, &room->members[i]), 0};
    podium_draw(frame->layout.lists, &services->settings.view, area, yaw, PODIUM_SECONDS, steps,
                count, (Rect[MAX_WELLS]){{0}});
}
