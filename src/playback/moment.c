#include "playback/moment.h"

#include "base/utf8.h"

#include <string.h>

Label label_of(const char *text) {
  const Phrase prefix = utf8_prefix(text, MAX_LABEL);
  Label label = {0};
  memcpy(label.text, prefix.text, strlen(prefix.text));
  return label;
}

Moment moment_of_scene(Scene *scene, const char *name) {
  return (Moment){
      .scene = scene, .name = label_of(name), .look = {.view = scene->view}, .frame = NO_FRAME};
}

Moment moment_copy(const Moment *moment) {
  Moment copy = *moment;
  copy.scene = scene_copy(moment->scene);
  return copy;
}

void moment_free(Moment *moment) {
  scene_free(moment->scene);
  moment->scene = NULL;
}

bool look_equal(const Look *a, const Look *b) {
  return a->view == b->view && a->dark == b->dark && a->hidden == b->hidden &&
         a->panes == b->panes && rect_equal(a->camera, b->camera);
}

double moment_fps(const Moment *moment) {
  return moment->run.fps > 0 ? moment->run.fps : moment->scene->fps;
}

bool moment_shows_chart(const Moment *moment) {
  return moment->look.view == VIEW_CHART && !moment->predict;
}

const char *moment_title(const Moment *moment) {
  if (moment->has_title) {
    return moment->title.text;
  }
  return moment->scene->title.text[0] != '\0' ? moment->scene->title.text : moment->name.text;
}

const char *moment_caption(const Moment *moment) {
  if (moment->has_caption) {
    return moment->caption.text;
  }
  return moment_shows_chart(moment) ? "The gap that each speed leaves"
                                    : moment->scene->caption.text;
}
