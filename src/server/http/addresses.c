#include "server/http/addresses.h"

#include "base/words.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <linux/if.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void name_of_ipv6(struct in6_addr address, char name[ADDRESS_SIZE])
{
    if (IN6_IS_ADDR_V4MAPPED(&address)) {
        inet_ntop(AF_INET, address.s6_addr + 12, name, ADDRESS_SIZE);
        return;
    }
    memset(address.s6_addr + 8, 0, 8);
    inet_ntop(AF_INET6, &address, name, ADDRESS_SIZE);
}

const char *address_of_socket(int socket, char name[ADDRESS_SIZE])
{
    union {
        struct sockaddr any;
        struct sockaddr_in four;
        struct sockaddr_in6 six;
    } peer = {.six = {0}};
    socklen_t size = sizeof peer;
    *name = '\0';
    if (getpeername(socket, &peer.any, &size) != 0) return name;
    if (peer.any.sa_family == AF_INET6)
        name_of_ipv6(peer.six.sin6_addr, name);
    else
        inet_ntop(AF_INET, &peer.four.sin_addr, name, ADDRESS_SIZE);
    return name;
}

void address_of_last_hop(const char *header, char name[ADDRESS_SIZE])
{
    const char *last = header + strlen(header);
    while (last > header && last[-1] != ',' && last[-1] != ' ') last--;
    struct in6_addr six;
    struct in_addr four;
    if (inet_pton(AF_INET6, last, &six) == 1) name_of_ipv6(six, name);
    if (inet_pton(AF_INET, last, &four) == 1) inet_ntop(AF_INET, &four, name, ADDRESS_SIZE);
}

/* A name with both kinds of address gives its IPv4 one, which more clients try. */
Error address_resolve(const char *text, char host[ADDRESS_SIZE], int *port)
{
    const char *colon = strrchr(text, ':');
    int64_t number = 0;
    if (!colon || colon == text || !words_number(colon + 1, 0, UINT16_MAX, &number))
        return error_new(ERROR_FAILED, "it is not HOST:PORT, as in 127.0.0.1:8000");
    *port = (int)number;
    char name[256];
    int bracket = *text == '[' && colon[-1] == ']';
    snprintf(name, sizeof name, "%.*s", (int)(colon - text) - 2 * bracket, text + bracket);
    struct addrinfo *found = NULL;
    int status = getaddrinfo(name, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (status != 0) return error_new(ERROR_FAILED, "%s", gai_strerror(status));
    const struct addrinfo *chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next) chosen = chosen->ai_next;
    getnameinfo(chosen->ai_addr, chosen->ai_addrlen, host, ADDRESS_SIZE, NULL, 0, NI_NUMERICHOST);
    freeaddrinfo(found);
    return SUCCESS;
}

Error address_check_free(const char *host, int port)
{
    char service[8];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *found = NULL;
    int status = getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (status != 0) return error_new(ERROR_FAILED, "%s", gai_strerror(status));
    int probe = socket(found->ai_family, SOCK_STREAM, 0);
    bool is_free = probe >= 0 &&
                   setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
                   bind(probe, found->ai_addr, found->ai_addrlen) == 0;
    Error error = is_free ? SUCCESS : error_new(ERROR_FAILED, "%s", strerror(errno));
    if (probe >= 0) close(probe);
    freeaddrinfo(found);
    return error;
}

bool address_is_loopback(const char *host)
{
    return strncmp(host, "127.", 4) == 0 || strcmp(host, "::1") == 0;
}

/* Home routers mostly give out 192.168, while containers' bridges have 172. */
static int likelihood(const char *host)
{
    return strncmp(host, "192.168.", 8) == 0 ? 3 : strncmp(host, "172.", 4) != 0 ? 2 : 1;
}

void address_make_reachable(char host[ADDRESS_SIZE])
{
    struct ifaddrs *all = NULL;
    if (strcmp(host, "0.0.0.0") != 0 && strcmp(host, "::") != 0) return;
    snprintf(host, ADDRESS_SIZE, "127.0.0.1");
    if (getifaddrs(&all) != 0) return;
    int best = 0;
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        char name[ADDRESS_SIZE];
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET ||
            !(each->ifa_flags & IFF_RUNNING) || (each->ifa_flags & IFF_LOOPBACK) ||
            getnameinfo(each->ifa_addr, sizeof(struct sockaddr_in), name, sizeof name, NULL, 0,
                        NI_NUMERICHOST) != 0 ||
            likelihood(name) <= best)
            continue;
        best = likelihood(name);
        memcpy(host, name, sizeof name);
    }
    freeifaddrs(all);
}
