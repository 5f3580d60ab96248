/* SDL's window, and the session's picture in it. */
#pragma once

#include "session/display.h"
#include "session/input.h"

#include <SDL.h>

typedef struct {
  SDL_Window *window;
  Backdrop backdrop;
  SDL_Surface *stand_in; /* It is drawn on if the window's surface has a format that cairo lacks. */
  bool fullscreen;
  bool exposed; /* The system has lost the picture, or resized it. */
  Phrase title;
  SDL_Cursor *cursors[SDL_NUM_SYSTEM_CURSORS]; /* Each is made at first use. */
} Screen;

/* A size of zero fits the display. Call screen_close whatever this returns. */
bool screen_open(Screen *screen, PixelSize size, Error *error);
void screen_close(Screen *screen);

/* Brings the window in line with the session, drawing only if something has changed. */
bool screen_show(Screen *screen, Session *session, Error *error);

bool screen_is_minimised(const Screen *screen);

/* Makes the cursor show what can be grabbed. */
void screen_show_cursor(Screen *screen, Cursor cursor);

/* From an event's coordinates to pixels, which differ on a high-DPI display. */
Vec screen_pixel(const Screen *screen, const Session *session, int x, int y);
