#include "view/worksheet.h"

#include "base/memory.h"
#include "sim/method_table.h"
#include "view/prose/prose.h"
#include "view/stage/drawing.h"

#define MARGIN 90.0
#define ROW_HEIGHT 52.0
#define TABLE_HEIGHT (40 + 34 + (EXERCISE_ROWS + 1) * ROW_HEIGHT + 24)
enum { TEXT_SIZE = 24, COLUMN_COUNT = 7, MOST_WALLS = 6 };

static const struct {
  const char *name;
  double share;
} COLUMNS[COLUMN_COUNT] = {{"Frame", 0.09},    {"Old position", 0.18}, {"Tried position", 0.18},
                           {"Overlap?", 0.13}, {"Depth", 0.12},        {"New position", 0.18},
                           {"Gap", 0.12}};

static Phrase rect_words(Rect box) {
  return phrase("x = %s, y = %s, w = %s, h = %s", SHOWN(box.x), SHOWN(box.y), SHOWN(box.w),
                SHOWN(box.h));
}

static Phrase wall_place(const Scene *scene, int wall) {
  const Rect box = scene_wall_rect(scene, wall);
  if (!scene_is_edge(scene, wall)) {
    return rect_words(box);
  }
  const Axis axis = scene_edge_axis(scene, wall);
  return phrase("%s = %s", term_axis(axis),
                SHOWN(rect_face(box, axis, scene_edge_direction(scene, wall))));
}

/* Lists the first few walls that any row hits or tunnels through. */
static void add_walls(Text *text, const Exercise *exercise) {
  const Scene *scene = &exercise->picture.panes[0].scene;
  bool listed[MAX_WALLS + EDGE_COUNT] = {0};
  int unlisted = scene->wall_count;
  for (int i = 0, count = 0; i < PANE_COUNT * EXERCISE_ROWS; i++) {
    const BodyFrame *row = &exercise->rows[i % PANE_COUNT][i / PANE_COUNT];
    const int met[] = {row->tunnel.wall, row->hits[AXIS_X].wall, row->hits[AXIS_Y].wall};
    for (const int *wall = met; wall < met + COUNT_OF(met) && count < MOST_WALLS; wall++) {
      if (*wall != NO_WALL && !listed[*wall]) {
        listed[*wall] = true;
        count++;
        unlisted -= !scene_is_edge(scene, *wall);
        text_addf(text, " %s is at %s.", term_capital(term_wall(scene, *wall).text).text,
                  wall_place(scene, *wall).text);
      }
    }
  }
  if (unlisted > 0) {
    text_addf(text, " The shortest side of any wall is %s.", SHOWN(exercise->shortest_side));
  }
}

static void add_motion(Text *text, const Exercise *exercise) {
  static const char *const effects[] = {"leaves", "zeroes", "reverses"};
  const Motion *motion = &exercise->motion;
  const OnHit *on_hit =
      exercise->picture.panes[0].scene.bodies[exercise->picture.panes[0].focus].on_hit;
  const Vec velocity = exercise->start.velocity;
  text_addf(text, " Its velocity is (%s, %s) px per frame.", number_rounded(velocity.x, 4).text,
            number_rounded(velocity.y, 4).text);
  if (motion->gravity != 0) {
    text_addf(text, " Before each move, gravity adds %s to the velocity on y.",
              number_rounded(motion->gravity, 4).text);
  }
  if (exercise->picture.panes[0].scene.numbers == NUMBERS_INT) {
    text_add(text, " Positions are ints: a move ends at position + velocity, cut toward zero.");
  }
  if (on_hit[AXIS_X] == on_hit[AXIS_Y]) {
    text_addf(text, " A hit %s the velocity on its axis%s.", effects[on_hit[AXIS_X]],
              on_hit[AXIS_X] == ON_HIT_KEEP ? " as it is" : "");
  } else {
    text_addf(text, " A hit on x %s the velocity on x, and a hit on y %s that on y.",
              effects[on_hit[AXIS_X]], effects[on_hit[AXIS_Y]]);
  }
}

