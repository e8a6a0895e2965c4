#include "server/hub/invitation.h"

#include <qrcodegen.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_VERSION = (LARGEST_QR_SIDE - 17) / 4 };

/* Choosing the best mask takes eight times as long, and any of them can be read. */
void invitation_draw_qr(Welcome *welcome)
{
    uint8_t code[qrcodegen_BUFFER_LEN_FOR_VERSION(LARGEST_VERSION)];
    uint8_t scratch[sizeof code];
    if (!qrcodegen_encodeText(welcome->link, scratch, code, qrcodegen_Ecc_LOW, 1, LARGEST_VERSION,
                              qrcodegen_Mask_2, true))
        return;
    int side = welcome->qr_side = qrcodegen_getSize(code);
    for (int index = 0; index < side * side; index++)
        if (qrcodegen_getModule(code, index % side, index / side))
            welcome->qr[index / 8] |= (uint8_t)(1U << index % 8);
}

static bool is_this_machine(const char *origin)
{
    return strstr(origin, "://localhost") || strstr(origin, "://127.") ||
           strstr(origin, "://[::1]");
}

void invitation_write(Welcome *welcome, const HubSettings *settings, const char *origin,
                      bool with_qr)
{
    if (*settings->home_link && is_this_machine(origin)) origin = settings->home_link;
    if (*settings->link) origin = settings->link;
    snprintf(welcome->link, LINK_SIZE, "%.*s/?room=%s", ORIGIN_SIZE - 1, origin, welcome->code);
    if (with_qr) invitation_draw_qr(welcome);
}
