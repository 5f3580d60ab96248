/* The window's own controls, which it draws around and over the lesson: the bar, the menus and the
 * messages. A page has the browser's in their place. */
#pragma once

#include "session/display.h"
#include "session/input.h"
#include "view/controls/bar.h"

/* Where things are in the window. */
typedef struct {
  Layout layout;
  Bar bar;
} Regions;

Regions chrome_regions(const Session *session);
/* The open menu, laid out on a page of the bar's scale. */
Menu chrome_menu(const Session *session);

/* The lesson with all of them. */
Painter chrome_paint;
