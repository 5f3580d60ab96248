/* Draws a session: the picture, with the window's controls and overlays. */
#pragma once

#include "canvas/canvas.h"
#include "session/session.h"

/* The first stays from frame to frame. The second goes over it. */
void display_draw_still(const Session *session, cairo_surface_t *surface, TextLog *log);
void display_draw_moving(const Session *session, cairo_surface_t *surface, TextLog *log);

/* For the window's title bar. */
Phrase display_title(const Session *session);
