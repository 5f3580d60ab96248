#include "view/controls/bar.h"

#include "base/number.h"

#include <math.h>

#define KNOB 13.0
#define CLOSEST_TICKS 9.0

static void name_speed_keys(Canvas *canvas, const Bar *bar, double faded) {
  const Button *first = &bar->buttons[bar->first_speed];
  Rect box = rect_union(first->box, first[bar->speed_count - 1].box);
  box = rect(box.x, box.y + box.h, box.w, KEY_NAME_HEIGHT);
  const Phrase text =
      bar->speed_count > 2 ? phrase("Speed: ↑ ↓ or 1 to %d", bar->speed_count) : phrase("Speed");
  canvas_text_fit(canvas, box,
                  regular(SIZE_KEY_NAME,
                          colour_mix(canvas->theme->muted, canvas->theme->page, faded),
                          ALIGN_CENTRE),
                  text.text);
}

void bar_draw_buttons(Canvas *canvas, const Bar *bar, double faded) {
  for (const Button *button = bar->buttons; button < bar->buttons + bar->count; button++) {
    /* That a slide is changed must stay in sight. */
    const double opacity = string_equal(button->key, "X") ? 0 : faded;
    if (opacity < 1) {
      button_draw(canvas, button);
    }
    if (opacity > 0 && opacity < 1) {
      Rect whole = rect_grown(button->box, BUTTON_GAP / 2);
      whole.h += KEY_NAME_HEIGHT;
      canvas_veil(canvas, whole, canvas->theme->page, opacity);
    }
  }
  if (bar->speed_count > 0 && faded < 1) {
    name_speed_keys(canvas, bar, faded);
  }
  canvas_fill(canvas, rect(0, bar->area.y, bar->area.w, 2),
              colour_mix(canvas->theme->border, canvas->theme->page, faded));
}

static Rect track_of(const Bar *bar) {
  return rect_around(rect_centre(bar->timeline), fmax(1, bar->timeline.w - 2 * KNOB), 6);
}

static double x_of(Rect track, int last_frame, int frame) {
  return track.x + track.w * fmin(1, (double)frame / last_frame);
}

int bar_frame_at(const Bar *bar, int last_frame, double x) {
  const Rect track = track_of(bar);
  return (int)lround(number_clamp((x - track.x) / track.w, 0, 1) * last_frame);
}

/* A hit is a mark above the track, tunneling one below it: they differ in more than colour. */
static void draw_events(Canvas *canvas, Rect track, int last_frame, Events events) {
  double next_free[] = {0, 0};
  for (const Event *event = events.items;
       event < events.items + events.count && event->frame <= last_frame; event++) {
    const bool tunnel = event->kind == EVENT_TUNNEL;
    const double x = x_of(track, last_frame, event->frame);
    if (x >= next_free[tunnel]) {
      canvas_fill(canvas, rect(x - 3, track.y + (tunnel ? track.h : -26), 6, 26),
                  tunnel ? canvas->theme->danger : canvas->theme->depth);
      next_free[tunnel] = x + 8;
    }
  }
}

void bar_draw_timeline(Canvas *canvas, const Bar *bar, int frame, int last_frame, Events events) {
  const Theme *theme = canvas->theme;
  const Rect track = track_of(bar);
  canvas_fill(canvas, track, theme->border);
  if (last_frame == 0) {
    return;
  }
  for (int tick = 0; tick <= last_frame && track.w / last_frame >= CLOSEST_TICKS; tick++) {
    canvas_fill(canvas, rect(x_of(track, last_frame, tick) - 1, track.y - 5, 2, 16), theme->muted);
  }
  if (events.count > 0) {
    draw_events(canvas, track, last_frame, events);
  }
  const double x = x_of(track, last_frame, frame);
  canvas_fill(canvas, rect(track.x, track.y, x - track.x, track.h), theme->text);
  canvas_dot(canvas, vec(x, rect_centre(track).y), KNOB, theme->text);
}

void bar_draw_hint(Canvas *canvas, const Bar *bar, const char *hint) {
  const Rect box = bar->timeline;
  canvas_text_fit(canvas, rect(box.x, box.y + box.h, box.w, KEY_NAME_HEIGHT),
                  regular(23, canvas->theme->muted, ALIGN_CENTRE), hint);
}

void bar_draw_message(Canvas *canvas, const Bar *bar, const char *message, bool is_error,
                      double progress) {
  const Theme *theme = canvas->theme;
  const TextStyle style = bold(26, theme->page, ALIGN_CENTRE);
  const double width = canvas_text_width(canvas, style, message) + 2;
  const double room = bar->page.w - 100;
  const double height = 4 + 32 * (width <= room ? 1 : fmin(6, ceil(width * 1.1 / room)));
  const Rect box = rect(34, bar->page.h - 1 - height, room + 32, height);
  canvas_plate(canvas, box, 10, is_error ? theme->danger : theme->text);
  canvas_text_fit(canvas, rect(box.x + 16, box.y + 1, room, box.h - 2), style, message);
  canvas_fill(canvas, rect(box.x + 10, box.y + box.h - 5, (box.w - 20) * progress, 4),
              theme->trail);
}

void caret_draw(Canvas *canvas, Rect box, double size, const char *title) {
  const double width = canvas_text_width(canvas, bold(size, 0, ALIGN_LEFT), title);
  const Vec at = vec(box.x + fmin(width + 28, box.w + 10), rect_centre(box).y);
  if (box.w > 0) {
    canvas_triangle(canvas, vec(at.x, at.y + 9), vec(at.x, at.y - 6), 22, canvas->theme->muted);
  }
}
