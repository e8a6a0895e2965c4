/* The orbiting camera. It stores angles and a zoom instead of a position, and camera_projection
 * fits it to the viewport in each frame. Its direction changes only when the player turns it. */
#pragma once

#include "view/camera/projection.h"

typedef enum { VIEW_CLOSE, VIEW_WHOLE, VIEW_TOP_DOWN, VIEW_SIDE, VIEW_COUNT } ViewKind;

/* What the camera looks at, which decides its views and how it fits the window. */
typedef enum {
    SUBJECT_DEEP_WELL,
    SUBJECT_SHARED_WELL,
    SUBJECT_FLAT_WELL,
    SUBJECT_BOARD,
    SUBJECT_COUNT
} CameraSubject;

typedef struct {
    float yaw, pitch; /* as in projection_aimed */
    float zoom;       /* things look 1 / zoom times as large */
    float closeness;  /* 1 frames the surface of the stack, and 0 the whole well */
    float flight;     /* 1 in free flight, where `eye` applies */
    vec3s pan;        /* from the middle of what is framed */
    vec3s landing;    /* where the piece will land, which zooming moves toward */
    vec3s eye;
} CameraPose;

/* The heights between which the close view shows the well. */
typedef struct {
    float low, high;
} Framing;

typedef struct {
    Cell well;
    CameraSubject subject;
    ViewKind view;
    CameraPose now, goal; /* `now` eases toward `goal` */
    CameraPose before_flight;
    vec2s coast; /* the spin left after a drag: yaw and pitch, in radians a second */

    /* The framing glides, more slowly than the pose. */
    Framing framing, framing_from, framing_goal;
    Framing framing_speed; /* at `framing_from` */
    float framing_seconds, framing_progress;
} Camera;

#define NEAREST_ZOOM 0.3F
#define FARTHEST_ZOOM 2.0F

/* The floor is this thick, and the Corners board has a border this wide. */
#define FLOOR_DEPTH 0.35F
#define FLOOR_BORDER 0.4F

Camera camera_new(Cell well, CameraSubject subject, ViewKind view);

/* These two apply at once, with no easing. Angles are in radians, and pans in cells. */
void camera_orbit(Camera *camera, float yaw, float pitch);
void camera_pan(Camera *camera, float right, float up);

void camera_zoom(Camera *camera, float factor);
void camera_swing(Camera *camera, int quarters);

/* Stays on the same side of the well, and undoes any orbit, zoom and pan. */
void camera_set_view(Camera *camera, ViewKind view);

/* How far the player has orbited from the view's own yaw and pitch. A swing to another side of the
 * well does not count. */
vec2s camera_offset(const Camera *camera);

/* Recentres a view that the player has moved, and otherwise goes on to the next. */
void camera_next_view(Camera *camera);

/* Copies the leader's view of its well to this camera's own well. It does nothing in free
 * flight. */
void camera_follow(Camera *camera, const Camera *leader);

void camera_set_framing(Camera *camera, Framing framing);

/* Starts free flight, with the eye at that place. Orbiting then turns the eye on the spot. */
void camera_take_off(Camera *camera, vec3s eye);
void camera_fly(Camera *camera, float right, float up, float forward);
void camera_land(Camera *camera);

void camera_update(Camera *camera, float seconds);

/* Ends all easing at once. */
void camera_settle(Camera *camera);
bool camera_at_rest(const Camera *camera);

/* 0 from the side, rising to 1 as the view comes to be straight down the well. */
float camera_overhead(const Camera *camera);

/* The rest are in camera_fit.c. */

/* The point that the camera looks at. */
vec3s camera_target(const Camera *camera);

/* How far above the framing a piece at `centre` may be and still stay on the screen. The framing is
 * fitted to the far corner, and nearer places appear lower, so they have height to spare. Only a
 * share of it is given, so that a step toward the player still moves a piece down the screen. */
float camera_spare_height(const Camera *camera, vec3s centre);

Projection camera_projection(const Camera *camera, Rect viewport, int field_of_view);

/* The eye position at which the well looks as large as now, through the wider lens of free
 * flight. */
vec3s camera_flight_start(const Camera *camera, Rect viewport, int field_of_view);
