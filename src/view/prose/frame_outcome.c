#include "sim/method_table.h"
#include "view/prose/prose.h"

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
  case STEP_CALL: return pane->step.hit.wall != NO_WALL ? "Hit" : "Called";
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
  return method->student->problem != NULL ? "Not run" : "The call failed";
}

const char *frame_outcome(const PaneShot *pane) {
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  if (pane->failure != NULL) {
    return failure_outcome(pane->method);
  }
  if (pane->passage.frame != NO_FRAME) {
    return pane->passage.tunnel.kind == TUNNEL_CORNER ? "Cut corner" : "Tunneled";
  }
  switch (pane->report) {
  case REPORT_QUESTION: return "?";
  case REPORT_STEP: return step_outcome(pane);
  case REPORT_CONTACT: return hit_outcome(pane, now);
  case REPORT_INSIDE:
    return pane->stuck.stays         ? "Stuck"
           : pane->contact_count > 0 ? hit_outcome(pane, now)
                                     : "Inside";
  default: break;
  }
  if (pane->frame == 0) {
    return "Start";
  }
  if (pane->method->student != NULL && call_went_astray(now)) {
    return "Off course";
  }
  return now->move.x == 0 && now->move.y == 0 ? "At rest" : "No hit";
}
