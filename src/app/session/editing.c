#include "app/session/editing.h"

#include "app/session/pictures.h"
#include "app/session/transport.h"
#include "files/disk.h"
#include "files/ini.h"
#include "files/scene_edits.h"
#include "files/scene_write.h"
#include "playback/pace.h"

void editing_begin(Session *session) {
  editing_end(session);
  session->before_edit = moment_copy(&session->player->moment);
}

void editing_end(Session *session) {
  Moment *before = &session->before_edit;
  const Scene *scene = session->player->moment.scene;
  if (before->scene != NULL &&
      !(scene_equal(before->scene, scene) &&
        run_settings_equal_but_for_speed(&before->run, &session->player->moment.run))) {
    session_redraw(session, REDRAW_ALL);
    document_change(library_current(&session->library), scene, before);
  }
  moment_free(before);
}

void editing_show(Session *session) {
  Player *player = session->player;
  const bool playing = session->play == PLAY_PLAYING;
  session->play = playing ? PLAY_PLAYING : PLAY_PAUSED;
  session->furthest_frame = 0;
  player->moment.frame = playing ? player->moment.frame : 0;
  player->moment.phase = 0;
  player->moment.predict = session->predicting && !playing;
  player_rerun(player, playing               ? GOAL_FRAME
                       : session->predicting ? GOAL_QUESTION
                                             : GOAL_FIRST_EVENT);
  session_redraw(session, REDRAW_ALL);
}

void editing_replace_scene(Session *session, Scene *scene) {
  scene_free(session->player->moment.scene);
  session->player->moment.scene = scene;
}

void editing_undo(Session *session) {
  Document *document = library_current(&session->library);
  RunSettings *run = &session->player->moment.run;
  RunSettings earlier;
  Scene *scene = document_undo(document, &earlier);
  if (scene == NULL) {
    session_tell(session, "Nothing to undo in this scene.");
    return;
  }
  /* No change touches the methods, so those that are showing stay. */
  earlier.methods[0] = run->methods[0];
  earlier.methods[1] = run->methods[1];
  *run = earlier;
  editing_replace_scene(session, scene);
  session->slowdown = pace_of_moment(&session->player->moment);
  editing_show(session);
  session_tell(session, "Undone.");
}

static bool text_of_run(const Moment *moment, Text *text, Error *error) {
  Scene *scene = scene_with_settings(moment->scene, &moment->run, error);
  if (scene == NULL) {
    return false;
  }
  scene->title = label_of(moment_title(moment));
  scene->caption = moment->has_caption ? moment->caption : scene->caption;
  scene_write(scene, text);
  scene_free(scene);
  return text->length <= MAX_FILE_SIZE ||
         fail(error, "the file would be larger than the limit of 1 MB");
}

static Phrase path_to_save(const Session *session, const Source *source) {
  const Phrase folder =
      source->is_builtin ? pictures_folder(session) : path_folder(source->path.text);
  return path_join(folder.text, phrase("%s.ini", path_stem(source->path.text).text).text);
}

void editing_save(Session *session) {
  Document *document = library_current(&session->library);
  Text text = {0};
  Output output;
  Error error;
  bool saved =
      text_of_run(&session->player->moment, &text, &error) &&
      output_open(&output, path_to_save(session, &document->source).text, OUTPUT_NEW, &error);
  if (saved) {
    output_write(&output, text.data, text.length);
    saved = output_finish(&output, &error);
  }
  if (saved) {
    document_mark_saved(document);
  }
  session_report_save(session, saved, saved ? output.path.text : error.text);
  text_free(&text);
}

void editing_request_quit(Session *session) {
  Phrase names = phrase("%s", "");
  for (int i = 0; i < session->library.count; i++) {
    const Document *document = session->library.documents[i];
    if (document_is_unsaved(document)) {
      phrase_add(&names, "%s%s", names.text[0] != '\0' ? ", " : "", document->opening.name.text);
    }
  }
  const bool unsaved = names.text[0] != '\0';
  /* Asking counts only while the question is still on screen. */
  session->quit =
      !(unsaved || session->animation != NULL) || (session->quit_asked && session->notice.is_error);
  if (!session->quit) {

    session->blank = false;
    session_warn(session, !unsaved ? "The GIF is not finished. Quit again to give it up."
                                   : phrase("Changes to %s are not saved. Ctrl+S saves the scene "
                                            "shown. Quit again to lose them.",
                                            names.text)
                                         .text);
    session->quit_asked = true;
  }
}
