#include "ui/screens/screen.h"

#include "base/memory.h"

#include <string.h>

Transition push_screen(const Screen *screen, const void *state)
{
    void *copy = memcpy(allocate(screen->state_size), state, screen->state_size);
    return (Transition){GO_PUSH, screen, .state = copy};
}

Transition close_screen(const ScreenCall *call)
{
    (void)call;
    return GO(GO_POP);
}

Transition go_to_title(const ScreenCall *call)
{
    (void)call;
    return GO(GO_TO_TITLE);
}
