/* What a window shows when it is given only the parts of each picture that changed. */
#pragma once

#include "session/display.h"

/* Starts out zeroed. */
typedef struct {
  Backdrop backdrop;
  cairo_surface_t *drawn, *shown;
  double sent; /* The share of the picture that the last update sent. */
} Monitor;

/* Draws as the window does. */
void monitor_update(Monitor *monitor, Session *session);
/* Fails the test unless it shows what a full redraw would. */
void monitor_check(const Monitor *monitor, const Session *session);
void monitor_free(Monitor *monitor);
