/* Which of a joystick's buttons, hats and axes is which control of a gamepad, and the line of
 * text that says so: "GUID,name,a:b0,dpup:h0.1,leftx:a0,platform:Linux,". The format is SDL's. */
#pragma once

#include "input/control.h"

enum { PAD_MAPPING_SIZE = 1024 }; /* GLFW ignores a longer line */

typedef enum { SOURCE_NONE, SOURCE_BUTTON, SOURCE_HAT, SOURCE_AXIS } SourceKind;

typedef struct {
    SourceKind kind;
    int index;
    int bit;      /* HAT: the direction */
    int from, to; /* AXIS: its value when released and when pressed, each -1, 0 or 1 */
} PadSource;

/* By Control. A stick that lies on one axis has a half of it for each direction. */
typedef struct {
    PadSource of[PAD_CONTROL_COUNT];
} PadMapping;

/* Reads the fields that follow a line's name. Those that GLFW has no use for are passed over.
 * Returns NULL, or the first field that makes no sense, which is left out. */
const char *pad_mapping_read(PadMapping *mapping, const char *fields);

/* Leaves out what the joystick lacks, and moves what GLFW cannot read to where it can. Returns
 * false if the mapping was plainly meant for another device. */
bool pad_mapping_fit(PadMapping *mapping, const RawPad *raw);

void pad_mapping_write(const PadMapping *mapping, const PadInfo *pad, char line[PAD_MAPPING_SIZE]);

/* Offsets into a GUID's 32 hex digits. Each field is a 16-bit number, low byte first. */
enum { GUID_CHECKSUM = 4, GUID_VENDOR = 8, GUID_VERSION = 24, GUID_LENGTH = 32 };
unsigned guid_number(const char *guid, int offset);

/* Whether the pad's name, in lower case, contains any of the words. */
bool pad_name_has(const PadInfo *pad, const char *const *words, int count);

/* This system, as a line's platform field names it. */
extern const char PAD_MAPPING_PLATFORM[];
