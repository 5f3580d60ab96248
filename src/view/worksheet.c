/* All lengths in this file are in canvas units, of which a sheet has 150 to the inch. */
#include "view/worksheet.h"

#include "view/picture.h"

#include "base/memory.h"
#include "sim/method_table.h"
#include "view/prose/prose.h"
#include "view/stage/stage.h"

#include <math.h>

#define MARGIN 90.0
#define TITLE_HEIGHT 64.0
/* The line for the student's name takes this width beside the title. */
#define NAME_WIDTH 400.0
#define CAPTION_HEIGHT 48.0
/* A line of ordinary text is this high. */
#define LINE_HEIGHT 34.0
#define INSTRUCTION_HEIGHT 30.0
/* The givens get this much more height than their lines need. */
#define GIVENS_PADDING 16.0
#define GAP_ABOVE_TABLES 12.0

#define PICTURE_TITLE_HEIGHT 40.0
/* Two pictures of the scene are this far apart. */
#define PICTURE_GUTTER 16.0
/* A picture keeps this much free around the scene, for the measurements. */
#define PICTURE_MARGIN 32.0

#define TABLE_TITLE_HEIGHT 40.0
#define HEADER_HEIGHT 64.0
#define ROW_HEIGHT 52.0
#define GAP_UNDER_TABLE 16.0
/* A table has a title, a line for the method's rule, a line for the start, a header and its
 * rows. */
#define TABLE_HEIGHT                                                                               \
  (TABLE_TITLE_HEIGHT + 2 * LINE_HEIGHT + HEADER_HEIGHT + EXERCISE_ROWS * ROW_HEIGHT +             \
   GAP_UNDER_TABLE)
#define GRID_LINE_WIDTH 2.0
#define CELL_PADDING 4.0

enum { TEXT_SIZE = 24, INSTRUCTION_SIZE = 22 };

/* The givens get a line for each LINE_LENGTH bytes of their text, but at most MOST_LINES. */
enum { LINE_LENGTH = 88, MOST_LINES = 6 };

/* Givens have more decimals than answers, or their rounding would add up from row to row. */
enum { GIVEN_DECIMALS = 4 };
#define GIVEN(value) (number_rounded((value), GIVEN_DECIMALS).text)

enum {
  COLUMN_FRAME,
  COLUMN_OLD_POSITION,
  COLUMN_TRIED_POSITION,
  COLUMN_OVERLAP,
  COLUMN_DEPTH,
  COLUMN_NEW_POSITION,
  COLUMN_GAP,
  COLUMN_COUNT,
};

/* Each column has a heading, and takes a share of the table's width. */
static const struct {
  const char *name;
  double share;
} COLUMNS[COLUMN_COUNT] = {{"Frame", 0.075},
                           {"Old position", 0.17},
                           {"Tried position", 0.17},
                           {"Overlap?", 0.12},
                           {"Depth, or to\u00a0get\u00a0past", 0.17},
                           {"New position", 0.17},
                           {"Gap, or inside by", 0.125}};

static const char *const INSTRUCTIONS[] = {
    "Fill in both tables. Round to two decimals to compare and to answer. Touching is no overlap.",
    "Depth: how far the tried position is past the wall's face. From inside, only a push has one.",
    "Gap: how far the new position is short of that face. A box that tunnels has none.",
    "To get past: if the box skips a wall, box + distance + wall, from that row's old position.",
    "Inside by: if the box ends in a wall, the shortest way out."};

static Phrase rect_words(Rect box) {
  return phrase("x = %s, y = %s, w = %s, h = %s", GIVEN(box.x), GIVEN(box.y), GIVEN(box.w),
                GIVEN(box.h));
}

/* Returns the words for where a wall is. An edge of the world has only the coordinate of its
 * face. */
