#include "server/server_options.h"

#include "base/words.h"
#include "net/server_address.h"
#include "server/database/sql.h"
#include "server/hub/hub.h"
#include "server/log.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { EXIT_WRONG_CALL = 2 };

static const char HELP[] =
    "wellfall-server --data DIR [OPTION...]    Host Wellfall's rooms and its site\n"
    "\n"
    "Options:\n"
    "  --listen HOST:PORT   Where to listen; 127.0.0.1:8000 unless given. Port 0 picks one\n"
    "  --data DIR           Where to keep ratings and replays\n"
    "  --site DIR           The browser's game, to serve\n"
    "  --database URL       postgresql://..., or sqlite:FILE; a file in --data unless given\n"
    "  --certificate FILE   With --key, serve HTTPS\n"
    "  --key FILE           The certificate's private key\n"
    "  --link URL           The address in invitations, if not the one that each player used\n"
    "  --behind-proxy       Take each client's address from X-Forwarded-For\n"
    "  --prefix LETTERS     One or two, which begin this server's room codes; B unless given\n"
    "  --most-players N     Connected at once; 10000 unless given\n"
    "  --per-address N      Players, and rooms, from one address; 200 unless given\n"
    "  --allowance SECONDS  Of lag in a match, before a well forfeits; 30 unless given\n"
    "  --replay-days N      How long replays that are on no board are kept; 30 unless given\n"
    "  --upload-mb N        The disk that shared replays may take; 1024 unless given\n"
    "  --help, --version\n"
    "\n"
    "In place of serving, and while a server runs on the same database:\n"
    "  --remove-game ID     Delete that replay, and take it off every board\n"
    "  --remove-player N    Delete that player and all their games; see /api/rankings/BOARD\n"
    "  --backup FILE        Copy the database to a new file\n";

static const struct option OPTIONS[] = {
    {"listen", required_argument, NULL, 'l'},      {"data", required_argument, NULL, 'd'},
    {"site", required_argument, NULL, 's'},        {"database", required_argument, NULL, 'b'},
    {"certificate", required_argument, NULL, 'c'}, {"key", required_argument, NULL, 'k'},
    {"link", required_argument, NULL, 'u'},        {"behind-proxy", no_argument, NULL, 'x'},
    {"prefix", required_argument, NULL, 'p'},      {"most-players", required_argument, NULL, 'm'},
    {"per-address", required_argument, NULL, 'a'}, {"allowance", required_argument, NULL, 'w'},
    {"replay-days", required_argument, NULL, 'r'}, {"upload-mb", required_argument, NULL, 'o'},
    {"remove-game", required_argument, NULL, 'G'}, {"remove-player", required_argument, NULL, 'P'},
    {"backup", required_argument, NULL, 'B'},      {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},           {0}};

static bool read_number(const char *name, const char *text, int highest, int *number)
{
    int64_t value = 0;
    bool valid = words_number(text, 1, highest, &value);
    if (valid)
        *number = (int)value;
    else
        log_line("--%s takes a whole number from 1 to %d, not '%.60s'", name, highest, text);
    return valid;
}

static bool read_prefix(const char *text, HubSettings *hub)
{
    size_t length = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    bool valid = length > 0 && length < sizeof hub->prefix && !text[length];
    if (valid)
        memcpy(hub->prefix, text, length + 1);
    else
        log_line("--prefix takes one or two capital letters, not '%.60s'", text);
    return valid;
}

static bool read_link(const char *text, HubSettings *hub)
{
    ServerAddress address;
    Error error = server_address_parse(&address, text, NULL);
    if (error.kind)
        log_line("--link %.60s: %s", text, error.cause);
    else
        memcpy(hub->link, address.origin, sizeof hub->link);
    return !error.kind;
}

static bool read_database(const char *text, ServerOptions *options)
{
    bool is_file = strncmp(text, "sqlite:", 7) == 0;
    options->database = !is_file ? text : text + (strncmp(text + 7, "//", 2) == 0 ? 9 : 7);
    bool valid = is_file ? *options->database : sql_is_postgres(text);
    if (!valid) log_line("--database takes a URL that begins with postgresql:// or sqlite:");
    return valid;
}

static bool read_option(ServerOptions *options, const struct option *option, const char *text)
{
    int seconds = 0;
    switch (option->val) {
    case 'l': options->listen = text; return true;
    case 'd': options->data = text; return true;
    case 's': options->site = text; return true;
    case 'c': options->certificate = text; return true;
    case 'k': options->key = text; return true;
    case 'x': options->behind_proxy = true; return true;
    case 'b': return read_database(text, options);
    case 'u': return read_link(text, &options->hub);
    case 'p': return read_prefix(text, &options->hub);
    case 'm': return read_number(option->name, text, 1000000, &options->hub.most_players);
    case 'a': return read_number(option->name, text, 1000000, &options->hub.most_per_address);
    case 'r': return read_number(option->name, text, 36500, &options->limits.replay_days);
    case 'o': return read_number(option->name, text, 10000000, &options->limits.upload_mb);
    case 'G': options->remove_game = text; return true;
    case 'P': options->remove_player = text; return true;
    case 'B': options->backup = text; return true;
    default:
        if (!read_number(option->name, text, 600, &seconds)) return false;
        options->hub.allowance = seconds * SECOND;
        return true;
    }
}

int server_options_count_commands(const ServerOptions *options)
{
    return !!options->remove_game + !!options->remove_player + !!options->backup;
}

int server_options_parse(ServerOptions *options, int count, char **words)
{
    *options = (ServerOptions){"127.0.0.1:8000", .limits = {30, 1024}, .hub = hub_usual_settings()};
    int index = 0;
    for (int found; (found = getopt_long(count, words, "h", OPTIONS, &index)) != -1;) {
        if (found == 'h' || found == 'v') {
            fputs(found == 'h' ? HELP : "wellfall-server " WELLFALL_VERSION "\n", stdout);
            return fflush(stdout) != 0;
        }
        if (found == '?' || !read_option(options, &OPTIONS[index], optarg)) return EXIT_WRONG_CALL;
    }
    if (optind < count)
        log_line("'%.60s' is not an option; see --help", words[optind]);
    else if (server_options_count_commands(options) > 1)
        log_line("--remove-game, --remove-player and --backup go one at a time");
    else if ((!options->data || !*options->data) &&
             !(options->database && server_options_count_commands(options)))
        log_line("--data DIR is needed, for the ratings and replays");
    else if (!options->certificate != !options->key)
        log_line("--certificate and --key go together");
    else
        return GO_ON;
    return EXIT_WRONG_CALL;
}
