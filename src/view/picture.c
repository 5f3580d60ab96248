#include "view/picture.h"

#include "view/panels/panels.h"
#include "view/prose/prose.h"
#include "view/stage/stage.h"

#include <string.h>

/* One line of a pane's sentence is this many canvas units high. */
#define SENTENCE_LINE 39.0
/* A thumbnail is drawn this many times as large on a canvas whose units are as many times smaller.
 * It comes out at the same size, but with thinner lines. */
#define FINENESS 2.5

const Theme *picture_theme(const Snapshot *snapshot) {
  return snapshot->look.dark ? &THEME_DARK : &THEME_LIGHT;
}

static void draw_pane_still(const PaneDrawing *drawing, double title_size) {
  const Theme *theme = drawing->theme;
  canvas_text_fit(drawing->canvas, drawing->layout->title,
                  bold(title_size, theme->text, ALIGN_LEFT),
                  pane_title(drawing->snapshot, drawing->layout->index).text);
  canvas_panel(drawing->canvas, drawing->layout->stage, theme->stage,
               pen(theme->border, CANVAS_BORDER_WIDTH));
  const View view = drawing->snapshot->look.view;
  if (view == VIEW_CHART && failure_to_show(drawing) == NULL) {
    chart_view_draw(drawing);
  } else if (view != VIEW_CODE && view != VIEW_CHART) {
    walls_draw(drawing);
  } else if (view == VIEW_CODE) {
    canvas_rim(drawing->canvas, drawing->layout->detail, CANVAS_PANEL_RADIUS,
               pen(theme->border, CANVAS_BORDER_WIDTH));
  }
}

/* Draws the words on what happened in this frame. If they are too long for one line, the first
 * sentence gets a line to itself, provided that the rest fits on the next. */
static void draw_sentence(const PaneDrawing *drawing) {
  const TextStyle style = regular(SIZE_SENTENCE, drawing->theme->text, ALIGN_LEFT);
  Rect box = drawing->layout->sentence;
  Phrase sentence = frame_sentence(drawing->snapshot, drawing->pane);
  if (drawing->snapshot->look.view == VIEW_CODE && drawing->pane->subject == SUBJECT_STEP &&
      box.y > drawing->layout->detail.y) {
    phrase_add(&sentence, " %s", code_view_gloss(drawing->pane));
  }
  char *end = strstr(sentence.text, ". ");
  if (end != NULL && canvas_text_width(drawing->canvas, style, sentence.text) > box.w) {
    end[1] = '\0';
    if (canvas_text_width(drawing->canvas, style, sentence.text) <= box.w &&
        canvas_text_width(drawing->canvas, style, end + 2) <= box.w) {
      canvas_text_fit_top(drawing->canvas, rect_cut_top(&box, SENTENCE_LINE), style, sentence.text);
      canvas_text_fit_top(drawing->canvas, box, style, end + 2);
      return;
    }
    end[1] = ' ';
  }
  canvas_text_fit_top(drawing->canvas, box, style, sentence.text);
}

/* Draws a pane whose method is a student's function that cannot run or has stopped. */
static void draw_failed_pane(const PaneDrawing *drawing) {
  if (failure_leaves_stage(drawing)) {
    scene_view_draw(drawing);
  }
  if (drawing->snapshot->look.view == VIEW_CODE && drawing->layout->detail.w > 0) {
    code_view_draw(drawing);
  }
  failure_view_draw(drawing);
}

static void draw_pane_moving(const PaneDrawing *drawing) {
  const View view = drawing->snapshot->look.view;
  if (view == VIEW_CODE) {
    /* The code view's camera follows the body, so here even the walls move. */
    walls_draw(drawing);
  }
  if (view == VIEW_OVERLAP) {
    overlap_view_draw(drawing);
  } else if (view != VIEW_CHART) {
    scene_view_draw(drawing);
  }
  if (view == VIEW_CODE && drawing->layout->detail.w > 0) {
    code_view_draw(drawing);
  }
  if (drawing->layout->own_frame.w > 0) {
    canvas_text_fit(drawing->canvas, drawing->layout->own_frame,
                    bold(SIZE_LABEL, drawing->theme->text, ALIGN_LEFT),
                    frame_own_clock(drawing->snapshot, drawing->pane).text);
  }
  if (drawing->layout->test_count.w > 0) {
    mark_note(drawing, drawing->layout->test_count, ALIGN_RIGHT,
              frame_test_count(drawing->snapshot, drawing->layout->index).text);
  }
  if (drawing->layout->numbers.w > 0) {
    readout_draw(drawing);
  }
  if (drawing->layout->sentence.w > 0) {
    draw_sentence(drawing);
  }
}

void picture_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout) {
  canvas_fill(canvas, layout->whole, canvas->theme->background);
  if (snapshot->look.line_count > 0) {
    text_slide_draw(canvas, snapshot, layout->content);
  }
  if (layout->title.w > 0) {
    heading_draw_still(canvas, snapshot, layout);
  }
  for (int i = 0; i < layout->pane_count; i++) {
    const PaneDrawing drawing = pane_drawing_of(canvas, snapshot, &layout->panes[i]);
    draw_pane_still(&drawing, layout->pane_title_size);
  }
}

void picture_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown) {
  if (layout->title.w > 0) {
    heading_draw_moving(canvas, snapshot, layout, slowdown);
  }
  for (int i = 0; i < layout->pane_count; i++) {
    const PaneDrawing drawing = pane_drawing_of(canvas, snapshot, &layout->panes[i]);
    if (failure_to_show(&drawing) != NULL) {
      draw_failed_pane(&drawing);
    } else {
      draw_pane_moving(&drawing);
    }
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

/* Returns the index of the pane for a thumbnail. That is the left pane, unless only the right one
 * is shown or only the right one has tunneling. */
static int thumbnail_pane(const Snapshot *snapshot) {
  if (snapshot->look.panes != PANES_BOTH) {
    return snapshot->look.panes == PANES_RIGHT ? 1 : 0;
  }
  const bool only_right_tunnels =
      snapshot->panes[1].subject == SUBJECT_TUNNEL && snapshot->panes[0].subject != SUBJECT_TUNNEL;
  return only_right_tunnels ? 1 : 0;
}

void picture_draw_thumbnail(Canvas *canvas, Rect box, const Snapshot *snapshot) {
  Canvas fine = *canvas;
  fine.scale /= FINENESS;
  fine.clip = rect(box.x * FINENESS, box.y * FINENESS, box.w * FINENESS, box.h * FINENESS);
  fine.wordless = true;
  /* Close-ups all look much alike, and a thumbnail is there to tell scenes apart. */
  Snapshot whole = *snapshot;
  whole.look.hidden |= HIDE_CLOSEUP;
  whole.may_follow = false;
  scene_view_draw_alone(&fine, &whole, thumbnail_pane(snapshot), fine.clip, EDGE_BAND);
}
