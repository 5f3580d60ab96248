#include "variation.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* These are laid out as SDL's rectangles and points are. */
typedef struct {
  float x, y, w, h;
} FloatRect;

typedef struct {
  float x, y;
} FloatPoint;

typedef struct {
  int x, y, w, h;
} IntRect;

typedef struct {
  int x, y;
} IntPoint;

typedef void FloatMove(FloatRect *, float, float, const FloatRect *, int);
typedef void FloatVelocity(FloatRect *, FloatPoint *, const FloatRect *, int);
typedef void IntMove(IntRect *, int, int, const IntRect *, int);
typedef void IntVelocity(IntRect *, IntPoint *, const IntRect *, int);

/* Returns the start of a page that cannot be read. The page before it holds the walls. */
static void *make_fence(void) {
  const size_t page = (size_t)sysconf(_SC_PAGESIZE);
  char *pages = aligned_alloc(page, 2 * page);
  if (!pages || mprotect(pages + page, page, PROT_NONE) != 0) {
    perror("The plain judge has no memory for the walls");
    free(pages);
    return NULL;
  }
  return pages + page;
}

bool load_variation(const char *path, Variation *variation) {
  void *library = dlopen(path, RTLD_NOW);
  if (!library) {
    fprintf(stderr, "The plain judge cannot load the variation: %s\n", dlerror());
    return false;
  }
  const void *function = dlsym(library, "move_box");
  const int *has_ints = dlsym(library, "move_box_has_ints");
  const int *has_velocity = dlsym(library, "move_box_has_velocity");
  if (!function || !has_ints || !has_velocity) {
    fprintf(stderr, "%s has no move_box, or was compiled without form.h.\n", path);
    return false;
  }
  memcpy((void *)&variation->move_box, (const void *)&function, sizeof variation->move_box);
  variation->has_ints = *has_ints;
  variation->has_velocity = *has_velocity;
  variation->fence = make_fence();
  return variation->fence != NULL;
}

static FloatRect in_floats(Rect rect) {
  return (FloatRect){(float)rect.at[X], (float)rect.at[Y], (float)rect.size[X],
                     (float)rect.size[Y]};
}

static IntRect in_ints(Rect rect) {
  return (IntRect){(int)rect.at[X], (int)rect.at[Y], (int)rect.size[X], (int)rect.size[Y]};
}

static Rect call_with_floats(const Variation *variation, const Scene *scene) {
  FloatRect *walls = (FloatRect *)variation->fence - scene->wall_count;
  for (int i = 0; i < scene->wall_count; i++) {
    walls[i] = in_floats(scene->walls[i]);
  }
  FloatRect box = in_floats(scene->box);
  FloatPoint move = {(float)scene->move[X], (float)scene->move[Y]};
  if (variation->has_velocity) {
    ((FloatVelocity *)variation->move_box)(&box, &move, walls, scene->wall_count);
  } else {
    ((FloatMove *)variation->move_box)(&box, move.x, move.y, walls, scene->wall_count);
  }
  return (Rect){{box.x, box.y}, {box.w, box.h}};
}

static Rect call_with_ints(const Variation *variation, const Scene *scene) {
  IntRect *walls = (IntRect *)variation->fence - scene->wall_count;
  for (int i = 0; i < scene->wall_count; i++) {
    walls[i] = in_ints(scene->walls[i]);
  }
  IntRect box = in_ints(scene->box);
  IntPoint move = {(int)scene->move[X], (int)scene->move[Y]};
  if (variation->has_velocity) {
    ((IntVelocity *)variation->move_box)(&box, &move, walls, scene->wall_count);
  } else {
    ((IntMove *)variation->move_box)(&box, move.x, move.y, walls, scene->wall_count);
  }
  return (Rect){{box.x, box.y}, {box.w, box.h}};
}

Rect call_variation(const Variation *variation, const Scene *scene) {
  if (variation->has_ints) {
    return call_with_ints(variation, scene);
  }
  return call_with_floats(variation, scene);
}
