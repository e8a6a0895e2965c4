#include "server/http/link_page.h"

#include "net/client/problems.h"

#include <stdio.h>
#include <string.h>

/* {t} is the title, {o} the server's address, {i} the id and {p} the picture's path. */
static const char HEAD[] =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>{t}</title>\n"
    "<style>body { background: #0c1430; color: #e8eeff; font: 1.2em sans-serif; text-align: center "
    "}"
    " a { color: #7fe3ff } img { max-width: 100% }</style>\n";
static const char PREVIEW[] =
    "<meta property=\"og:site_name\" content=\"Wellfall\">\n"
    "<meta property=\"og:type\" content=\"website\">\n"
    "<meta property=\"og:title\" content=\"{t}\">\n"
    "<meta property=\"og:description\" content=\"Watch this game of Wellfall, or race it.\">\n"
    "<meta property=\"og:url\" content=\"{o}/r/{i}\">\n"
    "<meta property=\"og:image\" content=\"{o}/{p}\">\n"
    "<meta name=\"twitter:card\" content=\"summary_large_image\">\n"
    "<h1>{t}</h1>\n<p><img src=\"{o}/{p}\" alt=\"\">\n"
    "<p><a href=\"{o}/api/replays/{i}\" download=\"{i}.wfr\">Download the replay</a>\n";
/* By a script, as a chat program would follow a redirect and miss the preview. */
static const char TO_THE_GAME[] =
    "<p><a id=\"game\" href=\"../?replay={i}\">Watch it, or race it</a>\n"
    "<script>location.replace(document.getElementById(\"game\").href)</script>\n";
static const char PROBLEM[] = "<h1>Wellfall</h1>\n<p>{t}\n<p><a href=\"../\">Play</a>\n";

static void put_escaped(Bytes *page, const char *text)
{
    static const char SPECIAL[] = "&<>\"'";
    static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (; *text; text++) {
        const char *found = strchr(SPECIAL, *text);
        const char *entity = found ? ENTITIES[found - SPECIAL] : NULL;
        bytes_put(page, entity ? entity : text, entity ? strlen(entity) : 1);
    }
}

typedef struct {
    const char *title, *origin, *id, *picture;
} PageWords;

static void put_filled(Bytes *page, const char *text, const PageWords *words)
{
    for (; *text; text++) {
        if (*text != '{' || !text[1] || text[2] != '}') {
            bytes_put(page, text, 1);
            continue;
        }
        put_escaped(page, text[1] == 't'   ? words->title
                          : text[1] == 'o' ? words->origin
                          : text[1] == 'i' ? words->id
                                           : words->picture);
        text += 2;
    }
}

Reply link_page(const ApiCall *call, const Errand *preview)
{
    char picture[REPLAY_ID_SIZE + 8] = "icon-512.png";
    if (preview->picture.size)
        snprintf(picture, sizeof picture, "r/%.*s.png", REPLAY_ID_SIZE - 1, preview->ask.text);
    bool found = preview->answer == ANSWER_OK;
    PageWords words = {found ? preview->text : problem_of_answer(preview->answer), call->origin,
                       preview->ask.text, picture};
    Reply reply = found ? (Reply){.status = 200} : api_refusal(preview->answer);
    reply.type = "text/html; charset=utf-8";
    reply.body.size = 0;
    put_filled(&reply.body, HEAD, &words);
    put_filled(&reply.body, found ? PREVIEW : PROBLEM, &words);
    if (found && call->has_site) put_filled(&reply.body, TO_THE_GAME, &words);
    return reply;
}
