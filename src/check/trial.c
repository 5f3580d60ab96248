#include "check/trial.h"

#include "base/number.h"
#include "formats/syntax/ini.h"
#include "formats/values.h"

#include <math.h>

double trial_number(double value) {
  return round(value * 100) / 100 + 0.0;
}

double space_between(Rect a, Rect b, Axis axis) {
  return fmax(b.pos[axis] - rect_end(a, axis), a.pos[axis] - rect_end(b, axis));
}

static bool is_in_quarters(Rect box, Axis axis) {
  return fmod(box.pos[axis], 0.25) == 0 && fmod(box.size[axis], 0.25) == 0;
}

bool surely_apart_on(Rect a, Rect b, Axis axis) {
  const double space = space_between(a, b, axis);
  return space >= CLEARLY_APART ||
         (space == 0 && is_in_quarters(a, axis) && is_in_quarters(b, axis));
}

bool trial_starts_free(const Trial *trial) {
  for (int i = 0; i < trial->wall_count; i++) {
    if (!surely_apart_on(trial->box, trial->walls[i], AXIS_X) &&
        !surely_apart_on(trial->box, trial->walls[i], AXIS_Y)) {
      return false;
    }
  }
  return true;
}

Rect trial_reach(const Trial *trial) {
  return rect_union(trial->box, rect_moved(trial->box, trial->move));
}

/* With room for a box that is thrown to the far side of a wall. */
static Rect camera_for(const Trial *trial) {
  Rect seen = rect_union(trial->box, rect_moved(trial->box, vec_times(trial->move, trial->frames)));
  for (int i = 0; i < trial->wall_count; i++) {
    seen = rect_union(seen, trial->walls[i]);
  }
  seen = rect_grown(seen, fmax(trial->box.w, trial->box.h) + 5);
  return rect(floor(seen.x), floor(seen.y), ceil(seen.w), ceil(seen.h));
}

void trial_write(const Trial *trial, const char *title, const char *caption, const char *left,
                 Text *text) {
  const Rect camera = camera_for(trial);
  text_addf(text, "[scene]\ntitle = %s\n", ini_quoted(label_of(title).text).text);
  text_addf(text, "caption = %s\n", ini_quoted(label_of(caption).text).text);
  text_addf(text,
            "size = %s, %s\nedges = open\nframes = %d\nleft = %s\nright = push\ncamera = %s\n",
            EXACT(fmax(rect_end(camera, AXIS_X), camera.w)),
            EXACT(fmax(rect_end(camera, AXIS_Y), camera.h)), trial->frames, left,
            value_rect_text(camera).text);
  text_addf(text, "\n[body box]\nrect = %s\nvelocity = %s, %s\n", value_rect_text(trial->box).text,
            EXACT(trial->move.x), EXACT(trial->move.y));
  for (int i = 0; i < trial->wall_count; i++) {
    text_addf(text, "%swall %d = %s\n", i == 0 ? "\n[walls]\n" : "", i + 1,
              value_rect_text(trial->walls[i]).text);
  }
}
