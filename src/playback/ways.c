/* Where the bodies go in a whole run, as a few rectangles. */
#include "playback/ways.h"

#include "sim/frame.h"
#include "sim/method_table.h"

enum { WAYS_WORK = 400000 };

static double area_of(Rect box) {
  return box.w * box.h;
}

/* A stretch joins the one before if that covers little more than the two do. */
static void add_stretch(Ways *ways, Rect stretch) {
  for (int i = ways->count - 1; i >= 0; i--) {
    if (rect_contains(ways->boxes[i], stretch)) {
      return;
    }
  }
  if (ways->count > 0) {
    Rect *last = &ways->boxes[ways->count - 1];
    const Rect both = rect_union(*last, stretch);
    if (ways->count == MAX_WAYS || area_of(both) <= area_of(*last) + area_of(stretch)) {
      *last = both;
      return;
    }
  }
  ways->boxes[ways->count++] = stretch;
}

static void follow_body(Ways *ways, const Run *run, int body, Budget budget) {
  BodyFrame now = frame_first(run, body);
  add_stretch(ways, now.rect);
  const int last = pane_frame_at(run->scene, run->pane, run_horizon(run));
  for (int frame = 1; frame <= last && !budget_spent(&budget) && !now.gone; frame++) {
    now = frame_next(run, body, frame, &now, NULL);
    add_stretch(ways, frame_bounds(&now));
    budget.work -= now.work;
  }
}

Ways ways_of(const Run runs[PANE_COUNT]) {
  Ways ways = {0};
  const int body_count = runs->scene->body_count;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    /* A student's function may be slow or fail, and is called only for frames that are wanted.
     * So push stands in for it. */
    Run run = runs[pane];
    if (run.method->student != NULL) {
      run.method = &METHODS[METHOD_PUSH];
    }
    for (int body = 0; body < body_count; body++) {
      follow_body(&ways, &run, body, (Budget){WAYS_WORK / (PANE_COUNT * body_count)});
    }
  }
  return ways;
}