static Phrase wall_position(const Scene *scene, int wall) {
  const Rect box = scene_wall_rect(scene, wall);
  if (!scene_is_edge(scene, wall)) {
    return rect_words(box);
  }
  const Axis axis = scene_edge_axis(scene, wall);
  return phrase("%s = %s", term_axis(axis),
                GIVEN(rect_face(box, axis, scene_edge_direction(scene, wall))));
}

/* Returns whether the wall lies in the area that the body sweeps in any row of either table. */
static bool is_in_reach(const Exercise *exercise, Rect wall) {
  for (int i = 0; i < PANE_COUNT * EXERCISE_ROWS; i++) {
    if (rect_meets(frame_bounds(&exercise->rows[i % PANE_COUNT][i / PANE_COUNT]), wall)) {
      return true;
    }
  }
  return false;
}

/* Adds the position of the nearest wall, and of each other wall that the body may meet. */
static void add_walls(Text *text, const Exercise *exercise) {
  const Run *run = &exercise->run;
  const Scene *scene = &exercise->picture.panes[0].scene;
  const int nearest = overlap_test(run, exercise->rows[0][0].from, NO_WALL).wall;
  for (int wall = 0; wall < scene_solid_count(run->scene); wall++) {
    if (wall == nearest || is_in_reach(exercise, run_wall(run, wall))) {
      text_addf(text, "%s is at %s. ", term_capital(term_wall(scene, wall).text).text,
                wall_position(scene, wall).text);
    }
  }
  if (scene_inner_count(scene) > 1 && (scene->methods[0]->is_cure || scene->methods[1]->is_cure)) {
    text_addf(text, "The shortest side of any wall is %s. ", GIVEN(run->shortest_side));
  }
}

/* Adds what a hit does to the body's velocity. A student's function that is given the velocity
 * decides that for itself, so the rule is taken from a pane whose method is not given it. */
static void add_on_hit(Text *text, const PaneShot *panes, int body) {
  static const char *const effects[] = {"leaves", "zeroes", "reverses"};
  const bool owns[] = {panes[0].method->owns_velocity, panes[1].method->owns_velocity};
  const OnHit *on_hit = panes[owns[0] ? 1 : 0].scene.bodies[body].on_hit;
  if (owns[0] || owns[1]) {
    text_add(text, " A move_box that is given the velocity changes that by itself.");
  }
  const char *start = owns[0] || owns[1] ? "In the other table, a" : "A";
  if (owns[0] && owns[1]) {
    return;
  }
  if (on_hit[AXIS_X] == on_hit[AXIS_Y]) {
    text_addf(text, " %s hit %s the velocity on its axis%s.", start, effects[on_hit[AXIS_X]],
              on_hit[AXIS_X] == ON_HIT_KEEP ? " as it is" : "");
  } else {
    text_addf(text, " %s hit on x %s the velocity on x, and a hit on y %s that on y.", start,
              effects[on_hit[AXIS_X]], effects[on_hit[AXIS_Y]]);
  }
}

/* Adds the rules by which the body moves: gravity, whole pixels and what a hit does. */
static void add_motion(Text *text, const Exercise *exercise) {
  const int body = exercise->picture.panes[0].focus;
  const double gravity = exercise->run.motions[body].gravity;
  text_add(text, "The y axis points down.");
  if (gravity != 0) {
    text_addf(text, " Before each move, gravity adds %s to the velocity on y.", GIVEN(gravity));
    text_add(text, " A box that stands on a wall with no velocity on y rests: no depth or gap.");
  }
  if (exercise->run.numbers == NUMBERS_INT) {
    text_add(text, " Positions are ints: a move ends at position + velocity, cut toward zero.");
  }
  add_on_hit(text, exercise->picture.panes, body);
}

/* Adds a sentence for each frame that has an unusual length, or in which keys change the
 * velocity. */
