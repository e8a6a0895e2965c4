#include "app/app.h"

#include "app/fail.h"
#include "base/memory.h"
#include "input/gamepad/rumble.h"
#include "platform/main_loop.h"
#include "platform/os/clock.h"
#include "platform/os/motion_wish.h"
#include "platform/os/system_fonts.h"
#include "platform/os/websocket.h"
#include "ui/players/visit.h"
#include "ui/screens/screens.h"

#include <errno.h>
#include <string.h>

static void apply_options(const void *context, Settings *settings)
{
    const AppOptions *options = context;
    if (options->size[0] != NOT_GIVEN) {
        settings->window = (Place){UNPLACED, UNPLACED, options->size[0], options->size[1]};
        settings->display.fullscreen = false;
    }
    if (options->fullscreen) settings->display.fullscreen = true;
    if (options->quality != NOT_GIVEN) settings->view.quality = (int)options->quality;
    if (options->world != NOT_GIVEN) settings->view.world = (int)options->world;
    if (options->fps > 0) settings->display.frame_cap = (int)options->fps;
    if (options->fps == 0) settings->display.vsync = false;
}

static int open_outputs(App *app)
{
    const AppOptions *options = &app->options;
    Services *services = &app->ui.services;
    if (options->trace) {
        app->trace = (Trace){&app->ui, storage_open_stream(options->trace), 0};
        if (!app->trace.file)
            return fail(EXIT_FAILED, "cannot trace to %s: %s", options->trace, strerror(errno));
        services->tracer = (Tracer){trace_note, &app->trace};
    }
    Error error = options->record ? store_record(services->store, options->record) : SUCCESS;
    return error.kind ? fail(EXIT_FAILED, "cannot record to %s: %s", options->record, error.cause)
                      : EXIT_OK;
}

static bool init(void *context)
{
    App *app = context;
    Services *services = &app->ui.services;
    app->renderer = renderer_new(window_gl_function);
    app->exit_status =
        app->renderer ? open_outputs(app) : fail(EXIT_FAILED, "the driver lacks OpenGL 3.3");
    app->display = services->settings.display;
    if (app->exit_status != EXIT_OK) return false;
    window_set_vsync(app->display.vsync);

    settings_follow_system(&services->settings, motion_wish_is_reduced());
    services->now = clock_micros();
    if (services->devices->touch_first) services->input.pointer = POINTER_TOUCH;
    screen_stack_follow(&app->ui.screens, app->script.first_screen(services, app->script.context));
    if (app->ui.screens.depth == 0) app->exit_status = EXIT_FAILED;
    return app->exit_status == EXIT_OK;
}

static void take_event(void *context, const DeviceEvent *event)
{
    App *app = context;
    app->exposed |= event->kind == DEVICE_EXPOSED;
    /* The player may have been in the system's settings. */
    if (event->kind == DEVICE_FOCUS && event->down && app->frames > 1) motion_wish_refresh();
    if (event->kind == DEVICE_FULLSCREEN)
        app->ui.services.settings.display.fullscreen = app->display.fullscreen = event->down;
    if (event->kind == DEVICE_GRAPHICS_RESET) {
        renderer_free(app->renderer);
        app->renderer = renderer_new(window_gl_function);
    }
    ui_feed(&app->ui, event);
}

static void follow_display_settings(App *app)
{
    const DisplayOptions *wanted = &app->ui.services.settings.display;
    if (wanted->fullscreen != app->display.fullscreen) window_set_fullscreen(wanted->fullscreen);
    if (wanted->vsync != app->display.vsync) window_set_vsync(wanted->vsync);
    app->display = *wanted;
}

static void follow_motion_wish(App *app)
{
    if (app->frames == 1) motion_wish_refresh(); /* the first frame does not wait for its library */
    settings_follow_system(&app->ui.services.settings, motion_wish_is_reduced());
}

