/* The chart view plots the gap that each speed leaves, and shades the speeds that tunnel. Lengths
 * are in canvas units, unless a comment says otherwise. */
#include "view/panels/panels.h"

#include "view/prose/prose.h"
#include "view/stage/stage.h"

#include <math.h>

/* These margins lie between the edges of the stage and the plot, and hold the axes' text. */
#define CHART_LEFT_MARGIN 100.0
#define CHART_RIGHT_MARGIN 44.0
#define CHART_TOP_MARGIN 74.0
#define CHART_BOTTOM_MARGIN 98.0

/* Each offset says how far outside the plot a text is anchored. */
#define CHART_GAP_NUMBER_OFFSET 16.0
#define CHART_GAP_TITLE_OFFSET 76.0
#define CHART_SPEED_NUMBER_OFFSET 32.0
#define CHART_SPEED_TITLE_OFFSET 70.0
#define CHART_LEGEND_OFFSET 40.0

#define CHART_GRID_WIDTH 2.0
#define CHART_CLOSEST_GRID_LINES 70.0
enum { CHART_MOST_GAP_INTERVALS = 6, CHART_MOST_SPEED_INTERVALS = 8 };

/* If no gap is over 1 px, the gap axis is sized for the top speed divided by this number. */
#define CHART_SPEED_PER_GAP 10.0
/* A gap that is only a rounding error above a grid line must not add another line. */
#define CHART_ROUNDING_SLACK 1e-9

/* A Plot is the area between one pane's axes, with its scale. */
typedef struct {
  const PaneDrawing *drawing;
  const ChartData *chart;
  int pane; /* `pane` is an index into the snapshot's panes. */
  Rect box;
  double top_gap;  /* The gap axis ends at this gap, in world px. */
  double gap_unit; /* The grid lines are this many world px apart. */
} Plot;

static Rect plot_box(const PaneLayout *layout) {
  const Rect stage = layout->stage;
  return rect(stage.x + CHART_LEFT_MARGIN, stage.y + CHART_TOP_MARGIN,
              fmax(1, stage.w - (CHART_LEFT_MARGIN + CHART_RIGHT_MARGIN)),
              fmax(1, stage.h - CHART_TOP_MARGIN - CHART_BOTTOM_MARGIN));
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

/* Returns the pane's plot. Its gap axis covers the gaps of both panes, so that they share a
 * scale. */
static Plot plot_of(const PaneDrawing *drawing) {
  const ChartData *chart = drawing->snapshot->chart;
  double widest = 1;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    widest = fmax(widest, chart->current[pane].gap);
    for (int i = 0; i < chart->count; i++) {
      widest = fmax(widest, chart->points[i][pane].gap);
    }
  }
  if (widest <= 1) {
    widest = fmax(1, chart->top_speed / CHART_SPEED_PER_GAP);
  }
  const Rect box = plot_box(drawing->layout);
  const double intervals =
      number_clamp(floor(box.h / CHART_CLOSEST_GRID_LINES), 1, CHART_MOST_GAP_INTERVALS);
  const double unit = chart_round_unit(widest / intervals);
  return (Plot){drawing,
                chart,
                drawing->layout->index,
                box,
                ceil(widest / unit - CHART_ROUNDING_SLACK) * unit,
                unit};
}

/* Returns whether the move at the wall is as long as the starting speed. Gravity, a long frame, a
 * limit on dt, another frame rate or whole-pixel numbers can make the two differ. */
static bool speed_is_move(const PaneDrawing *drawing) {
  const Scene *scene = drawing->scene;
  return scene->bodies[0].gravity == 0 && scene->lag_count == 0 &&
         scene->numbers == NUMBERS_EXACT && drawing->pane->time.used == 1 / scene->fps;
}

