#include "view/givens.h"

#include "view/wording.h"

#include <math.h>

/* The arrow shows only the direction: to scale, it would give the answer away. */
#define ARROW_SHARE 0.36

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
  mark_dimension(stage,
                 dimension_beside(stage, screen, axis, world.pos[axis], rect_end(world, axis), -1,
                                  stage->theme->text),
                 phrase("%s %s", word, SHOWN(world.size[axis])).text);
}

void givens_draw(const Stage *stage) {
  const Givens *givens = &stage->pane->givens;
  const Rect body = stage->pane->bodies[stage->pane->focus].rect;
  const Rect box = stage_box(stage, body);
  draw_direction(stage, box, givens->move);
  if (givens->wall == NO_WALL) {
    return;
  }
  const Rect wall = scene_wall_rect(stage->scene, givens->wall);
  labels_avoid(stage->labels, stage_wall(stage, givens->wall));
  if (!exceeds(0, givens->distance)) {
    mark_dimension(stage,
                   dimension_beside(stage, box, givens->axis,
                                    rect_leading_edge(body, givens->axis, givens->direction),
                                    rect_face(wall, givens->axis, givens->direction), 1,
                                    stage->theme->body),
                   phrase("distance %s", LENGTH(givens->distance)).text);
  }
  draw_size(stage, body, box, givens->axis, "box");
  if (!scene_is_edge(stage->scene, givens->wall)) {
    draw_size(stage, wall, stage_wall(stage, givens->wall), givens->axis, "wall");
  }
}

Phrase givens_sentence(const Scene *scene, const PaneShot *pane) {
  const Givens *givens = &pane->givens;
  const Rect body = pane->bodies[pane->focus].rect;
  Phrase sentence = phrase("at %s", wording_position(body, givens->move).text);
  if (givens->wall != NO_WALL && exceeds(0, givens->distance)) {
    phrase_add(&sentence, ", %s px past the face of %s", LENGTH(-givens->distance),
               wording_wall(scene, givens->wall).text);
  } else if (givens->wall != NO_WALL) {
    phrase_add(&sentence, ", %s px from %s", LENGTH(givens->distance),
               wording_wall(scene, givens->wall).text);
  }
  phrase_add(&sentence, ". The next step is %s.", wording_move(givens->move).text);
  return sentence;
}
