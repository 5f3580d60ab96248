#include "check/subject.h"

#include "formats/scene_file.h"
#include "formats/values.h"
#include "os/disk.h"
#include "sim/frame.h"
#include "sim/method_table.h"

/* In bytes. Thousands of calls would bury the report under what they print. */
enum { MOST_PRINTED = 1000 };

const char *subject_built_in(const char *name) {
  const int found = vocabulary_find(value_method_names(), name);
  return found >= 0 ? METHODS[found].name : NULL;
}

/* It has room for the walls of any trial. */
static Scene *scene_for(const char *method, Error *error) {
  Trial full = {.box = rect(0, 0, 1, 1), .wall_count = TRIAL_MOST_WALLS, .frames = 1};
  for (int i = 0; i < full.wall_count; i++) {
    full.walls[i] = full.box;
  }
  Text text = {0};
  trial_write(&full, method, method, method, &text);
  Scene *scene = scene_from_text(method, text.data, text.length, error);
  text_free(&text);
  return scene;
}

bool subject_open(Subject *subject, const char *name, Error *error) {
  *subject = (Subject){0};
  if (subject_built_in(name) != NULL) {
    subject->scene = scene_for(subject_built_in(name), error);
    return subject->scene != NULL;
  }
  if (*path_ending(name) == '\0' && disk_kind(name) == DISK_NOTHING) {
    return fail(error, "'%s' is neither a file nor a method; %s", name,
                vocabulary_advice(value_method_names(), name, "see hitstep methods").text);
  }
  subject->program = student_compile(name, error);
  if (subject->program != NULL) {
    student_limit_printing(subject->program, MOST_PRINTED);
  }
  return subject->program != NULL;
}

void subject_close(Subject *subject) {
  student_free(subject->program);
  scene_free(subject->scene);
}

static Rect move_built_in(Scene *scene, const Trial *trial) {
  scene->bodies[0].rect = trial->box;
  scene->bodies[0].velocity = trial->move;
  scene->wall_count = trial->wall_count;
  for (int i = 0; i < trial->wall_count; i++) {
    scene->walls[i].rect = trial->walls[i];
  }
  Run run;
  run_prepare(&run, scene, 0);
  const BodyFrame first = frame_first(&run, 0);
  return frame_next(&run, 0, 1, &first, NULL).rect;
}

bool subject_move(const Subject *subject, const Trial *trial, Rect *end, Error *fault) {
  if (subject->program == NULL) {
    *end = move_built_in(subject->scene, trial);
    return true;
  }
  *end = trial->box;
  return student_call(subject->program, end, trial->move, trial->walls, trial->wall_count, fault);
}

bool subject_uses_ints(const Subject *subject) {
  return subject->program != NULL && student_uses_ints(subject->program);
}

bool subject_hung(const Subject *subject) {
  return subject->program != NULL && student_hung(subject->program);
}

void subject_restart(const Subject *subject) {
  if (subject->program != NULL) {
    student_restart(subject->program);
  }
}

void subject_limit_time(const Subject *subject, int milliseconds) {
  if (subject->program != NULL) {
    student_limit_time(subject->program, milliseconds);
  }
}
