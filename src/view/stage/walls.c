#include "view/stage/layers.h"

#include <math.h>

#define THINNEST_WALL 2.0

static Rect visible_wall(const Stage *stage, int wall) {
  Rect box = stage_wall(stage, wall);
  box.w = fmax(box.w, THINNEST_WALL);
  box.h = fmax(box.h, THINNEST_WALL);
  return box;
}

void walls_draw(const Stage *stage) {
  const Scene *scene = stage->scene;
  const Colour seam = colour_mix(stage->theme->wall, stage->theme->stage, 0.4);
  const Rect clip = canvas_clip(stage->canvas, stage->layout->field);
  for (int wall = 0; wall < scene_solid_count(scene); wall++) {
    const Rect box = visible_wall(stage, wall);
    /* A lighter rim shows the seams between tiles. */
    const bool rimmed = !scene_is_edge(scene, wall) && fmin(box.w, box.h) > 12;
    canvas_fill(stage->canvas, box, rimmed ? seam : stage->theme->wall);
    if (rimmed) {
      canvas_fill(stage->canvas, rect_grown(box, -1), stage->theme->wall);
    }
  }
  canvas_unclip(stage->canvas, clip);
}

static void draw_hit(const Stage *stage, int wall) {
  if (wall != NO_WALL) {
    mark_hit_wall(stage, visible_wall(stage, wall));
  }
}

void walls_draw_hit(const Stage *stage) {
  const PaneShot *pane = stage->pane;
  for (int body = 0; body < stage->scene->body_count; body++) {
    const BodyFrame *now = &pane->bodies[body].now;
    draw_hit(stage, now->hits[AXIS_X].wall);
    draw_hit(stage, now->hits[AXIS_Y].wall);
    draw_hit(stage, now->inside);
  }
  for (int i = 0; i < pane->contact_count; i++) {
    draw_hit(stage, pane->contacts[i].hit.wall);
  }
}
