/* What the game is played for. The figures are listed by weight, and a small panel drops the last.
 */
#include "match/modes/grades.h"
#include "match/results/titles.h"
#include "replay/splits.h"
#include "ui/hud/figure_text.h"
#include "ui/hud/parts.h"
#include "ui/widgets/medal.h"

enum { MOST_STATS = 8 };

static const float LARGE_FROM = 150; /* units of room, in which the first number is large */
static const float POINTS_SECONDS = 2;

/* Without a value it is a note. */
typedef struct {
    char caption[2 * NUMBER_TEXT_SIZE], value[NUMBER_TEXT_SIZE];
    char aside[NUMBER_TEXT_SIZE]; /* a change, or a gap to the best */
    bool alarming, behind;
    float fill; /* of a bar under it, if not negative */
    Medal medal;
} Stat;

typedef struct {
    int count;
    Stat at[MOST_STATS];
} GoalStats;

static Stat *add(GoalStats *stats, const char *caption)
{
    Stat *stat = &stats->at[stats->count++];
    *stat = (Stat){.fill = -1};
    SET_TEXT(stat->caption, "%s", caption);
    return stat;
}

static Stat *add_count(GoalStats *stats, const char *caption, int64_t count)
{
    Stat *stat = add(stats, caption);
    format_count(stat->value, count > 0 ? count : 0);
    return stat;
}

static Stat *add_clock(const Hud *hud, GoalStats *stats, bool exact)
{
    const Game *game = hud->context.game;
    bool counts_down = game->rules.goal.kind == GOAL_TICKS;
    int64_t ms = game_time_ms(game);
    if (counts_down) ms = (int64_t)game->rules.goal.amount * 1000 / TICKS_PER_SECOND - ms + 999;
    Stat *stat = add(stats, counts_down ? "Time left" : "Time");
    format_time(stat->value, ms, exact && !counts_down);
    int64_t gap = 0;
    if (!hud->view->match.plan.against && splits_gap_ms(game, &hud->view->best, &gap))
        SET_TEXT(stat->aside, "%s%.1f s", gap > 0 ? "+" : "−", fabs((double)gap) / 1000);
    stat->behind = gap > 0;
    return stat;
}

static void add_score(const Hud *hud, GoalStats *stats)
{
    const Effects *effects = &hud->slot->view.effects;
    int64_t score = hud->context.game->scoring.score;
    Stat *stat = add_count(stats, "Score", score);
    if (effects->points && effects->since_clear < POINTS_SECONDS)
        SET_TEXT(stat->aside, "+%.20s", format_count((char[NUMBER_TEXT_SIZE]){0}, effects->points));
    if (!grades_apply(&hud->view->match.plan.setup)) return;
    const Grade *grade = grade_of(score);
    const Grade *next = grade_after(score);
    stat = add(stats, "Grade");
    SET_TEXT(stat->value, "%s", grade->name);
    stat->fill = next ? progress((float)score, (float)grade->score, (float)next->score) : 1;
}

static void add_goal(const Hud *hud, GoalStats *stats)
{
    static const char *const CAPTIONS[GOAL_COUNT] = {
        [GOAL_LAYERS] = "Layers to go",      [GOAL_RUBBLE] = "Rubble to go",
        [GOAL_SCORE] = "Points to go",       [GOAL_DOUBLES] = "Doubles to go",
        [GOAL_QUADS] = "Quads to go",        [GOAL_SPINS] = "Spins to go",
        [GOAL_COMBOS] = "Combos to go",      [GOAL_SWEEPS] = "Times to go",
        [GOAL_TEAM_LAYERS] = "Layers to go", [GOAL_TEAM_DROPS] = "Drops to go",
        [GOAL_RELAYS] = "Relays to go"};
    const Game *game = hud->context.game;
    Goal goal = game->rules.goal;
    if (goal.kind != GOAL_TICKS && !CAPTIONS[goal.kind]) return;
    Stat *stat = goal.kind == GOAL_TICKS
                     ? add_clock(hud, stats, false)
                     : add_count(stats, CAPTIONS[goal.kind], goal.amount - game_progress(game));
    stat->fill = (float)game_progress(game) / (float)goal.amount;
}

static void add_level(const Hud *hud, GoalStats *stats)
{
    const Game *game = hud->context.game;
    const Rules *rules = &game->rules;
    if (game->scoring.level == 0) return;
    Stat *stat = add_count(stats, "Level", game->scoring.level);
    int64_t cubes = (int64_t)game->scoring.layers * rules->well.x * rules->well.z;
    if (rules->goal.kind == GOAL_NONE && game->scoring.level < MAX_LEVEL)
        stat->fill = (float)(cubes % rules->cubes_per_level) / (float)rules->cubes_per_level;
}

/* The best medal that is still in reach or, where points count, the next to reach. */
static void add_medal(const Hud *hud, GoalStats *stats)
{
    const Setup *setup = &hud->view->match.plan.setup;
    Result result = summary_result(hud->context.game, ENDING_NONE, 0, 0);
    Medal medal = medal_for_figure(setup, ranking_figure(setup->ranking, &result));
    bool assisted = hud->view->match.wells[0].assisted;
    if (setup->ranking == RANK_BY_SCORE && medal < MEDAL_GOLD) medal++;
    char text[MEDAL_TEXT_SIZE];
    add(stats, assisted ? "Bronze with help" : figure_medal_text(text, setup, medal))->medal =
        assisted ? MEDAL_BRONZE : medal;
}

