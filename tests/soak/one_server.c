/* Preloaded into a game that is typed at by chance. Whatever address it is given leads to the
 * server on this machine's port $ONE_SERVER_PORT. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dlfcn.h>
#include <netdb.h>
#include <stdlib.h>

int getaddrinfo(const char *name, const char *service, const struct addrinfo *req,
                struct addrinfo **pai)
{
    __typeof__(getaddrinfo) *look_up = NULL;
    *(void **)&look_up = dlsym(RTLD_NEXT, "getaddrinfo");
    return look_up("127.0.0.1", service, req, pai);
}

int connect(int fd, __CONST_SOCKADDR_ARG addr, socklen_t len)
{
    __typeof__(connect) *go = NULL;
    *(void **)&go = dlsym(RTLD_NEXT, "connect");
    const char *port = getenv("ONE_SERVER_PORT");
    if (addr.__sockaddr__->sa_family == AF_UNIX) return go(fd, addr, len);
    if (!port) abort();
    struct sockaddr_in own = {
        AF_INET, htons((uint16_t)strtol(port, NULL, 10)), {htonl(INADDR_LOOPBACK)}};
    return go(fd, (struct sockaddr *)&own, sizeof own);
}
