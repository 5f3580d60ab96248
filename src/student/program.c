#include "student/program.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/number.h"
#include "os/child.h"
#include "os/disk.h"
#include "os/encoding.h"
#include "student/protocol.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_FILE = 1 << 20, LONGEST_LOG = 1 << 14, COMPILER_SECONDS = 20 };

/* The file's name in the compiler's messages: one that needs no escapes in C. */
static Phrase name_for_compiler(const char *path) {
  return phrase("%s.c", path_safe_name(path_stem(path).text).text);
}

/* A compiler takes any bytes in a comment, but no UTF-16, and no mark after the #line. */
static bool add_decoded(const Text *bytes, Text *source) {
  const Encoding encoding = encoding_of(bytes->data, bytes->length);
  Text converted = {0};
  const Text *code = encoding_is_utf16(encoding) ? &converted : bytes;
  const bool whole =
      (code == bytes || encoding_convert(encoding, bytes->data, bytes->length, &converted)) &&
      strlen(code->data) == code->length;
  text_add(source, code->data + encoding_mark_size(code->data));
  text_free(&converted);
  return whole;
}

/* Reads the file as the compiler is to see it. Free the text whatever this returns. */
static bool read_source(const char *path, Text *source, Error *error) {
  Text bytes = {0};
  text_addf(source, "#line 1 \"%s\"\n", name_for_compiler(path).text);
  const bool read =
      disk_read(path, LONGEST_FILE, &bytes, error) &&
      (bytes.length <= LONGEST_FILE || fail(error, "%s: a C file may have up to 1 MB", path)) &&
      (add_decoded(&bytes, source) || fail(error, "%s: this is not a text file", path));
  text_free(&bytes);
  return read;
}

/* The first line with a compiler's or a linker's error, or else the first line. */
static Phrase first_error(const char *log) {
  static const char *const signs[] = {"undefined reference", "undefined symbol",
                                      ", referenced from", "error: "};
  const char *line = NULL;
  for (int i = 0; i < COUNT_OF(signs); i++) {
    const char *found = strstr(log, signs[i]);
    line = found != NULL && (line == NULL || found < line) ? found : line;
  }
  line = line != NULL ? line : log;
  while (line > log && line[-1] != '\n' && !string_starts_with(line, signs[0])) {
    line--;
  }
  return phrase("%.*s", (int)strcspn(line, "\n"), line);
}

static bool blame_source(const char *path, const char *message, Error *error) {
  const Phrase prefix = phrase("%s:", name_for_compiler(path).text);
  const char *words = strstr(message, "error: ");
  const long line = string_starts_with(message, prefix.text)
                        ? strtol(message + strlen(prefix.text), NULL, 10)
                        : 0;
  if (line > 0 && words != NULL) {
    return fail(error, "%s", words) || blame_line(error, path, (int)line);
  }
  return fail(error, "%s: does not compile: %s", path, message);
}

static bool explain(const char *path, char greeting, const char *message, Error *error) {
  switch (greeting) {
  case GREETING_NO_COMPILER:
    return fail(error, "%s needs a C compiler: install gcc or clang, or name one in CC (%s)", path,
                message);
  case GREETING_NO_SDL:
    return fail(error,
                "%s needs SDL2's headers and library: install libsdl2-dev, SDL2-devel or "
                "Homebrew's sdl2",
                path);
  case GREETING_NO_FUNCTION:
    return fail(
        error,
        "%s: no move_box with either signature: void move_box(SDL_FRect *box, float dx, "
        "float dy, const SDL_FRect *walls, int wall_count), or the same with SDL_Rect and int",
        path);
  default: return blame_source(path, message, error);
  }
}

static bool await_greeting(Child *child, const char *path, bool *uses_ints, Error *error) {
  char greeting = 0;
  const ChildAnswer answer = child_ask(child, &(Text){0}, &greeting, 1, COMPILER_SECONDS);
  if (answer == CHILD_SILENT) {
    return fail(error, "%s: the compiler did not finish in %d seconds", path, COMPILER_SECONDS);
  }
  if (answer == CHILD_ENDED) {
    return fail(error, "%s: it compiled, but the program did not start", path);
  }
  *uses_ints = greeting == GREETING_INTS;
  if (greeting == GREETING_INTS || greeting == GREETING_FLOATS) {
    return true;
  }
  char *log = memory_alloc(LONGEST_LOG + 1, 1);
  child_ask(child, &(Text){0}, log, LONGEST_LOG, COMPILER_SECONDS);
  explain(path, greeting, first_error(log).text, error);
  free(log);
  return false;
}

static const char *harness(const char *name) {
  return asset_find("student", name)->bytes;
}

/* Returns the host, the process that calls move_box, or NULL with the reason. */
static Child *launch_host(const char *path, const Text *source, bool *uses_ints, Error *error) {
  const ChildFile files[] = {{"student.c", text_string(source)},
                             {"adapter.c", harness("adapter")},
                             {"host.c", harness("host")},
                             {"protocol.h", harness("protocol")}};
  Child *child =
      child_start(harness("build"), path_folder(path).text, files, COUNT_OF(files), error);
  if (child == NULL) {
    fail(error, "%s: %s", path, error->text);
  } else if (!await_greeting(child, path, uses_ints, error)) {
    child_free(child);
    return NULL;
  }
  return child;
}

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
  if (read_source(path, &program->source, error)) {
    program->host = launch_host(path, &program->source, &program->uses_ints, error);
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
    program->host = launch_host(program->path, &program->source, &program->uses_ints, fault);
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
