/* A thing made of a few boxes, such as a house or a boat. It stands on the origin and faces +z. */
#pragma once

#include <stdint.h>

/* An index in a world's palette. AIR carves, and OWN is chosen when the model is placed. */
typedef uint8_t Paint;
enum { AIR = 0, OWN = 255 };

/* Its lowest corner, and its size along x, y and z. */
typedef struct {
    int x, y, z;
    int width, height, depth;
    Paint paint;
} Block;

typedef struct {
    const Block *blocks;
    int count;
} Model;

#define MODEL(...)                                                                                 \
    {                                                                                              \
        (const Block[]){__VA_ARGS__}, sizeof(Block[]){__VA_ARGS__} / sizeof(Block)                 \
    }
