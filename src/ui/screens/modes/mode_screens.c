#include "ui/screens/modes/mode_screens.h"

extern const ModeScreens DAILY_SCREENS, JOURNEY_SCREENS, TUTORIAL_SCREENS, PUZZLE_SCREENS,
    CORNERS_SCREENS, TOGETHER_SCREENS;

const ModeScreens *mode_screens(Mode mode)
{
    static const ModeScreens USUAL = {0};
    static const ModeScreens *const SCREENS[MODE_COUNT + 1] = {
        [MODE_DAILY] = &DAILY_SCREENS,       [MODE_JOURNEY] = &JOURNEY_SCREENS,
        [MODE_TUTORIAL] = &TUTORIAL_SCREENS, [MODE_TOGETHER] = &TOGETHER_SCREENS,
        [MODE_PUZZLE] = &PUZZLE_SCREENS,     [MODE_CORNERS] = &CORNERS_SCREENS};
    return SCREENS[mode] ? SCREENS[mode] : &USUAL;
}

Best best_of_mode(const Services *services, const Scores *scores, Mode mode)
{
    const ModeScreens *screens = mode_screens(mode);
    return screens->best ? screens->best(services, scores) : best_usual(services, scores, mode);
}
