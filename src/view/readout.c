#include "view/readout.h"

#include "view/contact.h"
#include "view/step_words.h"
#include "view/wording.h"

#include <math.h>

#define LABEL_HEIGHT 42.0
/* The back row must be able to read the numbers: they never shrink below this. */
#define SMALLEST_NUMBER 48.0

typedef struct {
  Phrase label, value;
  Colour colour;
} Cell;

typedef struct {
  Cell cells[3];
  int count;
} Cells;

static Cell contact_cell(const PaneShot *pane, bool of_gap, Colour colour) {
  Cell cell = {phrase("%s", of_gap ? "Gap" : "Penetration depth"), phrase("–"), colour};
  if (of_gap && pane->contact_count > 0 && !contact_has_gap(&pane->contacts[0])) {
    return cell;
  }
  double values[AXIS_COUNT] = {0};
  for (int i = 0; i < pane->contact_count; i++) {
    const Hit *hit = &pane->contacts[i].hit;
    values[hit->axis] = of_gap ? hit->gap : hit->depth;
    cell.value = phrase("%s px", LENGTH(values[hit->axis]));
  }
  if (pane->contact_count == AXIS_COUNT) {
    phrase_add(&cell.label, ", px");
    cell.value = phrase("x %s, y %s", LENGTH(values[AXIS_X]), LENGTH(values[AXIS_Y]));
  }
  return cell;
}

static Cell stuck_cell(const Stage *stage) {
  const Exit way_out = stage->pane->stuck.way_out;
  return (Cell){phrase("Way out: %s px %s", LENGTH(fabs(way_out.shift)),
                       wording_way(way_out.axis, way_out.shift)),
                phrase(stage->pane->report == REPORT_INSIDE ? "Stuck inside" : "Was inside"),
                stage->theme->danger};
}

static Cell tunnel_cell(const Stage *stage) {
  static const char *const labels[] = {"No overlap at any test", "No overlap at either end",
                                       "Pushed out of the far side"};
  const TunnelKind kind = stage->pane->passage.tunnel.kind;
  return (Cell){phrase("%s", labels[kind]),
                phrase(kind == TUNNEL_CORNER ? "Cut corner" : "Tunneled"), stage->theme->danger};
}

static Phrase step_heading(const PaneShot *pane) {
  return pane->step_number > pane->step_count
             ? phrase("Done, and waiting")
             : phrase("Step %d of %d: %s", pane->step_number, pane->step_count,
                      step_name(&pane->doing).text);
}

static void choose_cells(const Stage *stage, Cells *row) {
  const PaneShot *pane = stage->pane;
  const Theme *theme = stage->theme;
  row->count = 0;
  if (pane->report == REPORT_TUNNEL) {
    row->cells[row->count++] = tunnel_cell(stage);
    return;
  }

  if (pane->report == REPORT_QUESTION) {
    row->cells[row->count++] = (Cell){phrase("Penetration depth"), phrase("?"), theme->depth};
    row->cells[row->count++] = (Cell){phrase("Gap"), phrase("?"), theme->gap};
    row->cells[row->count++] = (Cell){phrase("Hit or tunnel"), phrase("?"), theme->text};
    return;
  }
  const bool measured = pane->contact_count > 0;
  row->cells[row->count++] = contact_cell(pane, false, measured ? theme->depth : theme->muted);
  row->cells[row->count++] = pane->stuck.wall != NO_WALL
                                 ? stuck_cell(stage)
                                 : contact_cell(pane, true, measured ? theme->gap : theme->muted);
}

/* Which frame and body the numbers are from, unless that goes without saying. */
static Phrase source_note(const Stage *stage) {
  const PaneShot *pane = stage->pane;
  Phrase note = phrase("%s", "");
  if (pane->report == REPORT_STEP) {
    return step_heading(pane);
  }
  if (pane->report_frame == NO_FRAME) {
    return note;
  }
  const Contact *contacts = pane->contacts;
  if (pane->contact_count == AXIS_COUNT && contacts[0].frame != contacts[1].frame) {
    const int x = contacts[0].hit.axis == AXIS_X ? 0 : 1;
    note = phrase("frames %d, %d", contacts[x].frame, contacts[1 - x].frame);
  } else if (pane->report_frame != stage->snapshot->frame) {
    note = phrase("frame %d", pane->report_frame);
  }
  if (stage->scene->body_count > 1) {
    const Phrase name = wording_name(stage->scene->bodies[pane->focus].name.text);
    return phrase("%s%s%s", name.text, note.text[0] != '\0' ? ", " : "", note.text);
  }
  return note.text[0] != '\0' ? phrase("from %s", note.text) : note;
}

