/* Merges an export into this device's files. Nothing is written until all of it has been checked,
 * nothing here is lost, and doing it again changes nothing.
 *
 *     error = import_open(&import, path, data_folder);
 *     while (import_check_next(import)) continue;       on any thread
 *     import_take_settings(import, &profiles);
 *     while (import_merge_next(import)) continue;       on any thread
 *     import_describe(import, text);  import_close(import); */
#pragma once

#include "base/error.h"
#include "store/settings/profiles.h"

typedef struct Import Import;

/* Whether the file is a zip, by its name or by its first bytes. */
bool import_is_zip(const char *path);

/* Reads only its list of files. After an error there is nothing to close. */
Error import_open(Import **opened, const char *path, const char *data_folder);

/* Each of these does nothing once there is a problem. */
bool import_check_next(Import *import);
void import_take_settings(Import *import, Profiles *profiles);
bool import_merge_next(Import *import);

Error import_problem(const Import *import);

/* From 0 to 100. */
int import_percent(const Import *import);

enum { IMPORT_TEXT_SIZE = 380 };

/* In sentences: what it holds, and what has come of it. */
void import_describe_content(const Import *import, char text[IMPORT_TEXT_SIZE]);
void import_describe(const Import *import, char text[IMPORT_TEXT_SIZE]);

/* `messages` gets one for each profile that could not be added. */
void import_close(Import *import, Messages *messages);
