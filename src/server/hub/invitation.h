/* A room's link, and its QR code. */
#pragma once

#include "server/hub/hub_state.h"

/* Fills in the link to the room of the welcome's code. `origin` is the address that the player
 * knows the server by. */
void invitation_write(Welcome *welcome, const HubSettings *settings, const char *origin,
                      bool with_qr);

/* Fills in the QR code of the welcome's link. */
void invitation_draw_qr(Welcome *welcome);
