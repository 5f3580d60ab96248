/* Loads a move_box of any of the four forms from a shared object, and calls it. */
#ifndef MUTATIONS_VARIATION_H
#define MUTATIONS_VARIATION_H

#include "scene.h"

typedef struct {
  void (*move_box)(void);
  bool has_ints, has_velocity;
  /* The walls are put just before this address, which cannot be read. */
  void *fence;
} Variation;

/* If it fails, it says why on standard error. */
bool load_variation(const char *path, Variation *variation);

/* Returns where the box ended. A crash or an exit ends the process. */
Rect call_variation(const Variation *variation, const Scene *scene);

#endif