/* The music builds with the level or, if it is further on, with the landmark. */
static AudioScene audio_scene(const Ui *ui)
{
    const MatchView *view = screen_stack_match(&ui->screens);
    const Game *game = view->match.games[view->devices_apart ? 0 : match_view_own_slot(view)];
    const WorldWish *wish = &ui->world.view->wish;
    AudioScene scene = {ui_screen(ui)->running, ui->world.heard, .danger = wish->danger > 0};
    if (ui_screen(ui)->plays_finale) return (AudioScene){true, WORLD_COUNT - 1, .build = 1};
    if (!game || view->role != ROLE_PLAYED) return scene;
    scene.music &= !game_is_over(game);
    scene.won = game->won;
    scene.build = progress((float)game->scoring.level, 1, MAX_LEVEL);
    if (!view->match.type->is_unscored)
        scene.build =
            fmaxf(scene.build, wish->built * (game->rules.goal.kind == GOAL_NONE ? 0.5F : 1));
    return scene;
}

static void play_sound(App *app)
{
    Cues *cues = &app->ui.services.cues;
    const Volumes *volumes = &app->ui.services.settings.volumes;
    if (app->frames == 0) return; /* the first frame does not wait for it */
    if (!app->audio) app->audio = audio_open();
    MixerRequest request = {
        {volumes->master, volumes->effects, volumes->music}, audio_scene(&app->ui), *cues};
    audio_update(app->audio, &request);
    cues->count = 0;
}

static void follow_typing(App *app)
{
    bool typing = ui_screen(&app->ui)->takes_text;
    if (typing != app->typing) window_set_typing(typing);
    app->typing = typing;
}

static bool ctrl_is_bound(const Input *input)
{
    const Bindings *bindings = input_bindings(input, DEVICE_KEYBOARD);
    return bindings_action(bindings, KEYBOARD, KEY_LEFT_CONTROL) != ACTION_NONE ||
           bindings_action(bindings, KEYBOARD, KEY_RIGHT_CONTROL) != ACTION_NONE;
}

/* Tells a browser's page which keys, history entries and text field the game needs. */
static void tell_page(const Ui *ui)
{
    if (!ui->services.host.is_browser) return;
    const ScreenStack *stack = &ui->screens;
    const Screen *top = ui_screen(ui);
    const Client *client = &ui->services.visit.client;
    PageState state = {
        .steps_back = stack->depth - (stack->at[0].screen == &TITLE_SCREEN),
        .shows_challenge = screen_stack_find(stack, &CHALLENGE_SCREEN) >= 0,
        .takes_keys = ui_in_play(ui) || top->context == INPUT_CAPTURE,
        .takes_ctrl = top->context == INPUT_PLAY && ctrl_is_bound(&ui->services.input),
        .room =
            client->plan.entry == ENTRY_QUICK || client->room.quick ? "quick" : client->plan.code,
        .server = client->plan.server.origin,
        .field = top->takes_text ? ui->services.frame.field : (TextField){0},
    };
    ui->services.host.follow(&state);
}

/* Now and then `auto` times a whole frame, but only while frames are being drawn anyway. */
static int render(App *app, bool only_if_changed)
{
    const ViewOptions *options = &app->ui.services.settings.view;
    bool timed = options->quality == QUALITY_AUTO && app->frames > 0 && app->draw_calls >= 0 &&
                 governor_wants_sample(&app->governor, app->ui.services.now);
    renderer_set_detail(app->renderer, governor_detail(&app->governor));
    if (!timed) return renderer_draw(app->renderer, &app->lists, options, only_if_changed);

    renderer_start_afresh(app->renderer);
    int64_t start = clock_micros();
    int calls = renderer_draw(app->renderer, &app->lists, options, false);
    renderer_wait(app->renderer);
    governor_take_sample(&app->governor, start, clock_micros() - start,
                         app->lists.width * app->lists.height, ui_screen(&app->ui)->running);
    return calls;
}

