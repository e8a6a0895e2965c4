/* The page of a short link. Chat programs read its title and picture, and a browser goes on to the
 * game. */
#pragma once

#include "server/http/api.h"

Reply link_page(const ApiCall *call, const Errand *preview);
