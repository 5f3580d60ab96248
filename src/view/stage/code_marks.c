/* This file marks a stage in the names of a student's code: which wall is walls[1], where the box
 * is and where it should be. Its lengths are in canvas units. */
#include "view/stage/stage.h"

#include "base/number.h"
#include "playback/naming.h"
#include "sim/method_table.h"
#include "student/code_names.h"

#define GUIDE_WIDTH 3.0
#define FACE_WIDTH 6.0
/* A guide runs this far past the boxes, and its label starts there. */
#define GUIDE_OVERHANG 22.0
/* A label keeps this far from its guide, or from the side of its wall. */
#define LABEL_CLEARANCE 4.0

/* Returns the pane that runs the student's file. That may be the other one. */
static const PaneShot *students_pane(const PaneDrawing *drawing) {
  const PaneShot *other = &drawing->snapshot->panes[1 - drawing->layout->index];
  return drawing->pane->method->student != NULL ? drawing->pane : other;
}

static CodeNames names_in(const PaneDrawing *drawing) {
  const Method *method = students_pane(drawing)->method;
  return code_names_of(method->student != NULL ? method->student->source : "",
                       method->owns_velocity);
}

static const BodyFrame *frame_of(const PaneShot *pane) {
  return &pane->bodies[pane->focus].now;
}

static bool shows_places(const PaneDrawing *drawing) {
  return frame_of(drawing->pane)->stray.is_misplaced;
}

/* In a scene with a ball that bounces, the velocity is the point unless the box is misplaced. */
static bool shows_velocity(const PaneDrawing *drawing) {
  const PaneShot *own = students_pane(drawing);
  const bool bounces = drawing->snapshot->scene->bodies[0].on_hit[AXIS_X] == ON_HIT_BOUNCE;
  return own->method->owns_velocity && bounces && own->frame > 0 && own->failure == NULL &&
         !frame_of(own)->stray.is_misplaced;
}

bool code_marks_take_over(const PaneDrawing *drawing) {
  const PaneShot *pane = drawing->pane;
  return drawing->scene->has_code_names && pane->subject != SUBJECT_STEP &&
         pane->subject != SUBJECT_QUESTION && (shows_places(drawing) || shows_velocity(drawing));
}

/* Returns a placement for a label beside the box. The label first tries the sides toward which
 * `away` points.
 */
static Placement around(Rect box, Vec away) {
  const double x = away.x < 0 ? -1 : 1;
  const double y = away.y < 0 ? -1 : 1;
  const Rect clear = rect_grown(box, LABEL_CLEARANCE);
  return (Placement){.at = {anchor_beside(clear, AXIS_Y, y), anchor_beside(clear, AXIS_X, x),
                            anchor_beside(clear, AXIS_X, -x), anchor_beside(clear, AXIS_Y, -y)},
                     .shuns_walls = true};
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
  const Placement placement = {
      .at = {{vec_on(axis, box.pos[axis] + lean * LABEL_CLEARANCE, ruler.end),
              vec_on(axis, lean, ruler.side)},
             {end, vec_on(axis, 0, ruler.side)},
             {end, vec_on(axis, -lean, ruler.side)}}};
  labels_add(drawing->labels, text, bold(SIZE_LABEL, colour, ALIGN_CENTRE), placement);
}

/* Guides on both axes would cross, so a box that is off on both has its two numbers in one label.
 */
