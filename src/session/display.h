/* Draws a session: the picture, with the window's controls and overlays. */
#pragma once

#include "canvas/canvas.h"
#include "session/session.h"

/* The first goes onto a surface that is kept. The second goes over a copy of that. */
void display_draw_still(const Session *session, cairo_surface_t *surface, TextLog *log);
void display_draw_moving(const Session *session, cairo_surface_t *surface, TextLog *log);

/* For the window's title bar. */
Phrase display_title(const Session *session);
