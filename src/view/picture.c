#include "view/picture.h"

#include "sim/method_table.h"
#include "view/chart_view.h"
#include "view/code_view.h"
#include "view/heading.h"
#include "view/overlap_view.h"
#include "view/readout.h"
#include "view/scene_view.h"
#include "view/sentence.h"

const Theme *picture_theme(const Snapshot *snapshot) {
  return snapshot->look.dark ? &THEME_DARK : &THEME_LIGHT;
}

static void draw_pane_still(const Stage *stage) {
  const Theme *theme = stage->theme;
  lettering_fit(stage->canvas, stage->layout->title, bold(SIZE_PANE_TITLE, theme->text, ALIGN_LEFT),
                stage->pane->method->title);
  canvas_panel(stage->canvas, stage->layout->stage, theme->stage, pen(theme->border, 2));
  const View view = stage->snapshot->look.view;
  (view == VIEW_CHART ? chart_view_draw : scene_view_draw_still)(stage);
  if (view == VIEW_CODE && stage->layout->detail.w > 0) {
    code_view_draw_still(stage);
  }
}

static void draw_test_count(const Stage *stage) {
  const int tests = stage->pane->tests;
  const char *noun = tests == 1 ? "test" : "tests";
  const Phrase text = stage->snapshot->look.view == VIEW_CODE
                          ? phrase("%s.c: %d %s", stage->pane->method->file, tests, noun)
                          : phrase("%d rectangle %s", tests, noun);
  lettering_fit(stage->canvas, stage->layout->tests,
                regular(SIZE_NOTE, stage->theme->muted, ALIGN_RIGHT), text.text);
}

static void draw_pane_moving(const Stage *stage, const Closeup *closeups) {
  const View view = stage->snapshot->look.view;
  if (view == VIEW_OVERLAP) {
    overlap_view_draw(stage);
  } else if (view != VIEW_CHART) {
    scene_view_draw_moving(stage, closeups);
  }
  if (view == VIEW_CODE && stage->layout->detail.w > 0) {
    code_view_draw_moving(stage);
  }
  if (stage->layout->tests.w > 0 && stage->snapshot->frame > 0 && !stage->snapshot->predict) {
    draw_test_count(stage);
  }
  Phrase sentence = sentence_of_frame(stage->snapshot, stage->pane);
  if (stage->layout->numbers.w > 0) {
    readout_draw(stage, &sentence);
  }
  if (stage->layout->sentence.w > 0) {
    lettering_fit_top(stage->canvas, stage->layout->sentence,
                      regular(SIZE_SENTENCE, stage->theme->text, ALIGN_LEFT), sentence.text);
  }
}

void picture_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout) {
  canvas_fill(canvas, layout->page, canvas->theme->page);
  if (layout->title.w > 0) {
    heading_draw_still(canvas, snapshot, layout);
  }
  Labels labels;
  for (int i = 0; i < layout->pane_count; i++) {
    const Stage stage = stage_of(canvas, snapshot, &layout->panes[i], &labels);
    draw_pane_still(&stage);
  }
}

void picture_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown) {
  if (layout->title.w > 0) {
    heading_draw_moving(canvas, snapshot, layout, slowdown);
  }
  const CloseupPlan plan = closeup_plan(snapshot, layout);
  Labels labels;
  for (int i = 0; i < layout->pane_count; i++) {
    const Stage stage = stage_of(canvas, snapshot, &layout->panes[i], &labels);
    draw_pane_moving(&stage, plan.of[i]);
  }
}

void picture_draw(cairo_surface_t *surface, PixelSize size, const Snapshot *snapshot, Fonts *fonts,
                  TextLog *log) {
  const Layout layout = layout_of(snapshot, size, FOR_SLIDE);
  Canvas canvas = canvas_begin(surface, size, layout.scale, fonts, picture_theme(snapshot));
  canvas.log = log;
  picture_draw_still(&canvas, snapshot, &layout);
  picture_draw_moving(&canvas, snapshot, &layout, 1);
  canvas_end(&canvas);
}
