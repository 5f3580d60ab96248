#include "app/session/reloading.h"

#include "app/session/editing.h"
#include "app/session/presenter.h"

#include <math.h>

#define POLL_SECONDS 0.2

typedef bool Reloader(Session *session, Source *fresh, Error *error);

static bool reload_scene(Session *session, Source *fresh, Error *error) {
  Document *document = library_current(&session->library);
  Player *player = session->player;
  Moment *moment = &player->moment;
  /* A change that is under way is finished first, so that undo can bring it back. */
  session_let_go(session);
  if (!document_reload(document, fresh, &moment->run, error)) {
    return false;
  }
  const Scene *scene = document->opening.scene;
  moment->look.view = scene->view != moment->scene->view ? scene->view : moment->look.view;
  moment->frame = player->snapshot.frame;
  editing_replace_scene(session, scene_copy(scene));
  player_rerun(player, moment->predict ? GOAL_THIS_QUESTION : GOAL_ANY_FRAME);
  return true;
}

static bool reload_lecture(Session *session, Source *fresh, Error *error) {
  return presenter_open(session, fresh, session->deck->stops[session->stop], error) == STATUS_OK;
}

static void follow(Session *session, Watch *watch, Error *fault, const Source *known,
                   Reloader *reload) {
  if (!watch_poll(watch, known->path.text)) {
    return;
  }
  Source fresh;
  Error error;
  const bool unchanged = watch->readable && text_equal(&watch->seen, &known->bytes);
  if (!unchanged && !(source_reopen(&fresh, known, &error) && reload(session, &fresh, &error))) {
    if (!string_equal(error.text, fault->text) || reload == reload_scene) {
      session_warn(session, error.text);
    }
    *fault = error;
    /* A lecture's fault may lie in one of its scenes, so it is tried until it loads. */
    watch->told = reload == reload_scene;
  } else if (!unchanged || fault->text[0] != '\0') {
    fault->text[0] = '\0';
    session->notice = (Notice){0};
    session_tell(session, phrase("Reloaded %s", watch->path.text).text);
    session_redraw(session, REDRAW_ALL);
  }
}

static bool is_followed(const Source *source) {
  return source->is_plain_file && source->kind != SOURCE_PICTURE;
}

double reloading_update(Session *session) {
  const bool of_lecture = session->deck != NULL && is_followed(&session->deck->source);
  if (!of_lecture && !is_followed(&library_current(&session->library)->source)) {
    return INFINITY;
  }
  if (session->now >= session->next_poll_at) {
    session->next_poll_at = session->now + POLL_SECONDS;
    if (of_lecture) {
      follow(session, &session->lecture_watch, &session->lecture_fault, &session->deck->source,
             reload_lecture);
    }
    const Source *scene = &library_current(&session->library)->source;
    if (is_followed(scene)) {
      follow(session, &session->scene_watch, &session->scene_fault, scene, reload_scene);
    }
  }
  return session->next_poll_at - session->now;
}
