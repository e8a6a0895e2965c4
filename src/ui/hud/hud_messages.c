/* Words about the moment, in the well's upper corner, where they cover no part of the surface. */
#include "ui/hud/parts.h"
#include "ui/players/help_price.h"
#include "ui/players/pointer_control.h"
#include "view/draw/draw2d.h"

static const float WIDEST = 330; /* in units */

/* Returns the card, which is empty if there was no room. `indent` is kept free at its left. */
static Rect say(const Hud *hud, Rect *room, TextStyle style, Colour back, const char *text,
                float indent)
{
    const Layout *layout = hud->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    float most = fminf(room->w, WIDEST * u) - 20 * u - indent;
    if (layout_is_small(layout) || text_widest_word(canvas->font, style, text) > most)
        style = layout_shrunk(layout, style, text, most);
    float width = fminf(text_width(canvas->font, style, text), most);
    float height = fmaxf(text_height(canvas->font, width, style, text), indent > 0 ? 26 * u : 0);
    if (height + 10 * u > room->h || text_widest_word(canvas->font, style, text) > most)
        return (Rect){0};
    Rect card = rect_cut_top(room, height + 10 * u);
    rect_cut_top(room, 5 * u);
    card.w = indent + width + 20 * u;
    draw2d_round_rect(canvas, card, 10 * u, back);
    text_wrap_centred(canvas, (Rect){card.x + 10 * u + indent, card.y, width, card.h}, style, text);
    return card;
}

static void say_plainly(const Hud *hud, Rect *room, Colour colour, const char *text)
{
    say(hud, room, layout_tinted(hud->layout, TYPE_STRONG, ALIGN_LEFT, colour),
        theme_card(hud->layout->theme), text, 0);
}

static void say_loudly(const Hud *hud, Rect *room, Colour back, const char *text)
{
    say(hud, room, layout_tinted(hud->layout, TYPE_STRONG, ALIGN_LEFT, hud->layout->theme->sky_top),
        back, text, 0);
}

static void say_thinking(const Hud *hud, Rect *room)
{
    const Layout *layout = hud->layout;
    float u = layout->unit;
    Rect card = say(hud, room, layout_tinted(layout, TYPE_STRONG, ALIGN_LEFT, layout->theme->hint),
                    theme_card(layout->theme), "Thinking", 28 * u);
    float turn = (float)(hud->view->services->now % 1000000) * 2e-6F * GLM_PIf;
    if (card.w > 0)
        draw2d_arc(&layout->lists->live, at(card.x + 20 * u, card.y + card.h / 2), 9 * u, turn,
                   turn + 1.5F * GLM_PIf, 2.5F * u, layout->theme->hint);
}

/* The next button to press. A pointer sees the place in the well and in the tray instead. */
static void say_hint(const Hud *hud, Rect *room)
{
    const MatchPlayer *player = &hud->view->match.players[hud->player];
    const Theme *theme = hud->layout->theme;
    if (!player->hinting) return;
    if (player->hint_failed) {
        say_plainly(hud, room, theme->hint, "No hint");
        return;
    }
    if (player->advice.state != HINT_READY) {
        say_thinking(hud, room);
        return;
    }
    Command next = player->advice.next;
    Action action = steering_action(&hud->slot->steering, hud->scheme, hud->context.game, next);
    if (action == ACTION_NONE || (hud->pointer && next != COMMAND_HOLD && next != COMMAND_SWITCH))
        return;
    float u = hud->layout->unit;
    float glyph =
        hud->pointer ? 0 : prompt_actions(&hud->prompts, NULL, at(0, 0), action, 1) + 8 * u;
    const char *text = bindings_label(hud->view->services->input.set, action);
    if (next == COMMAND_HOLD)
        text = hud->pointer ? "Swap pieces with the Hold box first" : "Swap pieces first";
    Rect card = say(hud, room, layout_tinted(hud->layout, TYPE_STRONG, ALIGN_LEFT, theme->hint),
                    theme_card(theme), text, glyph);
    if (card.w > 0 && !hud->pointer)
        prompt_actions(&hud->prompts, &hud->layout->lists->live,
                       at(card.x + 10 * u, card.y + card.h / 2), action, 1);
}

static void say_callouts(const Hud *hud, Rect *room)
{
    const Effects *effects = &hud->slot->view.effects;
    const Theme *theme = hud->layout->theme;
    for (int i = 0; i < effects->callout_count; i++) {
        const Callout *callout = &effects->callouts[i];
        float opacity = progress(callout->age, CALLOUT_SECONDS, 0.8F * CALLOUT_SECONDS);
        bool grand = i == 0 && effects->celebration_age < CALLOUT_SECONDS;
        Colour colour = grand ? theme->hint : callout->major ? theme->text : theme->accent;
        say(hud, room,
            layout_tinted(hud->layout, grand ? TYPE_NUMBER : TYPE_STRONG, ALIGN_LEFT,
                          colour_faded(colour, opacity)),
            colour_faded(theme_card(theme), opacity), callout->text, 0);
    }
}

