/* When the panes need another framing, as when they move in on a hit, they glide there. The eye can
 * then follow which part of the scene they show. A pane is one half of the split screen, and its
 * framing says which part of the world it shows, and how large. Times are in seconds. */
#pragma once

#include "view/layout.h"

/* A glide takes this long. */
#define GLIDE_SECONDS 0.3

/* A Glide starts out zeroed, and owns no memory. */
typedef struct {
  UserText scene; /* The panes show the scene of this name. */
  Layout from;    /* The screen had this layout when the glide began. */
  Layout to;      /* The glide ends in this layout. */
  double began_at;
  double share_left; /* This share of the way is still to go. It is 0 while nothing glides. */
  int version;       /* This count grows whenever the framing on screen changes. */
} Glide;

/* Moves the glide on to the time `now`. `target` is the layout that the snapshot asks for, and
 * `scene` is the name of its scene. If the target's framing is new, a glide begins from the one on
 * screen. The framing jumps instead if `jumps` is true, or if the scene or the panes' places are
 * new too. Returns the seconds until the next call is due, or INFINITY if nothing glides. */
double glide_update(Glide *glide, const Layout *target, const char *scene, bool jumps, double now);

/* Gives `layout`, which is the glide's target, the framing that the glide has reached. Any other
 * layout stays as it is. */
void glide_apply(const Glide *glide, Layout *layout);
