#include "server/http/site.h"

#include "base/hash.h"
#include "base/memory.h"
#include "platform/os/storage.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <zlib.h>

enum { LARGEST_SITE_MB = 64, DEEPEST_FOLDER = 8, GZIP_WINDOW = 15 + 16 };

/* By this the page knows that it came from a server, and need not ask for one. */
#define NO_SERVER "<meta name=\"wellfall-server\" content=\"none\">"
#define THIS_SERVER "<meta name=\"wellfall-server\" content=\"here\">"

static const char *type_of(const char *path)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".mjs", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".webp", "image/webp"},
    };
    const char *suffix = strrchr(path, '.');
    for (int i = 0; suffix && i < COUNT_OF(TYPES); i++)
        if (strcmp(suffix, TYPES[i][0]) == 0) return TYPES[i][1];
    return "application/octet-stream";
}

/* It is empty unless it is smaller. */
static Bytes gzip(const Bytes *plain)
{
    Bytes packed = {0};
    bytes_reserve(&packed, plain->size);
    z_stream stream = {.next_in = plain->at,
                       .avail_in = (uInt)plain->size,
                       .next_out = packed.at,
                       .avail_out = (uInt)plain->size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort();
    if (deflate(&stream, Z_FINISH) == Z_STREAM_END) packed.size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

typedef struct {
    Site *site;
    size_t root_length;
    int depth;
    Error error;
} SiteLoader;

static void add_file(SiteLoader *loader, const char *path)
{
    Site *site = loader->site;
    FileData data;
    Error error = storage_read(path, ((size_t)LARGEST_SITE_MB << 20) - site->size, &data);
    if (error.kind == ERROR_TOO_LARGE)
        loader->error = error_new(error.kind, "it holds more than %d MB", LARGEST_SITE_MB);
    else if (error.kind)
        loader->error = error_new(error.kind, "%.60s: %.120s", paths_name(path), error.cause);
    if (error.kind) return;
    const char *name = path + loader->root_length;
    char *mark = strcmp(name, "/index.html") == 0 ? strstr((char *)data.bytes, NO_SERVER) : NULL;
    if (mark) memcpy(mark, THIS_SERVER, sizeof THIS_SERVER - 1);
    SiteFile file = {type_of(path), .plain = {data.bytes, data.size, data.size}};
    file.gzipped = gzip(&file.plain);
    snprintf(file.tag, sizeof file.tag, "W/\"%016" PRIx64 "\"",
             hash_bytes(0, data.bytes, data.size));
    site->size += data.size;
    shput(site->files, name, file);
}

static void add_entry(void *context, const char *path)
{
    SiteLoader *loader = context;
    struct stat status;
    if (loader->error.kind || lstat(path, &status) != 0) return;
    if (S_ISREG(status.st_mode)) add_file(loader, path);
    if (!S_ISDIR(status.st_mode) || loader->depth == DEEPEST_FOLDER) return;
    loader->depth++;
    storage_list(path, add_entry, loader);
    loader->depth--;
}

Error site_load(Site *site, const char *folder)
{
    char root[PATH_SIZE];
    paths_join(root, folder, "x");
    sh_new_strdup(site->files);
    SiteLoader loader = {site, strlen(root) - strlen("/x"), 0, SUCCESS};
    Error error = storage_list(folder, add_entry, &loader);
    if (error.kind || loader.error.kind) return error.kind ? error : loader.error;
    return site_find(site, "/") ? SUCCESS : error_new(ERROR_MISSING, "it has no index.html");
}

void site_free(Site *site)
{
    for (int i = 0; i < shlen(site->files); i++) {
        bytes_free(&site->files[i].value.plain);
        bytes_free(&site->files[i].value.gzipped);
    }
    shfree(site->files);
}

const SiteFile *site_find(Site *site, const char *path)
{
    if (!site->files) return NULL;
    ptrdiff_t index = shgeti(site->files, strcmp(path, "/") == 0 ? "/index.html" : path);
    return index < 0 ? NULL : &site->files[index].value;
}
