/* Writes, reads and compares a struct field by field, from a table whose index is the field's tag.
 *
 * Zeros at the end of a field, and so whole fields of zeros, are left out. A new field whose zero
 * means "as before" therefore changes no file that does not use it, and needs no new version. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

/* One or more integers of the same width: an int, an enum, a bool, a Cell, or an array of them. */
typedef struct {
    const char *name; /* for messages */
    size_t offset, size;
    size_t width;      /* of one number: 1, 4 or 8 bytes */
    int64_t low, high; /* the range of each, which must include 0 */
} Field;

typedef struct {
    const Field *at;
    size_t count;
} Fields;

/* FIELD(Setup, rules.well, int) begins a row of a table. */
#define FIELD(Struct, member, Number)                                                              \
#member, offsetof(Struct, member), sizeof((Struct *)0)->member, sizeof(Number)

void fields_write(Fields fields, const void *from, Bytes *bytes);

/* Reads to the reader's end, into a struct that the caller has zeroed. */
Error fields_read(Fields fields, Reader reader, void *into);

/* The same after a length of two bytes, so that more can follow. */
void fields_write_sized(Fields fields, const void *from, Bytes *bytes);
bool fields_read_sized(Fields fields, Reader *reader, void *into);

/* The first field in which two structs differ, or NULL. */
const Field *fields_difference(Fields fields, const void *a, const void *b);
