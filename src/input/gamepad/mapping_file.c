#include "input/gamepad/mapping_file.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/span.h"
#include "platform/os/storage.h"
#include "platform/os/system.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { REMAPPED_BY_DRIVER = 0x8000, LONGEST_LINE = 4096 };

/* How well a line matches a pad. A name checksum that is right or absent adds one. */
enum { OTHER_VERSION = 1, SAME_VERSION = 3 };

typedef struct {
    const PadInfo *pad;
    FileReport report;
    int rank; /* of the best line so far; 0 if there is none */
    PadMapping mapping;
} MappingSearch;

static bool is_made_of_name(const char *guid)
{
    return guid_number(guid, GUID_VENDOR + 4) != 0;
}

/* CRC-16/ARC. Newer versions of SDL use it to tell apart devices with the same ids. */
static unsigned name_checksum(const char *name)
{
    unsigned sum = 0;
    for (; *name; name++) {
        sum ^= (unsigned char)*name;
        for (int bit = 0; bit < 8; bit++) sum = sum >> 1 ^ (sum & 1 ? 0xA001 : 0);
    }
    return sum;
}

/* The kernel lists a pad's other parts as separate devices with the pad's ids. */
static bool is_part_of_pad(const PadInfo *pad)
{
    static const char *const PARTS[] = {" touchpad", " motion sensors", " consumer control",
                                        " system control"};
    return pad_name_has(pad, PARTS, COUNT_OF(PARTS));
}

/* What follows ",key:", or NULL. */
static const char *field_value(const char *line, const char *comma_key_colon)
{
    const char *field = strstr(line, comma_key_colon);
    return field ? field + strlen(comma_key_colon) : NULL;
}

/* Copies the line in lower case, without spaces and quotes. They matter only in the name. */
static void normalise_line(Span typed, char line[LONGEST_LINE])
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
    normalise_line(span_of(SYSTEM_NAME), ours);
    return !platform || strncmp(platform, ours, strlen(ours)) == 0;
}

/* Higher is better, and 0 means that the line is for another pad. A line for another version of the
 * pad is a last resort. It is useless if the kernel's driver has renumbered the buttons of only one
 * of the two versions. */
static int rank_line(const char *line, const char *guid, const PadInfo *pad)
{
    if (memcmp(line, guid, GUID_CHECKSUM) != 0 ||
        memcmp(line + GUID_VENDOR, guid + GUID_VENDOR, GUID_VERSION - GUID_VENDOR) != 0 ||
        guid_number(line, GUID_VERSION + 4) != guid_number(guid, GUID_VERSION + 4) ||
        !is_for_this_platform(line))
        return 0;
    unsigned version_change = guid_number(line, GUID_VERSION) ^ guid_number(guid, GUID_VERSION);
    if (version_change &&
        (pad->mapped || is_made_of_name(guid) || version_change & REMAPPED_BY_DRIVER))
        return 0;
    const char *field = field_value(line, ",crc:");
    unsigned long checksum = field ? strtoul(field, NULL, 16) : guid_number(line, GUID_CHECKSUM);
    return (version_change ? OTHER_VERSION : SAME_VERSION) +
           (!checksum || checksum == name_checksum(pad->name));
}

/* These lines use the button numbers of one of SDL's own drivers. */
static bool is_for_a_family(const char *line)
{
    static const char *const FAMILIES[] = {"xinput,", "hidapi,", "default,"};
    for (int i = 0; i < COUNT_OF(FAMILIES); i++)
        if (strncmp(line, FAMILIES[i], strlen(FAMILIES[i])) == 0) return true;
    return false;
}

static void consider(MappingSearch *search, const char *line, int number)
{
    if (!*line || *line == '#' || is_for_a_family(line)) return;
    size_t digits = strspn(line, "0123456789abcdef");
    const char *fields = digits == GUID_LENGTH && line[digits] == ',' ? line + digits + 1 : NULL;
    if (fields) fields = strchr(fields, ',');
    if (!fields) {
        file_report(&search->report, number,
                    "expected a GUID of 32 digits, a name and fields, with commas between");
        return;
    }
    const PadInfo *pad = search->pad;
    int rank = int_max(rank_line(line, pad->guid, pad),
                       *pad->sdl_guid ? rank_line(line, pad->sdl_guid, pad) : 0);
    if (rank == 0 || rank < search->rank) return;

    PadMapping mapping;
    const char *bad = pad_mapping_read(&mapping, fields);
    if (bad)
        file_report(&search->report, number,
                    "'%.*s' is left out: expected a button, hat or axis such as b0, h0.1 or a2",
                    (int)strcspn(bad, ","), bad);
    if (pad_mapping_fit(&mapping, &search->pad->raw)) {
        search->rank = rank;
        search->mapping = mapping;
    } else if (rank >= SAME_VERSION) {
        file_report(&search->report, number, "%s lacks too much of what this line names",
                    search->pad->name);
    }
}

static void search_text(MappingSearch *search, const char *text)
{
    Span rest = span_of(text);
    int number = 1;
    for (Span typed; span_take_line(&rest, &typed); number++) {
        char line[LONGEST_LINE] = "";
        normalise_line(span_trim(typed), line);
        consider(search, line, number);
    }
}

bool pad_mappings_find(const PadInfo *pad, const char *variable, const char *path,
                       PadMapping *mapping, Messages *messages)
{
    if (is_part_of_pad(pad)) return false;
    MappingSearch search = {.pad = pad, .report = {messages, path, 0}};

    FileData data;
    Error result = storage_read_text(path, PAD_MAPPINGS_FILE_LIMIT, &data);
    if (!result.kind)
        search_text(&search, (const char *)data.bytes);
    else if (result.kind != ERROR_MISSING)
        file_report(&search.report, 0, "cannot be read: %s", result.cause);
    free(data.bytes);
    search.report.path = "SDL_GAMECONTROLLERCONFIG";
    if (variable) search_text(&search, variable);

    if (search.rank) *mapping = search.mapping;
    return search.rank > 0;
}

static Error append_line(void *context, const char *path, const char *text, Error read)
{
    if (read.kind && read.kind != ERROR_MISSING) return read;
    if (!text) text = "";
    const char *line = context;
    Span old = span_of(text);
    const char *newline = span_newline(old);
    bool ended = old.start == old.end || old.end[-1] == '\n';
    size_t size = strlen(text) + strlen(line) + 2 * strlen(newline) + 1;
    char *joined = allocate(size);
    snprintf(joined, size, "%s%s%s%s", text, ended ? "" : newline, line, newline);
    Error result = storage_replace(path, joined, strlen(joined));
    free(joined);
    return result;
}

bool pad_mappings_save(const char *path, const char *line, Messages *messages)
{
    Error result = storage_edit_text(path, PAD_MAPPINGS_FILE_LIMIT, append_line, (void *)line);
    FileReport report = {messages, path, 0};
    if (result.kind) file_report(&report, 0, "cannot save the pad's set-up: %s", result.cause);
    return !result.kind;
}
