#include "platform/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool quit; /* the handler may run on any thread */

static void request_quit(int number)
{
    (void)number;
    quit = true;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_survive_failed_writes(void)
{
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
}

void signals_catch_quit(void)
{
    handle(SIGTERM, request_quit);
    handle(SIGINT, request_quit);
    handle(SIGHUP, request_quit);
}

bool signals_quit_requested(void)
{
    return quit;
}
