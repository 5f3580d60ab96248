/* The rules of docs/students.md, written a second time with no regard for speed. */
#ifndef MUTATIONS_LAWS_H
#define MUTATIONS_LAWS_H

#include "scene.h"

typedef enum { RUNS, FREE, OUTSIDE, NEAR, FLUSH, SLIDES, CLOSE, TUNNELS, LAW_COUNT } Law;

const char *law_name(Law law);

/* Whether a call that came back, and left the box at `end`, broke the law. */
bool breaks(Law law, const Scene *scene, Rect end);

#endif
