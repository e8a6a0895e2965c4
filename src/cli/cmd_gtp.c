/* `wellfall gtp`: the framing of the Go Text Protocol, version 2. See docs/corners.md. */
#include "cli/commands.h"
#include "cli/gtp_engine.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 5000 };

static const CornersSkill SKILLS[SKILL_COUNT] = {
    [SKILL_RANDOM] = CORNERS_RANDOM,
    [SKILL_EASY] = CORNERS_EASY,
    [SKILL_MEDIUM] = CORNERS_MEDIUM,
    [SKILL_BEST] = CORNERS_BEST,
};

typedef struct {
    char text[LONGEST_LINE + 1];
    char *words[GTP_MAX_WORDS + 1]; /* ending with NULL */
    bool too_long;
} Request;

/* As the protocol asks, a tab is a space and other control characters are dropped. */
static bool read_request(Request *request)
{
    *request = (Request){0};
    size_t length = 0;
    int c;
    while ((c = getchar()) != EOF && c != '\n') {
        if (iscntrl(c) && c != '\t') continue;
        request->too_long |= length == LONGEST_LINE;
        if (!request->too_long) request->text[length++] = (char)(c == '\t' ? ' ' : c);
    }
    return c != EOF || length > 0;
}

/* A word in double quotes may hold spaces and '#', which otherwise starts a comment. */
static void split(Request *request)
{
    char *at = request->text;
    if (strncmp(at, "\xEF\xBB\xBF", 3) == 0) at += 3;
    for (int count = 0;; count++) {
        at += strspn(at, " ");
        if (!*at || *at == '#') return;
        if (count == GTP_MAX_WORDS) break;
        bool quoted = *at == '"';
        at += quoted;
        request->words[count] = at;
        at += strcspn(at, quoted ? "\"" : " #");
        if (*at == '#') at[1] = '\0';
        if (*at) *at++ = '\0';
    }
    request->too_long = true;
}

static void respond(GtpEngine *engine, Request *request)
{
    char **words = request->words;
    bool numbered = *words && strspn(*words, "0123456789") == strlen(*words);
    engine->id = numbered ? *words++ : "";
    if (request->too_long)
        gtp_engine_refuse(engine, "a line has at most %d bytes and %d words", LONGEST_LINE,
                          GTP_MAX_WORDS);
    else
        gtp_engine_run(engine, words);
    printf("\n\n");
}

int cmd_gtp(const Options *options)
{
    int status = EXIT_OK;
    GtpEngine engine = {.search = corners_search_new(),
                        .skill = SKILLS[options_skill(options)],
                        .rng = {options_seed(options)}};
    corners_game_init(&engine.file.game);

    Request request;
    while (status == EXIT_OK && !engine.done && read_request(&request)) {
        split(&request);
        if (request.words[0] || request.too_long) respond(&engine, &request);
        if (fflush(stdout) == EOF || ferror(stdout))
            status = fail(EXIT_FAILED, "cannot write the reply: %s", strerror(errno));
    }
    corners_file_free(&engine.file);
    corners_search_free(engine.search);
    return status;
}
