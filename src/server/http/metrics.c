#include "server/http/metrics.h"

#include "base/memory.h"
#include "platform/os/clock.h"

#include <stdio.h>

static void write_head(Bytes *text, const char *name, const char *help)
{
    char line[256];
    const char *type = strstr(name, "_total") ? "counter" : "gauge";
    int size = snprintf(line, sizeof line, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
    bytes_put(text, line, (size_t)size);
}

/* `reason` may be NULL. */
static void write_sample(Bytes *text, const char *name, const char *reason, double value)
{
    char line[256];
    int size = reason
                   ? snprintf(line, sizeof line, "%s{reason=\"%s\"} %.15g\n", name, reason, value)
                   : snprintf(line, sizeof line, "%s %.15g\n", name, value);
    bytes_put(text, line, (size_t)size);
}

/* The first count, which is of no reason, is left out. */
static void write_by_reason(Bytes *text, const char *name, const char *help,
                            const char *const *reasons, const int64_t *counts, int count)
{
    write_head(text, name, help);
    for (int i = 1; i < count; i++) write_sample(text, name, reasons[i], (double)counts[i]);
}

void metrics_write(const Server *server, Bytes *text)
{
    static const char *const REFUSALS[REFUSAL_COUNT] = {
        "",         "version",    "malformed",   "too_large",
        "too_fast", "bad_name",   "bad_options", "no_room",
        "guessing", "room_full",  "server_full", "address_full",
        "removed",  "taken_over", "closing",     "idle"};
    const Hub *hub = &server->hub;
    const HubCounters *counters = &hub->counters;
    ArchiveStatus archive = archive_status(server->archive);
    const struct {
        const char *name, *help;
        double value;
    } figures[] = {
        {"wellfall_sockets", "Open connections, with those for the site.", server->sockets},
        {"wellfall_players", "Connected games.", hub->peers},
        {"wellfall_rooms", "Open rooms.", (double)shlen(hub->rooms)},
        {"wellfall_matches", "Matches in play.", hub_count_matches(hub)},
        {"wellfall_seekers", "Players who wait for a quick match.", LENGTH_OF(hub->seekers)},
        {"wellfall_bots", "Bots that the server plays.", hub->bots},
        {"wellfall_matches_total", "Matches ended.", (double)counters->matches},
        {"wellfall_rounds_total", "Rounds ended.", (double)counters->rounds},
        {"wellfall_ranked_games_total", "Games that have ranked.", (double)counters->ranked_games},
        {"wellfall_messages_received_total", "Messages from games.", (double)counters->requests},
        {"wellfall_messages_sent_total", "Messages to games.", (double)counters->notices},
        {"wellfall_database_up", "Whether the database answers.", archive.database_up},
        {"wellfall_unstored", "Games and results that wait for the database.",
         archive.spooled + archive.unspooled},
        {"wellfall_bad_replays_total", "Rounds that did not play back as judged.",
         archive.bad_replays},
        {"process_cpu_seconds_total", "Processor time used.", clock_cpu_seconds()},
    };
    for (int i = 0; i < COUNT_OF(figures); i++) {
        write_head(text, figures[i].name, figures[i].help);
        write_sample(text, figures[i].name, NULL, figures[i].value);
    }
    write_by_reason(text, "wellfall_refusals_total", "Connections that the server closed.",
                    REFUSALS, counters->refusals, REFUSAL_COUNT);
    write_by_reason(text, "wellfall_forfeits_total", "Wells that ended without overflowing.",
                    FORFEIT_NAMES, counters->forfeits, FORFEIT_COUNT);
}
