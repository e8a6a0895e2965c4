/* A small picture of a puzzle as it starts. */
#ifndef WELLFALL_VIEW_THUMBNAIL_H
#define WELLFALL_VIEW_THUMBNAIL_H

#include "view/scene.h"
#include "view/theme.h"

void thumbnail_draw(Canvas *canvas, const Theme *theme, const Rules *rules, Rect box);

#endif
