/* The heading is the top of a picture: the title and caption, the speed and the frame number. */
#include "view/panels/panels.h"

#include "view/prose/prose.h"

#include <math.h>

/* From this frame number on, there is no room for the word "Frame" before it. */
enum { HEADING_LONG_FRAME_NUMBER = 10000 };

void heading_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout) {
  const Theme *theme = canvas->theme;
  canvas_text_fit(canvas, layout->title, bold(layout->title_size, theme->text, ALIGN_LEFT),
                  snapshot->title.text);
  canvas_text_fit(canvas, layout->caption, regular(SIZE_SENTENCE, theme->text, ALIGN_LEFT),
                  snapshot->caption.text);
}

/* Returns "0.25 s" if two decimals give the duration exactly, and else milliseconds: "16.67 ms". */
static Phrase duration_text(double seconds) {
  const double hundredths = seconds * 100;
  const double rounding_error = 1e-9;
  const bool exact_in_seconds = fabs(hundredths - round(hundredths)) < rounding_error;
  return exact_in_seconds ? phrase("%s s", SHOWN(seconds)) : phrase("%s ms", SHOWN(seconds * 1000));
}

/* Returns whether max_dt has shortened the pane's frame. */
static bool is_limited(const PaneShot *pane) {
  return pane->time.used < pane->time.asked;
}

/* Returns the words that go before the dt of a frame that the scene makes longer or shorter. */
static const char *lag_words(const PaneShot *pane) {
  if (!pane->time.lagged) {
    return "";
  }
  return pane->time.asked > 1 / pane->fps ? "long frame: " : "short frame: ";
}

/* Returns the note under the speed, such as "1800 px/s at 60 fps" or "long frame: dt 0.25 s". If
 * only one pane is shown, `left` and `right` are the same. A limit on dt is named only if both
 * panes have the same one, since otherwise their titles name it. */
static Phrase time_note(const PaneShot *left, const PaneShot *right, double move,
                        bool moves_differ) {
  const FrameTime time = left->time;
  const double limit = left->scene.max_dt == right->scene.max_dt ? left->scene.max_dt : 0;
  if (time.lagged || is_limited(left) || is_limited(right)) {
    const Phrase limited = phrase(", limited to %s", duration_text(limit).text);
    return phrase("%sdt %s%s", lag_words(left), duration_text(time.asked).text,
                  limit > 0 && is_limited(left) ? limited.text : "");
  }
  if (moves_differ) {
    return phrase("the step in each pane");
  }
  /* The limit may be why a long frame did no harm, so it is named in the frames after it too. */
  return left->scene.lag_count > 0 && limit > 0
             ? phrase("%s px/s, dt limited to %s", VISIBLE(move * left->fps),
                      duration_text(limit).text)
             : phrase("%s px/s at %s fps", VISIBLE(move * left->fps), SHOWN(left->fps));
}

/* Returns the name of the body whose speed is shown, as in "ball: ". Returns "" if the scene has
 * only one body, or if the speed is the starting one and all bodies start equally fast. */
static Phrase owner_note(const Snapshot *snapshot, int body, bool at_start) {
  const Scene *scene = snapshot->scene;
  bool shared = at_start || scene->body_count == 1;
  for (int i = 1; i < scene->body_count; i++) {
    shared = shared && vec_larger_component(snapshot->start_velocities[i]) == snapshot->speed;
  }
  return shared ? phrase("%s", "") : phrase("%s: ", term_name(scene->bodies[body].name.text).text);
}

/* Returns the move of the `left` pane that the heading shows. With `at_start`, that is the move of
 * `start_speed`, which is in the unit of snapshot->speed. With `two_clocks`, it is that speed
 * itself, in that pane's frames. */
static double shown_move(const Snapshot *snapshot, const PaneShot *left, double start_speed,
                         bool at_start, bool two_clocks) {
  if (!at_start) {
    return left->move_length;
  }
  const double own_speed = start_speed * (snapshot->scene->fps / left->fps);
  return two_clocks ? own_speed : pane_move_for(left, own_speed);
}

SpeedWords heading_speed(const Snapshot *snapshot, int slowdown) {
  const PaneShot *left = &snapshot->panes[snapshot->look.panes == PANES_RIGHT ? 1 : 0];
  const PaneShot *right = &snapshot->panes[snapshot->look.panes == PANES_LEFT ? 0 : 1];
  /* A student's file that does not run makes no move, so the other pane stands in for it. */
  if (left->failure != NULL) {
    left = right;
  } else if (right->failure != NULL) {
    right = left;
  }
  const bool of_chart = snapshot->look.view == VIEW_CHART;
  const bool stopped = !of_chart && !snapshot->predict && snapshot->speed > 0 &&
                       left->move_length == 0 && right->move_length == 0;
  /* Panes with two clocks make different moves of one velocity. Each shows its own under its
   * title. */
  const bool two_clocks = left != right && snapshot_panes_differ_in_move(snapshot);
  const bool at_start = of_chart || stopped || two_clocks;
  /* A starting speed is the first body's, unless both panes tell of the moves of another. */
  const int starter = !of_chart && !stopped && left->focus == right->focus ? left->focus : 0;
  const double start_speed =
      starter == 0 ? snapshot->speed : vec_larger_component(snapshot->start_velocities[starter]);
  const double first = shown_move(snapshot, left, start_speed, at_start, two_clocks);
  const bool differ = !at_start && !string_equal(LENGTH(first), LENGTH(right->move_length));
  Phrase speed;
  if (left->fps != right->fps) {
    speed = phrase("%s px/s", VISIBLE(start_speed * snapshot->scene->fps));
  } else if (differ) {
    speed = phrase("%s and %s px", LENGTH(first), LENGTH(right->move_length));
  } else {
    speed = phrase("%s px/frame%s", LENGTH(first), at_start ? "" : term_move_axis(left));
  }
  const bool lagged = left->time.lagged && !stopped;
  Phrase note = {0};
  if (at_start) {
    note = owner_note(snapshot, starter, true);
  } else if (left->focus == right->focus) {
    note = owner_note(snapshot, left->focus, false);
  }
  if (stopped || (two_clocks && !lagged)) {
    phrase_add(&note, "speed at the start");
  } else {
    phrase_add(&note, "%s", time_note(left, right, first, differ).text);
  }
  if (snapshot->look.hidden & HIDE_RATE) {
    note = (Phrase){0};
  }
  if (slowdown > 1 && left->time.used == 1 / left->fps && !is_limited(right)) {
    phrase_add(&note, "%sslow motion 1/%d", note.text[0] != '\0' ? ", " : "", slowdown);
  }
  return (SpeedWords){speed, note, stopped, lagged, lagged && !two_clocks};
}

void heading_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown) {
  const Theme *theme = canvas->theme;
  const SpeedWords words = heading_speed(snapshot, slowdown);
  Colour ink = theme->text;
  if (words.stopped) {
    ink = theme->muted;
  } else if (words.is_warning) {
    ink = theme->danger;
  }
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
  const Phrase frame =
      phrase(snapshot->frame < HEADING_LONG_FRAME_NUMBER ? "Frame %d" : "# %d", snapshot->frame);
  canvas_text_fit(canvas, layout->frame, bold(layout->speed_size, theme->text, ALIGN_RIGHT),
                  frame.text);
}
