#include "app/window/cursors.h"

static SDL_SystemCursor cursor_for(Grip grip) {
  const Direction x = grip.sides[AXIS_X];
  const Direction y = grip.sides[AXIS_Y];
  if (grip.kind == GRIP_NONE || grip.kind == GRIP_SPACE) {
    return SDL_SYSTEM_CURSOR_ARROW;
  }
  if (grip.kind == GRIP_VELOCITY) {
    return SDL_SYSTEM_CURSOR_HAND;
  }
  if (x != DIRECTION_NONE && y != DIRECTION_NONE) {
    return x == y ? SDL_SYSTEM_CURSOR_SIZENWSE : SDL_SYSTEM_CURSOR_SIZENESW;
  }
  return x != DIRECTION_NONE   ? SDL_SYSTEM_CURSOR_SIZEWE
         : y != DIRECTION_NONE ? SDL_SYSTEM_CURSOR_SIZENS
                               : SDL_SYSTEM_CURSOR_SIZEALL;
}

void cursors_show(Cursors *cursors, Grip grip) {
  const SDL_SystemCursor wanted = cursor_for(grip);
  if (wanted == cursors->shown) {
    return;
  }
  if (cursors->made[wanted] == NULL) {
    cursors->made[wanted] = SDL_CreateSystemCursor(wanted);
  }
  SDL_SetCursor(cursors->made[wanted]);
  cursors->shown = wanted;
}
