/* What a pane's own settings do to a run. */
#include "view/stage/layers.h"

#include "view/prose/terms.h"

#include <math.h>

void cuts_draw(const Stage *stage) {
  for (int i = 0; i < stage->scene->body_count && stage->pane->report != REPORT_STEP; i++) {
    const BodyShot *body = &stage->pane->bodies[i];
    const Rect box = stage_box(stage, body->rect);
    const Phrase words = term_cut(body->now.move, body->now.cut_off);
    if (words.text[0] != '\0' && rect_meets(box, stage->labels->bounds)) {
      const Places places = {.at = {anchor_beside(box, AXIS_Y, 1), anchor_beside(box, AXIS_Y, -1)},
                             .optional = i != stage->pane->focus && i >= 2,
                             .shuns_walls = true};
      labels_add(stage->labels, words.text,
                 bold(SIZE_LABEL, theme_body_colour(stage->theme, i), ALIGN_CENTRE), places);
    }
  }
}

void peak_draw(const Stage *stage) {
  const Jump *jump = &stage->pane->peak;
  if (jump->number == 0 || stage->snapshot->look.view != VIEW_SCENE) {
    return;
  }
  /* It is measured at the side that the body stood on. */
  const double feet = jump->top.y + (jump->height > 0 ? jump->top.h : 0);
  const Rect top = stage_rect(stage, jump->top);
  const double level = to_screen_on(stage->transform, AXIS_Y, feet);
  const Colour colour = stage->theme->text;
  canvas_line(stage->canvas, vec(stage->layout->field.x, level), vec(top.x + top.w, level),
              dashed_pen(colour, 3));
  Dimension dimension = dimension_beside(stage, top, AXIS_Y, feet, jump->height, -1, colour);
  dimension.across = stage->layout->field.x + 28;
  dimension.side = 1;
  dimension.first_choice = (Anchor){vec(dimension.across - 14, level - 6), vec(1, -1)};
  mark_dimension(stage, dimension, "peak");
}
