/* This program prints what SDL3's functions for rectangles and numbers give for many seeded
 * arguments. A test builds it once with hitstep's header and once with the real library, and
 * compares the two outputs. The numbers are small, so that sides often coincide. */
#include <SDL3/SDL.h>
#include <stdio.h>

enum { ROUNDS = 20000, POINT_COUNT = 3 };

static int draw(Uint64 *state, int lowest, int highest) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return lowest + (int)((*state >> 33) % (Uint64)(highest - lowest + 1));
}

/* Now and then a size is 0 or negative. */
static SDL_Rect draw_rect(Uint64 *state) {
  SDL_Rect rect;
  rect.x = draw(state, -6, 6);
  rect.y = draw(state, -6, 6);
  rect.w = draw(state, -1, 9);
  rect.h = draw(state, -1, 9);
  return rect;
}

/* SDL3 does not say what the rectangle holds after a result of false. */
static void print_rect(const char *name, bool result, SDL_Rect rect) {
  if (!result) {
    rect = (SDL_Rect){0};
  }
  printf("%s %d %d %d %d %d\n", name, result, rect.x, rect.y, rect.w, rect.h);
}

/* Adding 0 turns -0 into 0. */
static void print_frect(const char *name, bool result, SDL_FRect rect) {
  if (!result) {
    rect = (SDL_FRect){0};
  }
  printf("%s %d %a %a %a %a\n", name, result, rect.x + 0.0, rect.y + 0.0, rect.w + 0.0,
         rect.h + 0.0);
}

static void print_ints(SDL_Rect a, SDL_Rect b, const SDL_Point *points) {
  SDL_Rect out = {0};
  printf("tests %d %d %d %d\n", SDL_RectEmpty(&a), SDL_RectsEqual(&a, &b),
         SDL_PointInRect(points, &a), SDL_HasRectIntersection(&a, &b));
  bool result = SDL_GetRectIntersection(&a, &b, &out);
  print_rect("intersection", result, out);
  result = SDL_GetRectUnion(&a, &b, &out);
  print_rect("union", result, out);
  result = SDL_GetRectEnclosingPoints(points, POINT_COUNT, NULL, &out);
  print_rect("enclosing", result, out);
  result = SDL_GetRectEnclosingPoints(points, POINT_COUNT, &a, &out);
  print_rect("clipped", result, out);
  out = (SDL_Rect){points[0].x, points[0].y, points[1].x, points[1].y};
  result = SDL_GetRectAndLineIntersection(&a, &out.x, &out.y, &out.w, &out.h);
  print_rect("line", result, out);
}

static void print_floats(SDL_FRect a, SDL_FRect b, const SDL_FPoint *points) {
  SDL_FRect out = {0};
  printf("float-tests %d %d %d %d %d\n", SDL_RectEmptyFloat(&a), SDL_RectsEqualFloat(&a, &b),
         SDL_RectsEqualEpsilon(&a, &b, 2), SDL_PointInRectFloat(points, &a),
         SDL_HasRectIntersectionFloat(&a, &b));
  bool result = SDL_GetRectIntersectionFloat(&a, &b, &out);
  print_frect("float-intersection", result, out);
  result = SDL_GetRectUnionFloat(&a, &b, &out);
  print_frect("float-union", result, out);
  result = SDL_GetRectEnclosingPointsFloat(points, POINT_COUNT, NULL, &out);
  print_frect("float-enclosing", result, out);
  result = SDL_GetRectEnclosingPointsFloat(points, POINT_COUNT, &a, &out);
  print_frect("float-clipped", result, out);
  out = (SDL_FRect){points[0].x, points[0].y, points[1].x, points[1].y};
  result = SDL_GetRectAndLineIntersectionFloat(&a, &out.x, &out.y, &out.w, &out.h);
  print_frect("float-line", result, out);
}

static SDL_FRect scaled(SDL_Rect rect, float unit) {
  SDL_FRect whole;
  SDL_RectToFRect(&rect, &whole);
  return (SDL_FRect){whole.x * unit, whole.y * unit, whole.w * unit, whole.h * unit};
}

static void print_numbers(float x, float y) {
  printf("numbers %a %a %a %a %a %a %a %a %ld %d %d\n", SDL_fabsf(x), SDL_floorf(x), SDL_ceilf(x),
         SDL_roundf(x), SDL_truncf(x), SDL_copysignf(x, y),
         SDL_clamp(x, -1, 2) + SDL_min(x, y) - SDL_max(x, y), SDL_PI_F, SDL_lroundf(x),
         SDL_isnanf(x / y) != 0, SDL_isinff(x / y) != 0);
}

int main(void) {
  static const float units[] = {1, 0.25F, 0.1F, 7.3F};
  Uint64 state = 1;
  for (int round = 0; round < ROUNDS; round++) {
    const float unit = units[round % (int)SDL_arraysize(units)];
    const SDL_Rect a = draw_rect(&state);
    const SDL_Rect b = round % 50 == 0 ? a : draw_rect(&state);
    SDL_Point points[POINT_COUNT];
    SDL_FPoint float_points[POINT_COUNT];
    for (int i = 0; i < POINT_COUNT; i++) {
      points[i].x = draw(&state, -9, 12);
      points[i].y = draw(&state, -9, 12);
      float_points[i] = (SDL_FPoint){(float)points[i].x * unit, (float)points[i].y * unit};
    }
    print_ints(a, b, points);
    print_floats(scaled(a, unit), scaled(b, unit), float_points);
    print_numbers(float_points[0].x, float_points[0].y);
  }
  return 0;
}
