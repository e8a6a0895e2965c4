/* The orbiting camera. It stores angles and a zoom instead of a position. Each frame,
 * camera_projection fits it to the well and the viewport, so the well never leaves the screen. */
#pragma once

#include "view/projection.h"

typedef enum { VIEW_THREE_QUARTER, VIEW_TOP_DOWN, VIEW_SIDE, VIEW_COUNT } ViewKind;

/* What the camera looks at, which decides its preset views and how it fits the window. */
typedef enum { FRAMING_DEEP_WELL, FRAMING_FLAT_WELL, FRAMING_BOARD, FRAMING_COUNT } CameraFraming;

typedef struct {
    float yaw, pitch; /* as in projection_aimed */
    float zoom;       /* 1 frames the well, and less is nearer */
    vec3s pan;        /* from the middle of the well, and never out of it */
} CameraPose;

typedef struct {
    Cell well;
    CameraFraming framing;
    ViewKind view;
    CameraPose now, goal; /* `now` eases toward `goal` */
} Camera;

/* The plinth reaches this far beyond the walls, and below the floor. */
#define PLINTH_MARGIN 0.85F
#define PLINTH_HEIGHT 0.35F

Camera camera_new(Cell well, CameraFraming framing, ViewKind view);

/* These two apply at once, with no easing. Angles are in radians, and pans in cells. */
void camera_orbit(Camera *camera, float yaw, float pitch);
void camera_pan(Camera *camera, float right, float up);

void camera_zoom(Camera *camera, float factor);
void camera_swing(Camera *camera, int quarters);

/* Stays on the same side of the well, and undoes any zoom and pan. */
void camera_set_view(Camera *camera, ViewKind view);

void camera_update(Camera *camera, float seconds);
bool camera_at_rest(const Camera *camera);

vec3s camera_target(const Camera *camera);

/* 0 from the side, rising to 1 as the view comes to be straight down the well. */
float camera_overhead(const Camera *camera);

/* A projection that fits the well, its plinth and a new piece inside the viewport. */
Projection camera_projection(const Camera *camera, Rect viewport, int field_of_view);
