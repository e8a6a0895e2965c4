/* Packs this device's games, progress, settings and puzzles into one zip file, a file at a time:
 *
 *     Export *export = export_begin(&profiles, data_folder);
 *     while (export_next(export)) continue;           on any thread
 *     error = export_end(export, &zip, &messages);
 *
 * It takes only the folders that it knows, so never a token. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "store/settings/profiles.h"

typedef struct Export Export;

/* It reads the settings from their files, so those must have been saved. */
Export *export_begin(const Profiles *profiles, const char *data_folder);
bool export_next(Export *export);

/* From 0 to 100. */
int export_percent(const Export *export);
int export_count_games(const Export *export);

/* Frees it. The caller frees `zip`. Each file that had to be left out adds a message. */
Error export_end(Export *export, Bytes *zip, Messages *messages);
