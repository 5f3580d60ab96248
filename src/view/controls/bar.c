/* This file lays out and draws the bar at the foot of the window. Lengths are in the bar's own
 * canvas units, unless a comment says otherwise. */
#include "view/controls/bar.h"

#include "base/number.h"

#include <math.h>

/* A window that is wider than BAR_WIDE_WINDOW has the wide margin at each side. */
#define BAR_WIDE_WINDOW 1200.0
#define BAR_WIDE_MARGIN 40.0
#define BAR_NARROW_MARGIN 16.0
#define BAR_TOP_PADDING 14.0
#define BAR_RULE_WIDTH 2.0
#define BAR_GROUP_GAP 12.0
#define BAR_ROW_GAP 6.0
#define BAR_ROW_HEIGHT (BUTTON_SIZE + KEY_NAME_HEIGHT + BAR_ROW_GAP)
/* A row may be too wide by this much, so that a rounding error does not start another. */
#define BAR_ROW_SLACK 0.5
#define BAR_SHORTEST_TIMELINE 190.0
/* The hint needs this width to say which slide of a lecture is shown. */
#define BAR_SLIDE_HINT_WIDTH 220.0

/* The bar has up to four groups of buttons, and the timeline. */
enum { MOST_GROUPS = 5 };

/* A Group is some buttons that stay together in one row. A group of no buttons is the timeline. */
typedef struct {
  int first, count; /* The group has `count` of the bar's buttons, from index `first` on. */
  double width;     /* The width is the least that the group needs, with the gap after it. */
} Group;

/* BarGroups lists a bar's groups from left to right, while the bar is laid out. */
typedef struct {
  Bar *bar;
  Group groups[MOST_GROUPS];
  int count;
} BarGroups;

static void collect_groups(BarGroups *all) {
  const Buttons *buttons = &all->bar->buttons;
  int next = 0;
  for (ButtonGroup kind = GROUP_LECTURE; kind <= GROUP_TOOLS; kind++) {
    /* The tools come last, with no gap after them. */
    Group group = {next, 0, kind == GROUP_TOOLS ? -BUTTON_GAP : BAR_GROUP_GAP};
    for (; next < buttons->count && buttons->items[next].group == kind; next++) {
      group.count++;
      group.width += button_width(&buttons->items[next]) + BUTTON_GAP;
    }
    if (kind == GROUP_TOOLS) {
      all->groups[all->count++] = (Group){group.first, 0, BAR_SHORTEST_TIMELINE + BAR_GROUP_GAP};
    }
    if (group.count > 0) {
      all->groups[all->count++] = group;
    }
  }
}

static double margin_of(const Bar *bar) {
  return bar->whole.w > BAR_WIDE_WINDOW ? BAR_WIDE_MARGIN : BAR_NARROW_MARGIN;
}

/* Lays out a row of groups with its top at `y`. The timeline takes the width that is left over. In
 * a row without the timeline, the buttons share that width. */
static void place_row(Bar *bar, const Group *groups, int count, double y) {
  double spare = bar->whole.w - 2 * margin_of(bar);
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
      bar->timeline = rect(x, y, BAR_SHORTEST_TIMELINE + spare - BUTTON_GAP, BUTTON_SIZE);
      x += BAR_SHORTEST_TIMELINE + spare;
    }
    x += BAR_GROUP_GAP;
  }
}

/* Lays out the groups in rows from `top` down, and returns how many rows that took. */
static int place_rows(const BarGroups *all, double top) {
  int rows = 0;
  for (int first = 0, end = 0; first < all->count; first = end) {
    double room = all->bar->whole.w - 2 * margin_of(all->bar) + BAR_ROW_SLACK;
    while (end < all->count && (all->groups[end].width <= room || end == first)) {
      room -= all->groups[end].width;
      end++;
    }
    place_row(all->bar, &all->groups[first], end - first, top + rows * BAR_ROW_HEIGHT);
    rows++;
  }
  return rows;
}

