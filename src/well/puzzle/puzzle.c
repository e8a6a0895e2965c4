#include "well/puzzle/puzzle.h"

#include "base/hash.h"

const char *const PUZZLE_KIND_LABELS[PUZZLE_KIND_COUNT] = {"Clear", "Build", "Climb"};

PuzzleKind puzzle_kind(const Rules *rules)
{
    if (GOALS[rules->goal.kind].has_target) return PUZZLE_BUILD;
    return GOALS[rules->goal.kind].has_climber ? PUZZLE_CLIMB : PUZZLE_CLEAR;
}

uint64_t puzzle_fingerprint(const Rules *rules)
{
    const Scenario *scenario = &rules->scenario;
    const Cell cells[] = {rules->well, scenario->climber, scenario->flag};
    uint64_t hash = hash_mix(rules->goal.kind, (uint64_t)rules->goal.amount);
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) hash = hash_cell(hash, cells[i]);
    for (int i = 0; i < scenario->piece_count; i++)
        hash = hash_mix(hash, (uint64_t)scenario->pieces[i]);
    for (int i = 0; i * 8 < rules->well.x * rules->well.y * rules->well.z; i++)
        hash = hash_mix(hash, scenario->cubes.bits[i] * 256U + scenario->target.bits[i]);
    return hash;
}
