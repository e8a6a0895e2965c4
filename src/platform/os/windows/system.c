#include "platform/os/system.h"

#include "platform/os/motion_wish.h"
#include "platform/os/windows/wide.h"

#include <knownfolders.h>
#include <shlobj.h>
#include <stdio.h>

const char SYSTEM_NAME[] = "Windows";
const char PATH_SEPARATORS[] = "\\/";

/* Settings and games roam with the user, and the cache stays on this computer. */
void system_folder(SystemFolder kind, char path[PATH_SIZE])
{
    char base[PATH_SIZE] = "";
    wchar_t *known = NULL;
    if (SHGetKnownFolderPath(kind == FOLDER_DOWNLOADS ? &FOLDERID_Downloads
                             : kind == FOLDER_CACHE   ? &FOLDERID_LocalAppData
                                                      : &FOLDERID_RoamingAppData,
                             KF_FLAG_DONT_VERIFY, NULL, &known) == S_OK)
        wide_to_utf8(known, base, sizeof base);
    CoTaskMemFree(known);
    paths_join(path, base, kind == FOLDER_DOWNLOADS ? "" : "Wellfall");
}

/* Windows ignores everything from the first dot on. */
bool system_reserves_name(const char *name)
{
    static const char *const DEVICES[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ') length--;
    for (size_t i = 0; i < ARRAYSIZE(DEVICES); i++)
        if (length == strlen(DEVICES[i]) && _strnicmp(name, DEVICES[i], length) == 0) return true;
    return length == 4 && name[3] >= '0' && name[3] <= '9' &&
           (_strnicmp(name, "COM", 3) == 0 || _strnicmp(name, "LPT", 3) == 0);
}

bool motion_wish_is_reduced(void)
{
    BOOL animates = TRUE;
    return SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0) && !animates;
}

void motion_wish_refresh(void)
{
}
