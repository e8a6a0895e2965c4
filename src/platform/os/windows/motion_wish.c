#include "platform/os/motion_wish.h"

#include <windows.h>

bool motion_wish_is_reduced(void)
{
    BOOL animates = TRUE;
    return SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0) && !animates;
}

void motion_wish_refresh(void)
{
}
