/* Opens SDL's window, and keeps it showing the picture of a session (the state of one running
 * hitstep). */
#pragma once

#include "session/display.h"
#include "session/input.h"

#include <SDL.h>

/* A Screen holds the window and what is needed to draw in it. screen_open initialises it. */
typedef struct {
  SDL_Window *window;
  Backdrop backdrop; /* The backdrop keeps the parts of the picture that need no redrawing. */
  /* If cairo cannot draw in the pixel format of the window's surface, it draws on this stand-in,
   * which is then copied to the window. It is NULL until it is needed. */
  SDL_Surface *stand_in;
  bool fullscreen; /* SDL was last told to fill the display. */
  /* The caller sets this when the system has lost or resized the picture. The next screen_show that
   * finds the window not minimised draws everything, and clears it. */
  bool exposed;
  Phrase title;                                /* The title bar has this text now. */
  SDL_Cursor *cursors[SDL_NUM_SYSTEM_CURSORS]; /* Each cursor is NULL until its first use. */
} Screen;

/* Starts SDL's video and opens a resizable window. `size` is in SDL's window coordinates, and a
 * width of 0 asks for a 16:9 window that fills most of the display. Returns false and sets *error
 * if there is no display or the window cannot be made. Call screen_close whatever this returns. */
bool screen_open(Screen *screen, PixelSize size, Error *error);

/* Frees the memory used for drawing, and hides the window. The system destroys the window when the
 * program exits. */
void screen_close(Screen *screen);

/* Brings the window's picture, title and full-screen state in line with the session. It draws only
 * what has changed, and nothing while the window is minimised. Whenever it draws, it also tells the
 * session the window's size, and shows or hides the mouse pointer. Returns false and sets *error if
 * SDL gives no surface to draw on. */
bool screen_show(Screen *screen, Session *session, Error *error);

bool screen_is_minimised(const Screen *screen);

/* Gives the mouse pointer that shape. It never hides the pointer, so CURSOR_NONE gives the
 * arrow. */
void screen_show_cursor(Screen *screen, Cursor cursor);

/* Converts the window coordinates of an SDL event to device pixels. The two differ on a high-DPI
 * display. The ratio comes from the size that screen_show last told the session. */
Vec screen_pixel(const Screen *screen, const Session *session, int x, int y);
