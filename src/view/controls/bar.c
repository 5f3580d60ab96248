/* Lays out and draws the foot of the window. */
#include "view/controls/bar.h"

#include "base/number.h"

#include <math.h>

#define WIDE_MARGIN 40.0
#define NARROW_MARGIN 16.0
#define GROUP_GAP 18.0
#define ROW_HEIGHT (BUTTON_SIZE + KEY_NAME_HEIGHT + 6)
#define SHORTEST_TIMELINE 190.0
#define SLIDE_HINT_WIDTH 220.0
/* In an ordinary display's pixels. A finger needs the first. Rather than take a second row from
 * the picture, a small window's buttons may shrink to the second. */
#define FINGER 44.0
#define SMALL_FINGER 30.0
#define KNOB 13.0
#define CLOSEST_TICKS 9.0

enum { MOST_GROUPS = 5 };

/* Buttons that stay together, or with none, the timeline. */
typedef struct {
  int first, count;
  double width;
} Group;

typedef struct {
  Bar *bar;
  Group groups[MOST_GROUPS];
  int count;
} Plan;

static void plan_groups(Plan *plan) {
  const Buttons *buttons = &plan->bar->buttons;
  int next = 0;
  for (ButtonGroup kind = GROUP_LECTURE; kind <= GROUP_TOOLS; kind++) {
    /* The tools come last, with no gap after them. */
    Group group = {next, 0, kind == GROUP_TOOLS ? -BUTTON_GAP : GROUP_GAP};
    for (; next < buttons->count && buttons->items[next].group == kind; next++) {
      group.count++;
      group.width += button_width(&buttons->items[next]) + BUTTON_GAP;
    }
    if (kind == GROUP_TOOLS) {
      plan->groups[plan->count++] = (Group){group.first, 0, SHORTEST_TIMELINE + GROUP_GAP};
    }
    if (group.count > 0) {
      plan->groups[plan->count++] = group;
    }
  }
}

static double margin_of(const Bar *bar) {
  return bar->page.w > 1200 ? WIDE_MARGIN : NARROW_MARGIN;
}

/* The timeline takes what is left over. In a row without it, the buttons do. */
static void place_row(Bar *bar, const Group *groups, int count, double y) {
  double spare = bar->page.w - 2 * margin_of(bar);
  int buttons = 0;
  bool has_timeline = false;
  for (int i = 0; i < count; i++) {
    spare -= groups[i].width;
    buttons += groups[i].count;
    has_timeline = has_timeline || groups[i].count == 0;
  }
  double x = margin_of(bar);
  for (const Group *group = groups; group < groups + count; group++) {
    for (Button *button = &bar->buttons.items[group->first];
         button < &bar->buttons.items[group->first + group->count]; button++) {
      button->box =
          rect(x, y, button_width(button) + (has_timeline ? 0 : spare / buttons), BUTTON_SIZE);
      x += button->box.w + BUTTON_GAP;
    }
    if (group->count == 0) {
      bar->timeline = rect(x, y, SHORTEST_TIMELINE + spare - BUTTON_GAP, BUTTON_SIZE);
      x += SHORTEST_TIMELINE + spare;
    }
    x += GROUP_GAP;
  }
}

/* Fills rows from the top down, and returns how many it took. */
static int place_rows(const Plan *plan, double top) {
  int rows = 0;
  for (int first = 0, end = 0; first < plan->count; first = end) {
    double room = plan->bar->page.w - 2 * margin_of(plan->bar) + 0.5;
    while (end < plan->count && (plan->groups[end].width <= room || end == first)) {
      room -= plan->groups[end++].width;
    }
    place_row(plan->bar, &plan->groups[first], end - first, top + rows++ * ROW_HEIGHT);
  }
  return rows;
}

static double choose_scale(const Plan *plan, PixelSize size, double density) {
  double width = 2 * WIDE_MARGIN;
  double widest = 0;
  for (int i = 0; i < plan->count; i++) {
    width += plan->groups[i].width;
    widest = fmax(widest, plan->groups[i].width + 2 * NARROW_MARGIN);
  }
  const double wanted =
      fmax(fmin(size.width / 1920.0, size.height / 1080.0), FINGER * density / BUTTON_SIZE);
  const double one_row = size.width / width;
  /* The last two limits keep the widest group whole, and most of the window for the picture. */
  const double scale = one_row >= SMALL_FINGER * density / BUTTON_SIZE
                           ? fmin(wanted, one_row)
                           : fmin(wanted, size.width / widest);
  return fmax(1e-3, fmin(scale, size.height / (one_row >= scale ? 600.0 : 1000.0)));
}

