/* Why a student's file does not run, in the place of what the pane would have shown. */
#include "view/panels/panels.h"

#include "os/path.h"
#include "view/panels/listing.h"
#include "view/prose/prose.h"

#include <string.h>

#define MARGIN 22.0
#define HEADING_HEIGHT 62.0
#define TALL_CARD 280.0
#define QUOTE_HEIGHT 44.0

const char *failure_to_show(const PaneDrawing *drawing) {
  const ChartData *chart = drawing->snapshot->chart;
  const int index = drawing->layout->index;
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

/* The line that the compiler objects to, unless the code view shows it. */
static void draw_quote(const PaneDrawing *drawing, Rect *box) {
  const CodeRow fault = listing_fault(drawing->pane->method->student);
  if (fault.length == 0 || drawing->snapshot->look.view == VIEW_CODE) {
    return;
  }
  const Rect strip = rect_cut_top(box, fmin(3 * QUOTE_HEIGHT, box->h / 3));
  rect_cut_top(box, MARGIN);
  canvas_plate(drawing->canvas, strip, 10, drawing->theme->lit);
  canvas_text_fit(
      drawing->canvas, rect_grown(strip, -12),
      (TextStyle){FONT_MONO, SIZE_SENTENCE, drawing->theme->text, ALIGN_LEFT},
      phrase("%d: %s", fault.number, user_text_cut(code_row_text(&fault).text, 120).text).text);
}

/* A compiler's first line is the message. The file's folders are left out, also before the name of
 * a header. */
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
  const bool tall = card.h >= TALL_CARD;
  const Colour colour = method->student->pending != NULL ? theme->muted : theme->danger;
  canvas_panel(drawing->canvas, card, theme->stage, pen(colour, 4));
  Rect box = rect(card.x + MARGIN, card.y + 8, card.w - 2 * MARGIN, card.h - 16);
  rect_cut_top(&box, tall ? MARGIN : 0);
  canvas_text_fit(drawing->canvas, rect_cut_top(&box, HEADING_HEIGHT), bold(48, colour, ALIGN_LEFT),
                  failure_outcome(method));
  rect_cut_top(&box, tall ? MARGIN : 0);
  draw_quote(drawing, &box);
  canvas_text_fit_top(drawing->canvas, box, regular(tall ? 38 : SIZE_NOTE, theme->text, ALIGN_LEFT),
                      message_of(method, failure_to_show(drawing)).text);
}
