#include "check/candidate.h"

#include "base/memory.h"
#include "base/number.h"
#include "formats/values.h"
#include "os/clock.h"
#include "os/disk.h"
#include "sim/frame.h"
#include "sim/method_table.h"

/* In bytes. Thousands of calls would bury the report under what they print. */
enum { MOST_PRINTED = 1000 };

/* In seconds. The calls get what the compiler has left, so that with a last call that hangs, a file
 * is done in ten. */
#define FILE_SECONDS 7.5
#define LEAST_CALL_SECONDS 2.0
#define MOST_CALL_SECONDS 6.0

const Method *candidate_built_in(const char *name) {
  const int found = vocabulary_find(value_method_names(), name);
  return found >= 0 ? &METHODS[found] : NULL;
}

/* It has room for the walls of any trial. */
static Scene *scene_for(const Method *method) {
  Scene *scene = scene_new();
  scene->methods[0] = scene->methods[1] = method;
  scene->solid_edges = false;
  scene->body_count = 1;
  scene->walls = memory_alloc(MAX_WALLS + EDGE_COUNT, sizeof(Wall));
  return scene;
}

bool candidate_open(Candidate *candidate, const char *name, Error *error) {
  *candidate = (Candidate){0};
  if (candidate_built_in(name) != NULL) {
    candidate->scene = scene_for(candidate_built_in(name));
    return true;
  }
  if (*path_ending(name) == '\0' && disk_kind(name) == DISK_NOTHING) {
    return fail(error, "'%s' is neither a file nor a method; %s", name,
                vocabulary_advice(value_method_names(), name, "see hitstep methods").text);
  }
  Build *build = candidate->build = build_start(name);
  build_await(build, INFINITY);
  if (build->state != BUILD_RUNS) {
    *error = build->problem;
    return false;
  }
  candidate->program = program_new(build);
  candidate->form = build->form;
  candidate->seconds_left = number_clamp(FILE_SECONDS - (clock_now() - build->started_at),
                                         LEAST_CALL_SECONDS, MOST_CALL_SECONDS);
  return true;
}

void candidate_close(Candidate *candidate) {
  program_free(candidate->program);
  build_free(candidate->build);
  scene_free(candidate->scene);
}

static Outcome move_built_in(Scene *scene, const Arguments *arguments) {
  scene->bodies[0].rect = arguments->box;
  scene->bodies[0].velocity = arguments->move;
  scene->wall_count = arguments->wall_count;
  for (int i = 0; i < arguments->wall_count; i++) {
    scene->walls[i].rect = arguments->walls[i];
  }
  Run run;
  run_prepare(&run, scene, 0);
  const BodyFrame first = frame_first(&run, 0);
  return (Outcome){.came_back = true, .box = frame_next(&run, 0, 1, &first, NULL).rect};
}

static Outcome move_by_program(Candidate *candidate, const Arguments *arguments) {
  Outcome outcome;
  program_call(candidate->program, arguments);
  program_await(candidate->program, INFINITY, &outcome);
  candidate->calls += outcome.came_back;
  candidate->seconds += outcome.came_back ? outcome.seconds : 0;
  candidate->seconds_left -= outcome.seconds;
  candidate->printed += outcome.printed;
  return outcome;
}

bool candidate_try(Candidate *candidate, Attempt *attempt) {
  const Trial *trial = &attempt->trial;
  const Game *game = trial->game;
  if (candidate->seconds_left < 0) {
    return false;
  }
  const Arguments arguments = {trial->box,
                               trial->move,
                               game != NULL ? game->walls : trial->walls,
                               game != NULL ? game->wall_count : trial->wall_count,
                               attempt->fresh,
                               attempt->milliseconds,
                               (int)fmax(0, MOST_PRINTED - candidate->printed)};
  Outcome *outcome = &attempt->outcome;
  *outcome = candidate->program != NULL ? move_by_program(candidate, &arguments)
                                        : move_built_in(candidate->scene, &arguments);
  outcome->box = outcome->came_back ? outcome->box : trial->box;
  outcome->move = outcome->came_back && candidate->form.owns_velocity ? outcome->move : trial->move;
  return true;
}

Phrase candidate_slowness(const Candidate *candidate) {
  return phrase("move_box is too slow to be checked in full: its %d calls took %s ms each, and "
                "thousands are needed. %s",
                candidate->calls,
                number_rounded(candidate->seconds / int_max(1, candidate->calls) * 1000, 1).text,
                candidate->printed > candidate->calls * 1000.0
                    ? "It prints a great deal: take that out."
                    : "Take out any SDL_Delay, sleep or needless loop.");
}
