/* This file marks a stage in the names of a student's code: which wall is walls[1], where the box
 * is and where it should be. Its lengths are in canvas units. */
#include "view/stage/stage.h"

#include "base/number.h"
#include "playback/naming.h"
#include "sim/method_table.h"
#include "student/code_names.h"

#define GUIDE_WIDTH 3.0
/* A guide runs this far past the boxes, and its label starts there. */
#define GUIDE_OVERHANG 22.0
/* A label keeps this far from its guide, or from the side of its wall. */
#define LABEL_CLEARANCE 4.0

/* Returns the names of the student's file, which may run in the other pane. */
static CodeNames names_in(const PaneDrawing *drawing) {
  const Method *own = drawing->pane->method;
  const Method *method =
      own->student != NULL ? own : drawing->snapshot->panes[1 - drawing->layout->index].method;
  return code_names_of(method->student != NULL ? method->student->source : "",
                       method->owns_velocity);
}

static const BodyFrame *frame_of(const PaneDrawing *drawing) {
  return &drawing->pane->bodies[drawing->pane->focus].now;
}

bool code_marks_take_over(const PaneDrawing *drawing) {
  return drawing->scene->has_code_names && frame_of(drawing)->stray.is_misplaced &&
         drawing->pane->subject != SUBJECT_STEP;
}

/* A Ruler says where the guides of one axis end. The guides run across that axis. */
typedef struct {
  Axis axis;
  double end;  /* The guides end at this coordinate on the other axis. */
  double side; /* That is on this side of the boxes: -1 is above or left, and 1 the other. */
} Ruler;

/* Returns a ruler on the side of the boxes that has more room. */
static Ruler ruler_beside(const PaneDrawing *drawing, Rect boxes, Axis axis) {
  const Axis across = axis_other(axis);
  const double middle = rect_centre(drawing->labels->bounds).on[across];
  const double side = rect_centre(boxes).on[across] <= middle + 1 ? 1 : -1;
  return (Ruler){axis, rect_leading_edge(boxes, across, direction_of(side)) + side * GUIDE_OVERHANG,
                 side};
}

/* Leads a guide from the box's left side or top out to the ruler, and labels it there. The label
 * leans along the ruler's axis the way that `lean` says, which is -1 or 1. */
static void mark_coordinate(const PaneDrawing *drawing, Ruler ruler, Rect box, double lean,
                            Colour colour, const char *text) {
  const Axis axis = ruler.axis;
  const double start = rect_leading_edge(box, axis_other(axis), direction_of(ruler.side));
  const Vec end = vec_on(axis, box.pos[axis], ruler.end);
  canvas_line(drawing->canvas, vec_on(axis, box.pos[axis], start), end, pen(colour, GUIDE_WIDTH));
  const Placement placement = {.at = {{end, vec_on(axis, lean, ruler.side)},
                                      {end, vec_on(axis, 0, ruler.side)},
                                      {end, vec_on(axis, -lean, ruler.side)}}};
  labels_add(drawing->labels, text, bold(SIZE_LABEL, colour, ALIGN_CENTRE), placement);
}

void code_marks_draw_places(const PaneDrawing *drawing) {
  const BodyFrame *now = frame_of(drawing);
  const Theme *theme = drawing->theme;
  const CodeNames names = names_in(drawing);
  const Rect right = stray_right_rect(now);
  const Rect should = stage_body(drawing, right);
  const Rect box = stage_body(drawing, now->rect);
  if (now->inside != NO_WALL) {
    mark_body_in_wall(drawing, now->rect, now->inside);
  }
  mark_should_be(drawing, should);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double error = stray_error(now).on[axis];
    if (equals(error, 0)) {
      continue;
    }
    const Ruler ruler = ruler_beside(drawing, rect_union(should, box), axis);
    const double lean = error > 0 ? 1 : -1;
    mark_coordinate(
        drawing, ruler, box, lean, theme->danger,
        phrase("%s->%c = %s", names.box.text, "xy"[axis], SHOWN(now->rect.pos[axis])).text);
    mark_coordinate(drawing, ruler, should, -lean, theme->good,
                    phrase("should be %s", SHOWN(right.pos[axis])).text);
  }
}

