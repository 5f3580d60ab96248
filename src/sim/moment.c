#include "sim/moment.h"

#include "sim/run.h"

Moment moment_of_scene(const Scene *scene, const char *name) {
  return (Moment){.scene = scene,
                  .name = user_text_of(name),
                  .look = {.view = scene->view},
                  .playhead = {.frame = NO_FRAME}};
}

Moment moment_copy(const Moment *moment) {
  Moment copy = *moment;
  copy.scene = scene_copy(moment->scene);
  return copy;
}

void moment_replace_scene(Moment *moment, const Scene *scene) {
  scene_free(moment->scene);
  moment->scene = scene;
}

Scene *moment_take_scene(Moment *moment) {
  Scene *scene = (Scene *)moment->scene;
  moment->scene = NULL;
  return scene;
}

void moment_free(Moment *moment) {
  moment_replace_scene(moment, NULL);
}

int moment_frame(const Moment *moment) {
  const int frame = moment->playhead.frame;
  if (frame == HIGHLIGHT_FRAME) {
    return scene_highlight(moment->scene);
  }
  return frame >= 0 ? frame : NO_FRAME;
}

bool moment_shows_chart(const Moment *moment) {
  return moment->look.view == VIEW_CHART && !moment->playhead.predict;
}

const char *moment_title(const Moment *moment) {
  if (moment->look.has_title || moment->look.line_count > 0) {
    return moment->look.title.text;
  }
  return moment->scene->title.text[0] != '\0' ? moment->scene->title.text : moment->name.text;
}

const char *moment_caption(const Moment *moment) {
  if (moment->look.has_caption || moment->look.line_count > 0) {
    return moment->look.caption.text;
  }
  return moment_shows_chart(moment) ? "The gap that each speed leaves"
                                    : moment->scene->caption.text;
}
