#include "server/http/api.h"

#include "base/memory.h"
#include "base/words.h"
#include "match/results/boards.h"
#include "server/http/link_page.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

#define RANKINGS "/api/rankings"

enum { BOARD_ID_SIZE = 24 };

static Reply json_reply(unsigned status, cJSON *json)
{
    Reply reply = {status, JSON_TYPE, {0}};
    char *text = cJSON_PrintUnformatted(json);
    if (!text) abort();
    bytes_put(&reply.body, text, strlen(text));
    bytes_put(&reply.body, "\n", 1);
    cJSON_free(text);
    cJSON_Delete(json);
    return reply;
}

static Reply text_reply(unsigned status, const char *key, const char *text)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, key, text);
    return json_reply(status, object);
}

Reply api_error(unsigned status, const char *text)
{
    return text_reply(status, "error", text);
}

Reply api_refusal(AnswerStatus answer)
{
    switch (answer) {
    case ANSWER_MISSING: return api_error(404, "there is no such replay");
    case ANSWER_LOCKED: return api_error(403, "today's Daily stays secret until midnight UTC");
    case ANSWER_NO_SPACE: return api_error(413, "the server has no room for more replays");
    case ANSWER_BUSY: return api_error(429, "too many requests; try again in a minute");
    default: return api_error(503, "the database does not answer");
    }
}

/* "sprint", "sprint-week" or "daily-all". It is empty for a scope that the API lacks. */
static const char *id_of(char id[BOARD_ID_SIZE], Board board, BoardScope scope)
{
    const char *format = scope == board_usual_scope(board) ? "%s"
                         : scope == SCOPE_WEEK             ? "%s-week"
                         : scope == SCOPE_ALL              ? "%s-all"
                                                           : "";
    snprintf(id, BOARD_ID_SIZE, format, board_id(board));
    return id;
}

static const char *figure_key(Board board)
{
    return board == BOARD_RATING ? "rating" : RANKING_NAMES[board_ranking(board)];
}

static Reply list_boards(void)
{
    static const char *const SPANS[SCOPE_COUNT] = {
        [SCOPE_ALL] = "all", [SCOPE_WEEK] = "week", [SCOPE_TODAY] = "today"};
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < BOARD_COUNT * SCOPE_COUNT; i++) {
        char id[BOARD_ID_SIZE];
        Board board = (Board)(i / SCOPE_COUNT);
        if (!*id_of(id, board, (BoardScope)(i % SCOPE_COUNT))) continue;
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "id", id);
        cJSON_AddStringToObject(object, "name", board_label(board));
        cJSON_AddStringToObject(object, "period", SPANS[i % SCOPE_COUNT]);
        cJSON_AddStringToObject(object, "ranked_by", figure_key(board));
        cJSON_AddItemToArray(list, object);
    }
    return json_reply(200, list);
}

static Reply list_rows(const Errand *errand)
{
    BoardPage page;
    board_page_read(&page, &errand->bytes);
    cJSON *list = cJSON_CreateArray();
    for (const BoardRow *row = page.rows; row < page.rows + page.count; row++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddNumberToObject(object, "rank", row->rank);
        cJSON_AddStringToObject(object, "name", row->name);
        cJSON_AddNumberToObject(object, "player", (double)row->member);
        cJSON_AddNumberToObject(object, figure_key(errand->ask.board), (double)row->figure);
        cJSON_AddNumberToObject(object, "date_ms", (double)row->date_ms);
        cJSON_AddItemToObject(object, "replay",
                              *row->replay ? cJSON_CreateString(row->replay) : cJSON_CreateNull());
        cJSON_AddItemToArray(list, object);
    }
    return json_reply(200, list);
}

/* What follows `start` in the path, or NULL. */
static const char *after(const char *path, const char *start)
{
    return strncmp(path, start, strlen(start)) == 0 ? path + strlen(start) : NULL;
}

bool api_has_path(const char *path)
{
    return after(path, "/api/") || after(path, "/r/");
}

static Reply begin_rows(const char *wanted, Errand *errand)
{
    for (int i = 0; i < BOARD_COUNT * SCOPE_COUNT && *wanted; i++) {
        char id[BOARD_ID_SIZE];
        errand->ask = (Ask){ASK_BOARD, (Board)(i / SCOPE_COUNT), (BoardScope)(i % SCOPE_COUNT), ""};
        if (strcmp(id_of(id, errand->ask.board, errand->ask.scope), wanted) == 0) return (Reply){0};
    }
    return *wanted ? api_error(404, "there is no such board; " RANKINGS " lists them")
                   : list_boards();
}

Reply api_begin(const char *path, ApiCallKind *kind, Errand *errand)
{
    const char *link = after(path, "/r/");
    const char *id = link ? link : after(path, "/api/replays/");
    errand->kind = link ? ERRAND_PREVIEW : ERRAND_ASK;
    *kind = CALL_ROWS;
    if (strcmp(path, RANKINGS) == 0) return list_boards();
    if (after(path, RANKINGS "/")) return begin_rows(after(path, RANKINGS "/"), errand);
    if (!id) return api_error(404, "there is no such address");

    /* A link in a sentence may have a full stop or a bracket after it. */
    size_t length = link ? strcspn(id, ".,)/!_*") : strlen(id);
    *kind = !link ? CALL_REPLAY : strcmp(id + length, ".png") == 0 ? CALL_PICTURE : CALL_PAGE;
    errand->ask.kind = ASK_REPLAY;
    words_append(errand->ask.text, sizeof errand->ask.text, "%.*s", (int)length, id);
    if (is_replay_id(errand->ask.text)) return (Reply){0};
    errand->answer = ANSWER_MISSING;
    return api_finish(&(ApiCall){.kind = *kind}, errand);
}

static Reply file_reply(const char *type, Bytes *bytes)
{
    Reply reply = {200, type, *bytes};
    *bytes = (Bytes){0};
    return reply.body.size ? reply : api_refusal(ANSWER_MISSING);
}

Reply api_finish(const ApiCall *call, Errand *errand)
{
    if (call->kind == CALL_PAGE) return link_page(call, errand);
    if (errand->answer == ANSWER_BAD_REPLAY) return api_error(400, errand->text);
    if (errand->answer != ANSWER_OK) return api_refusal(errand->answer);
    switch (call->kind) {
    case CALL_UPLOAD: return text_reply(200, "id", errand->id);
    case CALL_ROWS: return list_rows(errand);
    case CALL_PICTURE: return file_reply("image/png", &errand->picture);
    default: return file_reply("application/octet-stream", &errand->bytes);
    }
}
