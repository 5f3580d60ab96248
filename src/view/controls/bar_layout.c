/* Which buttons the bar has, and where they go. */
#include "base/number.h"
#include "view/controls/bar.h"

#include <math.h>
#include <stdio.h>

#define WIDE_MARGIN 40.0
#define NARROW_MARGIN 16.0
#define GROUP_GAP 18.0
#define ROW_HEIGHT (BUTTON_SIZE + KEY_NAME_HEIGHT + 6)
#define SHORTEST_TIMELINE 190.0
#define CHANGED_WIDTH 124.0
/* In an ordinary display's pixels. A finger needs the first. Rather than take a second row from
 * the picture, a small window's buttons may shrink to the second. */
#define FINGER 44.0
#define SMALL_FINGER 30.0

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

static void begin_group(Plan *plan, double width) {
  plan->groups[plan->count++] = (Group){plan->bar->count, 0, width + GROUP_GAP};
}

static void add(Plan *plan, Button button, double width) {
  button.box = rect(0, 0, width, BUTTON_SIZE);
  plan->bar->buttons[plan->bar->count++] = button;
  plan->groups[plan->count - 1].count++;
  plan->groups[plan->count - 1].width += width + BUTTON_GAP;
}

static void add_transport(Plan *plan, const Snapshot *snapshot, const BarState *state) {
  const bool inside = snapshot->look.view == VIEW_CODE || snapshot->step_number > 0;
  const double width = inside ? 80 : BUTTON_SIZE;
  begin_group(plan, 0);
  add(plan, (Button){"R", "R", .icon = ICON_RESTART}, BUTTON_SIZE);
  add(plan,
      (Button){inside ? "Shift+Left" : "Frame back", inside ? "Shift ←" : "←", .icon = ICON_BACK},
      width);
  add(plan, (Button){"Space", "Space", .icon = state->playing ? ICON_PAUSE : ICON_PLAY},
      BUTTON_SIZE);
  add(plan,
      (Button){inside ? "Shift+Right" : "Frame on", inside ? "Shift →" : "→", .icon = ICON_ON},
      width);
}

static void add_speeds(Plan *plan, const Snapshot *snapshot) {
  static const char *const keys[MAX_SPEEDS] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};

  const Speeds speeds = scene_speeds(snapshot->scene);
  begin_group(plan, 0);
  plan->bar->first_speed = plan->bar->count;
  plan->bar->speed_count = speeds.count;
  for (int i = 0; i < speeds.count; i++) {
    Button button = {keys[i], "", .chosen = fabs(speeds.values[i] - snapshot->speed) < EPSILON};
    snprintf(button.label, sizeof button.label, "%.20s", SHOWN(speeds.values[i]));
    add(plan, button, BUTTON_SIZE);
  }
}

static void add_groups(Plan *plan, const Snapshot *snapshot, const BarState *state) {
  const bool has_run = snapshot->look.line_count == 0;
  const View view = snapshot->look.view;
  if (state->in_lecture) {
    begin_group(plan, 0);
    add(plan, (Button){"PageUp", "PgUp", .icon = ICON_UP}, BUTTON_SIZE);
    add(plan, (Button){"PageDown", "PgDn", .icon = ICON_DOWN}, BUTTON_SIZE);
  }
  if (has_run) {
    add_transport(plan, snapshot, state);
    add_speeds(plan, snapshot);
  }
  begin_group(plan, SHORTEST_TIMELINE);
  begin_group(plan, -GROUP_GAP - BUTTON_GAP);
  if (has_run) {
    add(plan, (Button){"C", "C", .label = "Code", .chosen = view == VIEW_CODE}, 80);
    add(plan, (Button){"V", "V", .label = "Chart", .chosen = view == VIEW_CHART}, 84);
    add(plan, (Button){"O", "O", .label = "Overlap", .chosen = view == VIEW_OVERLAP}, 114);
    add(plan, (Button){"P", "P", .label = "Predict", .chosen = state->predicting}, 106);
  } else {
    add(plan, (Button){"J", "J", .label = "Slides"}, 96);
  }
  add(plan, (Button){"S", "S", .label = "Save"}, 78);
  add(plan, (Button){"H", "H", .label = "?"}, BUTTON_SIZE);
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
    for (Button *button = &bar->buttons[group->first];
         button < &bar->buttons[group->first + group->count]; button++) {
      button->box = rect(x, y, button->box.w + (has_timeline ? 0 : spare / buttons), BUTTON_SIZE);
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

Bar bar_of(const Snapshot *snapshot, const BarState *state, PixelSize size, double density) {
  Bar bar = {0};
  Plan plan = {.bar = &bar};
  add_groups(&plan, snapshot, state);
  bar.scale = choose_scale(&plan, size, density);
  bar.page = rect(0, 0, size.width / bar.scale, size.height / bar.scale);
  Bar trial = bar;
  plan.bar = &trial;
  const double height = place_rows(&plan, 0) * ROW_HEIGHT + 14;
  plan.bar = &bar;
  bar.area = rect(0, bar.page.h - height, bar.page.w, height);
  place_rows(&plan, bar.area.y + 14);
  /* It takes its room from the timeline, so that nothing else moves when it appears. */
  if (state->changed) {
    bar.buttons[bar.count++] = (Button){"X", "X puts back", .label = "Changed", .chosen = true,
                                        .box = rect_cut_right(&bar.timeline, CHANGED_WIDTH)};
    rect_cut_right(&bar.timeline, BUTTON_GAP);
  }
  return bar;
}
