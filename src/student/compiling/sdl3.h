/* A student's file gets this header for <SDL3/SDL.h>, on Linux and in the page, whether or not SDL3
 * is installed. The header has SDL3's points, rectangles, numbers and log. SDL2 supplies what is
 * the same in both. A test compares the functions for rectangles with those of the real SDL3.
 *
 * SDL3 differs from SDL2 in one way that matters to a student: an SDL_FRect includes its right and
 * bottom sides. So two of them that only touch do intersect. An SDL_Rect is as in SDL2. */
#ifndef HITSTEP_SDL3
#define HITSTEP_SDL3

/* These two keep SDL2's own SDL.h and SDL_rect.h out. */
#define SDL_h_
#define SDL_rect_h_

#include <SDL_assert.h>
#include <SDL_log.h>
#include <SDL_stdinc.h>
#include <SDL_timer.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define SDL_PI_D 3.14159265358979323846
#define SDL_PI_F 3.14159265358979323846F
#ifndef SDL_FLT_EPSILON
#define SDL_FLT_EPSILON FLT_EPSILON
#endif
#ifndef SDL_clamp
#define SDL_clamp(x, low, high) ((x) < (low) ? (low) : (x) > (high) ? (high) : (x))
#endif
#define SDL_isinf(x) (__builtin_isinf((double)(x)) != 0)
#define SDL_isinff(x) SDL_isinf(x)
#define SDL_isnan(x) (__builtin_isnan((double)(x)) != 0)
#define SDL_isnanf(x) SDL_isnan(x)
#define SDL_modf modf
#define SDL_modff modff

/* The random numbers are the same in every run, but are not SDL3's own sequence. */
#define SDL_srand(seed) srand((unsigned)(seed))
#define SDL_randf() ((float)(rand() >> 7) / (1 << 24))
#define SDL_rand(count) ((Sint32)((Sint64)rand() * (count) >> 31))

#define SDL_GetTicks SDL_GetTicks64
#define SDL_GetTicksNS() (SDL_GetPerformanceCounter() * 1000)

/* By default, SDL3 shows a program's messages from the priority "info" on. */
#define HITSTEP_LOG(prefix, ...)                                                                   \
  ((void)fputs(prefix, stderr), (void)fprintf(stderr, __VA_ARGS__), (void)fputs("\n", stderr))
#define SDL_Log(...) HITSTEP_LOG("", __VA_ARGS__)
#define SDL_LogTrace(category, ...) ((void)0)
#define SDL_LogVerbose(category, ...) ((void)0)
#define SDL_LogDebug(category, ...) ((void)0)
#define SDL_LogInfo(category, ...) HITSTEP_LOG("", __VA_ARGS__)
#define SDL_LogWarn(category, ...) HITSTEP_LOG("WARNING: ", __VA_ARGS__)
#define SDL_LogError(category, ...) HITSTEP_LOG("ERROR: ", __VA_ARGS__)
#define SDL_LogCritical(category, ...) HITSTEP_LOG("ERROR: ", __VA_ARGS__)

typedef struct SDL_Point {
  int x, y;
} SDL_Point;

typedef struct SDL_FPoint {
  float x, y;
} SDL_FPoint;

typedef struct SDL_Rect {
  int x, y, w, h;
} SDL_Rect;

typedef struct SDL_FRect {
  float x, y, w, h;
} SDL_FRect;

/* HITSTEP_RECTANGLES defines the functions for one kind of rectangle, under the names that follow
 * its first five arguments. The last column that is inside a rectangle lies `unit` before x + w,
 * which is 1 for ints and 0 for floats. `Wide` holds the product of two lengths. */
