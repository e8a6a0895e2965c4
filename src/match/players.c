#include "match/players.h"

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
static const Wording PEOPLE[MAX_PLAYERS] = {{"Player 1", "Player 1 wins"},
                                            {"Player 2", "Player 2 wins"}};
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

bool players_is_you(const Controller players[MAX_PLAYERS], int side)
{
    return players[side] == PERSON && players[!side] != PERSON;
}

static Wording wording_of(const Controller players[MAX_PLAYERS], int side)
{
    if (players[side] != PERSON) return BOTS[controller_skill(players[side])].wording;
    return players_is_you(players, side) ? YOU : PEOPLE[side];
}

const char *players_name(const Controller players[MAX_PLAYERS], int side)
{
    return wording_of(players, side).name;
}

const char *players_winner(const Controller players[MAX_PLAYERS], int side)
{
    return side < 0 ? "A draw" : wording_of(players, side).wins;
}
