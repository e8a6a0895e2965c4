/* The Daily: its streak, a month of its calendar, and today's game. */
#include "base/date.h"
#include "match/results/titles.h"
#include "ui/screens/modes/mode_screens.h"
#include "ui/screens/rankings/rankings_screens.h"
#include "ui/screens/screens.h"
#include "view/draw/draw2d.h"

enum { WEEKS = 6 };

/* In units. A cell that is too narrow for its time has only its colour. */
static const float TIMED_CELL = 54, TIMED_WEEK = 46, PLAIN_WEEK = 32;

typedef struct {
    bool has_scores; /* until then, the record may lack games that were copied in */
    int today;
    int month; /* the first day of the month shown */
} Calendar;

static const DailyRecord *record_of(const Services *services)
{
    return &services_progress(services)->daily;
}

static int first_of_month(int day)
{
    return day - date_of_day(day).day + 1;
}

static void draw_day(const Layout *layout, const Calendar *calendar, DailyDay played, Rect cell)
{
    const Theme *theme = layout->theme;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    int day = played.day;
    bool finished = played.state >= DAY_FINISHED_LATER;
    Colour tint = played.state == DAY_FINISHED ? theme->accent : theme->text_dim;
    float strength = finished ? 0.42F : day > calendar->today ? 0.05F : 0.18F;
    if (day == calendar->today)
        draw2d_round_rect(canvas, rect_inset(cell, -2 * u), 8 * u, theme->hint);
    draw2d_round_rect(canvas, cell, 6 * u, colour_mix(theme->panel, tint, strength));

    char text[NUMBER_TEXT_SIZE];
    TextStyle style = layout_type(layout, TYPE_CAPTION, ALIGN_LEFT);
    if (finished) style.colour = theme->text;
    if (day > calendar->today) style.colour = colour_mix(style.colour, theme->panel, 0.4F);
    bool has_time = cell.w + 4 * u >= TIMED_CELL * u;
    style.align = has_time ? ALIGN_LEFT : ALIGN_CENTRE;
    text_draw(canvas, has_time ? at(cell.x + 5 * u, cell.y + 11 * u) : rect_middle(cell), style,
              format_count(text, day - calendar->month + 1));
    if (played.state == DAY_MISSED || !has_time) return;
    style = layout_type(layout, TYPE_SMALL, ALIGN_RIGHT);
    if (finished) style.colour = theme->text;
    text_draw(canvas, at(cell.x + cell.w - 4 * u, cell.y + cell.h - 11 * u), style,
              finished ? format_time(text, played.time_ms, false) : "tried");
}

static void write_streaks(const Layout *layout, const DailyRecord *record, int today, Rect *room)
{
    char now[2 * NUMBER_TEXT_SIZE];
    char longest[2 * NUMBER_TEXT_SIZE];
    int streak = daily_record_streak(record, today);
    TextStyle style = layout_type(layout, TYPE_STRONG, ALIGN_LEFT);
    if (streak) style.colour = layout->theme->hint;
    SET_TEXT(now, streak == 1 ? "Streak: %d day" : "Streak: %d days", streak);
    SET_TEXT(longest, "Best streak: %d", daily_record_best_streak(record));
    layout_write_pair(layout, room, style, now, layout_type(layout, TYPE_SMALL, ALIGN_RIGHT),
                      longest);
}

static float draw_month(UiFrame *frame, const ScreenView *view, Rect room)
{
    static const char *const WEEKDAYS[DAYS_PER_WEEK] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    const Calendar *calendar = view->state;
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    float top = room.y;
    const DailyRecord *record = record_of(view->services);
    write_streaks(layout, record, calendar->today, &room);
    Rect names = rect_cut_top(&room, 28 * u);
    for (int i = 0; i < DAYS_PER_WEEK; i++)
        text_draw(&layout->lists->live, rect_middle(rect_cell(names, DAYS_PER_WEEK, 1, i)),
                  layout_type(layout, TYPE_CAPTION, ALIGN_CENTRE), WEEKDAYS[i]);
    bool has_times = room.w >= DAYS_PER_WEEK * TIMED_CELL * u;
    Rect grid = rect_cut_top(&room, WEEKS * (has_times ? TIMED_WEEK : PLAIN_WEEK) * u);
    int blanks = date_weekday(calendar->month);
    int length = date_month_length(date_of_day(calendar->month));
    int weeks = (blanks + length + DAYS_PER_WEEK - 1) / DAYS_PER_WEEK;
    for (int i = 0; i < length; i++)
        draw_day(layout, calendar, daily_record_day(record, calendar->month + i),
                 rect_inset(rect_cell(grid, DAYS_PER_WEEK, weeks, blanks + i), 2 * u));
    return room.y + 8 * u - top;
}

