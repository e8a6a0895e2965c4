/* What a game in a well does unless its type says otherwise. */
#include "match/game_type.h"

static bool toggle_hint(MatchPlayer *player, RecordedGame *well)
{
    if (!player->hint) player->hint = hint_new();
    player->hinting = !player->hinting;
    well->assisted |= player->hinting;
    if (player->hinting) hint_forget(player->hint);
    return true;
}

static bool fit_piece(Match *match, int player)
{
    Path path;
    if (!match->type->has_fit ||
        !fit_press(&match->players[player].fit, &match->wells[player].game, &path))
        return false;
    match->wells[player].assisted = true;
    for (int i = 0; i < path.count; i++)
        match_apply(match, match->tick, player, well_command(path.at[i]));
    return true;
}

bool plain_apply(Match *match, int player, MatchCommand command)
{
    RecordedGame *well = &match->wells[player];
    switch (command.verb) {
    case VERB_WELL: return recorded_apply(well, command.command);
    case VERB_UNDO: return recorded_undo(well);
    case VERB_REDO: return recorded_redo(well);
    case VERB_HINT: return toggle_hint(&match->players[player], well);
    case VERB_FIT: return fit_piece(match, player);
    case VERB_FILL: return recorded_fill(well, command.cell);
    case VERB_REPLACE_PIECE: return recorded_replace_piece(well, (Shape)command.value);
    default: return false;
    }
}

void plain_think(Match *match, Cells otherwise)
{
    for (int i = 0; i < match->type->wells; i++) {
        MatchPlayer *player = &match->players[i];
        player->advice = player->hinting ? hint_advise(player->hint, match->games[i])
                                         : (Advice){.state = HINT_NONE};
        if (player->advice.state == HINT_OUT_OF_REACH) hint_forget(player->hint);
        player->marked = player->advice.state == HINT_READY ? player->advice.cells
                         : player->suggested.count          ? player->suggested
                                                            : otherwise;
    }
}
