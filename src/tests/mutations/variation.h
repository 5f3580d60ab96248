/* A variation is a small edit of a correct move_box, the function that students write to move a box
 * among walls. This module loads one from a shared object, and calls it. move_box has four forms:
 * it works in ints or in floats, and it takes either dx and dy or a pointer to a velocity. */
#ifndef MUTATIONS_VARIATION_H
#define MUTATIONS_VARIATION_H

#include "scene.h"

/* A Variation holds a loaded move_box. It is never unloaded. */
typedef struct {
  /* The function is cast to the type of its form for each call. */
  void (*move_box)(void);
  /* With `has_ints`, the function takes SDL_Rect and not SDL_FRect. With `has_velocity`, it takes a
   * pointer to a velocity and not dx and dy. */
  bool has_ints, has_velocity;
  /* `fence` is the start of memory that cannot be read. The walls are put just before it, so a
   * function that reads past the last wall crashes. */
  void *fence;
} Variation;

/* Loads the shared object at `path` into *variation. The object must have been compiled with
 * form.h, which records the function's form. On failure, this prints the reason on standard error
 * and returns false. */
bool load_variation(const char *path, Variation *variation);

/* Calls the function once with the scene's box, move and walls, and returns where it left the box.
 * A function that works in ints gets the numbers without their fractions. The call is made in this
 * process, so a crash or an exit in it ends the process. */
Rect call_variation(const Variation *variation, const Scene *scene);

#endif