/* From the month of the first game to this one. */
static Transition step_month(const ScreenCall *call)
{
    Calendar *calendar = call->state;
    const DailyDay *days = record_of(call->services)->days;
    int earliest = days ? days->day : calendar->today;
    int length = date_month_length(date_of_day(calendar->month));
    int day = calendar->month + (call->step > 0 ? length : -1);
    calendar->month = first_of_month(int_min(int_max(day, earliest), calendar->today));
    return STAY;
}

Transition daily_play(const ScreenCall *call)
{
    return new_game_start(call->services, MODE_DAILY);
}

static void build(const ScreenView *view, Menu *menu)
{
    static const char *const MONTHS[MONTHS_PER_YEAR] = {
        "January", "February", "March",     "April",   "May",      "June",
        "July",    "August",   "September", "October", "November", "December"};
    static const char *const ADVICE[] = {
        [DAY_MISSED] =
            "Ten layers, the same for everyone. The first game that you begin is ranked.",
        [DAY_TRIED] =
            "Today's first game is your ranked try. Any finish counts toward your streak.",
        [DAY_FINISHED_LATER] =
            "Today counts toward your streak. A new Daily comes at midnight UTC.",
        [DAY_FINISHED] = "Today's time is set. A new Daily comes at midnight UTC."};
    const Calendar *calendar = view->state;
    menu->title = "Daily";
    menu->wide = true;
    menu->header = draw_month;
    DayState today = daily_record_day(record_of(view->services), calendar->today).state;
    title_of_day(menu_add_button(menu, "play", "Play", daily_play, ADVICE[today])->value,
                 calendar->today);

    rankings_add_link(view->services, menu, BOARD_DAILY);
    Date shown = date_of_day(calendar->month);
    Item *item = menu_add(menu, ITEM_VALUE, "month", "Month", step_month, 0);
    SET_TEXT(item->value, "%s %d", MONTHS[shown.month - 1], shown.year);
    SET_TEXT(item->help, "A grey day was a later try, or one with help.");
}

/* A job reads the tables, and adds any game that has no note. */
static Transition update(const ScreenCall *call)
{
    Calendar *calendar = call->state;
    calendar->today = (int)(clock_now_ms() / DAY_MS);
    if (calendar->has_scores || !store_scores(call->services->store)) return STAY;
    calendar->has_scores = true;
    services_trace(call->services, 0, NULL, true);
    return STAY;
}

static Transition open_calendar(const ScreenCall *call)
{
    Calendar *calendar = call->state;
    store_refresh_scores(call->services->store);
    update(call);
    calendar->month = first_of_month(calendar->today);
    return STAY;
}

static const Screen DAILY_SCREEN = {
    "daily",          INPUT_MENU,   .state_size = sizeof(Calendar), .open = open_calendar,
    .update = update, .menu = build};

static Transition push_calendar(const ScreenCall *call)
{
    (void)call;
    return (Transition){GO_PUSH, .screen = &DAILY_SCREEN};
}

Transition daily_open_on_title(void)
{
    return (Transition){GO_TO_TITLE, .then = push_calendar};
}

static Best best(const Services *services, const Scores *scores)
{
    return best_ranked(services, scores, MODE_DAILY, "Today %s", "Not played today");
}

const ModeScreens DAILY_SCREENS = {&DAILY_SCREEN, .best = best};
