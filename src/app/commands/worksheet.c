#include "view/worksheet.h"
#include "app/commands/commands.h"
#include "app/commands/exporter.h"
#include "base/utf8.h"
#include "export/vector.h"
#include "files/disk.h"

#include <stdlib.h>

/* A canvas unit is a dot at 150 to the inch, and a point is one at 72. */
#define POINTS_PER_UNIT (72.0 / 150)

typedef struct {
  const char *name;
  double width, height; /* In points. */
} Paper;

typedef struct {
  const Paper *paper;
  Exercise exercise;
} Sheet;

static const Paper *choose_paper(const char *name, Error *error) {
  static const Paper papers[] = {{"a4", 595.276, 841.89}, {"letter", 612, 792}};
  int index = 0;
  return name == NULL || words_choose(WORDS_OF(papers), name, "a paper size", &index, error)
             ? &papers[index]
             : NULL;
}

static bool write_sheet(Output *output, Exporter *exporter, const void *job) {
  const Sheet *sheet = job;
  const Paper *paper = sheet->paper;
  const PixelSize size = {(int)(paper->width / POINTS_PER_UNIT),
                          (int)(paper->height / POINTS_PER_UNIT)};
  cairo_surface_t *surface = vector_pdf_begin(output, paper->width, paper->height);
  for (int page = 0; page < 2; page++) {
    Canvas canvas = canvas_begin(surface, size, 1, exporter->fonts, &THEME_PRINT);
    cairo_scale(canvas.cairo, POINTS_PER_UNIT, POINTS_PER_UNIT);
    worksheet_draw(&canvas, &sheet->exercise, page == 1);
    canvas_end(&canvas);
    cairo_surface_show_page(surface);
  }
  vector_end(output, surface);
  return true;
}

static Status make_sheet(const char *path, const Paper *paper, Player *player, Error *error) {
  Exporter exporter;
  if (!exporter_start(&exporter, error)) {
    return STATUS_UNUSABLE;
  }
  Status status = STATUS_UNUSABLE;
  if (exporter_reach(&exporter, player, error)) {
    Sheet *sheet = memory_alloc(1, sizeof *sheet);
    sheet->paper = paper;
    exercise_take(&sheet->exercise, player);
    status = exporter_write(&exporter, path, write_sheet, sheet, error);
    free(sheet);
  }
  exporter_stop(&exporter);
  return status;
}

Status command_worksheet(const Options *options, Error *error) {
  const char *path = options->values[OPTION_OUTPUT];
  if (path == NULL || !utf8_equal_folded(path_ending(path), "pdf")) {
    fail(error, "worksheet needs a PDF to write, as in: -o sheet.pdf");
    return STATUS_WRONG_CALL;
  }
  if (assignments_have(&options->settings, "frame")) {
    fail(error, "a worksheet is about the first event, so it takes no --frame");
    return STATUS_WRONG_CALL;
  }
  const Paper *paper = choose_paper(options->values[OPTION_PAPER], error);
  Moment moment;
  Status status = paper != NULL ? command_moment(options, &moment, error) : STATUS_WRONG_CALL;
  if (status == STATUS_OK) {
    moment.frame = 0;
    moment.predict = true;
    Player *player = player_new(moment);
    status = make_sheet(path, paper, player, error);
    player_free(player);
  }
  return status;
}
