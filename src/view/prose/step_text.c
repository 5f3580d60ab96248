/* This file puts one step of a method into words and formulas. */
#include "view/prose/prose.h"

#include "sim/method_table.h"

#include <math.h>

static bool is_slanted(Vec move) {
  return move.x != 0 && move.y != 0;
}

/* Returns a number as it is written after an operator, where a negative one needs brackets. */
static Phrase operand(double value) {
  return phrase(SHOWN(value)[0] == '-' ? "(%s)" : "%s", SHOWN(value));
}

/* A Side is the coordinate of one side of a rectangle, written in letters, as "(x + w)", and in
 * numbers, as "(10 + 24)". */
typedef struct {
  Phrase letters, numbers;
} Side;

/* Returns the left or top side of `box`, or with `far_side` its right or bottom side. `owner` goes
 * before each letter: "wall." gives "wall.x". */
static Side side_of(const char *owner, Rect box, Axis axis, bool far_side) {
  if (!far_side) {
    return (Side){phrase("%s%s", owner, term_axis(axis)), operand(box.pos[axis])};
  }
  return (Side){phrase("(%s%s + %s%s)", owner, term_axis(axis), owner, axis == AXIS_X ? "w" : "h"),
                phrase("(%s + %s)", SHOWN(box.pos[axis]), SHOWN(box.size[axis]))};
}

static Side face_of(const Scene *scene, const Hit *hit) {
  const Rect wall = scene_wall_rect(scene, hit->wall);
  if (scene_is_edge(scene, hit->wall)) {
    return (Side){phrase("edge"), operand(rect_face(wall, hit->axis, hit->direction))};
  }
  return side_of("wall.", wall, hit->axis, hit->direction == DIRECTION_MINUS);
}

/* Returns the formula for the distance between the box's leading edge and the face that was hit.
 * That distance is the depth if `of_depth` is true, and otherwise the gap. */
static Phrase distance_formula(const Scene *scene, const Hit *hit, Rect box, bool of_depth) {
  const bool forward = hit->direction == DIRECTION_PLUS;
  const Side edge = side_of("", box, hit->axis, forward);
  const Side face = face_of(scene, hit);
  const Side *first = forward == of_depth ? &edge : &face;
  const Side *second = forward == of_depth ? &face : &edge;
  return phrase("%s = %s − %s = %s − %s = %s", of_depth ? "depth" : "gap", first->letters.text,
                second->letters.text, first->numbers.text, second->numbers.text,
                LENGTH(of_depth ? hit->depth : hit->gap));
}

static Phrase move_formula(const Step *step, bool swept) {
  const Axis axis = vec_main_axis(step->move);
  if (is_slanted(step->move)) {
    return phrase("(x, y) = (%s, %s) + (%s, %s) = (%s, %s)", SHOWN(step->from.x),
                  SHOWN(step->from.y), SHOWN(step->move.x), SHOWN(step->move.y), SHOWN(step->to.x),
                  SHOWN(step->to.y));
  }
  return phrase("%s = %s + d%s%s = %s + %s = %s", term_axis(axis), term_axis(axis), term_axis(axis),
                swept ? " × time" : "", SHOWN(step->from.pos[axis]),
                operand(step->move.on[axis]).text, SHOWN(step->to.pos[axis]));
}

/* Returns the formula of a push. The depth is subtracted from the position, or added to it for a
 * box that travels left or up. If the method's code assigns the position instead, the code view's
 * formula does too. */
static Phrase push_formula(const Scene *scene, const Step *step, View view) {
  const Hit *hit = &step->hit;
  const Axis axis = hit->axis;
  const Rect wall = scene_wall_rect(scene, hit->wall);
  const Phrase face = operand(rect_face(wall, axis, hit->direction));
  const double start = step->from.pos[axis];
  const bool forward = hit->direction == DIRECTION_PLUS;
  /* The depth is `far_side` less the other rectangle's left or top side. `far_side` is the box's
   * right or bottom side if it travels forward, and otherwise the wall's. */
  Phrase far_side = face;
  if (forward) {
    far_side = phrase("%s + %s", SHOWN(start), SHOWN(step->from.size[axis]));
  } else if (!scene_is_edge(scene, hit->wall)) {
    far_side = phrase("%s + %s", SHOWN(wall.pos[axis]), SHOWN(wall.size[axis]));
  }
  if (view == VIEW_CODE && step->sets_position) {
    const Phrase behind = phrase("%s − %s", face.text, SHOWN(step->from.size[axis]));
    return phrase("%s = %s = %s", term_axis(axis), (forward ? behind : far_side).text,
                  SHOWN(step->to.pos[axis]));
  }
  const char *sign = forward ? "−" : "+";
  return phrase("%s = %s %s (%s − %s) = %s %s %s = %s", term_axis(axis), SHOWN(start), sign,
                far_side.text, forward ? face.text : operand(start).text, SHOWN(start), sign,
                LENGTH(fabs(step->to.pos[axis] - start)), SHOWN(step->to.pos[axis]));
}