static void draw_places(const PaneDrawing *drawing, const CodeNames *names) {
  const BodyFrame *now = frame_of(drawing->pane);
  const Theme *theme = drawing->theme;
  const char *name = names->box.text;
  const Rect right = stray_right_rect(now);
  const Rect should = stage_body(drawing, right);
  const Rect box = stage_body(drawing, now->rect);
  const Vec error = stray_error(now);
  if (now->inside != NO_WALL) {
    mark_body_in_wall(drawing, now->rect, now->inside);
  }
  mark_should_be(drawing, should);
  if (!equals(error.x, 0) && !equals(error.y, 0)) {
    labels_add(
        drawing->labels,
        phrase("%s->x = %s, %s->y = %s", name, SHOWN(now->rect.x), name, SHOWN(now->rect.y)).text,
        bold(SIZE_LABEL, theme->danger, ALIGN_CENTRE), around(box, error));
    labels_add(drawing->labels, phrase("should be %s, %s", SHOWN(right.x), SHOWN(right.y)).text,
               bold(SIZE_LABEL, theme->good, ALIGN_CENTRE), around(should, vec_times(error, -1)));
    return;
  }
  const Axis axis = vec_main_axis(error);
  const Ruler ruler = ruler_beside(drawing, rect_union(should, box), axis);
  const double lean = error.on[axis] > 0 ? 1 : -1;
  mark_coordinate(drawing, ruler, box, lean, theme->danger,
                  phrase("%s->%c = %s", name, "xy"[axis], SHOWN(now->rect.pos[axis])).text);
  mark_coordinate(drawing, ruler, should, -lean, theme->good,
                  phrase("should be %s", SHOWN(right.pos[axis])).text);
}

static void draw_velocity(const PaneDrawing *drawing, const CodeNames *names) {
  const BodyFrame *now = frame_of(drawing->pane);
  const Rect box = stage_body(drawing, now->rect);
  const Vec tip = bodies_arrow_tip(drawing->transform, now->rect, now->velocity);
  Phrase words = {0};
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (now->move.on[axis] != 0 || now->velocity.on[axis] != 0) {
      phrase_add(&words, "%s%s = %s", words.text[0] != '\0' ? ", " : "", names->move[axis].text,
                 SHOWN(now->velocity.on[axis]));
    }
  }
  bodies_draw_arrow(drawing, drawing->pane->focus, now->rect, now->velocity);
  const Rect marked = vec_length(now->velocity) > 0 ? rect_union(box, rect_around(tip, 0, 0)) : box;
  labels_avoid(drawing->labels, marked);
  if (words.text[0] != '\0') {
    labels_add(drawing->labels, words.text, bold(SIZE_LABEL, drawing->theme->body, ALIGN_CENTRE),
               around(marked, vec_times(now->move, -1)));
  }
}

void code_marks_draw(const PaneDrawing *drawing) {
  const CodeNames names = names_in(drawing);
  if (shows_places(drawing)) {
    draw_places(drawing, &names);
  } else {
    draw_velocity(drawing, &names);
  }
}

/* Returns the part of a wall that is in sight. */
static Rect shown_part(const PaneDrawing *drawing, int wall) {
  return rect_intersection(stage_wall(drawing, wall), drawing->labels->bounds);
}

/* Marks the face that should stop the box, and writes its coordinate. The label stands on the wall
 * if it fits there, and otherwise beside it. Returns true if it stands on the wall and has the
 * wall's index, so that the wall needs no other name. */
static bool label_face(const PaneDrawing *drawing, const CodeNames *names, int wall, Axis axis) {
  const Direction direction = direction_of(frame_of(drawing->pane)->move.on[axis]);
  const double face = rect_face(scene_wall_rect(drawing->scene, wall), axis, direction);
  const Phrase words =
      phrase("%s = %s", code_names_face(names, wall, axis, direction).text, SHOWN(face));
  const TextStyle style = bold(SIZE_NOTE, drawing->theme->text, ALIGN_CENTRE);
  const Vec size = labels_size(drawing->canvas, style, words.text);
  const Rect shown = shown_part(drawing, wall);
  const Axis across = axis_other(axis);
  const double inward = (double)direction;
  const double along = to_screen_on(drawing->transform, axis, face);
  const Vec start = vec_on(axis, along, shown.pos[across]);
  const Vec end = vec_on(axis, along, rect_end(shown, across));
  canvas_line(drawing->canvas, start, end, pen(drawing->theme->text, FACE_WIDTH));
  const bool fits = size.x <= shown.w && size.y + FACE_WIDTH <= shown.h;
  const Vec middle = vec_on(axis, along + inward * FACE_WIDTH, rect_centre(shown).on[across]);
  const Placement on_wall = {.at = {{middle, vec_on(axis, inward, 0)}}};
  const Placement beside = {.at = {{end, vec_on(axis, 0, 1)},
                                   {start, vec_on(axis, 0, -1)},
                                   {end, vec_on(axis, inward, 1)},
                                   {start, vec_on(axis, inward, -1)}},
                            .optional = true,
                            .shuns_walls = true};
  labels_add(drawing->labels, words.text, style, fits ? on_wall : beside);
  return fits && !names->keeps_wall;
}

