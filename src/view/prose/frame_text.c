/* This file puts a pane's whole frame into words. A sentence is built with a small first letter,
 * and frame_sentence then adds a capital or the body's name. */
#include "view/prose/prose.h"

#include "base/text.h"
#include "sim/method_table.h"

#include <math.h>

/* This many characters fit under a pane at a size that the back row of the room can read. */
enum { LONGEST_SENTENCE = 136 };

/* Returns whether the pane runs a student's function. All that is known of such a move is where the
 * box was asked to go and where it ended. */
static bool is_students(const PaneShot *pane) {
  return pane->method->student != NULL;
}

/* Returns whether a student's function left the box anywhere but where it was asked to go. Resting
 * on a wall does not count. */
static bool student_changed_move(const PaneShot *pane, const BodyFrame *now) {
  return is_students(pane) && pane->rests_on == NO_WALL &&
         !rect_same_position(now->rect, rect_moved(now->from, now->move));
}

static const char *step_outcome(const PaneShot *pane) {
  if (!pane->has_step) {
    return "At rest";
  }
  switch (pane->step.kind) {
  case STEP_SPLIT:
  case STEP_SWEEP: return "Planning";
  case STEP_MOVE: return "Moved";
  case STEP_TEST: return pane->step.hit.wall != NO_WALL ? "Overlap" : "Clear";
  case STEP_KEEP: return "Clear";
  case STEP_CALL:
    if (pane->bodies[pane->focus].now.stray.is_off) {
      return "Off course";
    }
    return pane->step.hit.wall != NO_WALL ? "Hit" : "Called";
  default: return "Hit";
  }
}

static const char *hit_outcome(const PaneShot *pane, const BodyFrame *now) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (now->hits[axis].wall != NO_WALL && !pane->again[axis]) {
      return "Hit";
    }
  }
  return "Hit again";
}

const char *failure_outcome(const Method *method) {
  if (method->student->pending != NULL) {
    return method->student->pending;
  }
  return method->student->problem != NULL ? "Not run" : "The call failed";
}

const char *frame_outcome(const PaneShot *pane) {
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  if (pane->failure != NULL) {
    return failure_outcome(pane->method);
  }
  if (pane->tunneled.frame != NO_FRAME) {
    return pane->tunneled.tunnel.kind == TUNNEL_CORNER ? "Cut corner" : "Tunneled";
  }
  switch (pane->subject) {
  case SUBJECT_QUESTION: return "?";
  case SUBJECT_STEP: return step_outcome(pane);
  case SUBJECT_HIT: return hit_outcome(pane, now);
  case SUBJECT_STRAY: return "Off course";
  case SUBJECT_INSIDE:
    if (pane->stuck.stays) {
      return "Stuck";
    }
    return pane->hit_count > 0 && !is_students(pane) ? hit_outcome(pane, now) : "Inside";
  default: break;
  }
  if (pane->frame == 0) {
    return "Start";
  }
  if (pane->rests_on != NO_WALL) {
    return "Resting";
  }
  if (student_changed_move(pane, now)) {
    return "Off course";
  }
  return now->move.x == 0 && now->move.y == 0 ? "At rest" : "No hit";
}

/* Appends a remark to the sentence, unless the remark is empty or there is no room for it. Callers
 * therefore add the most important remark first. */
static void add_remark(const PaneShot *pane, Phrase *sentence, Phrase added) {
  const int used = utf8_length(term_about(&pane->scene, pane->focus, sentence->text).text);
  if (added.text[0] != '\0' && used + utf8_length(added.text) < LONGEST_SENTENCE) {
    phrase_add(sentence, " %s", added.text);
  }
}

Phrase sum_words(const Passage *passage) {
  return phrase("%s + %s + %s = %s", LENGTH(passage->box), LENGTH(passage->distance),
                LENGTH(passage->thickness), LENGTH(passage_sum(passage)));
}

