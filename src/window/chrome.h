/* Lays out and draws the chrome: the controls that the desktop window puts around and over the
 * lesson (the heading and the panes). The chrome is the bar of buttons with its timeline, the menus
 * and the messages. The web page uses the browser's own controls instead. A session is the state of
 * one running hitstep. */
#pragma once

#include "session/display.h"
#include "session/input.h"
#include "view/controls/bar.h"

/* Regions say where things are in the window. The lesson and the bar have their own units, so
 * multiply a box by the `scale` of the one that it belongs to, to get device pixels. */
typedef struct {
  Layout layout; /* The lesson is laid out like this, above the bar. */
  Bar bar;       /* The bar lies along the foot of the window. */
} Regions;

/* Lays out the lesson and the bar for the session's size and for what it shows now. */
Regions chrome_regions(const Session *session);

/* Returns the open menu, laid out in the bar's units. If no menu is open, it returns the help.
 * Release it with controls_free_menu. */
Menu chrome_menu(const Session *session);

/* Draws one part of all that the window shows, which is the lesson and the chrome. PART_STILL, such
 * as the titles, is drawn once and kept. PART_MOVING, such as the bodies, is drawn over it in every
 * frame. Unless `log` is NULL, the texts that are drawn are added to it, except those of a lesson
 * under a menu. The window passes this function to backdrop_draw as its Painter. */
void chrome_paint(const Session *session, Part part, cairo_surface_t *surface, TextLog *log);
