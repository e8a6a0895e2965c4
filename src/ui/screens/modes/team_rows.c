#include "ui/screens/modes/team_rows.h"

#include "ui/screens/items.h"

static const struct {
    Gravity gravity;
    const char *label, *help;
} GRAVITIES[GRAVITY_COUNT] = {
    {GRAVITY_SLOWEST, "Slowest", "This player's pieces barely fall, whatever the level."},
    {GRAVITY_SLOWER, "Slower", "This player's pieces fall half as fast."},
    {GRAVITY_USUAL, "Usual", "Slow it down for a beginner, or speed it up for an expert."},
    {GRAVITY_FASTER, "Faster", "This player's pieces fall as they will five levels on."},
};

static int place_of(Gravity gravity)
{
    int place = 0;
    while (place < GRAVITY_COUNT - 1 && GRAVITIES[place].gravity != gravity) place++;
    return place;
}

Gravity team_rows_step_gravity(Gravity gravity, int step)
{
    return GRAVITIES[int_wrap(place_of(gravity) + step, GRAVITY_COUNT)].gravity;
}

Item *team_rows_add_seat(Menu *menu, const Team *team, int seat, ScreenAction *step)
{
    Controller controller = team->players[seat];
    Item *item = menu_add(menu, ITEM_VALUE, "", players_seat_name(seat), step, seat);
    SET_TEXT(item->id, "player-%d", seat + 1);
    SET_TEXT(item->value, "%s",
             controller == EMPTY_SEAT ? "Nobody"
             : controller == PERSON   ? "A person"
                                      : players_bot_name(controller_skill(controller)));
    SET_TEXT(item->help, "A person at this machine, or the bot, which keeps out of your way.");
    return item;
}

void team_rows_add_gravity(Menu *menu, const Team *team, int seat, ScreenAction *step)
{
    Item *item = menu_add(menu, ITEM_VALUE, "", "", step, seat);
    SET_TEXT(item->id, "gravity-%d", seat + 1);
    SET_TEXT(item->label, "Player %d's gravity", seat + 1);
    SET_TEXT(item->value, "%s", GRAVITIES[place_of(team->gravities[seat])].label);
    SET_TEXT(item->help, "%s", GRAVITIES[place_of(team->gravities[seat])].help);
}