/* A finger needs a button of this size, in the pixels of an ordinary display. */
#define BAR_FINGER_SIZE 44.0
/* Buttons may shrink to this many such pixels, rather than take a second row from the picture. */
#define BAR_SMALL_FINGER_SIZE 30.0
/* In a window of this many device pixels, a canvas unit is one pixel. */
#define BAR_REFERENCE_WIDTH 1920.0
#define BAR_REFERENCE_HEIGHT 1080.0
/* The scale keeps the window at least this high, so that most of it is left for the picture. */
#define BAR_LEAST_WINDOW_FOR_ONE_ROW 600.0
#define BAR_LEAST_WINDOW_FOR_MORE_ROWS 1000.0
#define BAR_SMALLEST_SCALE 1e-3

/* Returns the bar's scale, in device pixels for each canvas unit. The bar grows with the picture
 * and stays large enough for a finger, as far as the window has room. */
static double choose_scale(const BarGroups *all, PixelSize size, double density) {
  double width = 2 * BAR_WIDE_MARGIN;
  double widest = 0;
  for (int i = 0; i < all->count; i++) {
    width += all->groups[i].width;
    widest = fmax(widest, all->groups[i].width + 2 * BAR_NARROW_MARGIN);
  }
  const double wanted =
      fmax(fmin(size.width / BAR_REFERENCE_WIDTH, size.height / BAR_REFERENCE_HEIGHT),
           BAR_FINGER_SIZE * density / BUTTON_SIZE);
  const double one_row = size.width / width;
  /* The bar shrinks to fit one row if a finger can still use it. Otherwise it wraps, and shrinks
   * only to keep its widest group whole. */
  const double scale = one_row >= BAR_SMALL_FINGER_SIZE * density / BUTTON_SIZE
                           ? fmin(wanted, one_row)
                           : fmin(wanted, size.width / widest);
  const double least_height =
      one_row >= scale ? BAR_LEAST_WINDOW_FOR_ONE_ROW : BAR_LEAST_WINDOW_FOR_MORE_ROWS;
  return fmax(BAR_SMALLEST_SCALE, fmin(scale, size.height / least_height));
}

Bar bar_of(Buttons buttons, PixelSize size, double density) {
  Bar bar = {0};
  for (int i = 0; i < buttons.count; i++) {
    if (!buttons.items[i].idle) {
      bar.buttons.items[bar.buttons.count++] = buttons.items[i];
    }
  }
  BarGroups all = {.bar = &bar};
  collect_groups(&all);
  bar.scale = choose_scale(&all, size, density);
  bar.whole = rect(0, 0, size.width / bar.scale, size.height / bar.scale);
  /* The first pass only counts the rows. The second lays them out at the foot of the window. */
  const double height = place_rows(&all, 0) * BAR_ROW_HEIGHT + BAR_TOP_PADDING;
  bar.area = rect(0, bar.whole.h - height, bar.whole.w, height);
  place_rows(&all, bar.area.y + BAR_TOP_PADDING);
  bar.hint = rect(bar.timeline.x, rect_end(bar.timeline, AXIS_Y), bar.timeline.w, KEY_NAME_HEIGHT);
  /* The "Changed" button takes its room from the timeline, so that nothing else moves when it
   * appears. */
  Button *last = &bar.buttons.items[bar.buttons.count - 1];
  if (last->group == GROUP_CHANGED) {
    last->box = rect_cut_right(&bar.timeline, last->width);
    rect_cut_right(&bar.timeline, BUTTON_GAP);
    /* The hint that says which slide is shown matters more than the name of this button's key. */
    const bool crowds =
        bar.buttons.items[0].group == GROUP_LECTURE && bar.timeline.w < BAR_SLIDE_HINT_WIDTH;
    if (crowds) {
      last->key_name = "";
    } else {
      bar.hint.w = bar.timeline.w;
    }
  }
  return bar;
}

/* Fewer speed buttons than this leave no room for the names of their keys. */
enum { BAR_SPEEDS_FOR_KEY_NAMES = 3 };

/* Draws the one line that names the keys of all `count` speed buttons, under their `row`. */
static void name_speed_keys(Canvas *canvas, Rect row, int count, double faded) {
  const Phrase text =
      count >= BAR_SPEEDS_FOR_KEY_NAMES ? phrase("Speed: ↑ ↓ or 1 to %d", count) : phrase("Speed");
  canvas_text_fit(canvas, rect(row.x, row.y + row.h, row.w, KEY_NAME_HEIGHT),
                  regular(SIZE_KEY_NAME,
                          colour_mix(canvas->theme->muted, canvas->theme->background, faded),
                          ALIGN_CENTRE),
                  text.text);
}