/* It says what the rings round the stack mean, or else the red crosses. */
static void say_forecast(const Hud *hud, Rect *room, bool steered)
{
    const WellDrawContext *context = &hud->context;
    int layers = context->aids.clear_preview ? layer_mask_count(context->forecast.clears) : 0;
    int gaps =
        steered && context->aids.bury_marks ? grid_count_cubes(&context->forecast.buried) : 0;
    char text[NUMBER_TEXT_SIZE];
    if (layers)
        SET_TEXT(text, layers == 1 ? "Clears %d layer" : "Clears %d layers", layers);
    else
        SET_TEXT(text, gaps == 1 ? "Buries %d gap" : "Buries %d gaps", gaps);
    if (layers || gaps)
        say_plainly(hud, room,
                    layers ? context->theme->accent
                           : colour_mix(context->theme->warning, COLOUR_WHITE, 0.25F),
                    text);
}

static void say_room_left(const Hud *hud, Rect *room)
{
    enum { FEW_LAYERS = 3 };
    const Game *game = hud->context.game;
    int left = game->rules.well.y - grid_stack_height(&game->grid);
    if (left > FEW_LAYERS || 2 * left >= game->rules.well.y || hud->status.title ||
        (game_is_shared(game) ? game_is_over(game) : !game_has_piece(game)))
        return;
    char text[2 * NUMBER_TEXT_SIZE];
    SET_TEXT(text,
             left <= 0   ? "The stack is at the rim"
             : left == 1 ? "1 layer left under the rim"
                         : "%d layers left under the rim",
             left);
    say_plainly(hud, room, hud->context.theme->text, text);
}

static void say_incoming(const Hud *hud, Rect *room)
{
    const Game *game = hud->context.game;
    int layers = rubble_pending(&game->rubble);
    bool overtime =
        game->rules.rubble.overtime_ticks && game->tick >= game->rules.rubble.overtime_ticks;
    char text[2 * NUMBER_TEXT_SIZE];
    SET_TEXT(text, overtime ? "Overtime: %d incoming" : "%d incoming", layers);
    if (layers && !game_is_over(game))
        say_plainly(hud, room, colour_mix(hud->context.theme->warning, COLOUR_WHITE, 0.25F), text);
}

/* The well's handicap as the round begins, and the cheers of its visitors. */
static void say_party_news(const Hud *hud, Rect *room)
{
    enum { SHOWN_TICKS = 5 * TICKS_PER_SECOND };
    const MatchView *view = hud->view;
    const RoundTerms *terms = &view->match.referee->terms;
    const Theme *theme = hud->layout->theme;
    char text[2 * PLAYER_NAME_SIZE];
    SET_TEXT(text,
             terms->tides[hud->player] ? "Handicap: %d lower, extra rubble" : "Handicap: %d lower",
             terms->handicaps[hud->player]);
    if (terms->handicaps[hud->player] + terms->tides[hud->player] > 0 &&
        hud->context.game->tick < SHOWN_TICKS)
        say(hud, room, layout_tinted(hud->layout, TYPE_SMALL, ALIGN_LEFT, theme->text),
            theme_card(theme), text, 0);
    for (int other = 0; other < terms->wells; other++) {
        const SeatShow *seat = &view->party.seats[other];
        if (other == hud->player || seat->visiting != hud->player || seat->mood != MOOD_CHEERING ||
            seat->mood_seconds >= MOOD_SECONDS)
            continue;
        SET_TEXT(text, "%s cheers!", player_label(view, other));
        say_loudly(hud, room, player_colour(terms->colours[other]), text);
    }
}

/* At the start of a match that has a choice of targets. */
static void say_target_control(const Hud *hud, Rect *room)
{
    enum { SHOWN_TICKS = 8 * TICKS_PER_SECOND };
    const Referee *referee = hud->view->match.referee;
    if (!referee || referee->terms.wells < 3 || referee->terms.number > 1 ||
        hud->context.game->tick >= SHOWN_TICKS)
        return;
    const Layout *layout = hud->layout;
    float u = layout->unit;
    if (hud_is_crowded(hud) && hud->context.viewport.w < 300 * u)
        return; /* it would hide the piece */
    float glyph =
        hud->pointer ? 0 : prompt_actions(&hud->prompts, NULL, at(0, 0), ACTION_TARGET, 1) + 8 * u;
    Rect card = say(hud, room, layout_tinted(layout, TYPE_SMALL, ALIGN_LEFT, layout->theme->text),
                    theme_card(layout->theme),
                    hud->pointer ? "Press a rival's well to attack it" : "Next target", glyph);
    if (card.w > 0 && !hud->pointer)
        prompt_actions(&hud->prompts, &layout->lists->live,
                       at(card.x + 10 * u, card.y + card.h / 2), ACTION_TARGET, 1);
}

