/* A mapping says which of a joystick's buttons, hats and axes is each gamepad control. This reads
 * and writes it in SDL's format: "GUID,name,a:b0,dpup:h0.1,leftx:a0,platform:Linux,". */
#pragma once

#include "input/control.h"

enum { PAD_MAPPING_SIZE = 1024 };

typedef enum { SOURCE_NONE, SOURCE_BUTTON, SOURCE_HAT, SOURCE_AXIS } SourceKind;

typedef struct {
    SourceKind kind;
    int index;
    int bit;      /* HAT: the direction */
    int from, to; /* AXIS: its value when released and when pressed, each -1, 0 or 1 */
} PadSource;

/* Indexed by Control. Each direction of a stick is one half of an axis. */
typedef struct {
    PadSource of[PAD_CONTROL_COUNT];
    PadSource also[PAD_BUTTON_COUNT]; /* a second button for a control; never in a saved line */
} PadMapping;

/* Reads the fields that follow a line's name. Those that the game has no use for are passed over.
 * Returns NULL, or the first field that makes no sense, which is left out. */
const char *pad_mapping_read(PadMapping *mapping, const char *fields);

/* Drops the sources that the joystick lacks, and moves a stick that is made of buttons to other
 * controls. Returns false if the mapping was clearly meant for another device. */
bool pad_mapping_fit(PadMapping *mapping, const RawPad *raw);

/* The mapping must have been fitted to that joystick. */
PadState pad_mapping_apply(const PadMapping *mapping, const RawPad *raw);

void pad_mapping_write(const PadMapping *mapping, const PadInfo *pad, char line[PAD_MAPPING_SIZE]);

/* Offsets into a GUID's 32 hex digits. Each field is a 16-bit number, low byte first. */
enum { GUID_CHECKSUM = 4, GUID_VENDOR = 8, GUID_PRODUCT = 16, GUID_VERSION = 24, GUID_LENGTH = 32 };
unsigned guid_number(const char *guid, int offset);
unsigned pad_number(const PadInfo *pad, int offset);

enum { MICROSOFT = 0x045E, SONY = 0x054C, NINTENDO = 0x057E, VALVE = 0x28DE }; /* vendors */

/* Whether the pad's name, in lower case, contains any of the words. */
bool pad_name_has(const PadInfo *pad, const char *const *words, int count);
