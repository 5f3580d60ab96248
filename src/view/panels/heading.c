#include "view/panels/panels.h"

#include "view/prose/prose.h"

#include <math.h>

void heading_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout) {
  const Theme *theme = canvas->theme;
  canvas_text_fit(canvas, layout->title, bold(layout->title_size, theme->text, ALIGN_LEFT),
                  snapshot->title.text);
  canvas_text_fit(canvas, layout->caption, regular(SIZE_SENTENCE, theme->text, ALIGN_LEFT),
                  snapshot->caption.text);
}

static Phrase duration_text(double seconds) {
  const bool exact_in_seconds = fabs(seconds * 100 - round(seconds * 100)) < 1e-9;
  return exact_in_seconds ? phrase("%s s", SHOWN(seconds)) : phrase("%s ms", SHOWN(seconds * 1000));
}

static bool is_limited(const PaneShot *pane) {
  return pane->time.used < pane->time.asked;
}

/* With one pane in sight, `left` and `right` are the same. Limits that differ are in their titles.
 */
static Phrase time_note(const PaneShot *left, const PaneShot *right, double move,
                        bool moves_differ) {
  const FrameTime time = left->time;
  const double limit = left->scene.max_dt == right->scene.max_dt ? left->scene.max_dt : 0;
  if (time.lagged || is_limited(left) || is_limited(right)) {
    const char *kind = !time.lagged                 ? ""
                       : time.asked > 1 / left->fps ? "long frame: "
                                                    : "short frame: ";
    const Phrase limited = phrase(", limited to %s", duration_text(limit).text);
    return phrase("%sdt %s%s", kind, duration_text(time.asked).text,
                  limit > 0 && is_limited(left) ? limited.text : "");
  }
  if (moves_differ) {
    return phrase("the step in each pane");
  }
  /* The limit may be why a long frame did no harm, so it is named in the frames after it too. */
  return left->scene.lag_count > 0 && limit > 0
             ? phrase("%s px/s, dt limited to %s", SHOWN(move * left->fps),
                      duration_text(limit).text)
             : phrase("%s px/s at %s fps", SHOWN(move * left->fps), SHOWN(left->fps));
}

/* Whose speed it is, where that does not go without saying: bodies may all start equally fast. */
static Phrase owner_note(const Snapshot *snapshot, int body, bool at_start) {
  const Scene *scene = snapshot->scene;
  bool shared = at_start || scene->body_count == 1;
  for (int i = 1; i < scene->body_count; i++) {
    shared = shared && vec_larger_component(snapshot->start_velocities[i]) == snapshot->speed;
  }
  return shared ? phrase("%s", "") : phrase("%s: ", term_name(scene->bodies[body].name.text).text);
}

/* The step of the frame shown. Once nothing moves, or where each pane has a step of its own under
 * its title, the speed that the run began with. */
SpeedWords heading_speed(const Snapshot *snapshot, int slowdown) {
  const PaneShot *left = &snapshot->panes[snapshot->look.panes == PANES_RIGHT];
  const PaneShot *right = &snapshot->panes[snapshot->look.panes != PANES_LEFT];
  /* A student's file that does not run makes no step. */
  left = left->failure != NULL ? right : left;
  right = right->failure != NULL ? left : right;
  const bool of_chart = snapshot->look.view == VIEW_CHART;
  const bool stopped = !of_chart && !snapshot->predict && snapshot->speed > 0 &&
                       left->move_length == 0 && right->move_length == 0;
  const bool two_clocks = left != right && snapshot_has_two_clocks(snapshot);
  const bool of_run = of_chart || stopped || two_clocks;
  const double fps = snapshot->scene->fps;
  const double own_speed = snapshot->speed * (fps / left->fps);
  const double first = two_clocks ? own_speed
                       : of_run   ? pane_move_for(left, own_speed)
                                  : left->move_length;
  const bool differ = !of_run && !string_equal(LENGTH(first), LENGTH(right->move_length));
  const Phrase speed = left->fps != right->fps ? phrase("%s px/s", SHOWN(snapshot->speed * fps))
                       : differ ? phrase("%s and %s px", LENGTH(first), LENGTH(right->move_length))
                                : phrase("%s px/frame", LENGTH(first));
  const bool lagged = left->time.lagged && !stopped;
  const bool one_body = of_run || left->focus == right->focus;
  Phrase note =
      one_body ? owner_note(snapshot, of_run ? 0 : left->focus, of_run) : phrase("%s", "");
  phrase_add(&note, "%s",
             stopped || (two_clocks && !lagged) ? "speed at the start"
                                                : time_note(left, right, first, differ).text);
  if (slowdown > 1 && left->time.used == 1 / left->fps && !is_limited(right)) {
    phrase_add(&note, ", slow motion 1/%d", slowdown);
  }
  return (SpeedWords){speed, note, stopped, lagged, lagged && !two_clocks};
}

void heading_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown) {
  const Theme *theme = canvas->theme;
  const SpeedWords words = heading_speed(snapshot, slowdown);
  const Colour ink = words.stopped ? theme->muted : words.alarms ? theme->danger : theme->text;
  canvas_text_fit(canvas, layout->speed, bold(layout->speed_size, ink, ALIGN_RIGHT),
                  words.speed.text);
  if (layout->speed_note.w > 0) {
    canvas_text_fit(canvas, layout->speed_note,
                    regular(SIZE_NOTE, words.lagged ? theme->danger : theme->muted, ALIGN_RIGHT),
                    words.note.text);
  }
  if (snapshot->look.view == VIEW_CHART) {
    return;
  }
  /* Past 9999 there is no room for the word at this size. */
  const Phrase frame = phrase(snapshot->frame < 10000 ? "Frame %d" : "# %d", snapshot->frame);
  canvas_text_fit(canvas, layout->frame, bold(layout->speed_size, theme->text, ALIGN_RIGHT),
                  frame.text);
}
