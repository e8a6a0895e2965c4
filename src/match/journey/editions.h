/* Every form in which a stage has been published. A stored game of any of them keeps its medal when
 * the stage is retuned, and a file with made-up rules or thresholds earns none. */
#pragma once

#include "replay/summary.h"

/* A hash of the stage's rules and terms. */
uint64_t edition_of(const Setup *setup);

bool edition_is_published(const Setup *setup);