/* Lists the four ways out of the wall with their lengths: "shortest of up 3, down 41, ...". */
static Phrase ways_formula(const Scene *scene, const Step *step) {
  const Rect wall = scene_wall_rect(scene, step->hit.wall);
  Phrase ways = phrase("shortest of");
  for (int i = 0; i < 2 * AXIS_COUNT; i++) {
    const Axis axis = i < 2 ? AXIS_Y : AXIS_X;
    const Direction met = i % 2 == 0 ? DIRECTION_PLUS : DIRECTION_MINUS;
    phrase_add(&ways, "%s %s %s", i > 0 ? "," : "", term_way(axis, -met),
               LENGTH(rect_depth(step->from, wall, axis, met)));
  }
  return ways;
}

/* Returns the first comparison that is false, which shows that the box is clear of the nearest
 * wall. */
static Phrase clear_formula(const OverlapTest *test) {
  for (int i = 0; i < 2 * AXIS_COUNT && test->wall != NO_WALL; i++) {
    const Axis axis = (Axis)(i / 2);
    const Comparison *comparison = &test->comparisons[axis][i % 2];
    if (!comparison->holds) {
      return phrase("%s is false: %s", term_comparison(axis, i % 2),
                    term_compared(comparison, i % 2).text);
    }
  }
  return phrase("no wall is in the way");
}

static Phrase test_formula(const Scene *scene, const PaneShot *pane) {
  const Step *step = &pane->step;
  if (step->hit.wall == NO_WALL) {
    return clear_formula(&pane->overlap);
  }
  if (step->hit.direction != DIRECTION_NONE) {
    return distance_formula(scene, &step->hit, step->to, true);
  }
  const Rect common = rect_intersection(step->to, scene_wall_rect(scene, step->hit.wall));
  return phrase("overlap = %s on x and %s on y", LENGTH(common.w), LENGTH(common.h));
}

static Phrase sweep_formula(const Step *step) {
  if (step->hit.wall == NO_WALL) {
    return phrase("time = 1: the whole move is free");
  }
  return phrase("time = distance / move = %s / %s = %s frame", LENGTH(step->hit.gap),
                LENGTH(fabs(step->move.on[step->hit.axis])), LENGTH(step->time));
}

static Phrase back_formula(const Step *step) {
  const Axis axis = vec_main_axis(step->move);
  return is_slanted(step->move)
             ? phrase("(x, y) = old position = (%s, %s)", SHOWN(step->to.x), SHOWN(step->to.y))
             : phrase("%s = old.%s = %s", term_axis(axis), term_axis(axis),
                      SHOWN(step->to.pos[axis]));
}

/* Returns what a student's function was given, and what it gave back. */
static Phrase call_formula(const PaneShot *pane) {
  const Step *step = &pane->step;
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  Phrase formula = phrase("box (%s, %s, %s, %s), ", SHOWN(step->from.x), SHOWN(step->from.y),
                          SHOWN(step->from.w), SHOWN(step->from.h));
  phrase_add(&formula, pane->method->owns_velocity ? "velocity (%s, %s)" : "dx = %s, dy = %s",
             SHOWN(step->move.x), SHOWN(step->move.y));
  phrase_add(&formula, " gives (%s, %s)", SHOWN(step->to.x), SHOWN(step->to.y));
  if (vec_length(now->velocity_change) > 0) {
    phrase_add(&formula, " and (%s, %s)", SHOWN(now->velocity.x), SHOWN(now->velocity.y));
  }
  return formula;
}

Phrase step_formula(const PaneShot *pane, View view) {
  const Step *step = &pane->step;
  if (!pane->has_step) {
    return phrase("move = 0");
  }
  switch (step->kind) {
  case STEP_SPLIT:
    return phrase("n = 1 + floor(%s / %s) = %d", SHOWN(vec_larger_component(step->move)),
                  SHOWN(step->side), step->parts);
  case STEP_SWEEP: return sweep_formula(step);
  case STEP_CALL: return call_formula(pane);
  case STEP_MOVE: return move_formula(step, pane->path.swept);
  case STEP_TEST: return test_formula(&pane->scene, pane);
  case STEP_BACK: return back_formula(step);
  case STEP_PUSH: return push_formula(&pane->scene, step, view);
  case STEP_STOP:
    return phrase("d%s = 0: the rest of that move is dropped", term_axis(step->hit.axis));
  default: return phrase("stays at %s", term_position(step->to, step->move).text);
  }
}

