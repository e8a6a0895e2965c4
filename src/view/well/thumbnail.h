/* A small picture of a puzzle as it starts. */
#pragma once

#include "view/draw/draw_lists.h"
#include "view/theme.h"

void thumbnail_draw(Canvas *canvas, const Theme *theme, const Rules *rules, Rect box);
