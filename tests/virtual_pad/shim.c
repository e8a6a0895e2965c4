/* LD_PRELOAD shim: shows one process the folder $VPAD_DIR/input as /dev/input.
 *
 *   $VPAD_DIR/input/eventN   FIFO that carries struct input_event
 *   $VPAD_DIR/state/eventN   struct device: identity, capabilities, current state
 *   $VPAD_DIR/ff/eventN      force-feedback log, one JSON object per line
 *
 * vpad.py makes these files. Without VPAD_DIR every call passes through.
 */
#undef _FORTIFY_SOURCE /* both would rename the functions defined here */
#undef _FILE_OFFSET_BITS
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FDS = 1024, MAX_EFFECTS = 16, QUEUE_SIZE = 256 };

/* Layout shared with Pad._save in vpad.py. Bitmaps are indexed by event code. */
struct device {
    struct input_id id;
    char name[80], port[32], serial[32];
    uint8_t types[8], keys[96], axes[8], ff[16], held[96];
    struct input_absinfo abs[64];
};

/* What is known about each descriptor that was opened on a virtual device. */
static struct handle {
    int used, number, writable;
    unsigned effects; /* bit i: effect i is uploaded */
    ino_t fifo;
    size_t queued;
    struct input_event *queue; /* as in the kernel, each descriptor gets every event */
} handles[MAX_FDS];

static pthread_mutex_t queues_lock = PTHREAD_MUTEX_INITIALIZER;