static void add_odd_frames(Text *text, const Exercise *exercise) {
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    const int frame = exercise->first_frame + row;
    const double length = run_frame_time(&exercise->run, frame).used * exercise->run.fps;
    if (!equals(length, 1)) {
      text_addf(text, " Frame %d lasts %s ordinary frames.", frame, GIVEN(length));
    }
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      const double keyed = exercise->keyed[row].on[axis];
      if (!isnan(keyed) && (keyed != exercise->velocities[0][row].on[axis] ||
                            keyed != exercise->velocities[1][row].on[axis])) {
        text_addf(text, " As frame %d begins, keys set the velocity on %s to %s.", frame,
                  term_axis(axis), GIVEN(keyed));
      }
    }
  }
}

/* Draws the givens, which are the facts that both tables depend on, and the instructions under
 * them. Cuts their room off the bottom of `box`. */
static void draw_givens(Canvas *canvas, Rect *box, const Exercise *exercise) {
  for (int i = COUNT_OF(INSTRUCTIONS) - 1; i >= 0; i--) {
    canvas_text_fit_top(canvas, rect_cut_bottom(box, INSTRUCTION_HEIGHT),
                        regular(INSTRUCTION_SIZE, canvas->theme->muted, ALIGN_LEFT),
                        INSTRUCTIONS[i]);
  }
  Text text = {0};
  add_walls(&text, exercise);
  add_motion(&text, exercise);
  add_odd_frames(&text, exercise);
  const int lines = int_min(MOST_LINES, (int)text.length / LINE_LENGTH + 1);
  canvas_text_fit(canvas, rect_cut_bottom(box, lines * LINE_HEIGHT + GIVENS_PADDING),
                  regular(TEXT_SIZE, canvas->theme->text, ALIGN_LEFT), text_string(&text));
  text_free(&text);
}

/* Returns the sentences that give the body's position and velocity before the first row. The two
 * methods may already differ by then, so each table has its own. */
static Phrase start_text(const Exercise *exercise, int pane) {
  const PaneShot *shot = &exercise->picture.panes[pane];
  const Vec velocity = exercise->velocities[pane][0];
  const Phrase name = phrase(" “%s”", term_name(shot->scene.bodies[shot->focus].name.text).text);
  return phrase("After frame %d, the box%s is at %s. Its velocity is (%s, %s) px per frame.",
                exercise->first_frame - 1, shot->scene.body_count > 1 ? name.text : "",
                rect_words(exercise->rows[pane][0].from).text, GIVEN(velocity.x),
                GIVEN(velocity.y));
}

/* Returns a vector that is above 0 on each axis on which the body moves in any row. If the body
 * moves only on x, the tables give only x. */
static Vec moving_axes(const Exercise *exercise) {
  Vec axes = vec(0, 0);
  for (int i = 0; i < PANE_COUNT * EXERCISE_ROWS; i++) {
    const Vec own = term_axes(&exercise->rows[i % PANE_COUNT][i / PANE_COUNT]);
    axes = vec(axes.x + own.x, axes.y + own.y);
  }
  return axes;
}

/* Returns the depths of the row's hits, or their gaps with `of_gap`, or a dash if there are none.
 * It lists only the hits that the screen has numbers for. In a frame with tunneling, that is only
 * the depth of a push that carried the body through. */
static Phrase hit_lengths(const BodyFrame *row, bool of_gap, Vec axes) {
  ShownHit hits[AXIS_COUNT];
  const bool pushed = row->tunnel.kind == TUNNEL_PUSHED && !of_gap;
  const int count = row->tunnel.wall == NO_WALL || pushed ? shown_hits_of(row, hits) : 0;
  Phrase text = phrase("%s", count > 0 ? "" : "–");
  for (int i = 0; i < count; i++) {
    const Hit *hit = &hits[i].hit;
    phrase_add(&text, "%s%s%s", i > 0 ? ", " : "",
               axes.x > 0 && axes.y > 0 ? phrase("%s ", term_axis(hit->axis)).text : "",
               LENGTH(of_gap ? hit->gap : hit->depth));
  }
  return text;
}

