#include "playback/pace.h"

#include "base/number.h"
#include "playback/timeline.h"
#include "sim/drive.h"

#include <math.h>

enum { SECONDS_TO_EVENT = 2, SEARCH_WORK = 3000000 };

int pace_of_driving(double fps) {
  return int_max(1, (int)round(fps / DRIVE_FPS));
}

static int pace_for_scene(const Scene *scene) {
  if (scene->steer_count > 0) {
    return pace_of_driving(scene->fps);
  }
  const double frames_to_wait = scene->fps * SECONDS_TO_EVENT;
  Timeline *timeline = timeline_new(scene, &(RunSettings){0});
  int event = NO_FRAME;
  /* A scene too heavy to search at once is too heavy to need slowing down. */
  timeline_next_event(timeline, 0, (int)frames_to_wait, &(Budget){SEARCH_WORK}, &event);
  const int frames = event != NO_FRAME ? event : timeline_end(timeline);
  timeline_free(timeline);
  if (frames <= 0) {
    return 1;
  }
  /* Below one frame a second, a run looks as if it had stopped. */
  return int_max(1, (int)round(fmin(frames_to_wait / frames, scene->fps)));
}

int pace_of_moment(const Moment *moment) {
  return moment->slowdown > 0 ? moment->slowdown : pace_for_scene(moment->scene);
}

int pace_faster(int slowdown) {
  return int_max(1, int_min(slowdown - 1, (int)round(slowdown / 1.5)));
}

int pace_slower(int slowdown) {
  return int_min(SLOWEST_PACE, (int)round(slowdown * 1.5));
}