/* Writes the coordinate of the face that should stop the box, on the wall and next to that face. */
static void label_face(const PaneDrawing *drawing, const CodeNames *names, int wall, Axis axis) {
  const BodyFrame *now = frame_of(drawing);
  const Direction direction = direction_of(now->move.on[axis]);
  const double face = rect_face(scene_wall_rect(drawing->scene, wall), axis, direction);
  const Rect shown = rect_intersection(stage_wall(drawing, wall), drawing->labels->bounds);
  const Axis across = axis_other(axis);
  const double inward = (double)direction;
  const double along = to_screen_on(drawing->transform, axis, face);
  canvas_line(drawing->canvas, vec_on(axis, along, shown.pos[across]),
              vec_on(axis, along, rect_end(shown, across)),
              pen(drawing->theme->text, 2 * GUIDE_WIDTH));
  const double inside = along + inward * 2 * LABEL_CLEARANCE;
  const Placement placement = {
      .at = {{vec_on(axis, inside, rect_centre(shown).on[across]), vec_on(axis, inward, 0)},
             {vec_on(axis, inside, shown.pos[across] + LABEL_CLEARANCE), vec_on(axis, inward, 1)},
             {vec_on(axis, inside, rect_end(shown, across) - LABEL_CLEARANCE),
              vec_on(axis, inward, -1)},
             {vec_on(axis, along, shown.pos[across] - LABEL_CLEARANCE), vec_on(axis, inward, -1)}}};
  drawing->labels->lit_walls[axis] = stage_wall(drawing, wall);
  labels_add(
      drawing->labels,
      phrase("%s = %s", code_names_face(names, wall, axis, direction).text, SHOWN(face)).text,
      bold(SIZE_NOTE, drawing->theme->text, ALIGN_CENTRE), placement);
}

/* Writes a wall's name in the middle of what shows of it, or beside it if it is too small. */
static void label_wall(const PaneDrawing *drawing, const CodeNames *names, int wall) {
  const Rect shown = rect_intersection(stage_wall(drawing, wall), drawing->labels->bounds);
  const Phrase name = phrase("%s[%d]", names->walls.text, wall);
  const TextStyle style = bold(SIZE_NOTE, drawing->theme->text, ALIGN_CENTRE);
  const Vec size = labels_size(drawing->canvas, style, name.text);
  const Vec centre = rect_centre(shown);
  Placement placement = {.at = {anchor_beside(shown, AXIS_Y, -1), anchor_beside(shown, AXIS_Y, 1),
                                anchor_beside(shown, AXIS_X, 1), anchor_beside(shown, AXIS_X, -1)}};
  if (shown.w >= size.x && shown.h >= size.y) {
    placement.at[2] = placement.at[0];
    placement.at[0] = (Anchor){vec(centre.x, centre.y - size.y / 2), vec(0, 1)};
    placement.at[1] = (Anchor){vec(centre.x, shown.y + LABEL_CLEARANCE), vec(0, 1)};
  }
  labels_add(drawing->labels, name.text, style, placement);
}

void code_marks_name_walls(const PaneDrawing *drawing) {
  const BodyFrame *now = frame_of(drawing);
  const CodeNames names = names_in(drawing);
  const Naming naming = naming_of(drawing->scene, now);
  for (int i = 0; i < naming.wall_count; i++) {
    const int wall = naming.walls[i];
    const Axis axis = wall == naming.stops[AXIS_X] ? AXIS_X : AXIS_Y;
    if (!rect_meets(stage_wall(drawing, wall), drawing->labels->bounds)) {
      continue;
    }
    if (wall == naming.stops[axis] && code_marks_take_over(drawing) &&
        !equals(stray_error(now).on[axis], 0)) {
      label_face(drawing, &names, wall, axis);
    } else {
      label_wall(drawing, &names, wall);
    }
  }
}