static Phrase depth_text(const BodyFrame *row, const Scene *scene, Vec axes) {
  const Passage passage = passage_of(scene, row);
  return passage.gets_past ? sum_words(&passage) : hit_lengths(row, false, axes);
}

static Phrase gap_text(const BodyFrame *row, const Run *run, Vec axes) {
  if (row->inside != NO_WALL && row->tunnel.wall == NO_WALL) {
    return phrase("inside by %s",
                  LENGTH(fabs(shortest_exit(row->rect, run_wall(run, row->inside)).shift)));
  }
  return hit_lengths(row, true, axes);
}

/* Returns the answer in the "Overlap?" column. `told` is the same frame as `row`, but as the
 * pictures tell it: there, resting on a wall is no hit. */
static Phrase overlap_text(const BodyFrame *row, const BodyFrame *told) {
  const bool overlaps =
      row->hits[AXIS_X].depth > 0 || row->hits[AXIS_Y].depth > 0 || row->inside != NO_WALL;
  const char *answer = overlaps ? "yes" : "no";
  if (told->tunnel.wall != NO_WALL) {
    return phrase("%s: %s", answer,
                  told->tunnel.kind == TUNNEL_CORNER ? "cuts a corner" : "tunnels");
  }
  if (frame_has_hit(told)) {
    return phrase("%s%s", answer, overlaps ? "" : ": stops");
  }
  return phrase("%s%s", answer, row->rests ? ": rests" : "");
}

/* Returns the answer for one cell of a pane's table. `index` is the row's number, from 0. */
static Phrase cell_text(const Exercise *exercise, int pane, int index, int column) {
  const BodyFrame *row = &exercise->rows[pane][index];
  const BodyFrame told = frame_as_told(row);
  const Vec axes = moving_axes(exercise);
  switch (column) {
  case COLUMN_FRAME: return phrase("%d", exercise->first_frame + index);
  case COLUMN_OLD_POSITION: return term_position(row->from, axes);
  case COLUMN_TRIED_POSITION: return term_position(exercise_tried(row), axes);
  case COLUMN_OVERLAP: return overlap_text(row, &told);
  case COLUMN_DEPTH: return depth_text(&told, &exercise->picture.panes[pane].scene, axes);
  case COLUMN_NEW_POSITION: return term_position(row->rect, axes);
  default: return gap_text(&told, &exercise->run, axes);
  }
}

static void draw_cell(Canvas *canvas, Rect box, const char *text, FontStyle font) {
  const Theme *theme = canvas->theme;
  /* The outline is centred on the cell's sides, so that neighbours share one line. */
  canvas_outline(canvas, rect_grown(box, GRID_LINE_WIDTH / 2), pen(theme->muted, GRID_LINE_WIDTH));
  canvas_text_fit(canvas, rect_grown(box, -CELL_PADDING),
                  (TextStyle){font, TEXT_SIZE, theme->text, ALIGN_CENTRE}, text);
}

static void draw_table(Canvas *canvas, Rect box, const Exercise *exercise, int pane,
                       bool with_answers) {
  const Theme *theme = canvas->theme;
  const Method *method = exercise->picture.panes[pane].method;
  canvas_text_fit(canvas, rect_cut_top(&box, TABLE_TITLE_HEIGHT),
                  bold(SIZE_NOTE, theme->text, ALIGN_LEFT), method->title);
  canvas_text_fit_top(canvas, rect_cut_top(&box, LINE_HEIGHT),
                      regular(TEXT_SIZE, theme->muted, ALIGN_LEFT), method->rule);
  canvas_text_fit_top(canvas, rect_cut_top(&box, LINE_HEIGHT),
                      regular(TEXT_SIZE, theme->text, ALIGN_LEFT), start_text(exercise, pane).text);
  Rect header = rect_cut_top(&box, HEADER_HEIGHT);
  canvas_fill(canvas, header, theme->ghost);
  for (int column = 0; column < COLUMN_COUNT; column++) {
    draw_cell(canvas, rect_cut_left(&header, box.w * COLUMNS[column].share), COLUMNS[column].name,
              FONT_BOLD);
  }
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    Rect line = rect_cut_top(&box, ROW_HEIGHT);
    for (int column = 0; column < COLUMN_COUNT; column++) {
      const bool is_given = column == COLUMN_FRAME || (row == 0 && column == COLUMN_OLD_POSITION);
      const Phrase text =
          with_answers || is_given ? cell_text(exercise, pane, row, column) : (Phrase){0};
      draw_cell(canvas, rect_cut_left(&line, box.w * COLUMNS[column].share), text.text,
                FONT_REGULAR);
    }
  }
}

