#include "student/program.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>

enum { WAITING_FACTOR = 4 };

struct Program {
  const Build *build;
  Host *host;
  bool failed; /* The last call did. */
};

Program *program_new(const Build *build) {
  Program *program = memory_alloc(1, sizeof *program);
  *program = (Program){build, .host = host_new(build->compiler)};
  return program;
}

void program_free(Program *program) {
  if (program != NULL) {
    host_free(program->host);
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
  host_call(program->host, &bytes);
  text_free(&bytes);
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

static Outcome outcome_of(const Program *program, const Response *response) {
  const Reply reply = response->reply;
  Outcome outcome = {.hung = reply.end == CALL_LOOPED || reply.end == CALL_WAITED,
                     .ran_out =
                         reply.end == CALL_OVERFLOWED_STACK || reply.end == CALL_EXHAUSTED_MEMORY,
                     .box = from_wire(program, reply.box),
                     .move = rect_corner(from_wire(program, reply.move)),
                     .seconds = int_max(0, reply.microseconds) / 1e6,
                     .printed = int_max(0, reply.printed),
                     .printout = response->printout,
                     .fault = response->loss};
  if (reply.end != CALL_RETURNED) {
    outcome.fault = diagnosis_of_call((CallEnd)reply.end, reply.number);
  }
  outcome.came_back = outcome.fault.text[0] == '\0' && is_all_numbers(&outcome);
  return outcome;
}

bool program_await(Program *program, double seconds, Outcome *outcome) {
  Response response;
  if (!host_await(program->host, seconds, &response)) {
    return false;
  }
  *outcome = outcome_of(program, &response);
  program->failed = !outcome->came_back;
  return true;
}