/* Returns the unit of the speed axis. Its speeds are per frame at the scene's frame rate, so the
 * unit names that rate if a pane runs at another. */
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
    canvas_line(canvas, vec(box.x, y), vec(box.x + box.w, y),
                pen(canvas->theme->border, CHART_GRID_WIDTH));
    draw_note(canvas, vec(box.x - CHART_GAP_NUMBER_OFFSET, y), ALIGN_RIGHT,
              SHOWN(i * plot->gap_unit));
  }
  const double unit = chart_round_unit(plot->chart->top_speed / CHART_MOST_SPEED_INTERVALS);
  for (int i = 0; i * unit <= plot->chart->top_speed + EPSILON; i++) {
    draw_note(canvas, vec(x_of(plot, i * unit), box.y + box.h + CHART_SPEED_NUMBER_OFFSET),
              ALIGN_CENTRE, SHOWN(i * unit));
  }
  draw_note(canvas, vec(box.x - CHART_GAP_TITLE_OFFSET, box.y - CHART_LEGEND_OFFSET), ALIGN_LEFT,
            "Gap, px");
  draw_note(canvas, vec(rect_centre(box).x, box.y + box.h + CHART_SPEED_TITLE_OFFSET), ALIGN_CENTRE,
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
  Phrase legend = phrase("%s", tunnels ? "Shaded: tunnels" : "None tunnels");
  if (stuck) {
    phrase_add(&legend, ". Hatched: stuck inside");
  } else if (misses) {
    phrase_add(&legend, ". No dot: no hit");
  }
  canvas_text_draw(
      plot->drawing->canvas, vec(plot->box.x + plot->box.w, plot->box.y - CHART_LEGEND_OFFSET),
      bold(SIZE_NOTE, tunnels || stuck ? theme->danger : theme->good, ALIGN_RIGHT), legend.text);
}

/* The shading of a speed that tunnels has this share of the danger colour. */
#define CHART_TUNNEL_TINT 0.22
#define CHART_STUCK_BAND_HEIGHT 60.0

/* Shades each speed that tunnels, and hatches the foot of each stretch of speeds that leave the
 * body stuck. */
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
      canvas_fill(plot->drawing->canvas, band,
                  colour_mix(theme->stage, theme->danger, CHART_TUNNEL_TINT));
    } else if (point->stuck) {
      mark_overlap(plot->drawing, rect_cut_bottom(&band, CHART_STUCK_BAND_HEIGHT));
    }
  }
}

/* A dot's radius is this share of the distance between two speeds, within the limits below. */
#define CHART_DOT_SHARE 0.48
#define CHART_SMALLEST_DOT_RADIUS 3.0
#define CHART_LARGEST_DOT_RADIUS 7.0
#define CHART_STEM_WIDTH 3.0

static void draw_points(const Plot *plot) {
  Canvas *canvas = plot->drawing->canvas;
  const double radius = number_clamp(plot->box.w / plot->chart->count * CHART_DOT_SHARE,
                                     CHART_SMALLEST_DOT_RADIUS, CHART_LARGEST_DOT_RADIUS);
  for (int i = 0; i < plot->chart->count; i++) {
    const FirstEvent *point = &plot->chart->points[i][plot->pane];
    const Vec top = vec(x_of(plot, point->speed), y_of(plot, point->gap));
    if (point->kind == EVENT_HIT && !point->stuck) {
      canvas_line(canvas, vec(top.x, y_of(plot, 0)), top,
                  pen(canvas->theme->gap, CHART_STEM_WIDTH));
      canvas_dot(canvas, top, radius, canvas->theme->gap);
    }
  }
}

/* Returns the event whose wall sets the threshold: the slowest tunneling in either pane that is not
 * a cut corner, or else the slowest hit of a wall that is not an edge of the world. Returns NULL if
 * there is neither. */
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

#define CHART_THRESHOLD_WIDTH 3.0
#define CHART_THRESHOLD_LABEL_OFFSET 6.0

