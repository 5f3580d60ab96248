#include "playback/outcome.h"

void outcome_begin(OutcomeSearch *search, const Scene *scene, double speed, int pane) {
  search->scene = *scene;
  search->scene.speed = speed;
  run_prepare(&search->run, &search->scene, pane);
  search->frame = search->own_frame = 0;
  search->now = frame_first(&search->run, 0);
}

static Outcome outcome_of(const OutcomeSearch *search) {
  const BodyFrame *now = &search->now;
  const Hit *hit = frame_first_hit(now);
  Outcome outcome = {.speed = search->run.speed, .frame = search->own_frame, .wall = NO_WALL};
  outcome.failure = now->calls.failure;
  if (now->tunnel.wall != NO_WALL) {
    outcome.kind = OUTCOME_TUNNELED;
    outcome.wall = now->tunnel.wall;
    outcome.axis = now->tunnel.axis;
    outcome.cut_corner = now->tunnel.kind == TUNNEL_CORNER;
  } else if (hit->wall != NO_WALL) {
    outcome.kind = OUTCOME_HIT;
    outcome.wall = hit->wall;
    outcome.axis = hit->axis;
    outcome.depth = hit->depth;
    outcome.gap = hit->gap;
    outcome.stuck = now->inside != NO_WALL;
  }
  return outcome;
}

bool outcome_find(OutcomeSearch *search, Budget *budget, Outcome *outcome) {
  const Run *run = &search->run;
  /* Bodies ignore each other, so the first is the only one that needs to be run. */
  while ((*outcome = outcome_of(search)).kind == OUTCOME_NONE && outcome->failure == NULL &&
         search->frame < run_horizon(run) &&
         !run_ends_at(run, search->frame, frame_is_settled(&search->now))) {
    if (budget_spent(budget)) {
      return false;
    }
    if (pane_frame_at(run->scene, run->pane, ++search->frame) > search->own_frame) {
      search->now = frame_next(run, 0, ++search->own_frame, &search->now, NULL);
      budget->work -= search->now.work;
    }
  }
  return true;
}