Phrase step_length_formula(const PaneShot *pane) {
  const Scene *scene = &pane->scene;
  const Step *step = &pane->step;
  const Hit *hit = &step->hit;
  const double length = vec_larger_component(step->move);
  if (pane->has_step && step->kind == STEP_SPLIT) {
    return phrase("part = %s / %d = %s", SHOWN(length), step->parts,
                  term_part_length(scene, step->move, step->parts).text);
  }
  if (pane->has_step && step->kind == STEP_PUSH) {
    return step->chose_way && !scene_is_edge(scene, hit->wall)
               ? ways_formula(scene, step)
               : distance_formula(scene, hit, hit->tried, true);
  }
  /* A box that came from inside is past the face: it has no gap. */
  const bool has_gap = pane->has_step && step->kind == STEP_BACK && hit->wall != NO_WALL &&
                       !exceeds(hit->depth, fabs(step->move.on[hit->axis]));
  return has_gap ? distance_formula(scene, hit, step->to, false) : (Phrase){""};
}

static const char *step_name(StepKind kind) {
  switch (kind) {
  case STEP_SPLIT: return "split";
  case STEP_SWEEP: return "sweep";
  case STEP_MOVE: return "move";
  case STEP_TEST: return "test";
  case STEP_CALL: return "move_box";
  default: return "respond";
  }
}

Phrase step_heading(const PaneShot *pane) {
  const Step *step = &pane->step;
  if (pane->step_number > pane->step_count) {
    return phrase("Done, and waiting");
  }
  Phrase heading =
      phrase("Step %d of %d: %s", pane->step_number, pane->step_count, step_name(step->kind));
  if (step->kind == STEP_MOVE) {
    phrase_add(&heading, " %s",
               is_slanted(step->move) ? "x, y" : term_axis(vec_main_axis(step->move)));
  }
  return heading;
}

/* Returns the sentence that says what the step does. */
static Phrase running_sentence(const Scene *scene, const Step *step) {
  const Hit *hit = &step->hit;
  const bool met = hit->wall != NO_WALL;
  const Phrase wall = met ? term_wall(scene, hit->wall) : phrase("nothing");
  switch (step->kind) {
  case STEP_SPLIT:
    return phrase("the shortest side is %s px, so the move is made in %d part%s.",
                  SHOWN(step->side), step->parts, step->parts == 1 ? "" : "s");
  case STEP_SWEEP: return phrase("a look along the whole move: %s is in the way.", wall.text);
  case STEP_MOVE: return phrase("the box moves %s.", term_move(step->move).text);
  case STEP_TEST: return phrase("the box overlaps %s.", met ? wall.text : "no wall here");
  case STEP_BACK:
    return phrase("the box goes back to the old position%s.",
                  is_slanted(step->move) ? ", on both axes" : "");
  case STEP_PUSH:
    return phrase("the box is pushed %s px %s, to the face of %s.",
                  LENGTH(fabs(step->to.pos[hit->axis] - step->from.pos[hit->axis])),
                  term_way(hit->axis, -hit->direction), wall.text);
  case STEP_CALL:
    return phrase("the call of move_box is one step: what it does inside is not known.");
  case STEP_STAY: return phrase("nothing is done, so the box stays in %s.", wall.text);
  case STEP_STOP: return phrase("the box stops flush with %s. It never was inside.", wall.text);
  default: return phrase("the box is in no wall, so the move stands.");
  }
}

Phrase step_sentence(const PaneShot *pane) {
  const Step *step = &pane->step;
  if (!pane->has_step) {
    return phrase("no move in this frame.");
  }
  const bool done = pane->step_number > pane->step_count;
  Phrase sentence = done ? phrase("done with this frame.") : running_sentence(&pane->scene, step);
  if (pane->tunneled.frame != NO_FRAME) {
    phrase_add(&sentence, " It has passed through %s.",
               term_wall(&pane->scene, pane->tunneled.tunnel.wall).text);
  }
  return step->part > 0 && !done
             ? phrase("part %d of %d: %s", step->part, step->parts, sentence.text)
             : sentence;
}