#define HITSTEP_RECTANGLES(Rect, Point, Number, Wide, unit, is_empty, has_point, intersect,        \
                           intersects, unite, enclose, clip_line)                                  \
  static inline bool is_empty(const Rect *r) {                                                     \
    return !r || r->w < (unit) || r->h < (unit);                                                   \
  }                                                                                                \
                                                                                                   \
  static inline bool has_point(const Point *p, const Rect *r) {                                    \
    return p && r && p->x >= r->x && p->x <= r->x + r->w - (unit) && p->y >= r->y &&               \
           p->y <= r->y + r->h - (unit);                                                           \
  }                                                                                                \
                                                                                                   \
  static inline bool intersect(const Rect *a, const Rect *b, Rect *result) {                       \
    if (!a || !b || !result) {                                                                     \
      return false;                                                                                \
    }                                                                                              \
    const Number x = SDL_max(a->x, b->x), y = SDL_max(a->y, b->y);                                 \
    const Rect shared = {x, y, SDL_min(a->x + a->w, b->x + b->w) - x,                              \
                         SDL_min(a->y + a->h, b->y + b->h) - y};                                   \
    *result = shared;                                                                              \
    return !is_empty(result);                                                                      \
  }                                                                                                \
                                                                                                   \
  static inline bool intersects(const Rect *a, const Rect *b) {                                    \
    Rect shared;                                                                                   \
    return intersect(a, b, &shared);                                                               \
  }                                                                                                \
                                                                                                   \
  static inline bool unite(const Rect *a, const Rect *b, Rect *result) {                           \
    if (!a || !b || !result) {                                                                     \
      return false;                                                                                \
    }                                                                                              \
    const Number x = SDL_min(a->x, b->x), y = SDL_min(a->y, b->y);                                 \
    const Rect both = {x, y, SDL_max(a->x + a->w, b->x + b->w) - x,                                \
                       SDL_max(a->y + a->h, b->y + b->h) - y};                                     \
    const Rect none = {0, 0, 0, 0};                                                                \
    if (is_empty(a)) {                                                                             \
      *result = is_empty(b) ? none : *b;                                                           \
    } else {                                                                                       \
      *result = is_empty(b) ? *a : both;                                                           \
    }                                                                                              \
    return true;                                                                                   \
  }                                                                                                \
                                                                                                   \
  static inline bool enclose(const Point *points, int count, const Rect *clip, Rect *result) {     \
    Point least = {0, 0}, most = {0, 0};                                                           \
    bool has_any = false;                                                                          \
    for (int i = 0; points && i < count; i++) {                                                    \
      const Point p = points[i];                                                                   \
      if (!clip || has_point(&p, clip)) {                                                          \
        least.x = has_any ? SDL_min(least.x, p.x) : p.x;                                           \
        least.y = has_any ? SDL_min(least.y, p.y) : p.y;                                           \
        most.x = has_any ? SDL_max(most.x, p.x) : p.x;                                             \
        most.y = has_any ? SDL_max(most.y, p.y) : p.y;                                             \
        has_any = true;                                                                            \
      }                                                                                            \
    }                                                                                              \
    if (has_any && result) {                                                                       \
      const Rect around = {least.x, least.y, most.x - least.x + (unit),                            \
                           most.y - least.y + (unit)};                                             \
      *result = around;                                                                            \
    }                                                                                              \
    return has_any;                                                                                \
  }                                                                                                \
                                                                                                   \
  /* Each round moves one end of the line onto the side of the rectangle that it lies beyond. */   \
  static inline bool clip_line(const Rect *r, Number *x1, Number *y1, Number *x2, Number *y2) {    \
    if (!x1 || !y1 || !x2 || !y2 || is_empty(r)) {                                                 \
      return false;                                                                                \
    }                                                                                              \
    const Number right = r->x + r->w - (unit), bottom = r->y + r->h - (unit);                      \
    Point a = {*x1, *y1}, b = {*x2, *y2};                                                          \
    while (!has_point(&a, r) || !has_point(&b, r)) {                                               \
      if (SDL_max(a.x, b.x) < r->x || SDL_min(a.x, b.x) > right || SDL_max(a.y, b.y) < r->y ||     \
          SDL_min(a.y, b.y) > bottom) {                                                            \
        return false;                                                                              \
      }                                                                                            \
      Point *end = has_point(&a, r) ? &b : &a;                                                     \
      Point cut = {SDL_clamp(end->x, r->x, right), SDL_clamp(end->y, r->y, bottom)};               \
      if (cut.y != end->y) {                                                                       \
        cut.x = (Number)(a.x + (Wide)(b.x - a.x) * (cut.y - a.y) / (b.y - a.y));                   \
      } else {                                                                                     \
        cut.y = (Number)(a.y + (Wide)(b.y - a.y) * (cut.x - a.x) / (b.x - a.x));                   \
      }                                                                                            \
      *end = cut;                                                                                  \
    }                                                                                              \
    *x1 = a.x, *y1 = a.y, *x2 = b.x, *y2 = b.y;                                                    \
    return true;                                                                                   \
  }

HITSTEP_RECTANGLES(SDL_Rect, SDL_Point, int, Sint64, 1, SDL_RectEmpty, SDL_PointInRect,
                   SDL_GetRectIntersection, SDL_HasRectIntersection, SDL_GetRectUnion,
                   SDL_GetRectEnclosingPoints, SDL_GetRectAndLineIntersection)
HITSTEP_RECTANGLES(SDL_FRect, SDL_FPoint, float, double, 0, SDL_RectEmptyFloat,
                   SDL_PointInRectFloat, SDL_GetRectIntersectionFloat, SDL_HasRectIntersectionFloat,
                   SDL_GetRectUnionFloat, SDL_GetRectEnclosingPointsFloat,
                   SDL_GetRectAndLineIntersectionFloat)

static inline void SDL_RectToFRect(const SDL_Rect *r, SDL_FRect *result) {
  const SDL_FRect same = {(float)r->x, (float)r->y, (float)r->w, (float)r->h};
  *result = same;
}

static inline bool SDL_RectsEqual(const SDL_Rect *a, const SDL_Rect *b) {
  return a && b && a->x == b->x && a->y == b->y && a->w == b->w && a->h == b->h;
}

static inline bool SDL_RectsEqualEpsilon(const SDL_FRect *a, const SDL_FRect *b, float epsilon) {
  return a && b &&
         (a == b || (fabsf(a->x - b->x) <= epsilon && fabsf(a->y - b->y) <= epsilon &&
                     fabsf(a->w - b->w) <= epsilon && fabsf(a->h - b->h) <= epsilon));
}

static inline bool SDL_RectsEqualFloat(const SDL_FRect *a, const SDL_FRect *b) {
  return SDL_RectsEqualEpsilon(a, b, SDL_FLT_EPSILON);
}

#endif
