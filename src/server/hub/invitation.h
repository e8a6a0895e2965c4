/* The links that players pass on, and their QR codes. */
#pragma once

#include "server/hub/hub_state.h"

/* A link to `path` on this server. `origin` is the address that the player knows it by. */
QrLink invitation_link(const HubSettings *settings, const char *origin, const char *path);

/* Fills in the QR code of its text. */
void invitation_draw_qr(QrLink *link);
