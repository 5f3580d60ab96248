#include "view/step_words.h"

#include "view/wording.h"

#include <math.h>

static bool is_slanted(Vec move) {
  return move.x != 0 && move.y != 0;
}

static const char *side_name(Axis axis) {
  return axis == AXIS_X ? "w" : "h";
}

/* A number after an operator: a negative one gets brackets. */
static Phrase operand(double value) {
  return phrase(SHOWN(value)[0] == '-' ? "(%s)" : "%s", SHOWN(value));
}

/* One side of a rectangle: in letters, and in numbers. */
typedef struct {
  Phrase letters, numbers;
} Term;

static Term side_term(const char *owner, Rect box, Axis axis, bool far_side) {
  if (!far_side) {
    return (Term){phrase("%s%s", owner, wording_axis(axis)), operand(box.pos[axis])};
  }
  return (Term){phrase("(%s%s + %s%s)", owner, wording_axis(axis), owner, side_name(axis)),
                phrase("(%s + %s)", SHOWN(box.pos[axis]), SHOWN(box.size[axis]))};
}

static Term face_term(const Scene *scene, const Hit *hit) {
  const Rect wall = scene_wall_rect(scene, hit->wall);
  if (scene_is_edge(scene, hit->wall)) {
    return (Term){phrase("edge"), operand(rect_face(wall, hit->axis, hit->direction))};
  }
  return side_term("wall.", wall, hit->axis, hit->direction == DIRECTION_MINUS);
}

/* The distance between the box's leading edge and the face: the depth, or else the gap. */
static Phrase distance_formula(const Scene *scene, const Hit *hit, Rect box, bool of_depth) {
  const bool forward = hit->direction == DIRECTION_PLUS;
  const Term edge = side_term("", box, hit->axis, forward);
  const Term face = face_term(scene, hit);
  const Term *first = forward == of_depth ? &edge : &face;
  const Term *second = forward == of_depth ? &face : &edge;
  return phrase("%s = %s − %s = %s − %s = %s", of_depth ? "depth" : "gap", first->letters.text,
                second->letters.text, first->numbers.text, second->numbers.text,
                LENGTH(of_depth ? hit->depth : hit->gap));
}

static Phrase move_formula(const Step *step) {
  const Axis axis = vec_main_axis(step->move);
  if (is_slanted(step->move)) {
    return phrase("(x, y) = (%s, %s) + (%s, %s) = (%s, %s)", SHOWN(step->from.x),
                  SHOWN(step->from.y), SHOWN(step->move.x), SHOWN(step->move.y), SHOWN(step->to.x),
                  SHOWN(step->to.y));
  }
  return phrase("%s = %s + step = %s + %s = %s", wording_axis(axis), wording_axis(axis),
                SHOWN(step->from.pos[axis]), operand(step->move.on[axis]).text,
                SHOWN(step->to.pos[axis]));
}

static Phrase push_formula(const Scene *scene, const Step *step) {
  const Hit *hit = &step->hit;
  const Term face = face_term(scene, hit);
  const char *axis = wording_axis(hit->axis);
  const Numeral result = number_rounded(step->to.pos[hit->axis], 2);
  if (hit->direction == DIRECTION_PLUS) {
    return phrase("%s = %s − %s = %s − %s = %s", axis, face.letters.text, side_name(hit->axis),
                  face.numbers.text, SHOWN(step->to.size[hit->axis]), result.text);
  }
  return scene_is_edge(scene, hit->wall)
             ? phrase("%s = edge = %s", axis, result.text)
             : phrase("%s = %s = %s = %s", axis, face.letters.text, face.numbers.text, result.text);
}

static Phrase ways_formula(const Scene *scene, const Step *step) {
  const Rect wall = scene_wall_rect(scene, step->hit.wall);
  Phrase ways = phrase("shortest of");
  for (int i = 0; i < 2 * AXIS_COUNT; i++) {
    const Axis axis = i < 2 ? AXIS_Y : AXIS_X;
    const Direction met = i % 2 == 0 ? DIRECTION_PLUS : DIRECTION_MINUS;
    phrase_add(&ways, "%s %s %s", i > 0 ? "," : "", wording_way(axis, -met),
               LENGTH(rect_depth(step->from, wall, axis, met)));
  }
  return ways;
}

/* The comparison that clears the box of the nearest wall. */
static Phrase clear_formula(const OverlapTest *test) {
  for (int i = 0; i < 2 * AXIS_COUNT && test->wall != NO_WALL; i++) {
    const Axis axis = (Axis)(i / 2);
    const Comparison *comparison = &test->comparisons[axis][i % 2];
    if (!comparison->holds) {
      return phrase("%s is false: %s", wording_comparison(axis, i % 2),
                    wording_compared(comparison->own, comparison->walls, i % 2).text);
    }
  }
  return phrase("no wall is in the way");
}

static Phrase test_formula(const Scene *scene, const PaneShot *pane) {
  const Step *step = &pane->doing;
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
  return phrase("time = distance / step = %s / %s = %s", LENGTH(step->hit.gap),
                LENGTH(fabs(step->move.on[step->hit.axis])), LENGTH(step->time));
}

static Formulas one(Phrase line) {
  return (Formulas){{line}, 1};
}

static Formulas two(Phrase first, Phrase second) {
  return (Formulas){{first, second}, 2};
}

