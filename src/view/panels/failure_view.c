/* The failure card says why a student's file does not run. It covers what the pane would have
 * shown. Lengths are in canvas units. */
#include "view/panels/panels.h"

#include "os/path.h"
#include "view/panels/listing.h"
#include "view/prose/prose.h"

#include <string.h>

#define FAILURE_MARGIN 22.0
#define FAILURE_VERTICAL_PADDING 8.0
#define FAILURE_BORDER_WIDTH 4.0
#define FAILURE_HEADING_HEIGHT 62.0
/* A card that is at least this high has margins around its heading, and a larger message. */
#define FAILURE_TALL_CARD 280.0
enum { SIZE_FAILURE_HEADING = 48, SIZE_FAILURE_TALL_MESSAGE = 38 };

const char *failure_to_show(const PaneDrawing *drawing) {
  const ChartData *chart = drawing->snapshot->chart;
  const int index = drawing->layout->index;
  /* A chart fails as a whole if the function fails at any of its speeds, or at the current one. */
  const char *failure = drawing->pane->failure;
  for (int i = 0; chart != NULL && i <= chart->count && failure == NULL; i++) {
    failure = (i < chart->count ? chart->points[i] : chart->current)[index].failure;
  }
  return failure;
}

bool failure_leaves_stage(const PaneDrawing *drawing) {
  return drawing->snapshot->look.view == VIEW_SCENE && drawing->layout->sentence.w > 0 &&
         drawing->pane->method->student->problem == NULL;
}

static Rect card_of(const PaneDrawing *drawing) {
  const PaneLayout *layout = drawing->layout;
  const Rect main = failure_leaves_stage(drawing) ? layout->sentence : layout->stage;
  return layout->numbers.w > 0 ? rect_union(main, layout->numbers) : main;
}

#define FAILURE_TALLEST_QUOTE 132.0
#define FAILURE_QUOTE_PADDING 12.0
#define FAILURE_QUOTE_RADIUS 10.0
enum {
  FAILURE_QUOTE_PARTS = 3, /* The quote takes at most one of this many equal parts of the room. */
  FAILURE_QUOTE_CHARACTERS = 120, /* A longer line is cut short. */
};

/* Draws the line that the compiler objects to, and cuts its room off the top of `box`. Does nothing
 * if there is no such line, or if the code view shows it already. */
static void draw_quote(const PaneDrawing *drawing, Rect *box) {
  const CodeRow fault = listing_fault(drawing->pane->method->student);
  if (fault.length == 0 || drawing->snapshot->look.view == VIEW_CODE) {
    return;
  }
  const Rect strip = rect_cut_top(box, fmin(FAILURE_TALLEST_QUOTE, box->h / FAILURE_QUOTE_PARTS));
  rect_cut_top(box, FAILURE_MARGIN);
  canvas_plate(drawing->canvas, strip, FAILURE_QUOTE_RADIUS, drawing->theme->lit);
  canvas_text_fit(drawing->canvas, rect_grown(strip, -FAILURE_QUOTE_PADDING),
                  (TextStyle){FONT_MONO, SIZE_SENTENCE, drawing->theme->text, ALIGN_LEFT},
                  phrase("%d: %s", fault.number,
                         user_text_cut(code_row_text(&fault).text, FAILURE_QUOTE_CHARACTERS).text)
                      .text);
}

/* Returns the first line of `failure`. The folder of the student's file is left out, both before
 * the file's own name and before the name of a header beside it. */
static Phrase message_of(const Method *method, const char *failure) {
  const char *path = method->student->path;
  const FilePath folder = path_of(" %s/", path_folder(path).text);
  const bool has_path = string_starts_with(failure, path);
  const char *rest = failure + (has_path ? strlen(path) : 0);
  Phrase message = phrase("%s", has_path ? method->name : "");
  const char *header = strstr(rest, folder.text);
  if (header != NULL && header < rest + strcspn(rest, "\n")) {
    phrase_add(&message, "%.*s ", (int)(header - rest), rest);
    rest = header + strlen(folder.text);
  }
  phrase_add(&message, "%.*s", (int)strcspn(rest, "\n"), rest);
  return message;
}

void failure_view_draw(const PaneDrawing *drawing) {
  const Theme *theme = drawing->theme;
  const Method *method = drawing->pane->method;
  const Rect card = card_of(drawing);
  const bool tall = card.h >= FAILURE_TALL_CARD;
  const double heading_margin = tall ? FAILURE_MARGIN : 0;
  const Colour colour = method->student->pending != NULL ? theme->muted : theme->danger;
  canvas_panel(drawing->canvas, card, theme->stage, pen(colour, FAILURE_BORDER_WIDTH));
  Rect box = rect(card.x + FAILURE_MARGIN, card.y + FAILURE_VERTICAL_PADDING,
                  card.w - 2 * FAILURE_MARGIN, card.h - 2 * FAILURE_VERTICAL_PADDING);
  rect_cut_top(&box, heading_margin);
  canvas_text_fit(drawing->canvas, rect_cut_top(&box, FAILURE_HEADING_HEIGHT),
                  bold(SIZE_FAILURE_HEADING, colour, ALIGN_LEFT), failure_outcome(method));
  rect_cut_top(&box, heading_margin);
  draw_quote(drawing, &box);
  canvas_text_fit_top(
      drawing->canvas, box,
      regular(tall ? SIZE_FAILURE_TALL_MESSAGE : SIZE_NOTE, theme->text, ALIGN_LEFT),
      message_of(method, failure_to_show(drawing)).text);
}