/* Writes a wall's name in the middle of what shows of it, or beside it if it is too small. */
static void label_wall(const PaneDrawing *drawing, const CodeNames *names, int wall) {
  const Rect shown = shown_part(drawing, wall);
  const Phrase name = phrase("%s[%d]", names->walls.text, wall);
  const TextStyle style = bold(SIZE_NOTE, drawing->theme->text, ALIGN_CENTRE);
  const Vec size = labels_size(drawing->canvas, style, name.text);
  const Vec centre = rect_centre(shown);
  Placement placement = around(shown, vec(-1, -1));
  if (shown.w >= size.x && shown.h >= size.y) {
    placement =
        (Placement){.at = {{vec(centre.x, centre.y - size.y / 2), vec(0, 1)},
                           {vec(centre.x, shown.y + LABEL_CLEARANCE), vec(0, 1)},
                           {vec(centre.x, rect_end(shown, AXIS_Y) - LABEL_CLEARANCE), vec(0, -1)},
                           placement.at[0]}};
  }
  labels_add(drawing->labels, name.text, style, placement);
}

/* Draws a dashed line from a wall's face to a misplaced box that is in line with it, but does not
 * touch it. Such a box was most likely put against the wrong wall. */
static void mark_alignment(const PaneDrawing *drawing, int wall) {
  const BodyFrame *now = frame_of(drawing->pane);
  const Axis axis = vec_main_axis(stray_error(now));
  const Axis across = axis_other(axis);
  const Direction direction = direction_of(now->move.on[axis]);
  const Rect solid = scene_wall_rect(drawing->scene, wall);
  if (!shows_places(drawing) || direction == DIRECTION_NONE ||
      rect_overlaps_on(now->rect, solid, across) ||
      !equals(rect_depth(now->rect, solid, axis, direction), 0)) {
    return;
  }
  const Vec on_wall = rect_nearest_point(solid, rect_centre(now->rect));
  const Vec on_box = rect_nearest_point(now->rect, on_wall);
  canvas_line(drawing->canvas, to_screen(drawing->transform, on_wall),
              to_screen(drawing->transform, on_box),
              dashed_pen(drawing->theme->danger, GUIDE_WIDTH));
}

void code_marks_name_walls(const PaneDrawing *drawing) {
  const BodyFrame *now = frame_of(drawing->pane);
  const CodeNames names = names_in(drawing);
  const Naming naming = naming_of(drawing->scene, now);
  for (int i = 0; i < naming.wall_count; i++) {
    const int wall = naming.walls[i];
    const Axis axis = wall == naming.stops[AXIS_X] ? AXIS_X : AXIS_Y;
    if (!rect_meets(stage_wall(drawing, wall), drawing->labels->bounds)) {
      continue;
    }
    if (wall == now->hits[axis].wall || wall == now->inside) {
      drawing->labels->lit_walls[axis] = stage_wall(drawing, wall);
    }
    mark_alignment(drawing, wall);
    const bool is_missed = wall == naming.stops[axis] && !equals(stray_error(now).on[axis], 0);
    if (!(is_missed && label_face(drawing, &names, wall, axis))) {
      label_wall(drawing, &names, wall);
    }
  }
}
