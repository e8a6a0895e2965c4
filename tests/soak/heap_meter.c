/* Preloaded into a program built with AddressSanitizer, whose quarantine hides growth from any
 * measure of resident memory. At each pass of the game's or the server's loop, it writes the bytes
 * in use to the file $HEAP_METER. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

void glfwPollEvents(void);
int lws_service(void *context, int timeout);

/* Returns the function of that name that the program meant to call. */
static void *measure_before(const char *name)
{
    static void *meant;
    static size_t (*bytes_in_use)(void);
    static int file;
    if (!meant) {
        const char *path = getenv("HEAP_METER");
        meant = dlsym(RTLD_NEXT, name);
        *(void **)&bytes_in_use = dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes");
        file = path ? open(path, O_WRONLY | O_CREAT, 0600) : -1;
    }
    if (!meant || !bytes_in_use || file < 0) abort();
    uint64_t bytes = bytes_in_use();
    if (pwrite(file, &bytes, sizeof bytes, 0) != sizeof bytes) abort();
    return meant;
}

void glfwPollEvents(void)
{
    void (*poll_events)(void);
    *(void **)&poll_events = measure_before("glfwPollEvents");
    poll_events();
}

int lws_service(void *context, int timeout)
{
    int (*service)(void *, int);
    *(void **)&service = measure_before("lws_service");
    return service(context, timeout);
}
