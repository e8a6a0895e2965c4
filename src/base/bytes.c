#include "base/bytes.h"

#include <stdlib.h>
#include <string.h>

void bytes_reserve(Bytes *bytes, size_t more)
{
    if (more <= bytes->capacity - bytes->size) return;
    bytes->capacity = bytes->capacity * 2 + more;
    uint8_t *grown = realloc(bytes->at, bytes->capacity);
    if (!grown) abort();
    bytes->at = grown;
}

void bytes_free(Bytes *bytes)
{
    free(bytes->at);
    *bytes = (Bytes){0};
}

void bytes_put(Bytes *bytes, const void *from, size_t size)
{
    if (!size) return;
    bytes_reserve(bytes, size);
    memcpy(bytes->at + bytes->size, from, size);
    bytes->size += size;
}

void bytes_put_fixed(Bytes *bytes, uint64_t value, int width)
{
    for (int i = 0; i < width; i++) bytes_put(bytes, &(uint8_t){(uint8_t)(value >> 8 * i)}, 1);
}

void bytes_put_varint(Bytes *bytes, uint64_t value)
{
    for (; value >= 0x80; value >>= 7) bytes_put_fixed(bytes, value | 0x80, 1);
    bytes_put_fixed(bytes, value, 1);
}

uint64_t reader_fixed(Reader *reader, int width)
{
    if (reader->end - reader->at < width) reader->failed = true;
    uint64_t value = 0;
    for (int i = 0; i < width && !reader->failed; i++) value |= (uint64_t)*reader->at++ << 8 * i;
    return value;
}

uint64_t reader_varint(Reader *reader)
{
    uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
        uint64_t byte = reader_fixed(reader, 1);
        if (shift == 63 && byte > 1) reader->failed = true;
        if (reader->failed) return 0;
        value |= (byte & 0x7F) << shift;
        if (byte < 0x80) return value;
    }
}

uint32_t bytes_checksum(uint32_t sum, const uint8_t *at, size_t size)
{
    for (size_t i = 0; i < size; i++) sum = (sum ^ at[i]) * UINT32_C(16777619);
    return sum;
}
