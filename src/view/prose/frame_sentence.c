#include "view/prose/prose.h"

#include "base/utf8.h"
#include "sim/method_table.h"

#include <math.h>

/* In letters: what fits under a pane at a size that the back row can read. */
enum { LONGEST_SENTENCE = 136 };

/* Remarks are added in the order of their weight, and left out once there is no room. */
static void remark(const Scene *scene, const PaneShot *pane, Phrase *sentence, const char *text) {
  const int used = utf8_length(term_about(scene, pane->focus, sentence->text).text);
  if (text[0] != '\0' && used + utf8_length(text) < LONGEST_SENTENCE) {
    phrase_add(sentence, " %s", text);
  }
}

static Phrase tunnel_sentence(const Scene *scene, const Passage *passage) {
  const Tunnel *tunnel = &passage->tunnel;
  const Phrase wall = term_wall(scene, tunnel->wall);
  const Vec along = vec_on(tunnel->axis, 1, 0);
  switch (tunnel->kind) {
  case TUNNEL_CORNER:
    return phrase("went from %s to %s in frame %d, across a corner of %s.",
                  term_position(tunnel->from, vec(0, 0)).text,
                  term_position(tunnel->to, vec(0, 0)).text, passage->frame, wall.text);
  case TUNNEL_PUSHED:
    return phrase("at %s in frame %d, then pushed through %s to %s.",
                  term_position(tunnel->from, along).text, passage->frame - 1, wall.text,
                  term_position(tunnel->to, along).text);
  default:
    return phrase("before %s in frame %d, past it in %d. No test between.", wall.text,
                  passage->frame - 1, passage->frame);
  }
}

static const Hit *last_hit(const BodyFrame *now) {
  return &now->hits[now->hits[AXIS_Y].wall != NO_WALL ? AXIS_Y : AXIS_X];
}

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

/* What `on_hit` did to the velocity. */
static Phrase velocity_remark(const Body *body, const BodyFrame *now) {
  const OnHit x = now->stopped[AXIS_X] ? body->on_hit[AXIS_X] : ON_HIT_KEEP;
  const OnHit y = now->stopped[AXIS_Y] ? body->on_hit[AXIS_Y] : ON_HIT_KEEP;
  if (x == ON_HIT_KEEP && y == ON_HIT_KEEP) {
    return phrase("%s", "");
  }
  if (x == y || x == ON_HIT_KEEP || y == ON_HIT_KEEP) {
    const char *which = x == y ? "vx and vy" : x != ON_HIT_KEEP ? "vx" : "vy";
    const bool bounced = x == ON_HIT_BOUNCE || y == ON_HIT_BOUNCE;
    return phrase("The hit %s %s.", bounced ? "reversed" : "stopped", which);
  }
  return phrase("The hit %s.",
                x == ON_HIT_BOUNCE ? "reversed vx and stopped vy" : "stopped vx and reversed vy");
}