static Phrase tunnel_sentence(const Scene *scene, const PaneShot *pane) {
  const ShownTunnel *tunneled = &pane->tunneled;
  const Tunnel *tunnel = &tunneled->tunnel;
  const Phrase wall = term_wall(scene, tunnel->wall);
  const Vec along = vec_on(tunnel->axis, 1, 0);
  switch (tunnel->kind) {
  case TUNNEL_CORNER:
    return phrase("went from %s to %s in frame %d, across a corner of %s.",
                  term_position(tunnel->from, vec(0, 0)).text,
                  term_position(tunnel->to, vec(0, 0)).text, tunneled->frame, wall.text);
  case TUNNEL_PUSHED:
    return phrase("at %s in frame %d, then pushed through %s to %s.",
                  term_position(tunnel->from, along).text, tunneled->frame - 1, wall.text,
                  term_position(tunnel->to, along).text);
  default:
    return phrase(
        exceeds(pane->passage.move_length, passage_sum(&pane->passage))
            ? "%s. The step is longer, so no test ever finds the box in %s."
            : "%s. The step is just as long: the box only touches %s, which is no overlap.",
        sum_words(&pane->passage).text, wall.text);
  }
}

/* Returns the hit on y if there is one, and otherwise the hit on x. */
static const Hit *last_hit(const BodyFrame *now) {
  return &now->hits[now->hits[AXIS_Y].wall != NO_WALL ? AXIS_Y : AXIS_X];
}

/* Names the walls that the frame hit, such as "the floor again and now the wall". */
static Phrase walls_hit(const Scene *scene, const PaneShot *pane, const BodyFrame *now) {
  const Hit *first = frame_first_hit(now);
  const Hit *last = last_hit(now);
  const Phrase one = term_wall(scene, first->wall);
  const Phrase other = term_wall(scene, last->wall);
  const bool again = pane->again[first->axis];
  if (first->wall == last->wall) {
    return phrase("%s%s", one.text, again ? " again" : "");
  }
  if (again == pane->again[last->axis]) {
    return phrase("%s and %s%s", one.text, other.text, again ? " again" : "");
  }
  return phrase("%s again and now %s", again ? one.text : other.text,
                again ? other.text : one.text);
}

/* Says what the method did about the hit, such as "went back to x = 12". `end` is the final
 * position in words. */
static Phrase response_words(const Scene *scene, const BodyFrame *now, const char *end) {
  const Hit *hit = frame_first_hit(now);
  if (hit->response == STEP_BACK) {
    return phrase("went back to %s%s", end, now->inside != NO_WALL ? ", still inside" : "");
  }
  if (hit->response != STEP_PUSH) {
    return phrase("%s", now->inside != NO_WALL ? "stayed inside" : "went on");
  }
  Phrase words = hit == last_hit(now) ? phrase("pushed %s px %s to %s", LENGTH(hit->depth),
                                               term_way(hit->axis, -hit->direction), end)
                                      : phrase("pushed to %s", end);
  if (now->inside != NO_WALL) {
    phrase_add(&words, ", %s %s", scene_is_edge(scene, now->inside) ? "beyond" : "into",
               term_wall(scene, now->inside).text);
  }
  return words;
}

/* Says what the scene's `on_hit`, or a student's function that owns the velocity, did to the
 * velocity. Returns "" if it did nothing. */
static Phrase velocity_remark(const PaneShot *pane) {
  const Body *body = &pane->scene.bodies[pane->focus];
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  if (vec_length(now->velocity_change) > 0) {
    return phrase("It changed %s.", term_velocity_change(now).text);
  }
  const OnHit x = now->stopped[AXIS_X] ? body->on_hit[AXIS_X] : ON_HIT_KEEP;
  const OnHit y = now->stopped[AXIS_Y] ? body->on_hit[AXIS_Y] : ON_HIT_KEEP;
  if (x == ON_HIT_KEEP && y == ON_HIT_KEEP) {
    return phrase("%s", "");
  }
  const char *verb = x == ON_HIT_BOUNCE || y == ON_HIT_BOUNCE ? "reversed" : "stopped";
  if (x == y) {
    return phrase("The hit %s vx and vy.", verb);
  }
  if (x == ON_HIT_KEEP || y == ON_HIT_KEEP) {
    return phrase("The hit %s %s.", verb, x != ON_HIT_KEEP ? "vx" : "vy");
  }
  return phrase("The hit %s.",
                x == ON_HIT_BOUNCE ? "reversed vx and stopped vy" : "stopped vx and reversed vy");
}

