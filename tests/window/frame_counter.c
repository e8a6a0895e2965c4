/* Preloaded into the game. It adds a byte to one file as each frame begins, and to another at each
 * swap, so that a test can wait for its input to have been handled without looking at a clock. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

void glfwPollEvents(void);
void glfwSwapBuffers(void *window);

static void count(const char *variable)
{
    const char *path = getenv(variable);
    int file = path ? open(path, O_WRONLY | O_APPEND) : -1;
    if (file < 0 || write(file, ".", 1) != 1) abort();
    close(file);
}

void glfwPollEvents(void)
{
    void (*real)(void) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "glfwPollEvents");
    count("COUNT_FRAMES");
    real();
}

void glfwSwapBuffers(void *window)
{
    void (*real)(void *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "glfwSwapBuffers");
    real(window);
    count("COUNT_SWAPS");
}
