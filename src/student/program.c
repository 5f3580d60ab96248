#include "student/program.h"

#include "base/memory.h"
#include "base/number.h"
#include "os/clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WAITING_FACTOR = 4, HOST_SECONDS = 30 };

struct Program {
  const Build *build;
  Child *host;       /* NULL before the first call, and after it was lost. */
  Error start_error; /* Why it is NULL during a call. */
  bool failed;       /* The last call did. */
  double called_at;
  Text reply;
};

Program *program_new(const Build *build) {
  Program *program = memory_alloc(1, sizeof *program);
  program->build = build;
  return program;
}

void program_free(Program *program) {
  if (program != NULL) {
    child_free(program->host);
    text_free(&program->reply);
    free(program);
  }
}

static WireRect to_wire(const Program *program, Rect box) {
  const double values[] = {box.x, box.y, box.w, box.h};
  WireRect wire;
  for (int i = 0; i < COUNT_OF(values); i++) {
    if (program->build->form.uses_ints) {
      wire.ints[i] = (int32_t)number_clamp(round(values[i]), INT32_MIN, INT32_MAX);
    } else {
      wire.floats[i] = (float)values[i];
    }
  }
  return wire;
}

static Rect from_wire(const Program *program, WireRect wire) {
  return program->build->form.uses_ints
             ? rect(wire.ints[0], wire.ints[1], wire.ints[2], wire.ints[3])
             : rect(wire.floats[0], wire.floats[1], wire.floats[2], wire.floats[3]);
}

void program_call(Program *program, const Arguments *arguments) {
  if (program->host == NULL) {
    /* What the constructors of globals print would come again with each host. */
    program->host = child_start("exec \"$2/host\" >/dev/null", child_folder(program->build->child),
                                NULL, 0, &program->start_error);
  }
  const Request request = {.fresh = arguments->fresh || program->failed,
                           .cpu_milliseconds = arguments->milliseconds,
                           .wall_milliseconds = arguments->milliseconds * WAITING_FACTOR,
                           .most_printed = arguments->most_printed,
                           .wall_count = arguments->wall_count,
                           .box = to_wire(program, arguments->box),
                           .move =
                               to_wire(program, rect(arguments->move.x, arguments->move.y, 0, 0))};
  Text bytes = {0};
  text_add_bytes(&bytes, &request, sizeof request);
  for (int i = 0; i < arguments->wall_count; i++) {
    const WireRect wall = to_wire(program, arguments->walls[i]);
    text_add_bytes(&bytes, &wall, sizeof wall);
  }
  if (program->host != NULL) {
    child_send(program->host, &bytes);
  }
  text_free(&bytes);
  text_free(&program->reply);
  program->called_at = clock_now();
}

static bool is_all_numbers(Outcome *outcome) {
  static const char *const names[] = {"box->x", "box->y",      "box->w",
                                      "box->h", "velocity->x", "velocity->y"};
  const Rect box = outcome->box;
  const double values[] = {box.x, box.y, box.w, box.h, outcome->move.x, outcome->move.y};
  for (int i = 0; i < COUNT_OF(values); i++) {
    if (!(fabs(values[i]) < INFINITY)) {
      outcome->fault = phrase("move_box set %s to %s, which is not a number", names[i],
                              fabs(values[i]) == INFINITY ? "infinity" : "NaN");
      return false;
    }
  }
  return true;
}

static Outcome outcome_of(const Program *program) {
  Reply reply;
  memcpy(&reply, program->reply.data, sizeof reply);
  Outcome outcome = {.hung = reply.end == CALL_LOOPED || reply.end == CALL_WAITED,
                     .ran_out =
                         reply.end == CALL_OVERFLOWED_STACK || reply.end == CALL_EXHAUSTED_MEMORY,
                     .box = from_wire(program, reply.box),
                     .move = rect_corner(from_wire(program, reply.move)),
                     .seconds = int_max(0, reply.microseconds) / 1e6,
                     .printed = int_max(0, reply.printed)};
  if (reply.end != CALL_RETURNED) {
    outcome.fault = diagnosis_of_call((CallEnd)reply.end, reply.number);
  }
  outcome.came_back = reply.end == CALL_RETURNED && is_all_numbers(&outcome);
  return outcome;
}

bool program_await(Program *program, double seconds, Outcome *outcome) {
  if (program->host == NULL) {
    *outcome = (Outcome){.fault = phrase("%.400s", program->start_error.text)};
    return true;
  }
  const double left = program->called_at + HOST_SECONDS - clock_now();
  const ChildAnswer answer =
      child_await(program->host, &program->reply, sizeof(Reply), fmin(seconds, left));
  if (answer == CHILD_SILENT && left > seconds) {
    return false;
  }
  if (answer == CHILD_ANSWERED) {
    *outcome = outcome_of(program);
  } else {
    *outcome =
        (Outcome){.fault = phrase("move_box crashed, and took the process that calls it along"),
                  .seconds = clock_now() - program->called_at};
    child_free(program->host);
    program->host = NULL;
  }
  program->failed = !outcome->came_back;
  return true;
}
