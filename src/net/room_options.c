#include "net/room_options.h"

RoomOptions room_options_of(const Rules *rules, int wins_needed)
{
    return (RoomOptions){.wins_needed = wins_needed,
                         .well = rules->well,
                         .set = (int)rules->set,
                         .level = rules->start_level,
                         .preview = rules->preview,
                         .hold = rules->hold,
                         .randomizer = (int)rules->randomizer};
}

Rules room_options_rules(const RoomOptions *options)
{
    Rules rules = options->set == SET_CLASSIC ? rules_classic() : rules_preset(PRESET_STANDARD);
    rules.well = options->well;
    rules.set = (PieceSet)options->set;
    rules.start_level = options->level;
    rules.preview = options->preview;
    rules.hold = options->hold;
    rules.randomizer = (Randomizer)options->randomizer;
    return rules;
}

bool room_options_are_valid(const RoomOptions *options)
{
    Rules rules = room_options_rules(options);
    return options->wins_needed > 0 && !rules_problem(&rules) &&
           !(options->teams && options->race_layers);
}
