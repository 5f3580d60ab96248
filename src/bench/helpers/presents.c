/* run.sh preloads this library into a program, to see each picture that the program presents. If
 * PRESENTS_STOP is set, the library ends the program after the first picture. Otherwise it prints a
 * dot for each. */
#define _GNU_SOURCE /* NOLINT: the C library's own switch for RTLD_NEXT */
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int numrects) {
  int (*present)(SDL_Window *, const SDL_Rect *, int) = NULL;
  *(void **)&present = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurfaceRects");
  const int result = present(window, rects, numrects);
  if (getenv("PRESENTS_STOP") != NULL) {
    _exit(result != 0);
  }
  putchar('.');
  fflush(stdout);
  return result;
}
