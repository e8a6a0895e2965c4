/* What a chat program shows of a short link. */
#pragma once

#include "replay/playback.h"
#include "server/errand.h"

enum { PREVIEW_WIDTH = 800, PREVIEW_HEIGHT = 420 };

/* A PNG file of the first well at one of its fullest moments, which the caller frees. */
Bytes preview_picture(Playback *playback);

/* "Ann · Sprint · 1:23.45". It is empty if the file is no replay. */
void preview_title(char title[PREVIEW_SIZE], const Bytes *file);
