/* The addresses that need the database: replays, short links and rankings. */
#pragma once

#include "server/errand.h"

#define JSON_TYPE "application/json"

typedef enum { CALL_REPLAY, CALL_UPLOAD, CALL_PAGE, CALL_PICTURE, CALL_ROWS } ApiCallKind;

typedef struct {
    ApiCallKind kind;
    char origin[ORIGIN_SIZE]; /* of this server, as the caller reaches it */
    bool has_site;
} ApiCall;

/* Whoever is given one owns its body. */
typedef struct {
    unsigned status;
    const char *type;
    Bytes body;
} Reply;

bool api_has_path(const char *path);

/* For a GET of such a path. If the reply has no status, the errand is to go to the archive. */
Reply api_begin(const char *path, ApiCallKind *kind, Errand *errand);

/* It may take the errand's bytes. */
Reply api_finish(const ApiCall *call, Errand *errand);

Reply api_error(unsigned status, const char *text);
Reply api_refusal(AnswerStatus answer);
