#include "page/page_migration.h"

#include "formats/settings.h"
#include "session/address.h"
#include "session/input.h"

#include <string.h>

/* Returns whether the source is the one that went by this path. A file had the folder that its
 * lecture gave it. */
static bool had_path(const Source *source, const char *path) {
  return string_equal(source->path.text, source->is_builtin ? path : path_file_name(path));
}

/* Goes to the place's lecture and stop. Returns false if it names no lecture that can be given. */
static bool go_to_lecture(Navigator *navigator, const FormerPlace *place) {
  if (place->lecture_link[0] != '\0') {
    navigator_open(navigator, place->lecture_link);
  }
  for (int i = 0; i < navigator->library.lecture_count; i++) {
    if (had_path(&navigator->library.lectures[i]->source, place->lecture_path)) {
      navigator_resume_lecture(navigator, i);
      navigator_show_stop(navigator, place->stop);
      return true;
    }
  }
  return false;
}

/* Shows the place's scene: the one that is open, or else what its link gives. */
static void go_to_scene(Navigator *navigator, const FormerPlace *place) {
  Moment linked;
  int scene = navigator_linked_scene(navigator, place->scene_link, &linked);
  moment_free(&linked);
  for (int i = 0; i < navigator->library.scene_count; i++) {
    if (had_path(&navigator->library.scenes[i]->source, place->scene_path)) {
      scene = i;
    }
  }
  if (scene >= 0) {
    navigator_show_scene(navigator, scene);
  } else {
    navigator_open(navigator, place->scene_link);
  }
}

/* Shows the place's picture with the words that the scene or slide on screen has now. Returns false
 * if the picture is of another scene. */
static bool show_picture(Navigator *navigator, const FormerPlace *place, bool brings_changes) {
  const Moment *shown = player_moment(navigator->transport->player);
  Link link;
  Moment moment = {0};
  Error error;
  const bool fits = link_read(&link, place->moment_link, &error) &&
                    link_moment(&link, &moment, &error) &&
                    string_equal(moment.name.text, shown->name.text);
  link_free(&link);
  if (fits && (brings_changes || scene_equal(moment.scene, shown->scene))) {
    Look *look = &moment.look;
    look->has_title = shown->look.has_title;
    look->has_caption = shown->look.has_caption;
    look->title = shown->look.title;
    look->caption = shown->look.caption;
    look->line_count = shown->look.line_count;
    memcpy(look->lines, shown->look.lines, sizeof look->lines);
    navigator_show_moment(navigator, moment);
    transport_set_predicting(navigator->transport, place->predicting);
  } else {
    moment_free(&moment);
  }
  return fits;
}

void page_migration_visit(Session *session, const FormerPlace *place, bool brings_changes) {
  Navigator *navigator = &session->navigator;
  address_follow(session, "");
  const bool in_lecture = go_to_lecture(navigator, place);
  const bool on_slide = place->scene_path[0] == '\0';
  if (!on_slide) {
    go_to_scene(navigator, place);
  }
  const bool lacks_lecture = on_slide && !in_lecture;
  if (lacks_lecture || (!show_picture(navigator, place, brings_changes) && brings_changes)) {
    input_open(session, place->moment_link);
  }
  transport_work(&session->transport);
}

bool page_migration_go_to_topic(Session *session, const char *link) {
  Navigator *navigator = &session->navigator;
  Moment linked = {0};
  Source source;
  Error error;
  int scene = link[0] == '\0' ? 0 : navigator_linked_scene(navigator, link, &linked);
  int lecture = -1;
  if (scene < 0 && source_needs_no_file(link) && source_open(&source, link, ".", &error)) {
    scene = library_find_scene(&navigator->library, &source);
    lecture = library_find_lecture(&navigator->library, &source);
    source_free(&source);
  }
  moment_free(&linked);
  /* A scene that is still as written lacks what the link changes in it. */
  const bool is_altered =
      scene >= 0 && document_is_altered(&navigator->library.scenes[scene]->document);
  if (lecture >= 0) {
    navigator_resume_lecture(navigator, lecture);
  } else if (is_altered) {
    address_follow(session, "");
    navigator_show_scene(navigator, scene);
  }
  transport_work(&session->transport);
  return lecture >= 0 || is_altered;
}