/* Says how long a move would have taken the box past the wall, or returns "" if the pane has no
 * such sum. */
static Phrase sum_remark(const PaneShot *pane) {
  return pane->passage.wall != NO_WALL
             ? phrase("To get past, it needed %s.", sum_words(&pane->passage).text)
             : phrase("%s", "");
}

/* Says why the depth is larger than one would expect, or returns "" if it is not. */
static Phrase depth_remark(const Scene *scene, const PaneShot *pane, const BodyFrame *now) {
  static const char *const faces[AXIS_COUNT][2] = {{"right", "left"}, {"bottom", "top"}};
  const Hit *hit = frame_first_hit(now);
  const Rect wall = scene_wall_rect(scene, hit->wall);
  if (pane->hit_count == 0 || hit->response == STEP_STOP) {
    return phrase("%s", "");
  }
  if (hit == last_hit(now) && hit->response == STEP_PUSH && rect_overlaps(now->from, wall)) {
    if (now->inside != NO_WALL && scene_is_edge(scene, now->inside)) {
      return phrase("It began inside the wall, and no edge stops a push.");
    }
    return phrase("It began inside, so the depth counts from the %s face.",
                  faces[hit->axis][hit->direction > 0]);
  }
  for (int i = 0; i < pane->hit_count; i++) {
    hit = &pane->hits[i].hit;
    const int earlier = hit_earlier_wall(scene, hit);
    if (earlier != NO_WALL) {
      return phrase("It was pushed out of %s first.", term_wall(scene, earlier).text);
    }
    const double before =
        rect_depth(now->from, scene_wall_rect(scene, hit->wall), hit->axis, hit->direction);
    const bool whole = fabs(hit->depth - fabs(now->move.on[hit->axis])) < EPSILON;
    if (fabs(before) < EPSILON && (whole || pane->path.parts > 1)) {
      const Phrase axis = phrase(" on %s", term_axis(hit->axis));
      return phrase("It began flush, so the depth is %s%s.",
                    whole ? "the whole step" : "one whole part",
                    now->move.x != 0 && now->move.y != 0 ? axis.text : "");
    }
  }
  return phrase("%s", "");
}

/* Returns the position that the box tried. If the method moves on one axis at a time, the box is
 * never at both tried coordinates at once, so they are named apart: "12 on x and 30 on y". */
static Phrase tried_words(const Hit *first, const Hit *last, Vec axes) {
  const bool at_once = first->tried.y == last->tried.y;
  return at_once ? term_position(first->tried, axes)
                 : phrase("%s on x and %s on y", SHOWN(first->tried.x), SHOWN(last->tried.y));
}

/* Says that a hit on one axis also cost the move on the other, or returns "" if it did not. */
static Phrase lost_move_remark(const BodyFrame *now) {
  const Axis other = axis_other(frame_first_hit(now)->axis);
  const bool is_lost = frame_has_hit(now) && now->hits[other].wall == NO_WALL && !now->rests &&
                       now->move.on[other] != 0 && now->rect.pos[other] == now->from.pos[other];
  return is_lost ? phrase("The move on %s is lost too.", term_axis(other)) : (Phrase){0};
}

