/* The line that says what is happening to a connection, or to the room that the player waits in. */
#include "base/format.h"
#include "match/modes/online.h"
#include "ui/screens/online/online_screens.h"

enum { SLOW_MICROS = 1500000 };

static void describe_trouble(const Services *services, const MatchView *view, bool lost,
                             char text[ITEM_TEXT_SIZE])
{
    const Client *client = &services->visit.client;
    const Match *match = &view->match;
    const MemberState *self = client_self(client);
    bool plays = match->plan.client && self && match_count_people(match) && !client->round.ended;
    int seconds = plays ? visit_seconds_allowed(services, self) : 0;
    const char *format = lost ? "Reconnecting…" : "The connection is slow…";
    if (seconds && online_awaits_pieces(match))
        format = "Reconnecting for more pieces: %d s left";
    else if (seconds && !match_view_is_out(view, match_view_own_slot(view)))
        format = lost ? "Reconnecting. Play on: %d s left" : "Slow connection. Play on: %d s left";
    snprintf(text, ITEM_TEXT_SIZE, format, seconds);
}

/* The latest emote that no well and no card of the lobby shows. */
static void describe_remark(const Services *services, const MatchView *view, bool in_lobby,
                            char text[ITEM_TEXT_SIZE])
{
    const Client *client = &services->visit.client;
    bool in_round = view->match.plan.client && services->input.context == INPUT_PLAY;
    if (in_round && match_count_people(&view->match) && !match_view_only_bots_left(view)) return;
    for (int i = 0; i < client->room.count; i++) {
        const MemberState *member = &client->room.members[i];
        const char *remark = visit_remark(services, member->id);
        bool shown = in_round ? round_header_well(&client->round.header, member->id) != NO_WELL
                              : in_lobby && member->seated;
        if (remark && !shown)
            snprintf(text, ITEM_TEXT_SIZE, "%s: %s", visit_member_name(services, member), remark);
    }
}

void online_status(const Services *services, const MatchView *view, bool in_lobby,
                   char text[ITEM_TEXT_SIZE])
{
    const Client *client = &services->visit.client;
    bool lost = client->status == CLIENT_RECONNECTING;
    bool slow = client->unanswered_since && services->now - client->answered_at > 2 * SLOW_MICROS;
    char time[NUMBER_TEXT_SIZE];
    *text = '\0';
    if (client->status != CLIENT_IN_ROOM && !lost) return;
    if (slow || (lost && services->now - client->lost_at > SLOW_MICROS / 3)) {
        describe_trouble(services, view, lost, text);
        return;
    }
    if (view->role == ROLE_PLAYED && !view->match.plan.client)
        snprintf(text, ITEM_TEXT_SIZE,
                 client->room.quick ? "Looking for a rival: %s" : "In room %s",
                 client->room.quick
                     ? format_time(time, (services->now - services->visit.began_at) / 1000, false)
                     : client->room.code);
    describe_remark(services, view, in_lobby, text);
}
