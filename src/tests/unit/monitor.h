/* The window does not draw and send a whole picture each time. It redraws only what has changed,
 * and sends only those parts to the screen. A monitor stands in for the window and the screen, so
 * that a test can check that no stale pixel is left. A session is the state of one running
 * hitstep. */
#pragma once

#include "session/display.h"

/* A Monitor holds the pictures of an imitated window. Start with a zeroed one. Both surfaces are
 * NULL until the first update. */
typedef struct {
  Backdrop backdrop;      /* The backdrop keeps the picture's still part between updates. */
  cairo_surface_t *drawn; /* The window draws into this surface. */
  cairo_surface_t *shown; /* `shown` is the screen. It gets only the changed parts of `drawn`. */
  double sent; /* The last update copied this share of the picture to `shown`, from 0 to 1. */
} Monitor;

/* Draws what has changed in the session, as the window does, and copies those parts to `shown`. The
 * first update draws everything, and so does one after a change of size. The session reports each
 * change only once, so it can feed only one monitor. */
void monitor_update(Monitor *monitor, Session *session);

/* Fails the test unless `shown` has exactly the pixels of a full redraw of the session. On failure
 * it saves both pictures as PNGs, and names their folder. Call monitor_update first. */
void monitor_check(const Monitor *monitor, const Session *session);

/* Frees what the monitor holds, and zeroes it, so that it can be used again. */
void monitor_free(Monitor *monitor);
