#include "view/controls.h"

#include "base/number.h"

#include <math.h>

enum { MOST_TICKS = 60 };

static void draw_button(Canvas *canvas, Rect box, int index, double speed, bool chosen) {
  const Theme *theme = canvas->theme;
  canvas_panel(canvas, box, chosen ? theme->text : theme->page,
               pen(chosen ? theme->text : theme->border, 2));
  box = rect_grown(box, -4);
  lettering_fit(canvas, rect_cut_top(&box, 39),
                bold(SIZE_SENTENCE, chosen ? theme->page : theme->text, ALIGN_CENTRE),
                SHOWN(speed));
  lettering_fit(canvas, box, regular(20, chosen ? theme->page : theme->muted, ALIGN_CENTRE),
                phrase("key %d", index + 1).text);
}

void controls_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         const char *hints) {
  const Colour muted = canvas->theme->muted;
  const Speeds speeds = scene_speeds(snapshot->scene);
  lettering_fit(canvas, layout->speed_label, regular(SIZE_NOTE, muted, ALIGN_LEFT), "Speed");
  for (int i = 0; i < speeds.count; i++) {
    draw_button(canvas, layout->speed_buttons[i], i, speeds.values[i],
                fabs(speeds.values[i] - snapshot->speed) < EPSILON);
  }
  lettering_fit(canvas, layout->hints, regular(SIZE_SMALL, muted, ALIGN_CENTRE), hints);
}

static double timeline_x(Rect bar, int last_frame, int frame) {
  return bar.x + bar.w * fmin(1, (double)frame / last_frame);
}

int controls_frame_at(const Layout *layout, int last_frame, double x) {
  const Rect bar = layout->timeline;
  return (int)lround(number_clamp((x - bar.x) / bar.w, 0, 1) * last_frame);
}

/* A hit is a mark above the bar, tunneling one below it: they differ in more than colour. */
static void draw_events(Canvas *canvas, Rect bar, const Controls *controls) {
  const double y = rect_centre(bar).y;
  double next_free[] = {0, 0};
  for (int i = 0; i < controls->events.count; i++) {
    const Event event = controls->events.items[i];
    const bool tunnel = event.kind == EVENT_TUNNEL;
    const double x = timeline_x(bar, controls->last_frame, event.frame);
    if (event.frame <= controls->last_frame && x >= next_free[tunnel]) {
      canvas_fill(canvas, rect(x - 3, tunnel ? y + 3 : y - 29, 6, 26),
                  tunnel ? canvas->theme->danger : canvas->theme->depth);
      next_free[tunnel] = x + 8;
    }
  }
}

static void draw_timeline(Canvas *canvas, Rect bar, int frame, const Controls *controls) {
  const Theme *theme = canvas->theme;
  const double y = rect_centre(bar).y;
  const int last = controls->last_frame;
  canvas_fill(canvas, rect(bar.x, y - 3, bar.w, 6), theme->border);
  if (last == 0) {
    return;
  }
  for (int tick = 0; tick <= last && last <= MOST_TICKS; tick++) {
    canvas_fill(canvas, rect(timeline_x(bar, last, tick) - 1, y - 8, 2, 16), theme->muted);
  }
  draw_events(canvas, bar, controls);
  const double x = timeline_x(bar, last, frame);
  canvas_fill(canvas, rect(bar.x, y - 3, x - bar.x, 6), theme->text);
  canvas_dot(canvas, vec(x, y), 13, theme->text);
}

void controls_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                          const Controls *controls) {
  draw_timeline(canvas, layout->timeline, snapshot->frame, controls);
  if (layout->frame_note.w > 0) {
    lettering_fit(canvas, layout->frame_note, regular(SIZE_NOTE, canvas->theme->muted, ALIGN_RIGHT),
                  controls->status);
  }
}

void controls_draw_message(Canvas *canvas, const Layout *layout, const Controls *controls) {
  if (controls->message == NULL) {
    return;
  }
  const Theme *theme = canvas->theme;
  const TextStyle style = bold(SIZE_NOTE, theme->page, ALIGN_CENTRE);
  const double width = lettering_width(canvas, style, controls->message) + 2;
  const double room = layout->hints.w - 40;
  const double height = 10 + 36 * (width <= room ? 1 : fmin(4, ceil(width * 1.1 / room)));
  const Rect box = rect(layout->hints.x, layout->page.h - 4 - height, layout->hints.w, height);
  canvas_plate(canvas, box, 10, controls->message_is_error ? theme->danger : theme->text);
  lettering_fit(canvas, rect(box.x + 20, box.y + 4, room, box.h - 8), style, controls->message);
  if (controls->progress >= 0) {
    canvas_fill(canvas, rect(box.x + 10, box.y + box.h - 7, (box.w - 20) * controls->progress, 5),
                theme->trail);
  }
}