static Phrase hit_sentence(const Scene *scene, const PaneShot *pane, const BodyFrame *now) {
  const Hit *first = frame_first_hit(now);
  const Hit *last = last_hit(now);
  const Vec axes = first == last ? vec_on(first->axis, 1, 0) : vec(1, 1);
  const Phrase walls = walls_hit(scene, pane, now);
  const Phrase end = term_position(now->rect, axes);
  const Phrase tried = tried_words(first, last, axes);
  Phrase sentence = first->response == STEP_STOP
                        ? phrase("swept ahead, met %s, stopped at %s.", walls.text, end.text)
                        : phrase("tried %s, hit %s, %s.", tried.text, walls.text,
                                 response_words(scene, now, end.text).text);
  /* The main remark is added however long the sentence becomes. */
  const Phrase main_remark =
      pane->passage.wall != NO_WALL ? sum_remark(pane) : velocity_remark(pane);
  if (main_remark.text[0] != '\0') {
    phrase_add(&sentence, " %s", main_remark.text);
  }
  if (pane->passage.wall != NO_WALL) {
    add_remark(pane, &sentence, velocity_remark(pane));
  }
  add_remark(pane, &sentence, lost_move_remark(now));
  add_remark(pane, &sentence, depth_remark(scene, pane, now));
  return sentence;
}

/* Returns the sentence for a body that has no move. If the body is still where a hit left it, the
 * sentence gives its gap. */
static Phrase rest_sentence(const Scene *scene, const PaneShot *pane, const BodyFrame *now) {
  const BodyFrame *then = &pane->past.body;
  if (now->inside != NO_WALL) {
    return phrase("at rest at %s, inside %s.", term_position(now->rect, vec(0, 0)).text,
                  term_wall(scene, now->inside).text);
  }
  ShownHit hits[AXIS_COUNT];
  if (pane->past.frame == NO_FRAME || !rect_same_position(then->rect, now->rect) ||
      shown_hits_of(then, hits) == 0) {
    return phrase("at rest at %s.", term_position(now->rect, vec(0, 0)).text);
  }
  const Hit *hit = &hits[0].hit;
  const Phrase position = term_position(now->rect, vec_on(hit->axis, 1, 0));
  const Phrase wall = term_wall(scene, hit->wall);
  return hit->gap > 0 ? phrase("at rest at %s, %s px short of %s.", position.text, LENGTH(hit->gap),
                               wall.text)
                      : phrase("at rest at %s, flush with %s.", position.text, wall.text);
}

/* Returns the sentence for a frame with neither a hit nor tunneling. */
static Phrase free_sentence(const PaneShot *pane, const BodyFrame *now) {
  const Scene *scene = &pane->scene;
  const Phrase inside = now->inside == NO_WALL
                            ? phrase("%s", "")
                            : phrase(", inside %s", term_wall(scene, now->inside).text);
  if (pane->frame == 0) {
    return phrase("starts at x = %s, y = %s%s.", SHOWN(now->rect.x), SHOWN(now->rect.y),
                  inside.text);
  }
  if (pane->rests_on != NO_WALL) {
    const Phrase walk = phrase(", and moved %s px to x = %s",
                               LENGTH(fabs(now->rect.x - now->from.x)), SHOWN(now->rect.x));
    return phrase("rests on %s%s. Gravity's step of %s px is taken back.",
                  term_wall(scene, pane->rests_on).text, now->move.x != 0 ? walk.text : "",
                  LENGTH(fabs(now->move.y)));
  }
  if (now->move.x == 0 && now->move.y == 0) {
    return rest_sentence(scene, pane, now);
  }
  const char *no_hit = scene->body_count > 1 ? " It hit no wall." : " No overlap.";
  return phrase("moved %s to %s%s.%s", term_move(now->move).text,
                term_position(now->rect, now->move).text, inside.text,
                now->inside == NO_WALL ? no_hit : "");
}

/* Names the position that whole-pixel numbers could not hold, or returns "" if no fraction was cut
 * off. */
static Phrase int_remark(const BodyFrame *now) {
  const Rect tried = rect_moved(now->from, now->move);
  return now->cut_off.x == 0 && now->cut_off.y == 0
             ? phrase("%s", "")
             : phrase("An int cannot hold %s.",
                      term_position(rect_moved(tried, now->cut_off), now->cut_off).text);
}

/* Says how far the box is from where it should be, such as "3 px too far left and 8 px too
 * high". */
