#include "view/heading.h"

#include "view/wording.h"

#include <math.h>

void heading_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout) {
  const Theme *theme = canvas->theme;
  lettering_fit(canvas, layout->title, bold(SIZE_HEADING, theme->text, ALIGN_LEFT),
                snapshot->title.text);
  lettering_fit(canvas, layout->caption, regular(SIZE_SENTENCE, theme->muted, ALIGN_LEFT),
                snapshot->caption.text);
}

static Phrase duration_text(double seconds) {
  const bool exact_in_seconds = fabs(seconds * 100 - round(seconds * 100)) < 1e-9;
  return exact_in_seconds ? phrase("%s s", SHOWN(seconds)) : phrase("%s ms", SHOWN(seconds * 1000));
}

static Phrase time_note(const Snapshot *snapshot, double step, bool steps_differ) {
  const FrameTime time = snapshot->time;
  const bool limited = time.used < time.asked;
  if (time.lagged || limited) {
    const char *kind = !time.lagged                     ? ""
                       : time.asked > 1 / snapshot->fps ? "long frame: "
                                                        : "short frame: ";
    Phrase note = phrase("%sdt %s", kind, duration_text(time.asked).text);
    if (limited) {
      phrase_add(&note, ", limited to %s", duration_text(time.used).text);
    }
    return note;
  }
  return steps_differ
             ? phrase("left | right, at %s fps", SHOWN(snapshot->fps))
             : phrase("%s px/s at %s fps", SHOWN(step * snapshot->fps), SHOWN(snapshot->fps));
}

static void draw_step(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                      int slowdown) {
  const Theme *theme = canvas->theme;
  const bool of_chart = snapshot->look.view == VIEW_CHART;
  const double first = of_chart ? snapshot->speed : snapshot->panes[layout->panes[0].index].step;
  const double last = of_chart || layout->pane_count == 1 ? first : snapshot->panes[1].step;
  const bool differ = !string_equal(LENGTH(first), LENGTH(last));
  const Phrase step = differ ? phrase("%s | %s px/frame", LENGTH(first), LENGTH(last))
                             : phrase("%s px/frame", LENGTH(first));
  const bool lagged = snapshot->time.lagged;
  lettering_fit(canvas, layout->step,
                bold(SIZE_HEADING, lagged ? theme->danger : theme->text, ALIGN_RIGHT), step.text);
  Phrase note = time_note(snapshot, first, differ);
  if (slowdown > 1 && snapshot->time.used == 1 / snapshot->fps) {
    phrase_add(&note, ", slow motion 1/%d", slowdown);
  }
  lettering_fit(canvas, layout->step_note,
                regular(SIZE_NOTE, lagged ? theme->danger : theme->muted, ALIGN_RIGHT), note.text);
}

void heading_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown) {
  draw_step(canvas, snapshot, layout, slowdown);
  if (snapshot->look.view == VIEW_CHART) {
    return;
  }
  /* Past 9999 the word gives way, so that the number keeps its size. */
  const Phrase frame = phrase(snapshot->frame < 10000 ? "Frame %d" : "# %d", snapshot->frame);
  lettering_fit(canvas, layout->frame, bold(SIZE_HEADING, canvas->theme->text, ALIGN_RIGHT),
                frame.text);
}