void bar_draw_buttons(Canvas *canvas, const Bar *bar, double faded) {
  Rect speed_row = {0};
  int speeds = 0;
  for (int i = 0; i < bar->buttons.count; i++) {
    const Button *button = &bar->buttons.items[i];
    if (button->group == GROUP_SPEEDS) {
      speed_row = speeds > 0 ? rect_union(speed_row, button->box) : button->box;
      speeds++;
    }
    /* The "Changed" button never fades, because it warns that the slide or scene was changed. */
    const double veil_opacity = button->group == GROUP_CHANGED ? 0 : faded;
    if (veil_opacity < 1) {
      button_draw(canvas, button);
    }
    if (veil_opacity > 0 && veil_opacity < 1) {
      Rect whole = rect_grown(button->box, BUTTON_GAP / 2);
      whole.h += KEY_NAME_HEIGHT;
      canvas_veil(canvas, whole, canvas->theme->background, veil_opacity);
    }
  }
  if (speeds > 0 && faded < 1) {
    name_speed_keys(canvas, speed_row, speeds, faded);
  }
  canvas_fill(canvas, rect(0, bar->area.y, bar->area.w, BAR_RULE_WIDTH),
              colour_mix(canvas->theme->border, canvas->theme->background, faded));
}

#define BAR_TRACK_HEIGHT 6.0
#define BAR_KNOB_RADIUS 13.0

/* Each frame has a tick across the track, unless ticks would be closer than BAR_CLOSEST_TICKS. */
#define BAR_CLOSEST_TICKS 9.0
#define BAR_TICK_WIDTH 2.0
#define BAR_TICK_OVERHANG 5.0

/* An event's mark is left out if it would be closer than BAR_CLOSEST_EVENTS to the one before. */
#define BAR_CLOSEST_EVENTS 8.0
#define BAR_EVENT_WIDTH 6.0
#define BAR_EVENT_HEIGHT 26.0

/* Returns the line along which the timeline's knob slides. */
static Rect track_of(const Bar *bar) {
  return rect_around(rect_centre(bar->timeline), fmax(1, bar->timeline.w - 2 * BAR_KNOB_RADIUS),
                     BAR_TRACK_HEIGHT);
}

static double x_of(Rect track, int last_frame, int frame) {
  return track.x + track.w * fmin(1, (double)frame / last_frame);
}

int bar_frame_at(const Bar *bar, int last_frame, double x) {
  const Rect track = track_of(bar);
  return (int)lround(number_clamp((x - track.x) / track.w, 0, 1) * last_frame);
}

/* Marks the events on the timeline. A hit's mark stands above the track and tunneling's hangs below
 * it, so that they differ in more than colour. Events after `frame` all look alike, so that the
 * class can vote on them. */
