/* The SDL window and its pixels. */
#pragma once

#include "app/window/backdrop.h"

#include <SDL.h>

typedef struct {
  SDL_Window *window;
  Backdrop backdrop;
  bool fullscreen;
  Phrase title;
} Screen;

/* A size of zero fits the display. Call screen_close whatever this returns. */
bool screen_open(Screen *screen, PixelSize size, Error *error);
void screen_close(Screen *screen);

/* Brings the window in line with the session, drawing only if something has changed. */
bool screen_show(Screen *screen, Session *session, Error *error);

/* From an event's coordinates to pixels, which differ on a high-DPI display. */
Vec screen_pixel(const Screen *screen, const Session *session, int x, int y);