/* Why a depth is larger than one would think. */
static Phrase depth_remark(const Scene *scene, const PaneShot *pane, const BodyFrame *now) {
  static const char *const faces[AXIS_COUNT][2] = {{"right", "left"}, {"bottom", "top"}};
  const Hit *hit = frame_first_hit(now);
  const Rect wall = scene_wall_rect(scene, hit->wall);
  if (pane->contact_count == 0 || hit->response == STEP_STOP) {
    return phrase("%s", "");
  }
  if (hit == last_hit(now) && hit->response == STEP_PUSH && rect_overlaps(now->from, wall)) {
    if (now->inside != NO_WALL && scene_is_edge(scene, now->inside)) {
      return phrase("It began inside the wall, and no edge stops a push.");
    }
    return phrase("It began inside, so the depth counts from the %s face.",
                  faces[hit->axis][hit->direction > 0]);
  }
  for (int i = 0; i < pane->contact_count; i++) {
    hit = &pane->contacts[i].hit;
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

/* Where the axes take turns, the box is never at both tried coordinates at once. */
static Phrase tried_words(const Hit *first, const Hit *last, Vec axes) {
  const bool at_once = first->tried.y == last->tried.y;
  return at_once ? term_position(first->tried, axes)
                 : phrase("%s on x and %s on y", SHOWN(first->tried.x), SHOWN(last->tried.y));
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
  const Phrase velocity = velocity_remark(&scene->bodies[pane->focus], now);
  if (velocity.text[0] != '\0') {
    phrase_add(&sentence, " %s", velocity.text);
  }
  const Axis other = axis_other(first->axis);
  if (first == last && now->move.on[other] != 0 && now->rect.pos[other] == now->from.pos[other]) {
    remark(scene, pane, &sentence, phrase("The move on %s is lost too.", term_axis(other)).text);
  }
  remark(scene, pane, &sentence, depth_remark(scene, pane, now).text);
  return sentence;
}

static Phrase rest_sentence(const Scene *scene, const PaneShot *pane, const BodyFrame *now) {
  const BodyFrame *then = &pane->past.body;
  if (now->inside != NO_WALL) {
    return phrase("at rest at %s, inside %s.", term_position(now->rect, vec(0, 0)).text,
                  term_wall(scene, now->inside).text);
  }
  Contact contacts[AXIS_COUNT];
  if (pane->past.frame == NO_FRAME || !rect_same_place(then->rect, now->rect) ||
      contacts_of(then, contacts) == 0) {
    return phrase("at rest at %s.", term_position(now->rect, vec(0, 0)).text);
  }
  const Hit *hit = &contacts[0].hit;
  const Phrase position = term_position(now->rect, vec_on(hit->axis, 1, 0));
  const Phrase wall = term_wall(scene, hit->wall);
  return hit->gap > 0 ? phrase("at rest at %s, %s px short of %s.", position.text, LENGTH(hit->gap),
                               wall.text)
                      : phrase("at rest at %s, flush with %s.", position.text, wall.text);
}

static Phrase free_sentence(const PaneShot *pane, const BodyFrame *now) {
  const Scene *scene = &pane->scene;
  const Phrase inside = now->inside == NO_WALL
                            ? phrase("%s", "")
                            : phrase(", inside %s", term_wall(scene, now->inside).text);
  if (pane->frame == 0) {
    return phrase("starts at x = %s, y = %s%s.", SHOWN(now->rect.x), SHOWN(now->rect.y),
                  inside.text);
  }
  if (now->move.x == 0 && now->move.y == 0) {
    return rest_sentence(scene, pane, now);
  }
  const char *verdict = scene->body_count > 1 ? " It hit no wall." : " No overlap.";
  return phrase("moved %s to %s%s.%s", term_move(now->move).text,
                term_position(now->rect, now->move).text, inside.text,
                now->inside == NO_WALL ? verdict : "");
}

static Phrase cut_remark(const BodyFrame *now) {
  const Rect tried = rect_moved(now->from, now->move);
  return now->cut_off.x == 0 && now->cut_off.y == 0
             ? phrase("%s", "")
             : phrase("An int cannot hold %s.",
                      term_position(rect_moved(tried, now->cut_off), now->cut_off).text);
}

static Phrase student_sentence(const Scene *scene, const PaneShot *pane, const BodyFrame *now) {
  Phrase sentence =
      call_sentence(scene, now, frame_has_hit(now) ? walls_hit(scene, pane, now).text : "");
  remark(scene, pane, &sentence, velocity_remark(&scene->bodies[pane->focus], now).text);
  return sentence;
}

static Phrase whole_frame_sentence(const PaneShot *pane) {
  const Scene *scene = &pane->scene;
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  if (pane->method->student != NULL && (call_went_astray(now) || pane->report == REPORT_TUNNEL)) {
    return student_sentence(scene, pane, now);
  }
  Phrase sentence = pane->report == REPORT_TUNNEL ? tunnel_sentence(scene, &pane->passage)
                    : frame_has_hit(now)          ? hit_sentence(scene, pane, now)
                                                  : free_sentence(pane, now);
  if (pane->report == REPORT_TUNNEL && frame_has_hit(now)) {
    if (pane->passage.tunnel.kind != TUNNEL_PUSHED) {
      remark(scene, pane, &sentence, phrase("It hit %s.", walls_hit(scene, pane, now).text).text);
    }
    remark(scene, pane, &sentence, velocity_remark(&scene->bodies[pane->focus], now).text);
  }
  if (!frame_has_hit(now)) {
    remark(scene, pane, &sentence, cut_remark(now).text);
  }
  const int other = pane_body_on_focus(pane, scene->body_count);
  if (other != NO_BODY) {
    const Phrase name = term_name(scene->bodies[other].name.text);
    remark(scene, pane, &sentence,
           phrase("It overlaps %s: bodies pass through each other.", name.text).text);
  }
  return sentence;
}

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

static Phrase bare_sentence(const Snapshot *snapshot, const PaneShot *pane) {
  if (pane->failure != NULL) {
    return phrase("%s", pane->failure);
  }
  if (snapshot->look.view == VIEW_OVERLAP) {
    return overlap_sentence(&pane->scene, &pane->overlap);
  }
  switch (pane->report) {
  case REPORT_STEP: return step_sentence(&pane->scene, pane);
  case REPORT_QUESTION: return givens_sentence(&pane->scene, pane);
  default: return whole_frame_sentence(pane);
  }
}

Phrase frame_sentence(const Snapshot *snapshot, const PaneShot *pane) {
  return term_about(&pane->scene, pane->focus, bare_sentence(snapshot, pane).text);
}