static void draw_events(Canvas *canvas, Rect track, int frame, int last_frame, Events events) {
  const Theme *theme = canvas->theme;
  /* In each lane, the next mark may stand at this x or beyond. Tunneling has lane 1 to itself. */
  double next_free[] = {0, 0};
  for (const Event *event = events.items; event < events.items + events.count; event++) {
    const bool is_past = event->frame <= frame;
    const bool tunnel = is_past && event->kind == EVENT_TUNNEL;
    const double x = x_of(track, last_frame, event->frame);
    const int lane = tunnel ? 1 : 0;
    if (x < next_free[lane]) {
      continue;
    }
    next_free[lane] = x + BAR_CLOSEST_EVENTS;
    if (is_past) {
      canvas_fill(canvas,
                  rect(x - BAR_EVENT_WIDTH / 2, track.y + (tunnel ? track.h : -BAR_EVENT_HEIGHT),
                       BAR_EVENT_WIDTH, BAR_EVENT_HEIGHT),
                  tunnel ? theme->danger : theme->depth);
    } else {
      canvas_fill(canvas,
                  rect(x - BAR_EVENT_WIDTH / 2, track.y - BAR_EVENT_HEIGHT / 2, BAR_EVENT_WIDTH,
                       BAR_EVENT_HEIGHT + track.h),
                  theme->muted);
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
  const bool has_ticks = frame > 0 && track.w / last_frame >= BAR_CLOSEST_TICKS;
  for (int tick = 0; tick <= last_frame && has_ticks; tick++) {
    canvas_fill(canvas,
                rect(x_of(track, last_frame, tick) - BAR_TICK_WIDTH / 2,
                     track.y - BAR_TICK_OVERHANG, BAR_TICK_WIDTH,
                     BAR_TRACK_HEIGHT + 2 * BAR_TICK_OVERHANG),
                theme->muted);
  }
  if (events.count > 0) {
    draw_events(canvas, track, frame, last_frame, events);
  }
  const double x = x_of(track, last_frame, frame);
  canvas_fill(canvas, rect(track.x, track.y, x - track.x, track.h), theme->text);
  canvas_dot(canvas, vec(x, rect_centre(track).y), BAR_KNOB_RADIUS, theme->text);
}

enum { SIZE_BAR_HINT = 23, SIZE_BAR_MESSAGE = 26 };

void bar_draw_hint(Canvas *canvas, const Bar *bar, const char *hint) {
  canvas_text_fit(canvas, bar->hint, regular(SIZE_BAR_HINT, canvas->theme->muted, ALIGN_CENTRE),
                  hint);
}

/* A message's plate keeps these margins to the edges of the window. */
#define BAR_MESSAGE_SIDE_MARGIN 34.0
#define BAR_MESSAGE_BOTTOM_MARGIN 1.0
/* A message's text keeps these paddings to the edges of its plate. */
#define BAR_MESSAGE_SIDE_PADDING 16.0
#define BAR_MESSAGE_VERTICAL_PADDING 1.0
#define BAR_MESSAGE_RADIUS 10.0
#define BAR_MESSAGE_LINE_HEIGHT 32.0
#define BAR_MESSAGE_EXTRA_HEIGHT 4.0 /* The plate is this much higher than its lines. */
#define BAR_MESSAGE_MOST_LINES 6.0
/* A message is taken to be this much wider than it measures, to allow for rounding. */
#define BAR_MESSAGE_SLACK 2.0
/* Wrapped lines are not full, so a message that wraps needs this many times its width. */
#define BAR_MESSAGE_WRAP_FACTOR 1.1

#define BAR_PROGRESS_HEIGHT 4.0
#define BAR_PROGRESS_INSET 10.0 /* The progress line keeps this far from the plate's sides. */
#define BAR_PROGRESS_RISE 5.0   /* The line's top lies this far above the plate's bottom. */

void bar_draw_message(Canvas *canvas, const Bar *bar, const char *message, bool is_error,
                      double progress) {
  const Theme *theme = canvas->theme;
  const TextStyle style = bold(SIZE_BAR_MESSAGE, theme->background, ALIGN_CENTRE);
  const double width = canvas_text_width(canvas, style, message) + BAR_MESSAGE_SLACK;
  const double room = bar->whole.w - 2 * (BAR_MESSAGE_SIDE_MARGIN + BAR_MESSAGE_SIDE_PADDING);
  const double lines =
      width <= room ? 1
                    : fmin(BAR_MESSAGE_MOST_LINES, ceil(width * BAR_MESSAGE_WRAP_FACTOR / room));
  const double height = BAR_MESSAGE_EXTRA_HEIGHT + BAR_MESSAGE_LINE_HEIGHT * lines;
  const Rect box = rect(BAR_MESSAGE_SIDE_MARGIN, bar->whole.h - BAR_MESSAGE_BOTTOM_MARGIN - height,
                        room + 2 * BAR_MESSAGE_SIDE_PADDING, height);
  canvas_plate(canvas, box, BAR_MESSAGE_RADIUS, is_error ? theme->danger : theme->text);
  canvas_text_fit(canvas,
                  rect(box.x + BAR_MESSAGE_SIDE_PADDING, box.y + BAR_MESSAGE_VERTICAL_PADDING, room,
                       box.h - 2 * BAR_MESSAGE_VERTICAL_PADDING),
                  style, message);
  canvas_fill(canvas,
              rect(box.x + BAR_PROGRESS_INSET, box.y + box.h - BAR_PROGRESS_RISE,
                   (box.w - 2 * BAR_PROGRESS_INSET) * progress, BAR_PROGRESS_HEIGHT),
              theme->trail);
}
