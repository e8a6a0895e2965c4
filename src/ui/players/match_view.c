#include "ui/players/match_view.h"

#include "match/together/together.h"
#include "match/tutorial/tutorial.h"
#include "ui/players/well_style.h"
#include "view/corners/corners_view.h"

static const float LESSON_ORBIT = 1.0F; /* radians, after which the orbit lesson is satisfied */

enum { NAMES_TICKS = 5 * TICKS_PER_SECOND };

static void trace(MatchView *view, int slot, const char *command, bool ok)
{
    if (!view->slots[slot].quiet) services_trace(view->services, slot, command, ok);
}

static void on_events(void *context, int player, const Game *game, const Events *events,
                      bool in_command)
{
    MatchView *view = context;
    bool steered = view->role == ROLE_PLAYED && player < view->match.player_count &&
                   view->match.plan.players[player] == PERSON;
    float rumble = steered ? (float)view->services->settings.rumble / 100 : 0;
    party_show_notice(&view->party, &view->match, player, events);
    if (steered)
        next_piece_notice(&view->slots[player].next_piece, &view->services->input,
                          view->slots[player].device, game->active, events);
    if (player_slot_notice(&view->slots[player], game, events, rumble, view->services->now) &&
        !in_command)
        trace(view, player, NULL, !step_event(events, EVENT_REFUSED));
}

static void show_corners_command(MatchView *view, CornersCommand command, bool ok)
{
    static const CueKind CUES[] = {[CORNERS_PICK] = CUE_HOLD,
                                   [CORNERS_STEP] = CUE_MOVE,
                                   [CORNERS_FLIP] = CUE_TURN,
                                   [CORNERS_PLACE] = CUE_HARD_DROP};
    static const char *const NAMES[] = {
        [CORNERS_PICK] = "pick", [CORNERS_FLIP] = "flip", [CORNERS_PLACE] = "drop"};
    WellView *board = &view->slots[0].view;
    const Pose *pose = &view->match.corners->game.cursor.pose;
    bool step = command.verb == CORNERS_STEP;
    CueKind cue = step && command_is_turn(command.step) ? CUE_TURN : CUES[command.verb];
    services_cue(view->services, ok ? cue : CUE_REFUSED);
    if (!ok)
        motion_nudge(&board->motion, step ? command.step : COMMAND_DOWN);
    else if (command.verb == CORNERS_PLACE)
        board->effects.lock.age = 0;
    else if (command.verb == CORNERS_PICK)
        board->motion = motion_at(pose);
    else
        motion_chase(&board->motion, pose);
    trace(view, 0, step ? COMMAND_NAMES[command.step] : NAMES[command.verb], ok);
}

static void on_command(void *context, int player, MatchCommand command, bool ok)
{
    MatchView *view = context;
    if (command.verb == VERB_WELL) trace(view, player, COMMAND_NAMES[command.command], ok);
    if (command.verb == VERB_CORNERS) show_corners_command(view, command.corners, ok);
    if (command.verb == VERB_UNDO && view->match.corners) {
        services_cue(view->services, ok ? CUE_HOLD : CUE_REFUSED);
        if (ok) trace(view, 0, NULL, true);
    }
}

/* The slot whose camera the others follow, unless each has its own. */
static int leading_slot(const MatchView *view)
{
    return view->devices_apart || match_shares_well(&view->match) ? 0 : match_view_own_slot(view);
}

/* One person has one camera, however many wells they look at. So has a shared well. */
static void follow_first_camera(MatchView *view)
{
    int leader = leading_slot(view);
    bool apart = view->devices_apart && !match_shares_well(&view->match);
    for (int i = 0; i < view->slot_count && !apart; i++)
        if (i != leader)
            camera_follow(&view->slots[i].view.camera, &view->slots[leader].view.camera);
}

static void follow_controller(MatchView *view, int player)
{
    PlayerSlot *slot = &view->slots[player];
    bool is_bot = view->match.plan.players[player] != PERSON;
    slot->quiet = view->role == ROLE_BACKDROP ||
                  (view->devices_apart ? is_bot : player != match_view_own_slot(view));
    slot->is_overheard = match_shares_well(&view->match) && view->role != ROLE_BACKDROP;
    slot->view.unaided = view->match.referee && is_bot;
}

