/* Preloaded into a game built with AddressSanitizer, whose quarantine hides growth from any measure
 * of resident memory. As each frame begins it writes the bytes in use to the file $HEAP_METER. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

void glfwPollEvents(void);

void glfwPollEvents(void)
{
    static void (*poll_events)(void);
    static size_t (*bytes_in_use)(void);
    static int file;
    if (!poll_events) {
        const char *path = getenv("HEAP_METER");
        *(void **)&poll_events = dlsym(RTLD_NEXT, "glfwPollEvents");
        *(void **)&bytes_in_use = dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes");
        file = path ? open(path, O_WRONLY | O_CREAT, 0600) : -1;
    }
    if (!poll_events || !bytes_in_use || file < 0) abort();
    uint64_t bytes = bytes_in_use();
    if (pwrite(file, &bytes, sizeof bytes, 0) != sizeof bytes) abort();
    poll_events();
}
