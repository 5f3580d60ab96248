#include "app/session/scenery.h"

#include "app/session/actions.h"
#include "app/session/pointer.h"
#include "base/number.h"
#include "view/controls.h"
#include "view/help.h"
#include "view/picture.h"

#define BLACK 0x000000

static const char *scene_hints(const Session *session) {
  if (session->predicting) {
    return "→ reveal      ↑ ↓ speed      N next question      Tab next scene      P stop "
           "predicting";
  }
  if (session->player->snapshot.look.view == VIEW_CODE || session->player->snapshot.phase > 0) {
    return "Shift+← → inside the frame      ← → whole frames      K M methods      C code      H "
           "all keys";
  }
  return "Space play      ← → step      ↑ ↓ speed      Tab next scene      S screenshot      "
         "H all keys";
}

static Phrase hints(const Session *session) {
  const Deck *deck = session->deck;
  if (session->steering.on) {
    return phrase("Hold the arrow keys to drive      S screenshot      D or Esc stop");
  }
  Phrase text = deck == NULL
                    ? phrase("%s", scene_hints(session))
                    : phrase("Slide %d of %d      PageDown on      PageUp back      H all keys",
                             deck->stops[session->stop].slide + 1, deck->lecture.count);
  if (document_is_unsaved(library_current(&session->library))) {
    phrase_add(&text, "      Scene changed: Ctrl+Z undoes");
  }
  return text;
}

static const char *status(const Session *session) {
  static const char *const names[] = {"paused", "playing", "ended"};
  return session->steering.on                ? "driving"
         : session->player->snapshot.predict ? "predict"
                                             : names[session->play];
}

static void draw_help(const Session *session, Canvas *canvas, Rect page) {
  Phrase scenes = phrase("%s", "");
  for (int i = 0; i < session->library.count; i++) {
    const char *name = session->library.documents[i]->opening.name.text;
    phrase_add(&scenes, i == session->library.current ? "%s[%s]" : "%s%s", i > 0 ? ",  " : "",
               name);
  }
  Help help = {.count = action_count(), .scenes = scenes.text};
  for (int i = 0; i < help.count; i++) {
    const Action *action = action_at(i);
    help.rows[i] = (HelpRow){action->shown != NULL ? action->shown : action->keys, action->help};
  }
  help_draw(canvas, page, &help);
}

static Canvas begin(const Session *session, const Layout *layout, cairo_surface_t *surface,
                    TextLog *log) {
  Canvas canvas = canvas_begin(surface, session->size, layout->scale, session->fonts,
                               picture_theme(&session->player->snapshot));
  canvas.log = log;
  return canvas;
}

void scenery_draw_still(const Session *session, cairo_surface_t *surface, TextLog *log) {
  const Layout layout = session_layout(session);
  Canvas canvas = begin(session, &layout, surface, log);
  if (session->blank) {
    canvas_fill(&canvas, layout.page, BLACK);
  } else if (session->help) {
    draw_help(session, &canvas, layout.page);
  } else {
    picture_draw_still(&canvas, &session->player->snapshot, &layout);
    controls_draw_still(&canvas, &session->player->snapshot, &layout, hints(session).text);
  }
  canvas_end(&canvas);
}

static Controls controls_of(const Session *session, const char *prompt) {
  const Player *player = session->player;
  Controls controls = {.events = timeline_events(player->timeline),
                       .last_frame = session->predicting ? 0 : session_timeline_end(session),
                       .status = status(session),
                       .progress = -1};
  if (session->typing) {
    controls.message = prompt;
  } else if (session->animation != NULL && !session->notice.is_error) {
    controls.message = "Making the GIF… Esc cancels.";
    controls.progress = animation_progress(session->animation);
  } else if (session->notice.text.text[0] != '\0') {
    controls.message = session->notice.text.text;
    controls.message_is_error = session->notice.is_error;
  }
  if (player->goal != GOAL_NONE && session->play != PLAY_PLAYING && !controls.message_is_error) {
    controls.message = "Simulating… Esc cancels.";
    controls.progress = player_progress(player);
  }
  return controls;
}

void scenery_draw_moving(const Session *session, cairo_surface_t *surface, TextLog *log) {
  if (session->blank || session->help) {
    return;
  }
  const Snapshot *snapshot = &session->player->snapshot;
  const Layout layout = session_layout(session);
  const Phrase prompt =
      phrase("Speed: %s_ px/frame      Enter sets it, Esc cancels", session->typed);
  const Controls controls = controls_of(session, prompt.text);
  Canvas canvas = begin(session, &layout, surface, log);
  picture_draw_moving(&canvas, snapshot, &layout, session->slowdown);
  if (session->grips_until > 0) {
    grips_draw(&canvas, snapshot, &layout, pointer_grip(session, &layout),
               session->drag.grip.kind != GRIP_NONE);
  }
  controls_draw_moving(&canvas, snapshot, &layout, &controls);
  controls_draw_message(&canvas, &layout, &controls);
  canvas_end(&canvas);
}

Phrase scenery_title(const Session *session) {
  const Snapshot *snapshot = &session->player->snapshot;
  Phrase title = phrase("%s: speed %s, ", snapshot->title.text, SHOWN(snapshot->speed));
  if (session->play != PLAY_PLAYING) {
    phrase_add(&title, "frame %d, ", snapshot->frame);
  }
  if (snapshot->phase > 0) {
    phrase_add(&title, "step %d, ", snapshot->phase);
  }
  phrase_add(&title, "%s - hitstep",
             session->player->goal != GOAL_NONE && session->play != PLAY_PLAYING ? "working"
                                                                                 : status(session));
  return title;
}
