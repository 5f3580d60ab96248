/* This SDL2 program is the baseline for the time that hitstep takes to start. It opens a window as
 * hitstep does, and clears it. */
#include <SDL.h>

int main(int argc, char **argv) {
  (void)argc;
  (void)argv;
  SDL_Init(SDL_INIT_VIDEO);
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_Window *window =
      SDL_CreateWindow("bare", 0, 0, 1920, 1080, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  SDL_Surface *surface = SDL_GetWindowSurface(window);
  SDL_FillRect(surface, NULL, 0xFFFFFF);
  return SDL_UpdateWindowSurfaceRects(window, &surface->clip_rect, 1);
}
