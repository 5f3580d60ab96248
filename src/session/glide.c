#include "session/glide.h"

#include "base/number.h"
#include "view/framing.h"

#include <math.h>

/* A glide is drawn once in this many seconds, which is as often as most displays can show it. */
#define GLIDE_INTERVAL (1.0 / 60)

static bool have_same_fields(const Layout *a, const Layout *b) {
  bool same = a->pane_count == b->pane_count && a->scale == b->scale;
  for (int i = 0; i < a->pane_count && same; i++) {
    same = rect_equal(a->panes[i].field, b->panes[i].field);
  }
  return same;
}

static bool have_same_framing(const Layout *a, const Layout *b) {
  bool same = have_same_fields(a, b);
  for (int i = 0; i < a->pane_count && same; i++) {
    same = rect_equal(a->panes[i].camera, b->panes[i].camera);
  }
  return same;
}

void glide_apply(const Glide *glide, Layout *layout) {
  if (glide->share_left > 0 && have_same_framing(layout, &glide->to)) {
    for (int i = 0; i < layout->pane_count; i++) {
      framing_blend(&layout->panes[i], &glide->from.panes[i], 1 - glide->share_left);
    }
  }
}

/* Returns the share of the way that is done after this share of the time. The glide starts and ends
 * slowly. */
static double eased(double time) {
  return time * time * (3 - 2 * time);
}

double glide_update(Glide *glide, const Layout *target, const char *scene, bool jumps, double now) {
  const bool is_new = !have_same_framing(target, &glide->to);
  if (is_new || glide->share_left > 0) {
    glide->version++;
  }
  if (jumps || !string_equal(scene, glide->scene.text) || !have_same_fields(target, &glide->to)) {
    glide->share_left = 0;
  } else if (is_new && !(target->panes[0].is_following && glide->to.panes[0].is_following)) {
    /* A view that follows a body moves in every frame, so it needs no glide. */
    Layout shown = glide->to;
    glide_apply(glide, &shown);
    glide->from = shown;
    glide->began_at = now;
    glide->share_left = 1;
  } else if (glide->share_left > 0) {
    glide->share_left = 1 - eased(number_clamp((now - glide->began_at) / GLIDE_SECONDS, 0, 1));
  }
  glide->to = *target;
  glide->scene = user_text_of(scene);
  return glide->share_left > 0 ? fmin(GLIDE_INTERVAL, glide->began_at + GLIDE_SECONDS - now)
                               : INFINITY;
}
