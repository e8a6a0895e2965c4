/* Pause. The camera stays free, and nothing here ends a game without asking. */
#include "base/words.h"
#include "match/results/titles.h"
#include "ui/hud/match_hud.h"
#include "ui/players/rankings.h"
#include "ui/screens/game/match_options.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"
#include "ui/screens/sharing.h"

static Transition resume(const ScreenCall *call)
{
    return play_resume(((PlayMenu *)call->state)->play);
}

static Transition end_game(const ScreenCall *call)
{
    store_finish(call->services->store);
    bool has_result = match_result(&((PlayMenu *)call->state)->play->view.match).title;
    return GO(has_result ? GO_POP : GO_TO_TITLE);
}

static Transition ask_end(const ScreenCall *call)
{
    const Match *match = &((PlayMenu *)call->state)->play->view.match;
    char name[ITEM_TEXT_SIZE];
    char text[MENU_TEXT_SIZE];
    SET_TEXT(text,
             store_keeps_game(call->services->store)
                 ? "%s. It is kept as it stands, and cannot be continued."
                 : "%s. Nothing of it is kept.",
             items_describe(call->services, name, &match->plan.setup));
    return confirm_open("End this game?", text, "End the game", end_game);
}

static Transition open_photo(const ScreenCall *call)
{
    return photo_open(&((PlayMenu *)call->state)->play->view);
}

static void describe(const Services *services, const MatchView *shown, char text[MENU_TEXT_SIZE])
{
    const Setup *setup = &shown->match.plan.setup;
    const char *idea = words_of_game(setup).idea;
    bool named = *setup->player && !shown->devices_apart;
    char name[ITEM_TEXT_SIZE];
    snprintf(text, MENU_TEXT_SIZE, idea || named ? "%s." : "%s",
             items_describe(services, name, setup));
    if (idea) words_append(text, MENU_TEXT_SIZE, " %s", idea);
    if (named) words_append(text, MENU_TEXT_SIZE, " Played by %s.", setup->player);
}

static const char *resume_help(const Services *services, const MatchView *shown)
{
    const Match *match = &shown->match;
    const Desk *desk = &services->rankings.desk;
    if (match->type->takes_turns) return "";
    if (!rankings_may_rank(services, match))
        return match_hud_hides_well(shown) ? "The well is hidden while the clock is stopped."
                                           : "The camera is free while you pause.";
    if (!desk_is_ready(desk)) return "Reconnecting. The game ranks online if that comes in time.";
    return match->plan.setup.ranking == RANK_BY_TIME
               ? "This game ranks online, where a pause counts in its time."
               : "This game ranks online, unless you pause for long.";
}

static void build(const ScreenView *view, Menu *menu)
{
    const MatchView *shown = &((const PlayMenu *)view->state)->play->view;
    const GameType *type = shown->match.type;
    menu->title = "Paused";
    menu->back_label = "Resume";
    if (!type->takes_turns) describe(view->services, shown, menu->text);
    menu_add_button(menu, "resume", "Resume", resume, resume_help(view->services, shown));
    match_options_add_own(type, menu);
    match_options_add(view, menu, type->pause_options);
    if (!match_hud_hides_well(shown))
        menu_add_button(menu, "photo-view", "Photo view", open_photo,
                        "Fly round freely, with nothing else on the screen.");
    sharing_add_match(view, menu);
    menu_add_link(menu, "settings", "Settings", &SETTINGS_SCREEN, "");
    menu_add_link(menu, "controls", "Controls", &CONTROLS_SCREEN, "");
    menu_add_button(menu, "end-game", "End game", ask_end, "Stop here for good.");
    if (store_keeps_game(view->services->store))
        menu_add_button(menu, "save-and-leave", "Save and leave", go_to_title,
                        "Go to the title, where you can continue this game.");
    else
        menu_add_button(
            menu, "leave", "Leave", go_to_title,
            shown->match.well_count && !match_count_people(&shown->match)
                ? "Go to the title. The bot's games are not kept."
                : "Go to the title. No piece has been played, so there is nothing to save.");
}

static Transition take(const ScreenCall *call)
{
    Action action = call->intent->action;
    return action == ACTION_PAUSE || action == ACTION_MENU_BACK ? resume(call) : GO(GO_IGNORED);
}

static const Screen PAUSE_SCREEN = {"pause", INPUT_MENU, .state_size = sizeof(PlayMenu),
                                    .take = take, .menu = build};

Transition pause_open(Play *play)
{
    return push_screen(&PAUSE_SCREEN, &(PlayMenu){.play = play});
}