static Formulas back_formulas(const Scene *scene, const Step *step) {
  const Axis axis = vec_main_axis(step->move);
  const Phrase old = is_slanted(step->move) ? phrase("(x, y) = old position = (%s, %s)",
                                                     SHOWN(step->to.x), SHOWN(step->to.y))
                                            : phrase("%s = old %s = %s", wording_axis(axis),
                                                     wording_axis(axis), SHOWN(step->to.pos[axis]));
  /* A box that came from inside is past the face: it has no gap. */
  const bool has_gap =
      step->hit.wall != NO_WALL && !exceeds(step->hit.depth, fabs(step->move.on[step->hit.axis]));
  return has_gap ? two(old, distance_formula(scene, &step->hit, step->to, false)) : one(old);
}

Formulas step_formulas(const Scene *scene, const PaneShot *pane) {
  const Step *step = &pane->doing;
  const double length = vec_larger_component(step->move);
  if (!pane->has_step) {
    return one(phrase("step = 0"));
  }
  switch (step->kind) {
  case STEP_SPLIT:
    return two(
        phrase("parts = floor(step / side) + 1 = floor(%s / %s) + 1 = %d", SHOWN(length),
               SHOWN(step->side), step->parts),
        phrase("part = %s / %d = %s", SHOWN(length), step->parts, LENGTH(length / step->parts)));
  case STEP_SWEEP:
    return one(sweep_formula(step));
  case STEP_MOVE:
    return one(move_formula(step));
  case STEP_TEST:
    return one(test_formula(scene, pane));
  case STEP_BACK:
    return back_formulas(scene, step);
  case STEP_PUSH:
    if (step->chose_way && !scene_is_edge(scene, step->hit.wall)) {
      return two(ways_formula(scene, step), push_formula(scene, step));
    }
    return two(push_formula(scene, step),
               distance_formula(scene, &step->hit, step->hit.tried, true));
  case STEP_STOP:
    return one(phrase("rest of the move on %s = 0", wording_axis(step->hit.axis)));
  default:
    return one(phrase("stays at %s", wording_position(step->to, step->move).text));
  }
}

Phrase step_name(const Step *step) {
  static const char *const names[] = {
      [STEP_SPLIT] = "Split",  [STEP_SWEEP] = "Sweep",  [STEP_MOVE] = "Move",
      [STEP_TEST] = "Test",    [STEP_KEEP] = "Respond", [STEP_BACK] = "Respond",
      [STEP_PUSH] = "Respond", [STEP_STAY] = "Respond", [STEP_STOP] = "Respond"};

  if (step->kind != STEP_MOVE) {
    return phrase("%s", names[step->kind]);
  }
  return phrase("Move %s",
                is_slanted(step->move) ? "x and y" : wording_axis(vec_main_axis(step->move)));
}

static Phrase wall_sentence(const Step *step, const char *wall) {
  const Hit *hit = &step->hit;
  switch (step->kind) {
  case STEP_SWEEP:
    return phrase("a look along the whole move: %s is in the way.", wall);
  case STEP_TEST:
    return phrase("the box overlaps %s.", wall);
  case STEP_BACK:
    return phrase("the box goes back to the old position%s.",
                  is_slanted(step->move) ? ", on both axes" : "");
  case STEP_PUSH:
    return phrase("the box is pushed %s px %s, to the face of %s.",
                  LENGTH(fabs(step->to.pos[hit->axis] - step->from.pos[hit->axis])),
                  wording_way(hit->axis, -hit->direction), wall);
  case STEP_STAY:
    return phrase("nothing is done, so the box stays in %s.", wall);
  default:
    return phrase("the box stops flush with %s. It never was inside.", wall);
  }
}

static Phrase free_sentence(const Step *step) {
  switch (step->kind) {
  case STEP_SPLIT:
    return phrase("the shortest side is %s px, so the move is made in %d part%s.",
                  SHOWN(step->side), step->parts, step->parts == 1 ? "" : "s");
  case STEP_SWEEP:
    return phrase("a look along the whole move: nothing is in the way.");
  case STEP_MOVE:
    return phrase("the box moves %s.", wording_move(step->move).text);
  case STEP_TEST:
    return phrase("the box overlaps no wall here.");
  default:
    return phrase("no overlap, so the move stands.");
  }
}

Phrase step_sentence(const Scene *scene, const PaneShot *pane) {
  const Step *step = &pane->doing;
  if (!pane->has_step) {
    return phrase("no move in this frame.");
  }
  Phrase sentence = pane->step_number > pane->step_count ? phrase("done with this frame.")
                    : step->hit.wall != NO_WALL
                        ? wall_sentence(step, wording_wall(scene, step->hit.wall).text)
                        : free_sentence(step);
  if (pane->passage.frame != NO_FRAME) {
    phrase_add(&sentence, " It has passed through %s.",
               wording_wall(scene, pane->passage.tunnel.wall).text);
  }
  return step->part > 0 && pane->step_number <= pane->step_count
             ? phrase("part %d of %d: %s", step->part, step->parts, sentence.text)
             : sentence;
}

Phrase step_values(const Scene *scene, const PaneShot *pane) {
  const Step *step = &pane->doing;
  const Axis axis = vec_main_axis(step->move);
  Phrase values = phrase("box at %s", wording_position(step->to, vec(0, 0)).text);
  if (is_slanted(step->move)) {
    phrase_add(&values, ",  move = (%s, %s)", SHOWN(step->move.x), SHOWN(step->move.y));
  } else {
    phrase_add(&values, ",  step on %s = %s", wording_axis(axis), SHOWN(step->move.on[axis]));
  }
  if (step->kind != STEP_MOVE && step->kind != STEP_SPLIT) {
    const int wall = step->hit.wall;
    phrase_add(&values, wall == NO_WALL ? ",  wall = %s" : ",  wall = “%s”",
               wall == NO_WALL ? "NULL" : wording_name(scene_wall_name(scene, wall)).text);
  }
  return values;
}
