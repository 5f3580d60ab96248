#include "view/sentence.h"

#include "view/givens.h"
#include "view/overlap_view.h"
#include "view/step_words.h"
#include "view/wording.h"

#include <math.h>

static Phrase tunnel_sentence(const Scene *scene, const Passage *passage) {
  const Tunnel *tunnel = &passage->tunnel;
  const Phrase wall = wording_wall(scene, tunnel->wall);
  const Vec along = vec_on(tunnel->axis, 1, 0);
  switch (tunnel->kind) {
  case TUNNEL_CORNER:
    return phrase("went from %s to %s in frame %d, across a corner of %s.",
                  wording_position(tunnel->from, vec(0, 0)).text,
                  wording_position(tunnel->to, vec(0, 0)).text, passage->frame, wall.text);
  case TUNNEL_PUSHED:
    return phrase("at %s in frame %d, then pushed through %s to %s.",
                  wording_position(tunnel->from, along).text, passage->frame - 1, wall.text,
                  wording_position(tunnel->to, along).text);
  default:
    return phrase("before %s in frame %d, past it in %d. No test between.", wall.text,
                  passage->frame - 1, passage->frame);
  }
}

/* `depth` is left out when it is not one number. */
static Phrase response_words(StepKind response, const char *depth, const char *position) {
  switch (response) {
  case STEP_BACK:
    return phrase("went back to %s", position);
  case STEP_PUSH:
    return phrase("pushed %sto %s", depth, position);
  default:
    return phrase("stayed inside");
  }
}

static Phrase walls_hit(const Scene *scene, const Hit *first, const Hit *last) {
  Phrase walls = wording_wall(scene, first->wall);
  if (last->wall != first->wall) {
    phrase_add(&walls, " and %s", wording_wall(scene, last->wall).text);
  }
  return walls;
}

static Phrase hit_sentence(const Scene *scene, const BodyFrame *now, bool repeat) {
  const Hit *first = frame_first_hit(now);
  const Hit *last = &now->hits[now->hits[AXIS_Y].wall != NO_WALL ? AXIS_Y : AXIS_X];
  const Vec axes = first == last ? vec_on(first->axis, 1, 0) : vec(1, 1);
  const Phrase walls = walls_hit(scene, first, last);
  const Phrase end = wording_position(now->rect, axes);
  if (first->response == STEP_STOP) {
    return phrase("swept ahead, met %s%s, stopped at %s.", walls.text, repeat ? " again" : "",
                  end.text);
  }
  const Phrase tried = wording_position(rect(first->tried.x, last->tried.y, 0, 0), axes);
  const Phrase depth = first == last ? phrase("%s px ", LENGTH(first->depth)) : phrase("%s", "");
  const Phrase response = response_words(first->response, depth.text, end.text);
  /* The large numbers keep the contact's first depth. A push tells this frame's by itself. */
  const bool tells_depth = repeat && first == last && first->response != STEP_PUSH;
  Phrase sentence =
      phrase("tried %s, hit %s%s%s, %s.", tried.text, walls.text, repeat ? " again" : "",
             tells_depth ? phrase(", %sdeep", depth.text).text : "", response.text);
  if (first == last && !repeat && now->inside != NO_WALL &&
      exceeds(first->depth, fabs(now->move.on[first->axis]))) {
    static const char *const faces[AXIS_COUNT][2] = {{"right", "left"}, {"bottom", "top"}};
    phrase_add(&sentence, " The depth counts from the %s face.",
               faces[first->axis][first->direction > 0]);
  }
  const Axis other = axis_other(first->axis);
  if (first == last && now->move.on[other] != 0 && now->rect.pos[other] == now->from.pos[other]) {
    phrase_add(&sentence, " The move on %s is lost too.", wording_axis(other));
  }
  return sentence;
}

static Phrase rest_sentence(const Scene *scene, const PaneShot *pane, const BodyFrame *now) {
  const Contact *contact = &pane->contacts[0];
  if (now->inside != NO_WALL) {
    return phrase("at rest at %s, inside %s.", wording_position(now->rect, vec(0, 0)).text,
                  wording_wall(scene, now->inside).text);
  }
  if (pane->contact_count == 0 || !rect_same_place(contact->end, now->rect)) {
    return phrase("at rest at %s.", wording_position(now->rect, vec(0, 0)).text);
  }
  const Hit *hit = &contact->hit;
  const Phrase position = wording_position(now->rect, vec_on(hit->axis, 1, 0));
  const Phrase wall = wording_wall(scene, hit->wall);
  return hit->gap > 0 ? phrase("at rest at %s, %s px short of %s.", position.text, LENGTH(hit->gap),
                               wall.text)
                      : phrase("at rest at %s, flush with %s.", position.text, wall.text);
}

static Phrase free_sentence(const Snapshot *snapshot, const PaneShot *pane, const BodyFrame *now) {
  const Scene *scene = snapshot->scene;
  const Phrase inside = now->inside == NO_WALL
                            ? phrase("%s", "")
                            : phrase(", inside %s", wording_wall(scene, now->inside).text);
  if (snapshot->frame == 0) {
    return phrase("starts at x = %s, y = %s%s.", SHOWN(now->rect.x), SHOWN(now->rect.y),
                  inside.text);
  }
  if (now->move.x == 0 && now->move.y == 0) {
    return rest_sentence(scene, pane, now);
  }
  return phrase("moved %s to %s%s.%s", wording_move(now->move).text,
                wording_position(now->rect, now->move).text, inside.text,
                now->inside == NO_WALL ? " No overlap." : "");
}

static Phrase bare_sentence(const Snapshot *snapshot, const PaneShot *pane) {
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  if (snapshot->look.view == VIEW_OVERLAP) {
    return overlap_view_sentence(snapshot->scene, &pane->overlap);
  }
  switch (pane->report) {
  case REPORT_STEP:
    return step_sentence(snapshot->scene, pane);
  case REPORT_QUESTION:
    return givens_sentence(snapshot->scene, pane);
  case REPORT_TUNNEL:
    return tunnel_sentence(snapshot->scene, &pane->passage);
  default:
    return frame_has_hit(now)
               ? hit_sentence(snapshot->scene, now, pane->report_frame != snapshot->frame)
               : free_sentence(snapshot, pane, now);
  }
}

Phrase sentence_of_frame(const Snapshot *snapshot, const PaneShot *pane) {
  return wording_about(snapshot->scene, pane->focus, bare_sentence(snapshot, pane).text);
}
