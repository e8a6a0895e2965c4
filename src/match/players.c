#include "match/players.h"

typedef struct {
    const char *name, *wins;
} Wording;

static const Wording BOTS[SKILL_COUNT] = {{"Random bot", "Random bot wins"},
                                          {"Easy bot", "Easy bot wins"},
                                          {"Medium bot", "Medium bot wins"},
                                          {"Best bot", "Best bot wins"}};
static const Wording PEOPLE[MAX_PLAYERS] = {{"Player 1", "Player 1 wins"},
                                            {"Player 2", "Player 2 wins"}};
static const Wording YOU = {"You", "You win"};

const char *players_bot_name(Skill skill)
{
    return BOTS[skill].name;
}

bool players_is_you(const Controller players[MAX_PLAYERS], int side)
{
    return players[side] == PERSON && players[!side] != PERSON;
}

static Wording wording_of(const Controller players[MAX_PLAYERS], int side)
{
    if (players[side] != PERSON) return BOTS[controller_skill(players[side])];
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
