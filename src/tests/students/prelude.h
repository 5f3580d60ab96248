/* What each case of beginners.txt and mistakes.txt starts with. */
#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#define FLOATS void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int n)
#define INTS void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int n)
static int hits(SDL_FRect a, SDL_FRect b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}