/* Colours change while players join, so this is done in every frame. */
static void follow_team(MatchView *view)
{
    for (int seat = 0; seat < MAX_SEATS && match_shares_well(&view->match); seat++) {
        WellView *shown = &view->slots[seat].view;
        Cells pointed = together_pointed(&view->match, seat);
        if (!cells_equal(&pointed, &shown->pointed)) shown->pointed_age = 0;
        shown->pointed = pointed;
        for (int i = 0; i < MAX_SEATS; i++) shown->colours[i] = match_colour(&view->match, i);
    }
}

static void show_wells(MatchView *view)
{
    const Match *match = &view->match;
    view->slot_count = 1;
    while (view->slot_count < MAX_PLAYERS && match->games[view->slot_count]) view->slot_count++;
    party_show_reset(&view->party, match);
    for (int i = 0; i < view->slot_count; i++) {
        player_slot_show(&view->slots[i], view->services, match->games[i]);
        follow_controller(view, i);
    }
    follow_team(view);
    follow_first_camera(view);
}

static void show_jump(MatchView *view)
{
    WellView *shown = &view->slots[0].view;
    if (view->match.corners) {
        shown->hint.count = 0;
        shown->motion = motion_at(&view->match.corners->game.cursor.pose);
    } else {
        show_wells(view);
        trace(view, 0, NULL, true);
    }
}

static void begin_lesson(MatchView *view)
{
    Camera *camera = &view->slots[0].view.camera;
    const Lesson *lesson = &LESSONS[match_tutorial(&view->match)->lesson];
    camera_set_view(camera, VIEW_CLOSE);
    camera->goal.yaw = glm_rad((float)lesson->camera.yaw);
    camera->goal.pitch = glm_rad((float)lesson->camera.pitch);
    view->slots[0].xray_on = false;
    view->orbit_from = camera->goal;
}

static void on_news(void *context, int player, MatchNews news)
{
    MatchView *view = context;
    const Controller *players = view->match.plan.players;
    switch (news) {
    case NEWS_JUMPED: show_jump(view); break;
    case NEWS_REFUSED: services_cue(view->services, CUE_REFUSED); break;
    case NEWS_LESSON_BEGAN: begin_lesson(view); break;
    case NEWS_LESSON_PASSED: services_cue(view->services, CUE_SUCCESS); break;
    case NEWS_NO_MOVE_LEFT:
        services_tell(view->services,
                      players_is_you(players, CORNERS_SIDES, player) ? "No move is left for you."
                                                                     : "No move is left for %s.",
                      players_name(players, CORNERS_SIDES, player));
        break;
    }
}

void match_view_init(MatchView *view, Services *services, MatchRole role)
{
    view->services = services;
    view->role = role;
    view->match.listener = (MatchListener){on_events, on_command, on_news, view};
}

/* The camera of the first person, or of the only well. */
static Camera *own_camera(const MatchView *view)
{
    return (Camera *)&view->slots[leading_slot(view)].view.camera;
}

/* The settings keep the first player's view of a 3D well, for later games and runs. */
static bool uses_remembered_view(const MatchView *view)
{
    return view->role != ROLE_BACKDROP && !match_tutorial(&view->match) &&
           view->slots[0].view.camera.subject == SUBJECT_DEEP_WELL;
}

static int whole_degrees(float radians)
{
    return int_clamp((int)lroundf(glm_deg(radians)), -90, 90);
}

/* No game starts with the camera under the floor, so such a view is raised to the level. */
static RememberedView remembered_view_of(const Camera *camera)
{
    vec2s offset = camera_offset(camera);
    return (RememberedView){(int)camera->view, whole_degrees(offset.x),
                            whole_degrees(offset.y - fminf(camera->goal.pitch, 0)),
                            (int)lroundf(100 / camera->goal.zoom)};
}

