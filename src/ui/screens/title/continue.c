/* The games that were left unfinished, in the well and at Corners. */
#include "base/memory.h"
#include "base/words.h"
#include "ui/hud/figure_text.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"

enum { GAMES_READ_FIRST = 64 };

static const char DATE_FORMAT[] = "%d %b, %H:%M";

typedef struct {
    const GameList *games;
    int doublings;          /* of the number of games to read */
    char chosen[PATH_SIZE]; /* the game that a question is about */
} ContinueList;

static Transition read_games(const ScreenCall *call)
{
    ContinueList *list = call->state;
    list->games = store_unfinished(call->services->store, GAMES_READ_FIRST << list->doublings);
    services_read_shelf(call->services);
    return STAY;
}

/* Older games are read only as the player scrolls near them, so a long list opens quickly. */
static Transition read_more(const ScreenCall *call)
{
    ContinueList *list = call->state;
    if (!list->games->unread || call->cursor->focus < list->games->count - GAMES_READ_FIRST / 2)
        return STAY;
    list->doublings++;
    return read_games(call);
}

static Transition continue_chosen(const ScreenCall *call)
{
    Transition transition = play_continue(call->services, ((ContinueList *)call->state)->chosen);
    return transition.kind ? transition : read_games(call);
}

bool continue_is_anothers(const Services *services, const Setup *game)
{
    return game->ranking != RANK_NOT && !progress_owns(services_progress(services), game);
}

static const char *owners_of(const StoredGame *game, char text[OWNERS_TEXT_SIZE], const char *guest)
{
    return *summary_owners(&game->setup, text) ? text : guest;
}

static Transition continue_game(const ScreenCall *call)
{
    ContinueList *list = call->state;
    const StoredGame *game = &list->games->at[call->argument];
    SET_TEXT(list->chosen, "%s", game->path);
    if (!continue_is_anothers(call->services, &game->setup)) return continue_chosen(call);
    char text[MENU_TEXT_SIZE];
    char yes[ITEM_TEXT_SIZE];
    char names[OWNERS_TEXT_SIZE];
    const char *owners = owners_of(game, names, "the guest");
    SET_TEXT(text, "It was begun by %s, so its result will be theirs and not yours.", owners);
    SET_TEXT(yes, "Play for %s", owners);
    return confirm_open("Someone else's game", text, yes, continue_chosen);
}

static Transition end_game(const ScreenCall *call)
{
    Store *store = call->services->store;
    Match *match = NEW(Match);
    if (store_continue(store, ((ContinueList *)call->state)->chosen, match)) store_finish(store);
    match_free(match);
    free(match);
    return read_games(call);
}

static Transition ask_end(const ScreenCall *call)
{
    ContinueList *list = call->state;
    const StoredGame *game = &list->games->at[call->argument];
    SET_TEXT(list->chosen, "%s", game->path);
    char name[ITEM_TEXT_SIZE];
    char date[DATE_SIZE];
    char names[OWNERS_TEXT_SIZE];
    char text[MENU_TEXT_SIZE];
    bool anothers = continue_is_anothers(call->services, &game->setup);
    SET_TEXT(text, "%s, left on %s.", continue_describe(call->services, name, game),
             clock_format_date(date, DATE_FORMAT, game->result.date_ms));
    if (anothers)
        words_append(text, sizeof text, " It was begun by %s.",
                     owners_of(game, names, "the guest"));
    if (!game->unplayed)
        words_append(text, sizeof text, " Pieces played so far: %d.", game->result.pieces);
    words_append(text, sizeof text, " %s",
                 store_may_rank(call->services->store, &game->setup) &&
                         mode_type(&game->setup)->has_one_try
                     ? "It is that day's one ranked try, and will have no rank."
                     : "It is kept as it stands, among the finished games.");
    return confirm_open(anothers ? "End someone else's game?" : "End this game?", text,
                        "End the game", end_game);
}

const char *continue_describe(const Services *services, char text[ITEM_TEXT_SIZE],
                              const StoredGame *game)
{
    if (!*game->players) return items_describe(services, text, &game->setup);
    snprintf(text, ITEM_TEXT_SIZE, "Corners · %s", game->players);
    return text;
}

static Item list_game(const ScreenView *view, int index)
{
    char text[ITEM_TEXT_SIZE];
    char names[OWNERS_TEXT_SIZE];
    const StoredGame *game = &((const ContinueList *)view->state)->games->at[index];
    Item item = menu_new_item(ITEM_BUTTON, game->setup.mode,
                              continue_describe(view->services, text, game), continue_game, index);
    item.clear = ask_end;
    clock_format_date(item.value, DATE_FORMAT, game->result.date_ms);
    if (continue_is_anothers(view->services, &game->setup))
        SET_TEXT(item.value, "%s", owners_of(game, names, "Guest"));
    if (!game->unplayed) SET_TEXT(item.help, "Pieces played so far: %d.", game->result.pieces);
    return item;
}

static void build(const ScreenView *view, Menu *menu)
{
    int count = ((const ContinueList *)view->state)->games->count;
    menu->title = "Continue";
    menu->wide = true;
    menu->clear_label = "End it";
    if (count == 0) SET_TEXT(menu->text, "There is no unfinished game.");
    menu_add_list(menu, count, list_game);
}

const Screen CONTINUE_SCREEN = {
    "continue",         INPUT_MENU,          .state_size = sizeof(ContinueList),
    .show = read_games, .update = read_more, .menu = build};
