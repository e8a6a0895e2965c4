#include "match/players.h"

#include "base/numbers.h"

typedef struct {
    const char *name, *wins;
} Wording;

static const struct {
    Controller number;
    CornersSkill in_corners;
    Wording wording;
} BOTS[SKILL_COUNT] = {
    [SKILL_RANDOM] = {1, CORNERS_RANDOM, {"Random bot", "Random bot wins"}},
    [SKILL_EASY] = {2, CORNERS_EASY, {"Easy bot", "Easy bot wins"}},
    [SKILL_MEDIUM] = {3, CORNERS_MEDIUM, {"Medium bot", "Medium bot wins"}},
    [SKILL_HARD] = {5, CORNERS_SKILL_COUNT, {"Hard bot", "Hard bot wins"}},
    [SKILL_EXPERT] = {6, CORNERS_SKILL_COUNT, {"Expert bot", "Expert bot wins"}},
    [SKILL_BEST] = {4, CORNERS_BEST, {"Best bot", "Best bot wins"}},
};
#define PLAYER(number)                                                                             \
    {                                                                                              \
        "Player " #number, "Player " #number " wins"                                               \
    }
static const Wording PEOPLE[MAX_PLAYERS] = {PLAYER(1), PLAYER(2), PLAYER(3), PLAYER(4),
                                            PLAYER(5), PLAYER(6), PLAYER(7), PLAYER(8)};
static const Wording YOU = {"You", "You win"};

Controller controller_of_skill(Skill skill)
{
    return BOTS[skill].number;
}

Skill controller_skill(Controller bot)
{
    Skill skill = 0;
    while (skill < SKILL_BEST && BOTS[skill].number != bot) skill++;
    return skill;
}

Controller players_step_controller(Controller controller, int step)
{
    int now = controller == PERSON ? SKILL_COUNT : (int)controller_skill(controller);
    int next = int_wrap(now + step, SKILL_COUNT + 1);
    return next == SKILL_COUNT ? PERSON : controller_of_skill((Skill)next);
}

BotAim players_rival_aim(Controller rival)
{
    return rival != PERSON && controller_skill(rival) >= SKILL_HARD ? BOT_AIM_SCORE
                                                                    : BOT_AIM_SURVIVE;
}

CornersSkill players_corners_skill(Skill skill)
{
    return BOTS[skill].in_corners;
}

const char *players_bot_name(Skill skill)
{
    return BOTS[skill].wording.name;
}

const char *players_seat_name(int side)
{
    return PEOPLE[side].name;
}

int players_count_people(const Controller *players, int count)
{
    int people = 0;
    for (int side = 0; side < count; side++) people += players[side] == PERSON;
    return people;
}

bool players_is_you(const Controller *players, int count, int side)
{
    return players[side] == PERSON && players_count_people(players, count) == 1;
}

static Wording wording_of(const Controller *players, int count, int side)
{
    if (players[side] != PERSON) return BOTS[controller_skill(players[side])].wording;
    return players_is_you(players, count, side) ? YOU : PEOPLE[side];
}

const char *players_name(const Controller *players, int count, int side)
{
    return wording_of(players, count, side).name;
}

const char *players_winner(const Controller *players, int count, int side)
{
    return side < 0 ? "A draw" : wording_of(players, count, side).wins;
}
