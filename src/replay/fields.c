#include "replay/fields.h"

#include <string.h>

typedef union {
    uint8_t narrow;
    int32_t plain;
    int64_t wide;
} Number;

static int64_t load(const Field *field, const void *object, size_t index)
{
    Number number = {0};
    memcpy(&number, (const char *)object + field->offset + index * field->width, field->width);
    return field->width == 1 ? number.narrow : field->width == 4 ? number.plain : number.wide;
}

static void save(const Field *field, void *object, size_t index, int64_t value)
{
    Number number = {.wide = value};
    if (field->width == 1) number.narrow = (uint8_t)value;
    if (field->width == 4) number.plain = (int32_t)value;
    memcpy((char *)object + field->offset + index * field->width, &number, field->width);
}

/* 0, -1, 1, -2 become 0, 1, 2, 3, so that small numbers of either sign stay short. */
static uint64_t zigzag_encode(int64_t value)
{
    return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}

static int64_t zigzag_decode(uint64_t folded)
{
    return folded & 1 ? -1 - (int64_t)(folded >> 1) : (int64_t)(folded >> 1);
}

void fields_write(Fields fields, const void *from, Bytes *bytes)
{
    for (size_t tag = 0; tag < fields.count; tag++) {
        const Field *field = &fields.at[tag];
        size_t count = field->size / field->width;
        while (count && !load(field, from, count - 1)) count--;
        if (!count) continue;
        bytes_put_varint(bytes, tag);
        bytes_put_varint(bytes, count);
        for (size_t i = 0; i < count; i++)
            bytes_put_varint(bytes, zigzag_encode(load(field, from, i)));
    }
}

Error fields_read(Fields fields, Reader reader, void *into)
{
    while (reader.at < reader.end && !reader.failed) {
        uint64_t tag = reader_varint(&reader);
        uint64_t count = reader_varint(&reader);
        if (tag >= fields.count || count > fields.at[tag].size / fields.at[tag].width)
            return error_new(ERROR_NEWER, "it has a field that needs a newer Wellfall");
        const Field *field = &fields.at[tag];
        for (size_t i = 0; i < count; i++) {
            int64_t value = zigzag_decode(reader_varint(&reader));
            if (value < field->low || value > field->high)
                return error_new(ERROR_DAMAGED, "its field '%s' is out of range", field->name);
            save(field, into, i, value);
        }
    }
    return reader.failed ? error_new(ERROR_DAMAGED, "it has a malformed field") : SUCCESS;
}

void fields_write_sized(Fields fields, const void *from, Bytes *bytes)
{
    bytes_put_fixed(bytes, 0, 2);
    size_t start = bytes->size;
    fields_write(fields, from, bytes);
    bytes->at[start - 2] = (uint8_t)(bytes->size - start);
    bytes->at[start - 1] = (uint8_t)((bytes->size - start) >> 8);
}

bool fields_read_sized(Fields fields, Reader *reader, void *into)
{
    size_t size = (size_t)reader_fixed(reader, 2);
    if (reader->failed || size > (size_t)(reader->end - reader->at)) return false;
    reader->at += size;
    return !fields_read(fields, (Reader){reader->at - size, reader->at, false}, into).kind;
}

const Field *fields_difference(Fields fields, const void *a, const void *b)
{
    for (const Field *field = fields.at; field < fields.at + fields.count; field++) {
        size_t at = field->offset;
        if (memcmp((const char *)a + at, (const char *)b + at, field->size) != 0) return field;
    }
    return NULL;
}