/* Returns whether there was anything new to show. */
static bool draw(App *app)
{
    Ui *ui = &app->ui;
    int width = 0;
    int height = 0;
    window_framebuffer_size(&width, &height);
    if (width <= 0 || height <= 0) return false;

    draw_lists_begin(&app->lists, width, height);
    UiFrame frame = ui_draw(ui, &app->lists);
    ui_keep_frame(ui, &frame);
    bool always = ui_screen(ui)->running || app->exposed || ui->services.wants_screenshot;
    app->exposed = false;
    app->draw_calls = render(app, !always);
    if (ui->services.wants_screenshot)
        screenshot_take(&app->screenshots, &ui->services, app->renderer);
    ui->services.wants_screenshot = false;
    return app->draw_calls >= 0;
}

static int frame_rate(const App *app)
{
    if (app->options.fps == 0) return 0;
    return app->display.frame_cap ? app->display.frame_cap : window_refresh_rate();
}

static FrameResult run_frame(void *context)
{
    App *app = context;
    if (app->script.before_frame && !app->script.before_frame(app, app->script.context))
        return (FrameResult){.quit = true};
    websockets_service(); /* first, so that no message is newer than the clock */
    ui_update(&app->ui, clock_micros());
    websockets_service();
    screenshot_collect(&app->screenshots, &app->ui.services, false);
    follow_display_settings(app);
    follow_motion_wish(app);
    play_sound(app);
    if (app->frames > 0)
        window_keep_awake(ui_in_play(&app->ui) ||
                          client_is_seeking(&app->ui.services.visit.client));
    follow_typing(app);
    bool drew = draw(app);
    tell_page(&app->ui);
    app->frames++;
    const char *problem = renderer_problem(app->renderer);
    if (problem) app->exit_status = fail(EXIT_FAILED, "cannot draw with OpenGL 3.3: %s", problem);
    return (FrameResult){drew, frame_rate(app), app->ui.screens.wants_quit || problem};
}

static void shut_down(void *context)
{
    App *app = context;
    Services *services = &app->ui.services;
    bool placed_by_option =
        app->options.size[0] != NOT_GIVEN || (app->options.fullscreen && app->display.fullscreen);
    if (!placed_by_option) services->settings.window = window_placement();
    if (app->renderer && !renderer_finish())
        app->exit_status = fail(EXIT_FAILED, "OpenGL reported an error while drawing");
    screenshot_collect(&app->screenshots, services, true);
    audio_close(app->audio);
    rumble_close();
    if (app->renderer) renderer_free(app->renderer);
    if (!ui_free(&app->ui)) app->exit_status = EXIT_FAILED;
    websockets_finish();
}

int app_run(const AppOptions *options, AppScript script)
{
    App *app = NEW(App);
    app->options = *options;
    app->script = script;
    draw_lists_init(&app->lists);
    app->lists.font.finder = system_fonts_find;
    ui_init(&app->ui, window_devices(), &app->lists.font, (Overrides){apply_options, options});
    app->ui.services.host = window_host();
    visit_init(&app->ui.services, options->server);
    app->ui.world.forced = options->world != NOT_GIVEN;

    const Settings *settings = &app->ui.services.settings;
    Place first = settings_default().window;
    WindowDesc window = {.title = "Wellfall",
                         .placement = settings->window,
                         .exact_size = options->size[0] != NOT_GIVEN,
                         .scaled = memcmp(&settings->window, &first, sizeof first) == 0,
                         .fullscreen = settings->display.fullscreen};
    const char *problem =
        main_loop_run(&window, &(AppHooks){init, take_event, run_frame, shut_down, app});
    int status = problem ? fail(EXIT_FAILED, "%s", problem) : app->exit_status;
    if (problem) ui_free(&app->ui);

    draw_lists_free(&app->lists);
    system_fonts_close();
    if (app->trace.file) fclose(app->trace.file);
    if (app->trace.error)
        status =
            fail(EXIT_FAILED, "cannot trace to %s: %s", options->trace, strerror(app->trace.error));
    free(app);
    return status;
}