static void remembered_view_apply(const RememberedView *view, Camera *camera)
{
    camera_set_view(camera, (ViewKind)view->kind);
    camera_orbit(camera, glm_rad((float)view->turn), glm_rad((float)view->tilt));
    camera_zoom(camera, 100 / (float)view->size);
    camera_settle(camera);
}

void match_view_remember_camera(const MatchView *view)
{
    const Camera *camera = own_camera(view);
    if (uses_remembered_view(view) && view->role == ROLE_PLAYED && !view->scripted &&
        camera->goal.flight == 0)
        view->services->settings.last_view = remembered_view_of(camera);
}

/* In a shared well even a lone person has one device, so that any other is free to join. */
void match_view_seat_players(MatchView *view)
{
    bool had_devices = view->devices_apart;
    int people = match_count_people(&view->match);
    bool shares = match_shares_well(&view->match) && view->role == ROLE_PLAYED;
    view->devices_apart = people > (shares ? 0 : 1);
    if (had_devices || !view->devices_apart) return;
    for (int i = 0; i < MAX_PLAYERS; i++) view->slots[i].device = DEVICE_NOBODY;
    if (people == 1)
        view->slots[match_view_own_slot(view)].device = view->services->input.last_device;
}

void match_view_reset(MatchView *view)
{
    const Match *match = &view->match;
    Cell last_well = view->slots[0].view.camera.well; /* another size gets a new camera */
    match_view_seat_players(view);
    view->best.count = 0;
    view->names_until = match->tick + NAMES_TICKS;
    view->help_warning.until = 0;
    view->match.coaching = view->role == ROLE_PLAYED && view->services->settings.coach;
    if (match->corners) {
        view->slot_count = 1;
        view->slots[0] = (PlayerSlot){.device = view->services->input.last_device};
        corners_view_init(&view->slots[0].view, &view->services->settings.view);
        show_jump(view);
        return;
    }
    show_wells(view);
    if (!cell_equal(last_well, view->slots[0].view.camera.well) && uses_remembered_view(view))
        remembered_view_apply(&view->services->settings.last_view, own_camera(view));
    if (match_tutorial(match)) begin_lesson(view);
}

ControlSet match_view_controls(const MatchView *view)
{
    if (view->role != ROLE_PLAYED) return CONTROLS_WELL;
    return view->match.corners ? CONTROLS_CORNERS
                               : well_style(&view->match.plan.setup.rules)->controls;
}

int match_view_own_slot(const MatchView *view)
{
    for (int i = 0; i < view->match.player_count; i++)
        if (view->match.plan.players[i] == PERSON) return i;
    return 0;
}

bool match_view_is_out(const MatchView *view, int player)
{
    return view->match.referee && view->match.referee->wells[player].out;
}

bool match_view_only_bots_left(const MatchView *view)
{
    const Match *match = &view->match;
    for (int i = 0; i < match->well_count; i++)
        if (match->plan.players[i] == PERSON && view->party.seats[i].out_seconds < 2 * MOOD_SECONDS)
            return false;
    return match->referee && match_count_people(match) > 0 && !match_ended(match);
}

int match_view_slot_of(const MatchView *view, Device device)
{
    if (!view->devices_apart) return match_view_own_slot(view);
    for (int i = 0; i < view->slot_count; i++)
        if (view->slots[i].device == device) return i;
    return -1;
}

int match_view_empty_slot(const MatchView *view)
{
    for (int i = 0; i < view->slot_count && view->devices_apart; i++)
        if (view->slots[i].device == DEVICE_NOBODY && view->match.plan.players[i] == PERSON &&
            !match_view_is_out(view, i))
            return i;
    return -1;
}

bool match_view_hand_over(MatchView *view, int player, Controller controller)
{
    if (!match_shares_well(&view->match))
        match_set_controller(&view->match, player, controller);
    else if (!match_view_send(view, player, (MatchCommand){VERB_SIT, .value = controller}))
        return false;
    if (controller != PERSON) view->slots[player].device = DEVICE_NOBODY;
    if (!view->devices_apart && match_shares_well(&view->match)) match_view_seat_players(view);
    view->names_until = view->match.tick + NAMES_TICKS;
    follow_controller(view, player);
    return true;
}

