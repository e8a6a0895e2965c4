#include "server/hub/invitation.h"
#include "base/words.h"

#include <qrcodegen.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_VERSION = (LARGEST_QR_SIDE - 17) / 4 };

/* Choosing the best mask takes eight times as long, and any of them can be read. */
void invitation_draw_qr(QrLink *link)
{
    uint8_t code[qrcodegen_BUFFER_LEN_FOR_VERSION(LARGEST_VERSION)];
    uint8_t scratch[sizeof code];
    if (!qrcodegen_encodeText(link->text, scratch, code, qrcodegen_Ecc_LOW, 1, LARGEST_VERSION,
                              qrcodegen_Mask_2, true))
        return;
    int side = link->side = qrcodegen_getSize(code);
    for (int index = 0; index < side * side; index++)
        if (qrcodegen_getModule(code, index % side, index / side))
            link->modules[index / 8] |= (uint8_t)(1U << index % 8);
}

static bool is_this_machine(const char *origin)
{
    return strstr(origin, "://localhost") || strstr(origin, "://127.") ||
           strstr(origin, "://[::1]");
}

QrLink invitation_link(const HubSettings *settings, const char *origin, const char *path)
{
    if (*settings->home_link && is_this_machine(origin)) origin = settings->home_link;
    if (*settings->link) origin = settings->link;
    QrLink link = {0};
    words_append(link.text, LINK_SIZE, "%s%s", origin, path);
    return link;
}
