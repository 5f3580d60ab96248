#include "session/speech.h"

#include "base/number.h"
#include "session/controls.h"
#include "view/prose/prose.h"

static void describe_menu(const Session *session, Text *text) {
  Menu menu = controls_menu(session);
  for (int i = 0; i < menu.view.count; i++) {
    if (session->menu.kind == MENU_HELP || i == menu.selected) {
      const MenuItem *item = &menu.view.items[i];
      text_addf(text, "%s: %s\n", item->title, item->detail != NULL ? item->detail : item->group);
    }
  }
  controls_free_menu(&menu);
}

static void describe_run(const Snapshot *snapshot, Text *text) {
  text_addf(text, "Speed %s, frame %d.\n", SHOWN(snapshot->speed), snapshot->frame);
  for (int i = 0; i < PANE_COUNT; i++) {
    const PaneShot *pane = &snapshot->panes[i];
    if (look_shows_pane(&snapshot->look, i)) {
      text_addf(text, "%s: %s. %s\n", pane_title(snapshot, i).text, frame_outcome(pane),
                frame_sentence(snapshot, pane).text);
    }
  }
}

void speech_describe(const Session *session, Text *text) {
  const Snapshot *snapshot = session_snapshot(session);
  if (session->notice.text.length > 0) {
    text_addf(text, "%s\n", session->notice.text.data);
  }
  if (session->menu.kind != MENU_NONE) {
    describe_menu(session, text);
    return;
  }
  text_addf(text, "%s. ", snapshot->title.text);
  for (int i = 0; i < snapshot->look.line_count; i++) {
    text_addf(text, "%s\n", snapshot->look.lines[i].text);
  }
  /* Frames that are playing come faster than they can be read out. */
  if (session->transport.play == PLAY_PLAYING) {
    text_add(text, "Playing.");
  } else if (snapshot->look.line_count == 0) {
    describe_run(snapshot, text);
  }
}