/* Returns where its label ends. */
static double draw_cell(const Stage *stage, const Cell *cell, Rect box) {
  const TextStyle label = regular(SIZE_NOTE, stage->theme->muted, ALIGN_LEFT);
  lettering_fit(stage->canvas, rect_cut_top(&box, LABEL_HEIGHT), label, cell->label.text);
  const double size = number_clamp(2 * floor(box.h / 2.4), SMALLEST_NUMBER, SIZE_NUMBER);
  lettering_fit(stage->canvas, box, bold(size, cell->colour, ALIGN_LEFT), cell->value.text);
  return box.x + fmin(box.w, lettering_width(stage->canvas, label, cell->label.text));
}

static double width_needed(const Stage *stage, const Cell *cell) {
  return fmax(lettering_width(stage->canvas, regular(SIZE_NOTE, 0, ALIGN_LEFT), cell->label.text),
              lettering_width(stage->canvas, bold(SIZE_NUMBER, 0, ALIGN_LEFT), cell->value.text));
}

/* Returns the room that is left beside the labels. */
static Rect draw_row(const Stage *stage, const Cells *row, Rect box) {
  const double gutter = 48;
  const double share = box.w / row->count;
  const double usual = 310;
  double labels_end = box.x;
  for (int i = 0; i < row->count; i++) {
    const double width = fmin(share, fmax(usual, width_needed(stage, &row->cells[i]) + gutter + 1));
    Rect cell = rect_cut_left(&box, i + 1 < row->count ? width : box.w);
    rect_cut_right(&cell, i + 1 < row->count ? gutter : 0);
    labels_end = draw_cell(stage, &row->cells[i], cell);
  }
  return rect(labels_end + 20, box.y, box.x - labels_end - 20, LABEL_HEIGHT);
}

/* Returns the room that is left under the cells. */
static Rect draw_column(const Stage *stage, const Cells *row, Rect box) {
  const Rect foot = rect_cut_bottom(&box, 34);

  const double height = fmin(124, box.h / row->count);
  for (int i = 0; i < row->count; i++) {
    draw_cell(stage, &row->cells[i], rect_cut_top(&box, height));
  }
  return foot;
}

static void draw_formulas(const Stage *stage, Rect box) {
  const Formulas formulas = step_formulas(stage->scene, stage->pane);
  const Phrase heading = step_heading(stage->pane);
  lettering_fit(stage->canvas, rect_cut_top(&box, LABEL_HEIGHT),
                regular(SIZE_NOTE, stage->theme->muted, ALIGN_LEFT), heading.text);
  const double height = box.h / formulas.count;
  for (int i = 0; i < formulas.count; i++) {
    lettering_fit(stage->canvas, rect_cut_top(&box, height),
                  bold(formulas.count == 1 ? 48 : SIZE_LABEL, stage->theme->text, ALIGN_LEFT),
                  formulas.lines[i].text);
  }
}

void readout_draw(const Stage *stage, Phrase *sentence) {
  const Rect box = stage->layout->numbers;
  const bool column = stage->snapshot->look.view == VIEW_CODE;
  if (stage->pane->report == REPORT_STEP && !column) {
    draw_formulas(stage, box);
    return;
  }
  Cells row;
  choose_cells(stage, &row);
  const Rect room = (column ? draw_column : draw_row)(stage, &row, box);
  const Phrase note = source_note(stage);
  if (lettering_width(stage->canvas, regular(SIZE_SMALL, 0, ALIGN_LEFT), note.text) <= room.w) {
    lettering_fit(stage->canvas, room,
                  regular(SIZE_NOTE, stage->theme->muted, column ? ALIGN_LEFT : ALIGN_RIGHT),
                  note.text);
  } else if (note.text[0] != '\0') {
    phrase_add(sentence, " (Above: %s.)", note.text);
  }
}