static void add_duel(const Hud *hud, GoalStats *stats)
{
    const Game *game = hud->context.game;
    int coming = rubble_pending(&game->rubble);
    add_clock(hud, stats, false);
    add_count(stats, "Incoming", coming)->alarming = coming > 0;
}

static GoalStats list_stats(const Hud *hud)
{
    const Match *match = &hud->view->match;
    const Setup *setup = &match->plan.setup;
    const Game *game = hud->context.game;
    const RecordedGame *well = &match->wells[match_well_of(match, hud->player)];
    GoalStats stats = {0};
    bool medals = match->shown_type->has_medals && well == match->wells;
    if (match->referee) {
        add_duel(hud, &stats);
    } else {
        add_goal(hud, &stats);
        if (setup->ranking == RANK_BY_TIME)
            add_clock(hud, &stats, true);
        else if (setup->ranking == RANK_BY_PIECES)
            add_count(&stats, "Pieces", game->scoring.pieces);
        else
            add_score(hud, &stats);
    }
    if (medals) add_medal(hud, &stats);
    if (well->bot && !match->referee)
        add(&stats, "The bot is playing");
    else if (well->assisted && !medals && setup->ranking != RANK_NOT)
        add(&stats, "Helped: ranked apart");
    if (!medals && !match->referee && setup->ranking != RANK_BY_TIME) {
        add_level(hud, &stats);
        if (game->rules.goal.kind == GOAL_NONE)
            add_count(&stats, hud->style->layers_label, game->scoring.layers);
    }
    GameWords words = words_of_game(setup);
    if (*words.caption) add(&stats, words.caption);
    return stats;
}

static void draw_note(const Layout *layout, const Stat *stat, Rect *room)
{
    float u = layout->unit;
    Rect words = *room;
    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    if (stat->medal && room->w >= 130 * u &&
        text_height(&layout->lists->font, room->w - 26 * u, style, stat->caption) <= room->h) {
        medal_draw(layout, &layout->lists->live, at(room->x + 10 * u, room->y + 11 * u), 10 * u,
                   (int)stat->medal, true);
        rect_cut_left(&words, 26 * u);
    }
    if (stat->medal) style.colour = medal_colour((int)stat->medal);
    rect_cut_top(room, text_wrap(&layout->lists->live, words, style, stat->caption));
}

/* The aside comes and goes, so it is shown only where it moves nothing. */
static void draw_stat(const Layout *layout, const Stat *stat, bool large, Rect *room)
{
    const Theme *theme = layout->theme;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    if (!*stat->value) {
        draw_note(layout, stat, room);
        return;
    }
    TextStyle caption = layout_type(layout, TYPE_CAPTION, ALIGN_LEFT);
    TextStyle value = layout_type(layout, large ? TYPE_NUMBER : TYPE_STRONG, ALIGN_LEFT);
    if (stat->alarming) caption.colour = value.colour = theme->warning;
    Rect line = *room;
    if (large) {
        layout_write(layout, room, caption, stat->caption);
        layout_write(layout, room, layout_shrunk(layout, value, stat->value, room->w), stat->value);
    } else {
        layout_write_pair(layout, room, caption, stat->caption, value, stat->value);
    }
    bool stacked = room->y - line.y > text_line_height(value) + 1;
    TextStyle aside =
        layout_tinted(layout, TYPE_CAPTION, ALIGN_LEFT, stat->behind ? theme->hint : theme->accent);
    rect_cut_left(&line, text_width(canvas->font, caption, stat->caption) + 6 * u);
    line.w -= stacked ? 0 : text_width(canvas->font, value, stat->value) + 4 * u;
    line.h = text_line_height(stacked ? caption : value);
    if (text_width(canvas->font, aside, stat->aside) <= line.w)
        text_wrap_centred(canvas, line, aside, stat->aside);
    if (stat->fill >= 0) layout_bar(layout, canvas, rect_cut_top(room, 7 * u), stat->fill);
}

Rect hud_goal(const Hud *hud, Rect room)
{
    const Layout *layout = hud->layout;
    float padding = hud_padding(layout);
    bool roomy = room.h >= LARGE_FROM * layout->unit;
    float gap = roomy ? 4 * layout->unit : 0;
    GoalStats stats = list_stats(hud);
    Rect rest = rect_pad(room, padding, roomy ? padding : padding / 2);
    float top = rest.y;
    for (int i = 0; i < stats.count; i++) {
        Rect trial = rest;
        frame_mute(hud->ui_frame, true);
        draw_stat(layout, &stats.at[i], roomy && i == 0, &trial);
        frame_mute(hud->ui_frame, false);
        if (trial.h < 0) continue;
        draw_stat(layout, &stats.at[i], roomy && i == 0, &rest);
        rect_cut_top(&rest, gap);
    }
    if (rest.y == top) return (Rect){0};
    if (roomy) room.h = rest.y - gap + padding - room.y;
    frame_draw_panel(hud->ui_frame, room);
    return room;
}
