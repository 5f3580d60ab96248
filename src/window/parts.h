/* The parts that window.c puts together. Each group has a file of its name. */
#pragma once

#include "session/input.h"
#include "window/backdrop.h"

#include <SDL.h>

typedef struct {
  SDL_Window *window;
  Backdrop backdrop;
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

/* What a text event needs to know of the key press that caused it. Starts out zeroed. */
typedef struct {
  bool repeat, used_up;
  bool types_nothing; /* It came with Ctrl, Alt or Super, or was an arrow of the keypad. */
} Keyboard;

/* There Cmd does what Ctrl does, and Cmd+Q belongs to the program's menu. */
static inline bool is_on_macos(void) {
  return string_equal(SDL_GetPlatform(), "Mac OS X");
}

/* Gives SDL's key and text events to the session, by the key names of session/keys.c. */
void keyboard_handle(Keyboard *keyboard, Session *session, const SDL_Event *event);
