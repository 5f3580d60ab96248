#include "playback/pace.h"

#include "base/number.h"
#include "playback/timeline.h"

#include <math.h>

/* A scene is slowed down so that its first event comes after about this many seconds. */
enum { SECONDS_TO_EVENT = 2 };

/* The search for that event cannot be resumed, so it gets only some milliseconds of work. */
enum { SEARCH_WORK = 3000000 };

/* One notch multiplies or divides the slowdown by this factor. */
#define NOTCH_FACTOR 1.5

int pace_of_driving(double fps) {
  return int_max(1, (int)round(fps / DRIVE_FPS));
}

/* Chooses a slowdown for the scene as it was written. `scene` is a shallow copy, so that the speed
 * and the frame rate that the user chose can be taken out of it. */
static int pace_for_scene(Scene scene) {
  scene.speed = 0;
  scene.fps = scene.written_fps;
  const double fps = timeline_fps(&scene);
  if (scene.drive_count > 0) {
    return pace_of_driving(fps);
  }
  const double frames_to_wait = fps * SECONDS_TO_EVENT;
  Timeline *timeline = timeline_new(&scene);
  int event = NO_FRAME;
  /* A scene too heavy to search at once is too heavy to need slowing down. */
  timeline_next_event(timeline, 0, (int)frames_to_wait, &(Budget){SEARCH_WORK}, &event);
  const int frames = event != NO_FRAME ? event : timeline_known(timeline).end;
  timeline_free(timeline);
  if (frames <= 0) {
    return 1;
  }
  /* Below one frame a second, a run looks as if it had stopped. */
  return int_max(1, (int)round(fmin(frames_to_wait / frames, fps)));
}

int pace_of_moment(const Moment *moment) {
  return moment->look.slowdown > 0 ? moment->look.slowdown : pace_for_scene(*moment->scene);
}

int pace_next(int slowdown, int way) {
  if (way > 0) {
    return int_max(1, int_min(slowdown - 1, (int)round(slowdown / NOTCH_FACTOR)));
  }
  return int_min(SLOWEST_PACE, (int)round(slowdown * NOTCH_FACTOR));
}