static void add_odd_frames(Text *text, const Exercise *exercise) {
  const Snapshot *picture = &exercise->picture;
  const bool driven = picture->scene->drive_count > 0 && picture->panes[0].focus == 0;
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    const int frame = exercise->first_frame + row;
    const Vec move = exercise->rows[0][row].move;
    if (exercise->times[row].used != 1 / picture->fps) {
      text_addf(text, " Frame %d lasts %s ordinary frames.", frame,
                number_rounded(exercise->times[row].used * picture->fps, 4).text);
    }
    if (driven && scene_keys_held(picture->scene, frame) != NULL) {
      text_addf(text, " In frame %d, keys make the move (%s, %s).", frame, SHOWN(move.x),
                SHOWN(move.y));
    }
  }
}

/* All that the rows depend on, as a paragraph. Free it. */
static Text givens_text(const Exercise *exercise) {
  const Scene *scene = exercise->picture.scene;
  const Phrase box =
      scene->body_count > 1
          ? phrase("the box “%s”",
                   term_name(scene->bodies[exercise->picture.panes[0].focus].name.text).text)
          : phrase("the box");
  Text text = {0};
  text_addf(&text, "After frame %d, %s is at %s.", exercise->first_frame - 1, box.text,
            rect_words(exercise->start.rect).text);
  add_motion(&text, exercise);
  add_odd_frames(&text, exercise);
  add_walls(&text, exercise);
  text_addf(&text,
            " The y axis points down, and touching is not overlapping. Fill in both tables, with a "
            "depth and a gap only where there is a hit. The depth is how far the tried position is "
            "past the wall's face. The gap is how far the new position is short of it.");
  return text;
}

/* The axes on which anything moves, so that a move on x alone is written as x alone. */
static Vec moving_axes(const Exercise *exercise) {
  Vec axes = vec(0, 0);
  for (int i = 0; i < PANE_COUNT * EXERCISE_ROWS; i++) {
    const Vec own = term_axes(&exercise->rows[i % PANE_COUNT][i / PANE_COUNT]);
    axes = vec(axes.x + own.x, axes.y + own.y);
  }
  return axes;
}

static Phrase depth_or_gap_text(const BodyFrame *row, bool of_gap, Vec axes) {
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
  default: return depth_or_gap_text(row, column == 6, axes);
  }
}

static void draw_cell(Canvas *canvas, Rect box, const char *text, bool is_heading) {
  const Theme *theme = canvas->theme;
  canvas_outline(canvas, rect_grown(box, 1), pen(theme->muted, 2));
  canvas_text_fit(canvas, rect_grown(box, -4),
                  (is_heading ? bold : regular)(TEXT_SIZE, theme->text, ALIGN_CENTRE), text);
}

static void draw_table(Canvas *canvas, Rect box, const Exercise *exercise, int pane,
                       bool with_answers) {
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
      const bool shown = row >= 0 && (with_answers || column == 0 || (row == 0 && column == 1));
      const Phrase text =
          shown ? cell_text(&exercise->rows[pane][row], exercise->first_frame + row, column, axes)
                : phrase("%s", row < 0 ? COLUMNS[column].name : "");
      draw_cell(canvas, rect_cut_left(&line, box.w * COLUMNS[column].share), text.text, row < 0);
    }
  }
}

void worksheet_draw(Canvas *canvas, const Exercise *exercise, bool with_answers) {
  const Theme *theme = canvas->theme;
  Rect box = rect_grown(canvas->clip, -MARGIN);
  Rect heading = rect_cut_top(&box, 64);
  canvas_text_fit(canvas, rect_cut_right(&heading, 400),
                  with_answers ? bold(SIZE_PANE_TITLE, theme->text, ALIGN_RIGHT)
                               : regular(TEXT_SIZE, theme->text, ALIGN_RIGHT),
                  with_answers ? "Answer key" : "Name  ______________________");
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
  canvas_rim(canvas, box, 12, pen(theme->border, 2));
  scene_view_draw_alone(canvas, &exercise->picture, 0, rect_grown(box, -4), 32);
  Text paragraph = givens_text(exercise);
  canvas_text_fit_top(canvas, givens, regular(TEXT_SIZE, theme->text, ALIGN_LEFT),
                      text_string(&paragraph));
  text_free(&paragraph);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    draw_table(canvas, rect_cut_top(&tables, TABLE_HEIGHT), exercise, pane, with_answers);
  }
}
