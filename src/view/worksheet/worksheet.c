#include "view/worksheet/worksheet.h"
#include "view/prose/prose.h"

#include "sim/method_table.h"
#include "view/stage/layers.h"

#define MARGIN 90.0
#define ROW_HEIGHT 52.0
#define TABLE_HEIGHT (40 + 34 + (EXERCISE_ROWS + 1) * ROW_HEIGHT + 24)
enum { TEXT_SIZE = 24, COLUMN_COUNT = 7 };

static const struct {
  const char *name;
  double share;
} COLUMNS[COLUMN_COUNT] = {{"Frame", 0.09},    {"Old position", 0.18}, {"Tried position", 0.18},
                           {"Overlap?", 0.13}, {"Depth", 0.12},        {"New position", 0.18},
                           {"Gap", 0.12}};

/* The axes on which anything moves, so that a move on x alone is written as x alone. */
static Vec moving_axes(const Exercise *exercise) {
  Vec axes = vec(0, 0);
  for (int i = 0; i < PANE_COUNT * EXERCISE_ROWS; i++) {
    const BodyFrame *row = &exercise->rows[i % PANE_COUNT][i / PANE_COUNT];
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      axes.on[axis] += row->move.on[axis] != 0 || row->rect.pos[axis] != row->from.pos[axis];
    }
  }
  return axes;
}

static Phrase measure_text(const BodyFrame *row, bool of_gap, Vec axes) {
  Phrase text = phrase("%s", "");
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Hit *hit = &row->hits[axis];
    if (hit->wall != NO_WALL) {
      phrase_add(&text, "%s%s%s", text.text[0] != '\0' ? ", " : "",
                 axes.x > 0 && axes.y > 0 ? phrase("%s ", term_axis(axis)).text : "",
                 LENGTH(of_gap ? hit->gap : hit->depth));
    }
  }
  if (of_gap && row->inside != NO_WALL) {
    return phrase("inside");
  }
  return text.text[0] != '\0' ? text : phrase("–");
}

static Phrase overlap_text(const BodyFrame *row) {
  const bool overlaps =
      row->hits[AXIS_X].depth > 0 || row->hits[AXIS_Y].depth > 0 || row->inside != NO_WALL;
  const char *no = frame_has_hit(row) ? "no: stops" : "no";
  return phrase("%s%s", overlaps ? "yes" : no, row->tunnel.wall != NO_WALL ? ": tunnels" : "");
}

static Phrase cell_text(const BodyFrame *row, int frame, int column, Vec axes) {
  switch (column) {
  case 0: return phrase("%d", frame);
  case 1: return term_position(row->from, axes);
  case 2: return term_position(exercise_tried(row), axes);
  case 3: return overlap_text(row);
  case 5: return term_position(row->rect, axes);
  default: return measure_text(row, column == 6, axes);
  }
}

static void draw_cell(Canvas *canvas, Rect box, const char *text, bool is_heading) {
  const Theme *theme = canvas->theme;
  canvas_outline(canvas, rect_grown(box, 1), pen(theme->muted, 2));
  canvas_text_fit(canvas, rect_grown(box, -4),
                  (is_heading ? bold : regular)(TEXT_SIZE, theme->text, ALIGN_CENTRE), text);
}

static void draw_table(Canvas *canvas, Rect box, const Exercise *exercise, int pane, bool is_key) {
  const Theme *theme = canvas->theme;
  const Method *method = exercise->picture.panes[pane].method;
  const Vec axes = moving_axes(exercise);
  canvas_text_fit(canvas, rect_cut_top(&box, 40), bold(SIZE_NOTE, theme->text, ALIGN_LEFT),
                  method->title);
  canvas_text_fit_top(canvas, rect_cut_top(&box, 34), regular(TEXT_SIZE, theme->muted, ALIGN_LEFT),
                      method->rule);
  for (int row = -1; row < EXERCISE_ROWS; row++) {
    Rect line = rect_cut_top(&box, ROW_HEIGHT);
    if (row < 0) {
      canvas_fill(canvas, line, theme->ghost);
    }
    for (int column = 0; column < COLUMN_COUNT; column++) {
      const bool shown = row >= 0 && (is_key || column == 0 || (row == 0 && column == 1));
      const Phrase text =
          shown ? cell_text(&exercise->rows[pane][row], exercise->first_frame + row, column, axes)
                : phrase("%s", row < 0 ? COLUMNS[column].name : "");
      draw_cell(canvas, rect_cut_left(&line, box.w * COLUMNS[column].share), text.text, row < 0);
    }
  }
}

static void draw_scene(Canvas *canvas, Rect box, const Snapshot *picture) {
  PaneLayout layout = {.stage = box, .field = rect_grown(box, -4)};
  layout.transform = transform_fitting(layout_camera(picture, 0), rect_grown(box, -36));
  Labels labels;
  const Stage stage = stage_of(canvas, picture, &layout, &labels);
  canvas_frame(canvas, box, 12, pen(canvas->theme->border, 2));
  walls_draw(&stage);
  scene_view_draw(&stage, &(const Closeup){0});
}

void worksheet_draw(Canvas *canvas, const Exercise *exercise, bool is_key) {
  const Theme *theme = canvas->theme;
  Rect box = rect_grown(canvas->clip, -MARGIN);
  Rect heading = rect_cut_top(&box, 64);
  canvas_text_fit(canvas, rect_cut_right(&heading, 400),
                  is_key ? bold(SIZE_PANE_TITLE, theme->text, ALIGN_RIGHT)
                         : regular(TEXT_SIZE, theme->text, ALIGN_RIGHT),
                  is_key ? "Answer key" : "Name  ______________________");
  Text title = {0};
  if (exercise->letter != '\0') {
    text_addf(&title, "Sheet %c: ", exercise->letter);
  }
  text_add(&title, exercise->picture.title.text);
  canvas_text_fit(canvas, heading, bold(SIZE_PANE_TITLE, theme->text, ALIGN_LEFT),
                  text_string(&title));
  text_free(&title);
  canvas_text_fit_top(canvas, rect_cut_top(&box, 48), regular(SIZE_SMALL, theme->muted, ALIGN_LEFT),
                      exercise->picture.caption.text);
  Rect tables = rect_cut_bottom(&box, PANE_COUNT * TABLE_HEIGHT - 24);
  const Rect givens = rect_cut_bottom(&box, 186);
  rect_cut_bottom(&box, 16);
  draw_scene(canvas, box, &exercise->picture);
  Text paragraph = worksheet_givens(exercise);
  canvas_text_fit_top(canvas, givens, regular(TEXT_SIZE, theme->text, ALIGN_LEFT),
                      text_string(&paragraph));
  text_free(&paragraph);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    draw_table(canvas, rect_cut_top(&tables, TABLE_HEIGHT), exercise, pane, is_key);
  }
}