/* The next definition of a function: libc's, or a sanitizer's. */
#define REAL(name)                                                                                 \
    __extension__({                                                                                \
        static __typeof__(name) *next;                                                             \
        __typeof__(name) *f = __atomic_load_n(&next, __ATOMIC_RELAXED);                            \
        if (!f) {                                                                                  \
            f = (__typeof__(name) *)dlsym(RTLD_NEXT, #name);                                       \
            __atomic_store_n(&next, f, __ATOMIC_RELAXED);                                          \
        }                                                                                          \
        f;                                                                                         \
    })

static int fail(int error)
{
    errno = error;
    return -1;
}

static struct handle *find(int fd)
{
    return fd >= 0 && fd < MAX_FDS && handles[fd].used ? &handles[fd] : NULL;
}

/* Unplugging deletes the FIFO, so descriptors on it see no links left. */
static int unplugged(int fd)
{
    struct stat st;
    return fstat(fd, &st) < 0 || st.st_nlink == 0;
}

/* Returns buf, filled in, for a path in /dev/input; any other path as it is. */
static const char *redirect(const char *path, char buf[PATH_MAX])
{
    const char *dir = getenv("VPAD_DIR");
    if (!dir || strncmp(path, "/dev/input", 10) != 0 || (path[10] && path[10] != '/')) return path;
    snprintf(buf, PATH_MAX, "%s/input%s", dir, path + 10);
    return buf;
}

static int open_sidecar(const struct handle *h, const char *kind, int flags)
{
    char path[PATH_MAX];
    const char *dir = getenv("VPAD_DIR");
    if (!dir) return fail(ENODEV);
    snprintf(path, sizeof path, "%s/%s/event%d", dir, kind, h->number);
    return REAL(open)(path, flags | O_CLOEXEC);
}

static int load(const struct handle *h, struct device *dev)
{
    int fd = open_sidecar(h, "state", O_RDONLY);
    if (fd < 0) return 0;
    ssize_t got = REAL(read)(fd, dev, sizeof *dev);
    REAL(close)(fd);
    return got == (ssize_t)sizeof *dev;
}

__attribute__((format(printf, 2, 3))) static void log_ff(const struct handle *h, const char *format,
                                                         ...)
{
    int fd = open_sidecar(h, "ff", O_WRONLY | O_APPEND);
    if (fd < 0) return;
    va_list args;
    va_start(args, format);
    vdprintf(fd, format, args);
    va_end(args);
    REAL(close)(fd);
}

/* ---- Finding and opening devices ---- */

DIR *opendir(const char *path)
{
    char buf[PATH_MAX];
    return REAL(opendir)(redirect(path, buf));
}

int inotify_add_watch(int fd, const char *path, uint32_t mask)
{
    char buf[PATH_MAX];
    return REAL(inotify_add_watch)(fd, redirect(path, buf), mask);
}

static int open_any(const char *path, int flags, mode_t mode)
{
    char buf[PATH_MAX];
    static const char DEVICE[] = "/dev/input/event";
    const char *target = redirect(path, buf);
    if (target == path || strncmp(path, DEVICE, strlen(DEVICE)) != 0)
        return REAL(open)(target, flags, mode);

    /* Read-write, so that the FIFO neither blocks here nor reads as end-of-file. */
    int fd = REAL(open)(target, O_RDWR | (flags & (O_NONBLOCK | O_CLOEXEC)));
    if (fd < 0) return fd;
    if (fd >= MAX_FDS) {
        REAL(close)(fd);
        return fail(EMFILE);
    }
    flock(fd, LOCK_SH); /* tells vpad.py that the device is open */
    int number = (int)strtol(path + strlen(DEVICE), NULL, 10);
    struct stat st = {0};
    fstat(fd, &st);
    struct input_event *queue = calloc(QUEUE_SIZE, sizeof *queue);
    if (!queue) abort();
    pthread_mutex_lock(&queues_lock);
    handles[fd] =
        (struct handle){1, number, (flags & O_ACCMODE) != O_RDONLY, 0, st.st_ino, 0, queue};
    pthread_mutex_unlock(&queues_lock);
    return fd;
}

int open(const char *path, int flags, ...)
{
    va_list args;
    va_start(args, flags);
    int has_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    mode_t mode = has_mode ? va_arg(args, mode_t) : 0;
    va_end(args);
    return open_any(path, flags, mode);
}

/* The names that large-file and fortified builds call. Assumes a 64-bit system. */
int open64(const char *path, int flags, ...) __attribute__((alias("open")));
int __open_2(const char *path, int flags)
{
    return open_any(path, flags, 0);
}
int __open64_2(const char *path, int flags)
{
    return open_any(path, flags, 0);
}

int close(int fd)
{
    struct handle *h = find(fd);
    if (h) {
        pthread_mutex_lock(&queues_lock);
        free(h->queue);
        *h = (struct handle){0};
        pthread_mutex_unlock(&queues_lock);
    }
    return REAL(close)(fd);
}

/* ---- Events ---- */

/* A full queue is emptied, and its reader is told so. */
static void enqueue(struct handle *h, struct input_event event)
{
    if (h->queued == QUEUE_SIZE) {
        h->queue[0] = (struct input_event){.type = EV_SYN, .code = SYN_DROPPED};
        h->queued = 1;
    }
    h->queue[h->queued++] = event;
}

/* Moves events from the FIFO to every descriptor on it. Returns false, with errno, if none came. */
static int share_events(int fd)
{
    struct input_event events[QUEUE_SIZE / 4];
    ssize_t got = REAL(read)(fd, events, sizeof events);
    if (got <= 0) return 0;
    pthread_mutex_lock(&queues_lock);
    for (struct handle *h = handles; h < handles + MAX_FDS; h++)
        if (h->used && h->fifo == handles[fd].fifo)
            for (size_t i = 0; i < (size_t)got / sizeof *events; i++) enqueue(h, events[i]);
    pthread_mutex_unlock(&queues_lock);
    return 1;
}

ssize_t read(int fd, void *buf, size_t size)
{
    struct handle *h = find(fd);
    if (!h) return REAL(read)(fd, buf, size);
    if (unplugged(fd)) return fail(ENODEV);
    if (size < sizeof *h->queue) return fail(EINVAL);
    if (!h->queued && !share_events(fd)) return -1;
    pthread_mutex_lock(&queues_lock);
    size_t count = size / sizeof *h->queue < h->queued ? size / sizeof *h->queue : h->queued;
    memcpy(buf, h->queue, count * sizeof *h->queue);
    h->queued -= count;
    memmove(h->queue, h->queue + count, h->queued * sizeof *h->queue);
    pthread_mutex_unlock(&queues_lock);
    return (ssize_t)(count * sizeof *h->queue);
}

/* Writes never reach the FIFO: EV_FF events are logged, the rest dropped. */
ssize_t write(int fd, const void *buf, size_t size)
{
    struct input_event e;
    size_t done = 0;
    struct handle *h = find(fd);
    if (!h) return REAL(write)(fd, buf, size);
    if (!h->writable) return fail(EBADF);
    if (unplugged(fd)) return fail(ENODEV);
    if (size < sizeof e) return fail(EINVAL);
    for (; size - done >= sizeof e; done += sizeof e) {
        memcpy(&e, (const char *)buf + done, sizeof e);
        if (e.type == EV_FF && e.code < MAX_EFFECTS && (h->effects >> e.code & 1))
            log_ff(h, "{\"op\":\"%s\",\"id\":%d}\n", e.value ? "play" : "stop", e.code);
    }
    return (ssize_t)done;
}

/* ---- The evdev ioctls ---- */

static int reply(void *out, size_t room, const void *data, size_t size)
{
    if (size > room) size = room;
    memcpy(out, data, size);
    return (int)size;
}

static int reply_text(void *out, size_t room, const char *text)
{
    return *text ? reply(out, room, text, strlen(text) + 1) : fail(ENOENT);
}

static int upload_effect(struct handle *h, struct ff_effect *fx)
{
    if (fx->type != FF_RUMBLE) return fail(EINVAL);
    if (fx->id == -1) {
        int id = __builtin_ctz(~h->effects); /* lowest free slot */
        if (id >= MAX_EFFECTS) return fail(ENOSPC);
        fx->id = (int16_t)id;
        h->effects |= 1u << id;
    } else if (fx->id < 0 || fx->id >= MAX_EFFECTS || !(h->effects >> fx->id & 1)) {
        return fail(EINVAL);
    }
    log_ff(h, "{\"op\":\"upload\",\"id\":%d,\"strong\":%d,\"weak\":%d,\"ms\":%d}\n", fx->id,
           fx->u.rumble.strong_magnitude, fx->u.rumble.weak_magnitude, fx->replay.length);
    return 0;
}

static int erase_effect(struct handle *h, int id)
{
    if (id < 0 || id >= MAX_EFFECTS || !(h->effects >> id & 1)) return fail(EINVAL);
    h->effects &= ~(1u << id);
    log_ff(h, "{\"op\":\"erase\",\"id\":%d}\n", id);
    return 0;
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list args;
    va_start(args, request);
    void *arg = va_arg(args, void *);
    va_end(args);

    struct device dev;
    struct handle *h = find(fd);
    if (!h || _IOC_TYPE(request) != 'E') return REAL(ioctl)(fd, request, arg);
    if (unplugged(fd) || !load(h, &dev)) return fail(ENODEV);

    size_t room = _IOC_SIZE(request);
    unsigned axis = _IOC_NR(request) - _IOC_NR(EVIOCGABS(0));
    int rumbles = dev.types[EV_FF / 8] >> EV_FF % 8 & 1;
    if (axis < ABS_CNT && request == EVIOCGABS(axis)) {
        *(struct input_absinfo *)arg = dev.abs[axis];
        return 0;
    }
    switch (request) {
    case EVIOCGVERSION: *(int *)arg = EV_VERSION; return 0;
    case EVIOCGID: *(struct input_id *)arg = dev.id; return 0;
    case EVIOCGEFFECTS: *(int *)arg = rumbles ? MAX_EFFECTS : 0; return 0;
    case EVIOCSFF: return rumbles ? upload_effect(h, arg) : fail(ENOSYS);
    case EVIOCRMFF: return rumbles ? erase_effect(h, (int)(intptr_t)arg) : fail(ENOSYS);
    }
    /* These carry the caller's buffer size in the request number. */
    switch (request & ~(unsigned long)IOCSIZE_MASK) {
    case EVIOCGNAME(0): return reply_text(arg, room, dev.name);
    case EVIOCGPHYS(0): return reply_text(arg, room, dev.port);
    case EVIOCGUNIQ(0): return reply_text(arg, room, dev.serial);
    case EVIOCGKEY(0): return reply(arg, room, dev.held, sizeof dev.held);
    case EVIOCGBIT(0, 0): return reply(arg, room, dev.types, sizeof dev.types);
    case EVIOCGBIT(EV_KEY, 0): return reply(arg, room, dev.keys, sizeof dev.keys);
    case EVIOCGBIT(EV_ABS, 0): return reply(arg, room, dev.axes, sizeof dev.axes);
    case EVIOCGBIT(EV_FF, 0): return reply(arg, room, dev.ff, sizeof dev.ff);
    }
    return fail(EINVAL);
}
