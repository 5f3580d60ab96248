#include "view/stage/layers.h"

#include <math.h>

/* The arrow shows only the direction: to scale, it would give the answer away. */
#define ARROW_SHARE 0.36
#define SIZE_MARK_ROOM 30.0

static void draw_direction(const Stage *stage, Rect box, Vec move) {
  const double length = vec_length(move);
  const Vec centre = rect_centre(box);
  if (length > 0 && fmin(box.w, box.h) >= 40) {
    const Vec half = vec_times(move, fmin(box.w, box.h) * ARROW_SHARE / length);
    canvas_arrow(stage->canvas, vec(centre.x - half.x, centre.y - half.y),
                 vec(centre.x + half.x, centre.y + half.y), pen(stage->theme->page, 5));
  }
}

static void draw_size(const Stage *stage, Rect world, Rect screen, Axis axis, const char *word) {
  /* A long wall may leave the pane at one end. Its thickness is then marked at the other. */
  const Axis across = axis_other(axis);
  const Rect room = rect_grown(stage->labels->bounds, -SIZE_MARK_ROOM);
  const bool at_far_end =
      screen.pos[across] < room.pos[across] && rect_end(screen, across) < rect_end(room, across);
  mark_dimension(stage,
                 dimension_beside(stage, screen, axis, world.pos[axis], world.size[axis],
                                  at_far_end ? 1 : -1, stage->theme->text),
                 word);
}

void givens_draw(const Stage *stage) {
  const Givens *givens = &stage->pane->givens;
  const Rect body = stage->pane->bodies[stage->pane->focus].rect;
  const Rect box = stage_box(stage, body);
  draw_direction(stage, box, givens->move);
  if (givens->wall == NO_WALL) {
    return;
  }
  const Axis axis = givens->axis;
  const Rect wall = stage_wall(stage, givens->wall);
  labels_avoid(stage->labels, wall);
  if (!exceeds(0, givens->distance)) {
    const double edge = rect_leading_edge(body, axis, givens->direction);
    const double shift = givens->distance * (double)givens->direction;
    const Colour ink = theme_body_colour(stage->theme, stage->pane->focus);
    mark_dimension(stage, dimension_beside(stage, box, axis, edge, shift, 1, ink), "distance");
  }
  draw_size(stage, body, box, axis, "box");
  if (!scene_is_edge(stage->scene, givens->wall)) {
    draw_size(stage, scene_wall_rect(stage->scene, givens->wall), wall, axis, "wall");
  }
}
