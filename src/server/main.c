/* wellfall-server: see docs/server.md. */
#include "base/memory.h"
#include "platform/os/clock.h"
#include "platform/os/signals.h"
#include "platform/os/storage.h"
#include "server/host_commands.h"
#include "server/http/addresses.h"
#include "server/http/listener.h"
#include "server/hub/invitation.h"
#include "server/log.h"
#include "server/server_options.h"

#include <sodium.h>
#include <sys/resource.h>
#include <unistd.h>

/* Beyond the players' sockets: those that load the site, and the server's own files. */
enum { SITE_SOCKETS = 2048, OWN_FILES = 64 };

/* libwebsockets sizes its tables by the limit on open files, so that is set to what is needed. */
static void set_socket_limit(Server *server)
{
    HubSettings *settings = &server->hub.settings;
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t wanted = (rlim_t)settings->most_players + SITE_SOCKETS + OWN_FILES;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    server->most_sockets = int_max((int)limit.rlim_cur - OWN_FILES, 2);
    if (limit.rlim_cur == wanted) return;
    settings->most_players = int_min(settings->most_players, server->most_sockets * 3 / 4);
    log_line("the limit on open files allows %d players", settings->most_players);
}

/* Each character has two modules, one above the other. The colours are set, as a phone may not read
 * light on dark. */
static void print_qr(const char *link)
{
    enum { MARGIN = 3 };
    static const char *const HALVES[] = {" ", "▀", "▄", "█"};
    QrLink code = {0};
    snprintf(code.text, sizeof code.text, "%s/", link);
    invitation_draw_qr(&code);
    for (int y = -MARGIN; y < code.side + MARGIN; y += 2) {
        if (isatty(STDERR_FILENO)) fputs("\033[30;107m", stderr);
        for (int x = -MARGIN; x < code.side + MARGIN; x++)
            fputs(HALVES[qr_link_is_dark(&code, x, y) + 2 * qr_link_is_dark(&code, x, y + 1)],
                  stderr);
        fputs(isatty(STDERR_FILENO) ? "\033[0m\n" : "\n", stderr);
    }
}

static void announce(Server *server, char host[ADDRESS_SIZE], int port, bool secure)
{
    HubSettings *settings = &server->hub.settings;
    char link[ORIGIN_SIZE];
    address_make_reachable(host);
    snprintf(link, sizeof link, strchr(host, ':') ? "%s://[%s]:%d" : "%s://%s:%d",
             secure ? "https" : "http", host, port);
    if (!address_is_loopback(host) && !server->behind_proxy) {
        memcpy(settings->home_link, link, sizeof link);
        log_line("phones on this network can scan this code to play");
        print_qr(*settings->link ? settings->link : link);
    }
    printf("%s/\n", link);
    fflush(stdout);
}

static Error check_readable(const char *path)
{
    FileData data = {0};
    Error error = path ? storage_read(path, 1 << 20, &data) : SUCCESS;
    free(data.bytes);
    return error.kind ? error_new(error.kind, "cannot read %.100s: %.80s", path, error.cause)
                      : error;
}

static ArchiveSettings archive_settings(const ServerOptions *options)
{
    return (ArchiveSettings){options->data, options->database, options->hub.prefix, options->limits,
                             listener_wake};
}

static int run_command(const ServerOptions *options)
{
    char url[PATH_SIZE];
    ArchiveSettings archive = archive_settings(options);
    archive_url(&archive, url);
    return host_command_run(options, url);
}

/* Returns false, having said why, if it cannot. */
static bool start(Server *server, const ServerOptions *options)
{
    char host[ADDRESS_SIZE];
    ListenerSettings listener = {host, 0, options->certificate, options->key};
    Error error = options->site ? site_load(&server->site, options->site) : SUCCESS;
    if (error.kind) {
        log_line("cannot serve %s: %s", options->site, error.cause);
        return false;
    }
    int port = 0;
    error = address_resolve(options->listen, host, &listener.port);
    if (!error.kind) error = check_readable(options->certificate);
    if (!error.kind) error = check_readable(options->key);
    if (!error.kind) error = listener_open(server, &listener, &port);
    if (error.kind) {
        log_line("cannot listen on %s: %s", options->listen, error.cause);
        return false;
    }
    ArchiveSettings archive = archive_settings(options);
    error = archive_open(&server->archive, &archive);
    if (error.kind) {
        log_line("%s", error.cause);
        return false;
    }
    announce(server, host, port, options->certificate);
    return true;
}

int main(int argc, char **argv)
{
    static ServerOptions options;
    static Server server;
    int status = server_options_parse(&options, argc, argv);
    if (status != GO_ON) return status;
    if (sodium_init() < 0) return EXIT_FAILURE;
    signals_survive_failed_writes();
    if (server_options_count_commands(&options)) return run_command(&options);
    hub_init(&server.hub, &options.hub, NULL);
    server.hub.now = clock_micros();
    server.hub.now_ms = clock_now_ms();
    server.behind_proxy = options.behind_proxy;
    server.secure = options.certificate;
    set_socket_limit(&server);

    bool started = start(&server, &options);
    if (started) listener_run(&server);
    /* All is in the spool by now, and a thread that is stuck cannot be ended in any other way. */
    if (started && !archive_close(server.archive)) _Exit(EXIT_SUCCESS);
    listener_close();
    hub_free(&server.hub);
    site_free(&server.site);
    bytes_free(&server.scratch);
    arrfree(server.fetches);
    return started ? EXIT_SUCCESS : EXIT_FAILURE;
}
