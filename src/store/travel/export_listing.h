/* Sorts the entries of a zip file into the parts of an export, and refuses one that is none. The
 * export may lie in a folder, as it does if someone has unpacked it and packed it again. */
#pragma once

#include "store/travel/export_format.h"
#include "store/travel/zip_file.h"

/* After those of the shelves. */
enum { PART_SETTINGS = SHELF_COUNT, PART_PLAYER, PART_PROGRESS };

typedef struct {
    int part; /* a Shelf, or one of the above */
    const char *name;
    const ZipEntry *entry;
} ExportPart;

/* A growable array in the order of the parts, which points into `entries`. It leaves out files that
 * no export has. */
Error export_listing_read(ZipFile *zip, const ZipEntry *entries, ExportPart **parts);
