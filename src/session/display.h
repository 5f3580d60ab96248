/* Draws the lesson of a session (the state of one running hitstep), and supplies the words that go
 * with its controls. The lesson is the heading and the panes, without any buttons or menus. Both
 * front ends, the desktop window and the web page, use these functions. */
#pragma once

#include "session/controls.h"
#include "view/controls/bar.h"

/* The screen is drawn in two parts, so that playing need not redraw all of it. */
typedef enum {
  PART_STILL,  /* This part, such as the titles, is drawn once and kept. */
  PART_MOVING, /* This part, such as the bodies, is drawn over it in every frame. */
} Part;

/* A front end's Painter draws one part of all that the front end shows: the lesson, and any
 * controls that it draws itself. `log` collects the texts that are drawn, and may be NULL. */
typedef void Painter(const Session *session, Part part, cairo_surface_t *surface, TextLog *log);

/* Lays out the desktop window's bar of buttons for the session's size. */
Bar display_bar(const Session *session);

/* Lays the lesson out above the front end's buttons, as it is on screen now. The panes' framing may
 * be on its way to that of display_target_layout. */
Layout display_layout(const Session *session);

/* Returns the layout that the lesson has once the panes have stopped gliding. */
Layout display_target_layout(const Session *session);

/* Returns whether the title and caption were written for another run than the one on screen. That
 * is so once the user changes a slide, or gives it another speed or method. The same goes for a
 * saved picture or a link that has words of its own. display_draw then mutes those words. */
bool display_words_are_stale(const Session *session);

/* Draws one part of the lesson, or black if the user has blanked the screen. `layout` comes from
 * display_layout. Unless `log` is NULL, each text that is drawn is added to it. */
void display_draw(const Session *session, const Layout *layout, Part part, cairo_surface_t *surface,
                  TextLog *log);

/* Begins a canvas on `surface` with the session's size, fonts and theme. `scale` is in device
 * pixels per canvas unit, and `log` may be NULL. Finish the canvas with canvas_end. */
Canvas display_canvas(const Session *session, double scale, cairo_surface_t *surface, TextLog *log);

/* Draws the small picture on a card of the open gallery (the menu of scenes or slides) into `box`,
 * which is in canvas units. A lecture or a slide of text gets bars that suggest lines of text. */
void display_draw_card(const Session *session, Canvas *canvas, Rect box, const MenuAction *card);

/* A Message is the one line of news at the foot of the screen. */
typedef struct {
  const char *text; /* The text is "" if there is no news. It is valid until the session changes. */
  bool is_error;
  /* `progress` runs from 0 to 1 during work that Esc cancels. Otherwise it is -1. */
  double progress;
} Message;

/* Returns the message to show now. An error comes first, then the progress of a simulation or a
 * GIF, then any other news. */
Message display_message(const Session *session);

/* Returns "Slide 3 of 14" on a slide, and "" outside a lecture. While a scene is shown in the
 * middle of a lecture, it returns "Detour from slide 3". */
Phrase display_slide(const Session *session);

/* Returns the line of text that goes with the timeline, or "". The line names the keys while the
 * user steers a body, or else the lecture's slide, or else the key that shows the answer to the
 * question on screen. */
Phrase display_hint(const Session *session);

/* Returns the frame at the right end of the timeline, or 0 if the timeline must be left blank. It
 * is blank on a slide of text, and in predict mode, where its length would give an answer away. */
int display_timeline_end(const Session *session);

/* Returns the events, such as hits, that the timeline marks. Those are only the ones that the run
 * has reached on screen, because the place of a mark tells a hit from tunneling. The list is valid
 * until the session changes. */
Events display_timeline_marks(const Session *session);

/* Returns the text for the title bar, such as "My scene: speed 30, frame 4, paused - hitstep". */
Phrase display_title(const Session *session);

/* A Backdrop brings a front end's pixels from one picture to the next, and paints only where the
 * two differ. It starts out zeroed. Release it with backdrop_free. */
typedef struct {
  /* The mosaic holds the picture, and lists the boxes that the last drawing changed. Call
   * mosaic_forget on it if the pixels no longer hold the last picture. */
  Mosaic mosaic;
  int still_count;    /* The mosaic's first daubs, this many, are the picture's still part. */
  const void *pixels; /* The last picture was drawn at this address. */
  /* Set this to get pixels as 0x??BBGGRR, which is the order that a browser needs. */
  bool swaps_red_and_blue;
} Backdrop;

/* Brings `pixels` up to date by calling `paint`. They are 0x??RRGGBB unless the backdrop swaps red
 * and blue. They have the session's size, with `pitch` bytes from one row to the next. Both parts
 * are drawn if `redraw` is REDRAW_ALL, if the address or size of the pixels has changed, or if the
 * mosaic has forgotten them. Otherwise only the moving part is. */
void backdrop_draw(Backdrop *backdrop, const Session *session, Painter *paint, Redraw redraw,
                   void *pixels, int pitch);

/* Frees what the backdrop holds. The pixels remain the caller's. */
void backdrop_free(Backdrop *backdrop);
