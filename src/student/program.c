#include "student/program.h"

#include "base/memory.h"
#include "base/number.h"
#include "student/compiler.h"
#include "student/protocol.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

enum { WAITING_FACTOR = 4, HOST_SECONDS = 30, MOST_PRINTED_IN_A_CALL = 4096, UNLIMITED = -1 };

struct StudentProgram {
  char *path;
  Text source;
  Child *host; /* NULL after it was lost. */
  bool uses_ints, wants_restart, hung;
  int milliseconds;
  int printing_left;
};

StudentProgram *student_compile(const char *path, Error *error) {
  StudentProgram *program = memory_alloc(1, sizeof *program);
  program->path = memory_copy_string(path);
  program->milliseconds = STUDENT_MILLISECONDS;
  program->printing_left = UNLIMITED;
  if (compiler_read(path, &program->source, error)) {
    program->host = compiler_launch(path, &program->source, &program->uses_ints, error);
  }
  if (program->host == NULL) {
    student_free(program);
    return NULL;
  }
  return program;
}

StudentProgram *student_twin(const StudentProgram *program) {
  StudentProgram *twin = memory_copy(program, 1, sizeof *program);
  twin->path = memory_copy_string(program->path);
  twin->source = (Text){0};
  text_add(&twin->source, text_string(&program->source));
  twin->host = NULL;
  return twin;
}

void student_free(StudentProgram *program) {
  if (program != NULL) {
    child_free(program->host);
    text_free(&program->source);
    free(program->path);
    free(program);
  }
}

bool student_uses_ints(const StudentProgram *program) {
  return program->uses_ints;
}

void student_restart(StudentProgram *program) {
  program->wants_restart = true;
}

bool student_hung(const StudentProgram *program) {
  return program->hung;
}

void student_limit_time(StudentProgram *program, int milliseconds) {
  program->milliseconds = milliseconds;
}

void student_limit_printing(StudentProgram *program, int bytes) {
  program->printing_left = bytes;
}

static WireRect to_wire(const StudentProgram *program, Rect box) {
  const double values[] = {box.x, box.y, box.w, box.h};
  WireRect wire;
  for (int i = 0; i < COUNT_OF(values); i++) {
    if (program->uses_ints) {
      wire.ints[i] = (int32_t)number_clamp(round(values[i]), INT32_MIN, INT32_MAX);
    } else {
      wire.floats[i] = (float)values[i];
    }
  }
  return wire;
}

static Rect from_wire(const StudentProgram *program, WireRect wire) {
  return program->uses_ints ? rect(wire.ints[0], wire.ints[1], wire.ints[2], wire.ints[3])
                            : rect(wire.floats[0], wire.floats[1], wire.floats[2], wire.floats[3]);
}

static bool ask_host(const StudentProgram *program, Rect box, Vec move, const Rect *walls,
                     int wall_count, Reply *reply) {
  const Request request = {.fresh = program->wants_restart,
                           .cpu_milliseconds = program->milliseconds,
                           .wall_milliseconds = program->milliseconds * WAITING_FACTOR,
                           .most_printed = program->printing_left == UNLIMITED
                                               ? MOST_PRINTED_IN_A_CALL
                                               : program->printing_left,
                           .wall_count = wall_count,
                           .box = to_wire(program, box),
                           .move = to_wire(program, rect(move.x, move.y, 0, 0))};
  Text bytes = {0};
  text_add_bytes(&bytes, &request, sizeof request);
  for (int i = 0; i < wall_count; i++) {
    const WireRect wall = to_wire(program, walls[i]);
    text_add_bytes(&bytes, &wall, sizeof wall);
  }
  const ChildAnswer answer = child_ask(program->host, &bytes, reply, sizeof *reply, HOST_SECONDS);
  text_free(&bytes);
  return answer == CHILD_ANSWERED;
}

static Phrase signal_name(int number) {
  switch (number) {
  case SIGSEGV: return phrase("SIGSEGV, as from NULL or walls[wall_count]");
  case SIGFPE: return phrase("SIGFPE, as from a division by zero");
  case SIGABRT: return phrase("SIGABRT, as from a failed assert");
  case SIGILL: return phrase("SIGILL, an illegal instruction");
  default: return phrase("signal %d", number);
  }
}

static bool came_back(Reply reply, Error *fault) {
  switch (reply.end) {
  case CALL_RETURNED: return true;
  case CALL_CRASHED: return fail(fault, "move_box crashed (%s)", signal_name(reply.number).text);
  case CALL_EXITED: return fail(fault, "move_box called exit(%d)", reply.number);
  case CALL_LOOPED: return fail(fault, "move_box hung in an endless loop");
  default: return fail(fault, "move_box hung, waiting for something");
  }
}

static bool is_all_numbers(Rect box, Error *fault) {
  const double values[] = {box.x, box.y, box.w, box.h};
  for (int i = 0; i < COUNT_OF(values); i++) {
    if (!(fabs(values[i]) < INFINITY)) {
      return fail(fault, "move_box set box->%c to %s, which is not a number", "xywh"[i],
                  fabs(values[i]) == INFINITY ? "infinity" : "NaN");
    }
  }
  return true;
}

bool student_call(StudentProgram *program, Rect *box, Vec move, const Rect *walls, int wall_count,
                  Error *fault) {
  program->hung = false;
  if (program->host == NULL) {
    program->host = compiler_launch(program->path, &program->source, &program->uses_ints, fault);
    if (program->host == NULL) {
      return false;
    }
  }
  Reply reply;
  if (!ask_host(program, *box, move, walls, wall_count, &reply)) {
    child_free(program->host);
    program->host = NULL;
    return fail(fault, "move_box crashed, and took the process that calls it along");
  }
  if (program->printing_left != UNLIMITED) {
    program->printing_left = int_max(0, program->printing_left - int_max(0, reply.printed));
  }
  const Rect result = from_wire(program, reply.box);
  const bool worked = came_back(reply, fault) && is_all_numbers(result, fault);
  program->hung = reply.end == CALL_LOOPED || reply.end == CALL_WAITED;
  program->wants_restart = !worked;
  *box = worked ? result : *box;
  return worked;
}
