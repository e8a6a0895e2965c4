/* The outline of a box as the eye sees it, by which effects keep off the playing surface. */
#pragma once

#include "view/space.h"

/* The planes through the eye that touch the box along an edge. Their normals point outward. */
typedef struct {
    vec3s eye;
    int count;
    vec3s normals[6];
} Silhouette;

Silhouette silhouette_of_box(vec3s low, vec3s high, vec3s eye);

/* How far a point is outside, in cells. It is negative in front of the box, in it and behind it. */
float silhouette_clearance(const Silhouette *silhouette, vec3s point);

/* The shares of a line between which it is inside. `*first` is not below `*last` if it never is. */
void silhouette_crossing(const Silhouette *silhouette, vec3s from, vec3s to, float *first,
                         float *last);
