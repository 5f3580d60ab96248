/* Draws a session: the picture, with the window's controls and overlays. */
#pragma once

#include "app/session/session.h"
#include "canvas/canvas.h"

/* The first goes onto a surface that is kept. The second goes over a copy of that. */
void scenery_draw_still(const Session *session, cairo_surface_t *surface, TextLog *log);
void scenery_draw_moving(const Session *session, cairo_surface_t *surface, TextLog *log);

/* For the window's title bar. */
Phrase scenery_title(const Session *session);