/* Draws one picture of the scene, or one for each method if their bodies start in different
 * positions. */
static void draw_pictures(Canvas *canvas, Rect box, const Exercise *exercise) {
  const bool parted = !rect_same_position(exercise->rows[0][0].from, exercise->rows[1][0].from);
  const double width = parted ? (box.w - PICTURE_GUTTER) / PANE_COUNT : box.w;
  for (int pane = 0; pane < (parted ? PANE_COUNT : 1); pane++) {
    Rect part;
    if (pane == 0) {
      part = rect_cut_left(&box, width);
    } else {
      part = rect_cut_right(&box, width);
    }
    canvas_rim(canvas, part, CANVAS_PANEL_RADIUS, pen(canvas->theme->border, CANVAS_BORDER_WIDTH));
    Phrase title = phrase("After frame %d", exercise->first_frame - 1);
    if (parted) {
      phrase_add(&title, ": %s", exercise->picture.panes[pane].method->title);
    }
    canvas_text_fit(canvas, rect_cut_top(&part, PICTURE_TITLE_HEIGHT),
                    bold(TEXT_SIZE, canvas->theme->text, ALIGN_CENTRE), title.text);
    scene_view_draw_alone(canvas, &exercise->picture, pane, rect_grown(part, -FIELD_INSET),
                          PICTURE_MARGIN);
  }
}

void worksheet_draw(Canvas *canvas, const Exercise *exercise, bool with_answers) {
  const Theme *theme = canvas->theme;
  Rect box = rect_grown(canvas->clip, -MARGIN);
  Rect heading = rect_cut_top(&box, TITLE_HEIGHT);
  const Rect corner = rect_cut_right(&heading, NAME_WIDTH);
  if (with_answers) {
    canvas_text_fit(canvas, corner, bold(SIZE_PANE_TITLE, theme->text, ALIGN_RIGHT), "Answer key");
  } else {
    canvas_text_fit(canvas, corner, regular(TEXT_SIZE, theme->text, ALIGN_RIGHT),
                    "Name  ______________________");
  }
  Text title = {0};
  if (exercise->letter != '\0') {
    text_addf(&title, "Sheet %c: ", exercise->letter);
  }
  text_add(&title, exercise->picture.title.text);
  canvas_text_fit(canvas, heading, bold(SIZE_PANE_TITLE, theme->text, ALIGN_LEFT),
                  text_string(&title));
  text_free(&title);
  canvas_text_fit_top(canvas, rect_cut_top(&box, CAPTION_HEIGHT),
                      regular(SIZE_SMALL, theme->muted, ALIGN_LEFT),
                      exercise->picture.caption.text);
  Rect tables = rect_cut_bottom(&box, PANE_COUNT * TABLE_HEIGHT - GAP_UNDER_TABLE);
  rect_cut_bottom(&box, GAP_ABOVE_TABLES);
  draw_givens(canvas, &box, exercise);
  draw_pictures(canvas, box, exercise);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    draw_table(canvas, rect_cut_top(&tables, TABLE_HEIGHT), exercise, pane, with_answers);
  }
}