/* Draws a dashed line at the speed that equals the box's size plus the wall's. No slower body can
 * skip that wall. */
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
              dashed_pen(drawing->theme->text, CHART_THRESHOLD_WIDTH));
  const double y = plot->box.y + CHART_THRESHOLD_LABEL_OFFSET;
  const Placement placement = {.at = {{vec(x - CHART_THRESHOLD_LABEL_OFFSET, y), vec(-1, 1)},
                                      {vec(x + CHART_THRESHOLD_LABEL_OFFSET, y), vec(1, 1)}}};
  Labels labels = {.bounds = plot->box, .background = drawing->theme->stage};
  labels_add(&labels, phrase("box + wall = %s", SHOWN(threshold)).text,
             regular(SIZE_NOTE, drawing->theme->text, ALIGN_CENTRE), placement);
  labels_draw(&labels, drawing->canvas);
}

#define CHART_CURRENT_STEM_WIDTH 5.0
#define CHART_CURRENT_DOT_RADIUS 13.0
#define CHART_CURRENT_OVERHANG 10.0 /* The stem reaches this far below the speed axis. */

/* Marks the speed that is chosen now. The stem has the plot's full height if that speed tunnels or
 * leaves the body stuck. */
static void draw_current(const Plot *plot) {
  Canvas *canvas = plot->drawing->canvas;
  const FirstEvent *current = &plot->chart->current[plot->pane];
  const Vec at = vec(x_of(plot, current->speed), y_of(plot, current->gap));
  const Pen stem = pen(canvas->theme->text, CHART_CURRENT_STEM_WIDTH);
  canvas_line(canvas, vec(at.x, y_of(plot, 0) + CHART_CURRENT_OVERHANG),
              current->kind == EVENT_TUNNEL || current->stuck ? vec(at.x, plot->box.y) : at, stem);
  if (current->kind == EVENT_HIT && !current->stuck) {
    canvas_dot(canvas, at, CHART_CURRENT_DOT_RADIUS, canvas->theme->text);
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

/* Returns the note above the summary, such as "At 30 px/frame, at the wall in frame 4". */
static Phrase summary_label(const PaneDrawing *drawing, const FirstEvent *event) {
  Phrase label = phrase("%s %s %s", speed_is_move(drawing) ? "At" : "From", SHOWN(event->speed),
                        speed_unit(drawing).text);
  if (event->kind != EVENT_NONE) {
    phrase_add(&label, ", at %s in frame %d", term_wall(drawing->scene, event->wall).text,
               event->frame);
  }
  return label;
}

#define CHART_NOTE_LINE_HEIGHT 42.0
/* A summary that is at least this high gives its note two lines. */
#define CHART_TALL_SUMMARY 180.0
enum { SIZE_CHART_SUMMARY = 60 };

static void draw_summary(const PaneDrawing *drawing, const FirstEvent *event) {
  Rect box = drawing->layout->detail;
  const Theme *theme = drawing->theme;
  const double note_height =
      box.h < CHART_TALL_SUMMARY ? CHART_NOTE_LINE_HEIGHT : 2 * CHART_NOTE_LINE_HEIGHT;
  mark_note(drawing, rect_cut_top(&box, note_height), ALIGN_LEFT,
            summary_label(drawing, event).text);
  const bool fails = event->kind == EVENT_TUNNEL || event->stuck;
  canvas_text_fit(drawing->canvas, box,
                  bold(SIZE_CHART_SUMMARY, fails ? theme->danger : theme->text, ALIGN_LEFT),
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

#define CHART_MINIATURE_PADDING 4.0

/* Draws a small picture of the walls, with the bodies at their starting positions. */
static void draw_miniature(const PaneDrawing *drawing) {
  canvas_panel(drawing->canvas, rect_grown(drawing->layout->field, CHART_MINIATURE_PADDING),
               drawing->theme->stage, pen(drawing->theme->border, CANVAS_BORDER_WIDTH));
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
