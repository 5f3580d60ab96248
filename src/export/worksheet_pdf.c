/* This file puts a set of exercises on the pages of a PDF. view/worksheet.c draws each sheet. */
#include "export/export.h"

#include "base/vocabulary.h"
#include "export/surfaces.h"
#include "view/picture.h"
#include "view/worksheet.h"

/* An inch has 72 points, and on a sheet it has 150 canvas units. */
#define POINTS_PER_UNIT (72.0 / 150)

static const struct {
  const char *name;
  double width, height; /* The paper's size is in points. */
} PAPERS[] = {[PAPER_A4] = {"a4", 595.276, 841.89}, [PAPER_LETTER] = {"letter", 612, 792}};

int paper_named(const char *name, Error *error) {
  return vocabulary_choose(VOCABULARY_OF(PAPERS), name, "a paper size", error);
}

static void add_pages(cairo_surface_t *surface, const ExerciseSet *set, bool are_keys, Paper paper,
                      Fonts *fonts) {
  const PixelSize size = {(int)(PAPERS[paper].width / POINTS_PER_UNIT),
                          (int)(PAPERS[paper].height / POINTS_PER_UNIT)};
  for (int i = 0; i < exercise_set_count(set); i++) {
    Canvas canvas = canvas_begin(surface, size, 1, fonts, &THEME_PRINT);
    cairo_scale(canvas.cairo, POINTS_PER_UNIT, POINTS_PER_UNIT);
    worksheet_draw(&canvas, exercise_set_at(set, i), are_keys);
    canvas_end(&canvas);
    cairo_surface_show_page(surface);
  }
}

void worksheet_pdf_write(Output *output, const ExerciseSet *set, WorksheetParts pages, Paper paper,
                         Fonts *fonts) {
  Text title = {0};
  text_addf(&title, "%s%s", exercise_set_at(set, 0)->picture.title.text,
            pages == PARTS_KEYS ? " (key)" : "");
  cairo_surface_t *surface =
      vector_pdf_begin(output, title.data, PAPERS[paper].width, PAPERS[paper].height);
  text_free(&title);
  if (pages & PARTS_SHEETS) {
    add_pages(surface, set, false, paper, fonts);
  }
  if (pages & PARTS_KEYS) {
    add_pages(surface, set, true, paper, fonts);
  }
  vector_end(output, surface);
}