static Phrase stray_words(const BodyFrame *now) {
  static const char *const ways[AXIS_COUNT][2] = {{"far left", "far right"}, {"high", "low"}};
  const Vec error = stray_error(now);
  Phrase words = {0};
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (!equals(error.on[axis], 0)) {
      phrase_add(&words, "%s%s px too %s", words.text[0] != '\0' ? " and " : "",
                 LENGTH(fabs(error.on[axis])), ways[axis][error.on[axis] > 0]);
    }
  }
  return words;
}

/* Returns the sentence for a student's function. It says nothing of the path that the box took,
 * which is not known. */
static Phrase student_sentence(const Scene *scene, const PaneShot *pane, const BodyFrame *now) {
  const Vec axes = term_axes(now);
  const Phrase end = term_position(now->rect, axes);
  const int involved = now->stray.is_off ? now->stray.wall : NO_WALL;
  if (now->tunnel.wall != NO_WALL) {
    return phrase("was at %s and ended at %s, beyond %s.", term_position(now->from, axes).text,
                  end.text, term_wall(scene, now->tunnel.wall).text);
  }
  Phrase sentence =
      phrase("asked to go to %s", term_position(rect_moved(now->from, now->move), axes).text);
  if (frame_has_hit(now)) {
    phrase_add(&sentence, ", hit %s", walls_hit(scene, pane, now).text);
  }
  if (involved != NO_WALL && involved != now->inside && involved != now->hits[AXIS_X].wall &&
      involved != now->hits[AXIS_Y].wall) {
    phrase_add(&sentence, ", met %s", term_wall(scene, involved).text);
  }
  phrase_add(&sentence, ", ended at %s", end.text);
  if (now->inside != NO_WALL) {
    phrase_add(&sentence, ", inside %s", term_wall(scene, now->inside).text);
  }
  phrase_add(&sentence, ".");
  return sentence;
}

/* Adds the remarks for a frame that had a hit as well as tunneling. If the push itself tunneled,
 * the sentence tells of it already. */
static void add_tunnel_hit_remarks(const PaneShot *pane, Phrase *sentence, const BodyFrame *now) {
  const Scene *scene = &pane->scene;
  if (pane->tunneled.tunnel.kind != TUNNEL_PUSHED) {
    const Phrase end = term_position(now->rect, term_axes(now));
    add_remark(pane, sentence,
               phrase("It hit %s, %s.", walls_hit(scene, pane, now).text,
                      response_words(scene, now, end.text).text));
  }
  add_remark(pane, sentence, velocity_remark(pane));
}

static Phrase whole_frame_sentence(const PaneShot *pane) {
  const Scene *scene = &pane->scene;
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  if (student_changed_move(pane, now) || (is_students(pane) && pane->subject == SUBJECT_TUNNEL)) {
    Phrase sentence = student_sentence(scene, pane, now);
    if (now->stray.is_off) {
      phrase_add(&sentence, " That is %s.", stray_words(now).text);
    }
    add_remark(pane, &sentence, lost_move_remark(now));
    if (pane->method->owns_velocity) {
      add_remark(pane, &sentence, velocity_remark(pane));
      add_remark(pane, &sentence, sum_remark(pane));
    } else {
      add_remark(pane, &sentence, sum_remark(pane));
      add_remark(pane, &sentence, velocity_remark(pane));
    }
    return sentence;
  }
  Phrase sentence;
  if (pane->subject == SUBJECT_TUNNEL) {
    sentence = tunnel_sentence(scene, pane);
    if (frame_has_hit(now)) {
      add_tunnel_hit_remarks(pane, &sentence, now);
    }
  } else if (frame_has_hit(now)) {
    sentence = hit_sentence(scene, pane, now);
  } else {
    sentence = free_sentence(pane, now);
    add_remark(pane, &sentence, velocity_remark(pane));
    add_remark(pane, &sentence, int_remark(now));
  }
  const int other = pane_body_on_focus(pane, scene->body_count);
  if (other != NO_BODY) {
    const Phrase name = term_name(scene->bodies[other].name.text);
    add_remark(pane, &sentence,
               phrase("It overlaps %s: bodies pass through each other.", name.text));
  }
  return sentence;
}

