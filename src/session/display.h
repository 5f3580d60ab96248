/* What a session shows in any front end: the lesson, and the words that go with the controls. */
#pragma once

#include "session/controls.h"

/* The first stays from frame to frame. The second goes over it. */
typedef enum { PART_STILL, PART_MOVING } Part;

/* Draws a part of all that a front end has in its pixels. `log` may be NULL. */
typedef void Painter(const Session *session, Part part, cairo_surface_t *surface, TextLog *log);

/* `bar_height` is that of the front end's controls, in pixels. */
Layout display_layout(const Session *session, double bar_height);
void display_draw(const Session *session, const Layout *layout, Part part, cairo_surface_t *surface,
                  TextLog *log);

/* Of the session's size and theme. */
Canvas display_canvas(const Session *session, double scale, cairo_surface_t *surface, TextLog *log);
/* The picture of a gallery's card. */
void display_draw_card(const Session *session, Canvas *canvas, Rect box, const MenuAction *card);

typedef struct {
  const char *text; /* Empty for none. Good until the session changes. */
  bool is_error;
  double progress; /* Of work that Esc cancels, from 0 to 1. Below 0 for any other message. */
} Message;

Message display_message(const Session *session);
/* "Slide 3 of 14", or "" outside a lecture. */
Phrase display_slide(const Session *session);
/* The line that goes with the timeline; the frame at its right end, or 0 if it is blank. */
Phrase display_hint(const Session *session);
int display_timeline_end(const Session *session);
/* For the title bar. */
Phrase display_title(const Session *session);

/* Drawing into pixels. The picture's still part stays in them from frame to frame: only the moving
 * part is taken off and drawn again. */

/* Starts out zeroed. */
typedef struct {
  Underlay underlay;       /* It also tells what the last drawing changed. */
  bool swaps_red_and_blue; /* For a browser. */
} Backdrop;

/* The pixels are 0x??RRGGBB, and of the session's size. Unless all is to be redrawn, they must
 * still hold the last picture. */
void backdrop_draw(Backdrop *backdrop, const Session *session, Painter *paint, Redraw redraw,
                   void *pixels, int pitch);
void backdrop_free(Backdrop *backdrop);
