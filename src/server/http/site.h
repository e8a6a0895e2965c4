/* The browser's game, read into memory once. So no request reaches the disk, and nothing but these
 * files can be fetched. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct {
    const char *type;
    char tag[24]; /* for ETag */
    Bytes plain, gzipped;
} SiteFile;

/* It starts as {0}, which has no files. */
typedef struct {
    struct {
        char *key; /* "/main.js" */
        SiteFile value;
    } * files;
    size_t size;
} Site;

/* Leaves out links, and names that begin with a dot. */
Error site_load(Site *site, const char *folder);
void site_free(Site *site);

/* NULL if there is none. "/" is the index. */
const SiteFile *site_find(Site *site, const char *path);