Bar bar_of(Buttons buttons, PixelSize size, double density) {
  Bar bar = {0};
  for (int i = 0; i < buttons.count; i++) {
    if (!buttons.items[i].idle) {
      bar.buttons.items[bar.buttons.count++] = buttons.items[i];
    }
  }
  Plan plan = {.bar = &bar};
  plan_groups(&plan);
  bar.scale = choose_scale(&plan, size, density);
  bar.page = rect(0, 0, size.width / bar.scale, size.height / bar.scale);
  const double height = place_rows(&plan, 0) * ROW_HEIGHT + 14;
  bar.area = rect(0, bar.page.h - height, bar.page.w, height);
  place_rows(&plan, bar.area.y + 14);
  bar.hint = rect(bar.timeline.x, rect_end(bar.timeline, AXIS_Y), bar.timeline.w, KEY_NAME_HEIGHT);
  /* It takes its room from the timeline, so that nothing else moves when it appears. */
  Button *last = &bar.buttons.items[bar.buttons.count - 1];
  if (last->group == GROUP_CHANGED) {
    last->box = rect_cut_right(&bar.timeline, last->width);
    rect_cut_right(&bar.timeline, BUTTON_GAP);
    /* Where the lecture stands matters more than the name of this button's key. */
    const bool crowds =
        bar.buttons.items[0].group == GROUP_LECTURE && bar.timeline.w < SLIDE_HINT_WIDTH;
    last->key_name = crowds ? "" : last->key_name;
    bar.hint.w = crowds ? bar.hint.w : bar.timeline.w;
  }
  return bar;
}

/* The speeds' buttons share one line that names their keys. */
static void name_speed_keys(Canvas *canvas, Rect row, int count, double faded) {
  const Phrase text = count > 2 ? phrase("Speed: ↑ ↓ or 1 to %d", count) : phrase("Speed");
  canvas_text_fit(canvas, rect(row.x, row.y + row.h, row.w, KEY_NAME_HEIGHT),
                  regular(SIZE_KEY_NAME,
                          colour_mix(canvas->theme->muted, canvas->theme->page, faded),
                          ALIGN_CENTRE),
                  text.text);
}

void bar_draw_buttons(Canvas *canvas, const Bar *bar, double faded) {
  Rect speed_row = {0};
  int speeds = 0;
  for (int i = 0; i < bar->buttons.count; i++) {
    const Button *button = &bar->buttons.items[i];
    if (button->group == GROUP_SPEEDS) {
      speed_row = speeds++ > 0 ? rect_union(speed_row, button->box) : button->box;
    }
    /* That a slide is changed must stay in sight. */
    const double opacity = button->group == GROUP_CHANGED ? 0 : faded;
    if (opacity < 1) {
      button_draw(canvas, button);
    }
    if (opacity > 0 && opacity < 1) {
      Rect whole = rect_grown(button->box, BUTTON_GAP / 2);
      whole.h += KEY_NAME_HEIGHT;
      canvas_veil(canvas, whole, canvas->theme->page, opacity);
    }
  }
  if (speeds > 0 && faded < 1) {
    name_speed_keys(canvas, speed_row, speeds, faded);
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

/* A hit is a mark above the track, tunneling one below it: they differ in more than colour. Events
 * that are still to come all look alike, so that the class can vote on them. */
static void draw_events(Canvas *canvas, Rect track, int frame, int last_frame, Events events) {
  const Theme *theme = canvas->theme;
  double next_free[] = {0, 0};
  for (const Event *event = events.items;
       event < events.items + events.count && event->frame <= last_frame; event++) {
    const bool is_past = event->frame <= frame;
    const bool tunnel = is_past && event->kind == EVENT_TUNNEL;
    const double x = x_of(track, last_frame, event->frame);
    if (x < next_free[tunnel]) {
      continue;
    }
    next_free[tunnel] = x + 8;
    if (is_past) {
      canvas_fill(canvas, rect(x - 3, track.y + (tunnel ? track.h : -26), 6, 26),
                  tunnel ? theme->danger : theme->depth);
    } else {
      canvas_fill(canvas, rect(x - 3, track.y - 13, 6, 26 + track.h), theme->muted);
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
    draw_events(canvas, track, frame, last_frame, events);
  }
  const double x = x_of(track, last_frame, frame);
  canvas_fill(canvas, rect(track.x, track.y, x - track.x, track.h), theme->text);
  canvas_dot(canvas, vec(x, rect_centre(track).y), KNOB, theme->text);
}

void bar_draw_hint(Canvas *canvas, const Bar *bar, const char *hint) {
  canvas_text_fit(canvas, bar->hint, regular(23, canvas->theme->muted, ALIGN_CENTRE), hint);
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