/* For a new player's first pieces in a game with gravity. */
static bool explains_stopwatch(const Hud *hud)
{
    const Game *game = hud->context.game;
    return hud->context.look->timer && game->scoring.level > 0 && game->scoring.pieces < 2 &&
           game_seat(game)->phase == PHASE_FALLING && !hud->view->match.referee &&
           hud->context.aids.controls && !hud->status.title &&
           !learning_outgrown(hud->view->services, GROUP_TIP);
}

static const char *pointer_note(const Hud *hud)
{
    if (hud->takes_clicks && pointer_control_is_waiting(hud->view, hud->player))
        return "Click to play with the mouse";
    if (hud->pointer && hud->slot->view.aim_mark == AIM_OUT_OF_REACH)
        return hud->context.game->climber.steered ? "No way there" : "It cannot get there";
    return NULL;
}

static void say_help_price(const Hud *hud, Rect *room)
{
    if (!help_price_warning(hud->view)) return;
    say_loudly(hud, room, hud->layout->theme->hint, help_price_warning(hud->view));
    say_plainly(hud, room, hud->layout->theme->text, help_price_offer(hud->view));
}

/* How to join, who has the camera, and who is pointing. */
static void say_team_news(const Hud *hud, Rect *room)
{
    const MatchView *view = hud->view;
    const CameraTurn *turn = &view->camera_turn;
    char text[ITEM_TEXT_SIZE];
    int people = view->role == ROLE_PLAYED ? match_count_people(&view->match) : 0;
    if (people == 1 && view->match.tick < view->names_until && !hud->status.title)
        say(hud, room, layout_tinted(hud->layout, TYPE_SMALL, ALIGN_LEFT, hud->layout->theme->text),
            theme_card(hud->layout->theme), "Other pads can join", 0);
    if (people < 2) return;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bool points = view->slots[seat].view.pointed.count;
        if (!points && (turn->player != seat || view->services->now >= turn->until)) continue;
        SET_TEXT(text, points ? "%s: look here" : "%s has the camera", player_label(view, seat));
        say_loudly(hud, room, player_colour(match_colour(&view->match, seat)), text);
    }
}

static Rect used_of(const Hud *hud, Rect whole, Rect left)
{
    return (Rect){whole.x, whole.y, fminf(whole.w, WIDEST * hud->layout->unit), left.y - whole.y};
}

Rect hud_team_messages(const Hud *hud, Rect room)
{
    Rect whole = room;
    say_help_price(hud, &room);
    say_callouts(hud, &room);
    say_team_news(hud, &room);
    say_incoming(hud, &room);
    if (hud->view->role == ROLE_PLAYED) say_room_left(hud, &room);
    return used_of(hud, whole, room);
}

static void say_all(const Hud *hud, Rect *room)
{
    const Theme *theme = hud->layout->theme;
    const MatchView *view = hud->view;
    bool steered = view->role == ROLE_PLAYED && view->match.plan.players[hud->player] == PERSON;
    bool fatal = steered && hud->context.forecast.fatal;
    if (hud->hidden || match_view_is_out(view, hud->player)) return;
    if (fatal) say_loudly(hud, room, theme->warning, "This drop ends the game");
    bool blocks = steered && hud->context.forecast.blocks_next;
    if (blocks)
        say_loudly(hud, room, theme->warning, "No room for the next piece: the game may end");
    bool shared = match_shares_well(&view->match);
    if (hud->player == 0 || shared) say_help_price(hud, room);
    say_hint(hud, room);
    say_callouts(hud, room);
    bool warned = fatal || blocks || help_price_warning(view);
    if (view->match.referee && view->match.shown_type->has_rounds) say_incoming(hud, room);
    if (steered && !warned && view->match.referee) say_party_news(hud, room);
    if (steered && !warned) say_target_control(hud, room);
    char text[ITEM_TEXT_SIZE];
    const char *note = shared && steered && !warned ? hud_team_note(hud, text) : NULL;
    if (note) say_plainly(hud, room, theme->text, note);
    if (shared) say_team_news(hud, room);
    if (hud_is_crowded(hud)) return;
    if (!warned && !hud->slot->view.effects.callout_count) say_forecast(hud, room, steered);
    if (steered && !warned) say_room_left(hud, room);
    if (steered && !warned && explains_stopwatch(hud))
        say_plainly(hud, room, theme->text, "The stopwatch shows when the piece will land");
    if (pointer_note(hud)) say_plainly(hud, room, theme->text, pointer_note(hud));
}

Rect hud_messages(const Hud *hud, Rect room)
{
    Rect whole = room;
    say_all(hud, &room);
    return used_of(hud, whole, room);
}
