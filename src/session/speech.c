#include "session/speech.h"

#include "session/display.h"
#include "view/panels/panels.h"
#include "view/prose/prose.h"

#include <string.h>

static void describe_step(const PaneDrawing *drawing, Text *text) {
  const PaneShot *pane = drawing->pane;
  const View view = drawing->snapshot->look.view;
  const Phrase statement = code_view_statement(pane);
  const Phrase length = step_length_formula(pane);
  if (pane->subject == SUBJECT_STEP) {
    text_addf(text, " %s.", step_heading(pane).text);
  }
  if (statement.text[0] != '\0') {
    text_addf(text, " Code: %s", statement.text);
  }
  text_addf(text, " %s.", step_formula(pane, view).text);
  if (length.text[0] != '\0' && view != VIEW_CODE) {
    text_addf(text, " %s.", length.text);
  }
}

/* Adds the sizes that decide whether the box can get past the wall that the question is about. */
static void describe_sizes(const PaneShot *pane, Text *text) {
  const Givens *givens = &pane->givens;
  if (givens->wall == NO_WALL) {
    return;
  }
  const bool on_x = givens->axis == AXIS_X;
  const Rect box = pane->bodies[pane->focus].rect;
  text_addf(text, " The box is %s px %s", LENGTH(on_x ? box.w : box.h), on_x ? "wide" : "high");
  if (!scene_is_edge(&pane->scene, givens->wall)) {
    const Rect wall = scene_wall_rect(&pane->scene, givens->wall);
    text_addf(text, ", and %s is %s px thick", term_wall(&pane->scene, givens->wall).text,
              LENGTH(on_x ? wall.w : wall.h));
  }
  text_add(text, ".");
}

/* Adds the question and the facts that answer it. A slide's own caption says what the class is to
 * work out, so the depth and the gap are not asked for beside it. */
static void describe_question(const PaneDrawing *drawing, Text *text) {
  const Snapshot *snapshot = drawing->snapshot;
  const bool caption_asks = snapshot->look.has_caption && snapshot->caption.text[0] != '\0';
  text_addf(text, "%s %s", caption_asks ? "What happens next?" : readout_describe(drawing).text,
            frame_sentence(snapshot, drawing->pane).text);
  describe_sizes(drawing->pane, text);
}

static void describe_pane(const PaneDrawing *drawing, Text *text) {
  const Snapshot *snapshot = drawing->snapshot;
  const PaneShot *pane = drawing->pane;
  const View view = snapshot->look.view;
  if (failure_to_show(drawing) != NULL) {
    text_addf(text, "%s. %s", failure_outcome(pane->method), failure_to_show(drawing));
  } else if (snapshot->look.hidden & HIDE_ANNOTATIONS) {
    text_add(text, "The annotations are hidden.");
  } else if (view == VIEW_CHART) {
    if (snapshot->chart != NULL) {
      text_add(text, chart_view_describe(drawing).text);
    }
  } else if (view == VIEW_OVERLAP) {
    text_add(text, overlap_view_describe(&pane->overlap).text);
  } else if (pane->subject == SUBJECT_QUESTION) {
    describe_question(drawing, text);
  } else {
    text_addf(text, "%s %s", readout_describe(drawing).text, frame_sentence(snapshot, pane).text);
    if (pane->has_step && (pane->subject == SUBJECT_STEP || view == VIEW_CODE)) {
      describe_step(drawing, text);
    }
  }
}

static void describe_run(const Snapshot *snapshot, Text *text) {
  static const char *const views[] = {[VIEW_SCENE] = "The scene",
                                      [VIEW_CODE] = "The code",
                                      [VIEW_CHART] = "A chart of every speed",
                                      [VIEW_OVERLAP] = "The overlap test"};
  const SpeedWords speed = heading_speed(snapshot, 1);
  text_addf(text, "%s.\nSpeed %s", views[snapshot->look.view], speed.speed.text);
  if (speed.stopped || speed.lagged) {
    text_addf(text, ", %s", speed.note.text);
  }
  if (snapshot->look.view != VIEW_CHART) {
    text_addf(text, ", frame %d", snapshot->frame);
  }
  text_add(text, ".\n");
  /* The functions that make the words take a PaneDrawing, but nothing is drawn on this canvas. */
  Canvas blank = {.theme = &THEME_LIGHT};
  for (PaneLayout pane = {0}; pane.index < PANE_COUNT; pane.index++) {
    const PaneDrawing drawing = pane_drawing_of(&blank, snapshot, &pane);
    if (look_shows_pane(&snapshot->look, pane.index)) {
      text_addf(text, "%s: ", pane_title(snapshot, pane.index).text);
      describe_pane(&drawing, text);
      text_add(text, "\n");
    }
  }
}

/* Adds a line as a sentence, with a full stop if it needs one. An empty line adds nothing. */
static void add_line(Text *text, const char *line) {
  if (line[0] != '\0') {
    text_addf(text, strchr(".?!:", line[strlen(line) - 1]) != NULL ? "%s\n" : "%s.\n", line);
  }
}

void speech_describe(const Session *session, Text *text) {
  const Snapshot *snapshot = session_snapshot(session);
  if (session->blank) {
    text_add(text, "The screen is blank. Any key or tap brings it back.\n");
    return;
  }
  add_line(text, display_slide(session).text);
  if (display_words_are_stale(session)) {
    add_line(text, "The scene has been changed, so its title and caption may no longer fit.");
  }
  add_line(text, snapshot->title.text);
  add_line(text, snapshot->caption.text);
  for (int i = 0; i < snapshot->look.line_count; i++) {
    add_line(text, snapshot->look.lines[i].text);
  }
  /* Frames come faster than they can be read out. */
  if (session->driver.on) {
    text_add(text, "Driving: the arrow keys steer, and D stops.\n");
  } else if (session->transport.play == PLAY_PLAYING) {
    text_add(text, "Playing.\n");
  } else if (snapshot->look.line_count == 0) {
    describe_run(snapshot, text);
  }
}