void match_view_seat_pictures(const MatchView *view, SeatPicture seats[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        seats[seat] = (SeatPicture){&view->slots[seat].view, view->match.games[seat]};
}

bool match_view_send(MatchView *view, int player, MatchCommand command)
{
    return match_apply(&view->match, view->match.tick, player, command);
}

/* Some lessons wait until the player has used the camera. */
static void report_looking(MatchView *view)
{
    const WellView *shown = &view->slots[0].view;
    float orbited = fabsf(remainderf(shown->camera.goal.yaw - view->orbit_from.yaw, 2 * GLM_PIf)) +
                    fabsf(shown->camera.goal.pitch - view->orbit_from.pitch);
    int done = (orbited > LESSON_ORBIT ? TEACH_ORBIT : 0) | (shown->xray ? TEACH_XRAY : 0);
    if (done & match_status(&view->match).awaited)
        match_view_send(view, 0, (MatchCommand){VERB_LOOKED, .value = done});
}

static void skip_lesson_without_its_assist(MatchView *view)
{
    const Input *input = &view->services->input;
    if ((match_status(&view->match).controls & TEACH_FIT) && !match_ended(&view->match) &&
        !input_allows(input, input->last_device, ACTION_FIT))
        match_view_send(view, 0, (MatchCommand){.verb = VERB_SKIP_LESSON});
}

/* With the trays above and below it, the board has a phone's whole width. */
static void turn_table_to_window(PlayerSlot *slot)
{
    bool tall = slot->viewport.goal.h > 1.1F * slot->viewport.goal.w;
    if (tall != slot->table_upright) camera_swing(&slot->view.camera, tall ? -1 : 1);
    slot->table_upright = tall;
}

void match_view_pass_time(MatchView *view, int64_t micros)
{
    Services *services = view->services;
    bool xray_key = input_amount(&services->input, DEVICE_KEYBOARD, ACTION_XRAY) > 0;
    int xray_slot = match_view_wells(view) > 1 ? match_view_slot_of(view, DEVICE_KEYBOARD) : 0;
    for (int i = 0; i < view->slot_count; i++) {
        PlayerSlot *slot = &view->slots[i];
        float across = rect_middle(slot->viewport.goal).x / fmaxf(slot->viewport.window.w, 1);
        slot->pan = view->devices_apart && match_view_wells(view) > 1
                        ? glm_clamp(2.4F * across - 1.2F, -0.6F, 0.6F)
                        : 0;
        player_slot_pass_time(slot, micros, xray_key && xray_slot == i, &services->cues);
    }
    follow_team(view);
    follow_first_camera(view);
    party_show_pass_time(&view->party, &view->match, (float)micros * 1e-6F, &services->cues);
    if (view->match.plan.against) view->slots[1].view.bare = true; /* its marks would distract */
    view->match.coaching = view->role == ROLE_PLAYED && services->settings.coach;
    if (view->match.corners) turn_table_to_window(&view->slots[0]);
    if (!match_tutorial(&view->match)) return;
    report_looking(view);
    skip_lesson_without_its_assist(view);
}

void match_view_think(MatchView *view)
{
    match_think(&view->match);
    for (int i = 0; i < view->slot_count; i++) {
        view->slots[i].view.piece_hidden = i == 0 && match_status(&view->match).waiting;
        Cells *shown = &view->slots[i].view.hint;
        bool changed = !cells_equal(shown, &view->match.players[i].marked);
        *shown = view->match.players[i].marked;
        view->slots[i].view.hint_is_past = view->match.players[i].marks_last_piece;
        if (changed && !view->match.corners) trace(view, i, NULL, true);
    }
}

void match_view_watch(MatchView *view, Services *services, const Playback *playback)
{
    match_view_init(view, services, ROLE_WATCHED);
    match_watch(&view->match, playback);
    match_view_reset(view);
}
