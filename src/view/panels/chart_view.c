#include "view/panels/panels.h"

#include "view/prose/prose.h"
#include "view/stage/stage.h"

#include <math.h>

typedef struct {
  const PaneDrawing *drawing;
  const ChartData *chart;
  int pane;
  Rect box;
  double top_gap, gap_unit;
} Plot;

static Rect plot_box(const PaneLayout *layout) {
  const Rect stage = layout->stage;
  return rect(stage.x + 100, stage.y + 74, fmax(1, stage.w - 144), fmax(1, stage.h - 74 - 98));
}

double chart_view_speed_at(const PaneLayout *layout, const ChartData *chart, double x) {
  const Rect box = plot_box(layout);
  const double point = round((x - box.x) / box.w * chart->top_speed / chart->spacing);
  return number_clamp(point, 1, chart->count) * chart->spacing;
}

static double x_of(const Plot *plot, double speed) {
  return plot->box.x + plot->box.w * fmin(1, speed / plot->chart->top_speed);
}

static double y_of(const Plot *plot, double gap) {
  return plot->box.y + plot->box.h * (1 - gap / plot->top_gap);
}

/* Both panes get the same scale. */
static Plot plot_of(const PaneDrawing *drawing) {
  const ChartData *chart = drawing->snapshot->chart;
  double widest = 1;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    widest = fmax(widest, chart->current[pane].gap);
    for (int i = 0; i < chart->count; i++) {
      widest = fmax(widest, chart->points[i][pane].gap);
    }
  }
  widest = widest > 1 ? widest : fmax(1, chart->top_speed / 10);
  const Rect box = plot_box(drawing->layout);
  const double unit = chart_round_unit(widest / number_clamp(floor(box.h / 70), 1, 6));
  return (Plot){drawing, chart, drawing->layout->index, box, ceil(widest / unit - 1e-9) * unit,
                unit};
}

/* Gravity, a long frame, a limit on dt, another rate or int makes the move at the wall differ from
 * the speed. */
static bool speed_is_move(const PaneDrawing *drawing) {
  const Scene *scene = drawing->scene;
  return scene->bodies[0].gravity == 0 && scene->lag_count == 0 &&
         scene->numbers == NUMBERS_EXACT && drawing->pane->time.used == 1 / scene->fps;
}

/* The chart's speeds are at the common rate. */
static Phrase speed_unit(const PaneDrawing *drawing) {
  return drawing->pane->fps == drawing->scene->fps && !panes_differ_in_rate(drawing->scene)
             ? phrase("px/frame")
             : phrase("px/frame at %s fps", SHOWN(drawing->scene->fps));
}

static void draw_note(Canvas *canvas, Vec at, Align align, const char *text) {
  canvas_text_draw(canvas, at, regular(SIZE_NOTE, canvas->theme->muted, align), text);
}

static void draw_axes(const Plot *plot) {
  Canvas *canvas = plot->drawing->canvas;
  const Rect box = plot->box;
  for (int i = 0; i <= (int)lround(plot->top_gap / plot->gap_unit); i++) {
    const double y = y_of(plot, i * plot->gap_unit);
    canvas_line(canvas, vec(box.x, y), vec(box.x + box.w, y), pen(canvas->theme->border, 2));
    draw_note(canvas, vec(box.x - 16, y), ALIGN_RIGHT, SHOWN(i * plot->gap_unit));
  }
  const double unit = chart_round_unit(plot->chart->top_speed / 8);
  for (int i = 0; i * unit <= plot->chart->top_speed + EPSILON; i++) {
    draw_note(canvas, vec(x_of(plot, i * unit), box.y + box.h + 32), ALIGN_CENTRE, SHOWN(i * unit));
  }
  draw_note(canvas, vec(box.x - 76, box.y - 40), ALIGN_LEFT, "Gap, px");
  draw_note(canvas, vec(rect_centre(box).x, box.y + box.h + 70), ALIGN_CENTRE,
            phrase("%s, %s", speed_is_move(plot->drawing) ? "Speed" : "Starting speed",
                   speed_unit(plot->drawing).text)
                .text);
}

