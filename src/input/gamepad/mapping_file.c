#include "input/gamepad/mapping_file.h"
#include "platform/os/storage.h"

#include "base/span.h"
#include "platform/os/evdev.h"
#include "platform/os/storage.h"
#include "well/cell.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where a GUID's 32 digits hold what. Each is a 16-bit number, with its low byte first. */
enum { GUID_LENGTH = 32, CHECKSUM_AT = 4, VENDOR_AT = 8, VERSION_AT = 24 };

enum { SONY = 0x054C, REMAPPED_BY_DRIVER = 0x8000, LONGEST_LINE = 4096 };

/* Ranks. A checksum that is right, or absent, adds one. */
enum { OTHER_VERSION = 1, SAME_VERSION = 3 };

typedef struct {
    const PadInfo *pad;
    char sdl_guid[GUID_SIZE]; /* for most pads, the same as GLFW's */
    LineMessages *messages;
    int rank; /* of the best line so far; 0 if there is none */
    PadMapping mapping;
} Search;

static unsigned guid_number(const char *guid, int at)
{
    const char digits[] = {guid[at + 2], guid[at + 3], guid[at], guid[at + 1], '\0'};
    return (unsigned)strtoul(digits, NULL, 16);
}

static bool is_made_of_name(const char *guid)
{
    return guid_number(guid, VENDOR_AT + 4) != 0;
}

/* CRC-16/ARC, by which newer SDL tells apart the devices that share their numbers. */
static unsigned name_checksum(const char *name)
{
    unsigned sum = 0;
    for (; *name; name++) {
        sum ^= (unsigned char)*name;
        for (int bit = 0; bit < 8; bit++) sum = sum >> 1 ^ (sum & 1 ? 0xA001 : 0);
    }
    return sum;
}

static bool name_has(const PadInfo *pad, const char *const *words, size_t count)
{
    char name[sizeof pad->name];
    for (size_t i = 0; i < sizeof name; i++) name[i] = (char)tolower((unsigned char)pad->name[i]);
    for (size_t i = 0; i < count; i++)
        if (strstr(name, words[i])) return true;
    return false;
}

/* The kernel lists a pad's other parts as devices of their own, under the pad's numbers. */
static bool is_part_of_pad(const PadInfo *pad)
{
    static const char *const PARTS[] = {" touchpad", " motion sensors", " consumer control",
                                        " system control"};
    return name_has(pad, PARTS, sizeof PARTS / sizeof *PARTS);
}

/* What follows ",key:", or NULL. */
static const char *field_value(const char *line, const char *comma_key_colon)
{
    const char *field = strstr(line, comma_key_colon);
    return field ? field + strlen(comma_key_colon) : NULL;
}

/* In lower case, and without the spaces and quotes that matter only in the name. */
static void squeeze(Span typed, char line[LONGEST_LINE])
{
    size_t length = 0;
    for (const char *at = typed.start; at < typed.end && length < LONGEST_LINE - 1; at++)
        if (!isspace((unsigned char)*at) && *at != '"')
            line[length++] = (char)tolower((unsigned char)*at);
    line[length] = '\0';
}

static bool is_for_this_platform(const char *line)
{
    const char *platform = field_value(line, ",platform:");
    char ours[LONGEST_LINE];
    squeeze(span_of(PAD_MAPPING_PLATFORM), ours);
    return !platform || strncmp(platform, ours, strlen(ours)) == 0;
}

/* Higher is better, and 0 is another pad. A line for another version of the pad is a last resort,
 * and no use if only one of the two has had its buttons renumbered by the kernel's driver. */
static int rank_line(const char *line, const char *guid, const PadInfo *pad)
{
    if (memcmp(line, guid, CHECKSUM_AT) != 0 ||
        memcmp(line + VENDOR_AT, guid + VENDOR_AT, VERSION_AT - VENDOR_AT) != 0 ||
        guid_number(line, VERSION_AT + 4) != guid_number(guid, VERSION_AT + 4) ||
        !is_for_this_platform(line))
        return 0;
    unsigned version_change = guid_number(line, VERSION_AT) ^ guid_number(guid, VERSION_AT);
    if (version_change &&
        (pad->mapped || is_made_of_name(guid) || version_change & REMAPPED_BY_DRIVER))
        return 0;
    const char *field = field_value(line, ",crc:");
    unsigned long checksum = field ? strtoul(field, NULL, 16) : guid_number(line, CHECKSUM_AT);
    return (version_change ? OTHER_VERSION : SAME_VERSION) +
           (!checksum || checksum == name_checksum(pad->name));
}

