/* SDL's key and text events, as the key names of the table of actions. */
#pragma once

#include "app/session/session.h"

#include <SDL.h>

/* What a text event needs to know of the key press that caused it. Starts out zeroed. */
typedef struct {
  bool repeat, used_up;
} Keyboard;

void keyboard_handle(Keyboard *keyboard, Session *session, const SDL_Event *event);