static void draw_legend(const Plot *plot) {
  const Theme *theme = plot->drawing->theme;
  bool tunnels = false;
  bool stuck = false;
  bool misses = false;
  for (int i = 0; i < plot->chart->count; i++) {
    const FirstEvent *point = &plot->chart->points[i][plot->pane];
    tunnels = tunnels || point->kind == EVENT_TUNNEL;
    stuck = stuck || point->stuck;
    misses = misses || point->kind == EVENT_NONE;
  }
  const Phrase legend = phrase("%s%s", tunnels ? "Shaded: tunnels" : "None tunnels",
                               stuck    ? ". Hatched: stuck inside"
                               : misses ? ". No dot: no hit"
                                        : "");
  canvas_text_draw(plot->drawing->canvas, vec(plot->box.x + plot->box.w, plot->box.y - 40),
                   bold(SIZE_NOTE, tunnels || stuck ? theme->danger : theme->good, ALIGN_RIGHT),
                   legend.text);
}

static void draw_bands(const Plot *plot) {
  const Theme *theme = plot->drawing->theme;
  const double half = plot->chart->spacing / 2;
  for (int i = 0; i < plot->chart->count; i++) {
    const FirstEvent *point = &plot->chart->points[i][plot->pane];
    const double left = x_of(plot, point->speed - half);
    while (point->stuck && i + 1 < plot->chart->count &&
           plot->chart->points[i + 1][plot->pane].stuck) {
      i++;
    }
    const double right = x_of(plot, plot->chart->points[i][plot->pane].speed + half);
    Rect band = rect(left, plot->box.y, right - left, plot->box.h);
    if (point->kind == EVENT_TUNNEL) {
      canvas_fill(plot->drawing->canvas, band, colour_mix(theme->stage, theme->danger, 0.22));
    } else if (point->stuck) {
      mark_overlap(plot->drawing, rect_cut_bottom(&band, 60));
    }
  }
}

static void draw_points(const Plot *plot) {
  Canvas *canvas = plot->drawing->canvas;
  const double radius = number_clamp(plot->box.w / plot->chart->count * 0.48, 3, 7);
  for (int i = 0; i < plot->chart->count; i++) {
    const FirstEvent *point = &plot->chart->points[i][plot->pane];
    const Vec top = vec(x_of(plot, point->speed), y_of(plot, point->gap));
    if (point->kind == EVENT_HIT && !point->stuck) {
      canvas_line(canvas, vec(top.x, y_of(plot, 0)), top, pen(canvas->theme->gap, 3));
      canvas_dot(canvas, top, radius, canvas->theme->gap);
    }
  }
}

/* The slowest run that tunnels, or else the slowest that hits a wall with a thickness. */
static const FirstEvent *threshold_event(const Plot *plot) {
  const FirstEvent *hit = NULL;
  for (int i = 0; i < plot->chart->count * PANE_COUNT; i++) {
    const FirstEvent *point = &plot->chart->points[i / PANE_COUNT][i % PANE_COUNT];
    if (point->kind == EVENT_TUNNEL && !point->cut_corner) {
      return point;
    }
    if (hit == NULL && point->kind == EVENT_HIT &&
        !scene_is_edge(plot->drawing->scene, point->wall)) {
      hit = point;
    }
  }
  return hit;
}

static void draw_threshold(const Plot *plot) {
  const PaneDrawing *drawing = plot->drawing;
  const FirstEvent *event = threshold_event(plot);
  if (event == NULL || !speed_is_move(drawing)) {
    return;
  }
  const double threshold = drawing->scene->bodies[0].rect.size[event->axis] +
                           scene_wall_rect(drawing->scene, event->wall).size[event->axis];
  if (threshold > plot->chart->top_speed) {
    return;
  }
  const double x = x_of(plot, threshold);
  canvas_line(drawing->canvas, vec(x, plot->box.y), vec(x, y_of(plot, 0)),
              dashed_pen(drawing->theme->text, 3));
  const Placement placement = {
      .at = {{vec(x - 6, plot->box.y + 6), vec(-1, 1)}, {vec(x + 6, plot->box.y + 6), vec(1, 1)}}};
  Labels labels = {.bounds = plot->box, .background = drawing->theme->stage};
  labels_add(&labels, phrase("box + wall = %s", SHOWN(threshold)).text,
             regular(SIZE_NOTE, drawing->theme->text, ALIGN_CENTRE), placement);
  labels_draw(&labels, drawing->canvas);
}

