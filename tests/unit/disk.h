/* Whole files in the test's scratch folder. */
#pragma once

#include "platform/os/storage.h"
#include "scratch.h"

#include <string.h>

static inline void put_bytes(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

static inline void put(const char *path, const char *text)
{
    put_bytes(path, text, strlen(text));
}

/* Valid until the next call. Empty if the file is missing. */
static inline const char *text_of(const char *path)
{
    static FileData data;
    free(data.bytes);
    storage_read(path, 1 << 24, &data);
    return data.bytes ? (const char *)data.bytes : "";
}