/* Returns the facts that a class needs to predict the next frame. Pictures call the move the
 * "step". */
static Phrase givens_sentence(const Scene *scene, const PaneShot *pane) {
  const Givens *givens = &pane->givens;
  const Rect body = pane->bodies[pane->focus].rect;
  Phrase sentence = phrase("at %s", term_position(body, givens->move).text);
  if (givens->wall != NO_WALL && exceeds(0, givens->distance)) {
    phrase_add(&sentence, ", %s px past the face of %s", LENGTH(-givens->distance),
               term_wall(scene, givens->wall).text);
  } else if (givens->wall != NO_WALL) {
    phrase_add(&sentence, ", %s px from %s", LENGTH(givens->distance),
               term_wall(scene, givens->wall).text);
  }
  phrase_add(&sentence, ". The next step is %s.", term_move(givens->move).text);
  return sentence;
}

static Phrase overlap_sentence(const Scene *scene, const OverlapTest *test) {
  if (test->wall == NO_WALL) {
    return phrase("this scene has no wall to test against.");
  }
  const Phrase wall = term_wall(scene, test->wall);
  if (test->overlaps) {
    return phrase("all four are true, so the box overlaps %s.", wall.text);
  }
  if (test->touches) {
    return phrase("the box touches %s, but equal is not greater.", wall.text);
  }
  if (test->overlaps_on[AXIS_X] || test->overlaps_on[AXIS_Y]) {
    return phrase("the shadows overlap on %s only. One axis is not enough.",
                  term_axis(test->overlaps_on[AXIS_X] ? AXIS_X : AXIS_Y));
  }
  return phrase("the shadows overlap on neither axis.");
}

/* Returns the pane's sentence without its capital or the body's name. */
static Phrase bare_sentence(const Snapshot *snapshot, const PaneShot *pane) {
  if (pane->failure != NULL) {
    return phrase("%s", pane->failure);
  }
  if (snapshot->look.view == VIEW_OVERLAP) {
    return overlap_sentence(&pane->scene, &pane->overlap);
  }
  switch (pane->subject) {
  case SUBJECT_STEP: return step_sentence(pane);
  case SUBJECT_QUESTION: return givens_sentence(&pane->scene, pane);
  default: return whole_frame_sentence(pane);
  }
}

Phrase frame_sentence(const Snapshot *snapshot, const PaneShot *pane) {
  return term_about(&pane->scene, pane->focus, bare_sentence(snapshot, pane).text);
}

Phrase frame_test_count(const Snapshot *snapshot, int index) {
  const PaneShot *pane = &snapshot->panes[index];
  const int count = pane->tests - pane->retests;
  const char *noun = count == 1 ? "test" : "tests";
  if (is_students(pane) || pane->frame == 0 || snapshot->predict) {
    return phrase("%s", "");
  }
  /* A pane beside a method that cures tunneling shows its count too, for comparison. */
  const bool compared =
      snapshot->look.panes == PANES_BOTH && snapshot->panes[1 - index].method->is_cure;
  if (!pane->method->is_cure && !compared) {
    return phrase("%s", "");
  }
  return pane->retests > 0 ? phrase("%d %s + %d after the push", count, noun, pane->retests)
                           : phrase("%d %s", count, noun);
}

Phrase frame_own_clock(const Snapshot *snapshot, const PaneShot *pane) {
  const bool has_move = pane->frame > 0 || pane->subject == SUBJECT_QUESTION;
  const Phrase move =
      term_about(&pane->scene, pane->focus,
                 phrase("%sstep %s px%s", pane->subject == SUBJECT_QUESTION ? "next " : "",
                        LENGTH(pane->move_length), term_move_axis(pane))
                     .text);
  if (!panes_differ_in_rate(snapshot->scene)) {
    return has_move ? move : phrase("%s", "");
  }
  return phrase("Its frame %d%s%s", pane->frame, has_move ? " · " : "", has_move ? move.text : "");
}
