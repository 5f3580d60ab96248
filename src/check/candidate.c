#include "check/check.h"

#include "formats/scene_file.h"
#include "formats/values.h"
#include "os/disk.h"
#include "sim/frame.h"
#include "sim/method_table.h"

/* In bytes. Thousands of calls would bury the report under what they print. */
enum { MOST_PRINTED = 1000 };

const char *candidate_built_in(const char *name) {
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

bool candidate_open(Candidate *candidate, const char *name, Error *error) {
  *candidate = (Candidate){0};
  if (candidate_built_in(name) != NULL) {
    candidate->scene = scene_for(candidate_built_in(name), error);
    return candidate->scene != NULL;
  }
  if (*path_ending(name) == '\0' && disk_kind(name) == DISK_NOTHING) {
    return fail(error, "'%s' is neither a file nor a method; %s", name,
                vocabulary_advice(value_method_names(), name, "see hitstep methods").text);
  }
  candidate->program = student_compile(name, error);
  if (candidate->program != NULL) {
    student_limit_printing(candidate->program, MOST_PRINTED);
    candidate->uses_ints = student_uses_ints(candidate->program);
  }
  return candidate->program != NULL;
}

void candidate_close(Candidate *candidate) {
  student_free(candidate->program);
  scene_free(candidate->scene);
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

void candidate_try(const Candidate *candidate, Attempt *attempt) {
  const Trial *trial = &attempt->trial;
  StudentProgram *program = candidate->program;
  if (program == NULL) {
    attempt->end = move_built_in(candidate->scene, trial);
    attempt->came_back = true;
    return;
  }
  if (attempt->fresh) {
    student_restart(program);
  }
  student_limit_time(program, attempt->milliseconds);
  attempt->end = trial->box;
  attempt->came_back = student_call(program, &attempt->end, trial->move, trial->walls,
                                    trial->wall_count, &attempt->fault);
  attempt->hung = student_hung(program);
}
