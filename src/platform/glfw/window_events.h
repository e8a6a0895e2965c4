/* Turns GLFW's callbacks into DeviceEvents. For window.c alone. */
#pragma once

#include "platform/events.h"

struct GLFWwindow;

/* Also keeps the key labels of `devices` current. */
void window_events_attach(struct GLFWwindow *handle, Devices *devices);

/* As last reported, since asking GLFW costs a round trip to the display. */
void window_events_framebuffer_size(int *width, int *height);