/* Such a line is in the numbering of one of SDL's own drivers. */
static bool is_for_a_family(const char *line)
{
    static const char *const FAMILIES[] = {"xinput,", "hidapi,", "default,"};
    for (size_t i = 0; i < sizeof FAMILIES / sizeof *FAMILIES; i++)
        if (strncmp(line, FAMILIES[i], strlen(FAMILIES[i])) == 0) return true;
    return false;
}

static void consider(Search *search, const char *line, const char *path, int number)
{
    if (!*line || *line == '#' || is_for_a_family(line)) return;
    size_t digits = strspn(line, "0123456789abcdef");
    const char *fields = digits == GUID_LENGTH && line[digits] == ',' ? line + digits + 1 : NULL;
    if (fields) fields = strchr(fields, ',');
    if (!fields) {
        line_messages_add(search->messages, path, number,
                          "expected a GUID of 32 digits, a name and fields, with commas between");
        return;
    }
    int rank = int_max(rank_line(line, search->pad->guid, search->pad),
                       rank_line(line, search->sdl_guid, search->pad));
    if (rank == 0 || rank < search->rank) return;

    PadMapping mapping;
    const char *bad = pad_mapping_read(&mapping, fields);
    if (bad)
        line_messages_add(
            search->messages, path, number,
            "'%.*s' is left out: expected a button, hat or axis such as b0, h0.1 or a2",
            (int)strcspn(bad, ","), bad);
    if (pad_mapping_fit(&mapping, &search->pad->raw)) {
        search->rank = rank;
        search->mapping = mapping;
    } else if (rank >= SAME_VERSION) {
        line_messages_add(search->messages, path, number,
                          "%s lacks too much of what this line names", search->pad->name);
    }
}

static void search_text(Search *search, const char *text, const char *path)
{
    Span rest = span_of(text);
    int number = 1;
    for (Span typed; span_take_line(&rest, &typed); number++) {
        char line[LONGEST_LINE] = "";
        squeeze(span_trim(typed), line);
        consider(search, line, path, number);
    }
}

bool pad_mappings_find(const PadInfo *pad, const char *variable, const char *path,
                       char line[PAD_MAPPING_SIZE], LineMessages *messages)
{
    if (is_part_of_pad(pad)) return false;
    Search search = {.pad = pad, .messages = messages};
    memcpy(search.sdl_guid, pad->guid, GUID_SIZE);
    if (is_made_of_name(pad->guid)) evdev_numbered_guid(pad->name, search.sdl_guid);

    FileData data;
    Error result = storage_read_text(path, PAD_MAPPINGS_FILE_LIMIT, &data);
    if (result.kind == ERROR_NONE)
        search_text(&search, (const char *)data.bytes, path);
    else if (result.kind != ERROR_MISSING)
        line_messages_add(messages, path, 0, "cannot be read: %s", result.cause);
    free(data.bytes);
    if (variable) search_text(&search, variable, "SDL_GAMECONTROLLERCONFIG");

    if (search.rank) pad_mapping_write(&search.mapping, pad, line);
    return search.rank > 0;
}

static Error append_line(const char *path, const char *text, const char *line)
{
    Span old = span_of(text);
    const char *newline = span_newline(old);
    bool ended = old.start == old.end || old.end[-1] == '\n';
    size_t size = strlen(text) + strlen(line) + 2 * strlen(newline) + 1;
    char *joined = malloc(size);
    if (!joined) return (Error){ERROR_FAILED, "out of memory"};
    snprintf(joined, size, "%s%s%s%s", text, ended ? "" : newline, line, newline);
    Error result = storage_replace(path, joined, strlen(joined));
    free(joined);
    return result;
}

static Error append_under_lock(const char *path, const char *line)
{
    if (!*path) return (Error){ERROR_FAILED, NO_SETTINGS_FOLDER};
    FolderLock lock;
    Error result = folder_lock(&lock, path);
    if (result.kind) return result;
    FileData data;
    result = storage_read_text(path, PAD_MAPPINGS_FILE_LIMIT, &data);
    if (result.kind == ERROR_NONE || result.kind == ERROR_MISSING)
        result = append_line(path, data.bytes ? (const char *)data.bytes : "", line);
    free(data.bytes);
    folder_unlock(lock);
    return result;
}

bool pad_mappings_save(const char *path, const char *line, LineMessages *messages)
{
    Error result = append_under_lock(path, line);
    if (result.kind)
        line_messages_add(messages, path, 0, "cannot save the pad's set-up: %s", result.cause);
    return result.kind == ERROR_NONE;
}

bool pad_is_playstation(const PadInfo *pad)
{
    static const char *const WORDS[] = {"playstation", "dualshock", "dualsense", "sony",
                                        "ps2 ",        "ps3",       "ps4",       "ps5"};
    return guid_number(pad->guid, VENDOR_AT) == SONY ||
           name_has(pad, WORDS, sizeof WORDS / sizeof *WORDS);
}