static void draw_current(const Plot *plot) {
  Canvas *canvas = plot->drawing->canvas;
  const FirstEvent *current = &plot->chart->current[plot->pane];
  const Vec at = vec(x_of(plot, current->speed), y_of(plot, current->gap));
  const Pen stem = pen(canvas->theme->text, 5);
  canvas_line(canvas, vec(at.x, y_of(plot, 0) + 10),
              current->kind == EVENT_TUNNEL || current->stuck ? vec(at.x, plot->box.y) : at, stem);
  if (current->kind == EVENT_HIT && !current->stuck) {
    canvas_dot(canvas, at, 13, canvas->theme->text);
  }
}

static Phrase summary(const FirstEvent *event) {
  switch (event->kind) {
  case EVENT_HIT:
    return event->stuck
               ? phrase("Stuck inside")
               : phrase("Depth %s px, gap %s px", LENGTH(event->depth), LENGTH(event->gap));
  case EVENT_TUNNEL: return phrase(event->cut_corner ? "Cut corner" : "Tunneled");
  default: return phrase("No hit");
  }
}

static Phrase summary_label(const PaneDrawing *drawing, const FirstEvent *event) {
  Phrase label = phrase("%s %s %s", speed_is_move(drawing) ? "At" : "From", SHOWN(event->speed),
                        speed_unit(drawing).text);
  if (event->kind != EVENT_NONE) {
    phrase_add(&label, ", at %s in frame %d", term_wall(drawing->scene, event->wall).text,
               event->frame);
  }
  return label;
}

static void draw_summary(const PaneDrawing *drawing, const FirstEvent *event) {
  Rect box = drawing->layout->detail;
  const Theme *theme = drawing->theme;
  mark_note(drawing, rect_cut_top(&box, box.h < 180 ? 42 : 84), ALIGN_LEFT,
            summary_label(drawing, event).text);
  const bool fails = event->kind == EVENT_TUNNEL || event->stuck;
  canvas_text_fit(drawing->canvas, box, bold(60, fails ? theme->danger : theme->text, ALIGN_LEFT),
                  summary(event).text);
}

Phrase chart_view_describe(const PaneDrawing *drawing) {
  const ChartData *chart = drawing->snapshot->chart;
  const int pane = drawing->layout->index;
  const FirstEvent *current = &chart->current[pane];
  const Phrase words =
      phrase("%s: %s.", summary_label(drawing, current).text, summary(current).text);
  for (int i = 0; i < chart->count; i++) {
    if (chart->points[i][pane].kind == EVENT_TUNNEL) {
      return phrase("%s The slowest speed in the chart that tunnels is %s.", words.text,
                    SHOWN(chart->points[i][pane].speed));
    }
  }
  return phrase("%s No speed in the chart tunnels.", words.text);
}

static void draw_miniature(const PaneDrawing *drawing) {
  canvas_panel(drawing->canvas, rect_grown(drawing->layout->field, 4), drawing->theme->stage,
               pen(drawing->theme->border, 2));
  const Rect clip = canvas_clip(drawing->canvas, drawing->layout->field);
  walls_draw(drawing);
  for (int i = 0; i < drawing->scene->body_count; i++) {
    canvas_fill(drawing->canvas, stage_body(drawing, drawing->scene->bodies[i].rect),
                theme_body_colour(drawing->theme, i));
  }
  canvas_unclip(drawing->canvas, clip);
}

void chart_view_draw(const PaneDrawing *drawing) {
  if (drawing->layout->field.w > 0) {
    draw_miniature(drawing);
  }
  if (drawing->snapshot->chart == NULL) {
    return;
  }
  const Plot plot = plot_of(drawing);
  draw_bands(&plot);
  draw_axes(&plot);
  draw_legend(&plot);
  draw_points(&plot);
  draw_threshold(&plot);
  draw_current(&plot);
  if (drawing->layout->detail.w > 0) {
    draw_summary(drawing, &plot.chart->current[plot.pane]);
  }
}
