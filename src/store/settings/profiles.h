/* The players' profiles: a name, with handling and bindings of its own, and which of them each
 * device is playing as. A profile is a file NAME.ini, in the format of settings.ini. Profile 0 is
 * the guest, who has no name and uses settings.ini itself. */
#pragma once

#include "input/control.h"
#include "replay/player_name.h"
#include "store/settings/saver.h"

enum { NO_PROFILE = -1, GUEST = 0, MAX_PROFILES = 1 + 32 };

typedef struct {
    char name[PLAYER_NAME_SIZE];
    Settings settings; /* only what is personal is used */
    Saver saver;
} Profile;

typedef struct {
    char folder[PATH_SIZE];
    Settings *guest;
    int count;
    Profile *at[MAX_PROFILES]; /* from 1 on */
    int of_device[DEVICE_COUNT];
    int pad_keys[MAX_PADS]; /* 0 where none is plugged in */
} Profiles;

/* `guest` must outlive them. If there are too many files, the players whom a device remembers are
 * loaded first, and then the others by name. */
void profiles_load(Profiles *profiles, const char *folder, Settings *guest, Messages *messages);

/* Call it every frame, to save what has changed. */
void profiles_update(Profiles *profiles, int64_t now, Messages *messages);

/* These wait for all saving. */
void profiles_save(Profiles *profiles, Messages *messages);
void profiles_free(Profiles *profiles, Messages *messages);

Settings *profiles_settings(const Profiles *profiles, int index);

/* Empty for the guest. */
const char *profiles_name(const Profiles *profiles, int index);

/* Gives a pad that has been plugged in the profile that it had before. `pad` is NULL once it is
 * gone. */
void profiles_plug(Profiles *profiles, int slot, const PadInfo *pad);

/* The device plays as that profile from now on, also in later runs. */
void profiles_choose(Profiles *profiles, Device device, int index);

/* Why no profile can be given that name, as a sentence, or NULL. `renamed` is the one that is being
 * renamed, or GUEST for a new one. It lists the folder. */
const char *profiles_name_problem(const Profiles *profiles, const char *name, int renamed);

/* The name must have no problem. A new profile comes last, with the controls of profile `like`
 * or, if a file of that very name is already there, with that file's. With
 * NO_PROFILE it has the usual ones. */
void profiles_add(Profiles *profiles, const char *name, int like);

/* These two wait for the disk. If they fail they add a message, and change nothing. */
void profiles_rename(Profiles *profiles, int index, const char *name, Messages *messages);
void profiles_remove(Profiles *profiles, int index, Messages *messages);
