#include "student/build.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/number.h"
#include "os/clock.h"
#include "os/disk.h"
#include "os/encoding.h"
#include "student/protocol.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_FILE = 1 << 20, LONGEST_LOG = 1 << 18, COMPILER_SECONDS = 20 };

static bool is_cpp(const char *path) {
  return utf8_equal_folded(path_ending(path), "cpp") || utf8_equal_folded(path_ending(path), "cc");
}

bool build_takes(const char *path) {
  return is_cpp(path) || utf8_equal_folded(path_ending(path), "c");
}

/* A compiler takes any bytes in a comment, but no UTF-16, and no mark after the #line. */
static bool add_decoded(const Text *bytes, Text *source) {
  const Encoding encoding = encoding_of(bytes->data, bytes->length);
  Text converted = {0};
  const Text *code = encoding_is_utf16(encoding) ? &converted : bytes;
  const bool whole =
      (code == bytes || encoding_convert(encoding, bytes->data, bytes->length, &converted)) &&
      strlen(text_string(code)) == code->length;
  text_add(source, text_string(code) + encoding_mark_size(text_string(code)));
  text_free(&converted);
  return whole;
}

/* Reads the file as the compiler is to see it. Free the text whatever this returns. */
static bool read_source(Build *build, Text *source) {
  const char *path = build->path;
  Error *error = &build->problem;
  text_addf(source, "#line 1 \"%s\"\n", diagnosis_file_name(path).text);
  return disk_read(path, LONGEST_FILE, &build->bytes, error) &&
         (build->bytes.length <= LONGEST_FILE ||
          fail(error, "%s: a C file may have up to 1 MB", path)) &&
         (add_decoded(&build->bytes, source) || fail(error, "%s: this is not a text file", path));
}

static const char *harness(const char *name) {
  return asset_find("student", name)->bytes;
}

/* Our files have names that no header of a student's will have. */
static void start_compiler(Build *build, const Text *source) {
  const ChildFile files[] = {
      {"hitstep-student", text_string(source)},
      {is_cpp(build->path) ? "hitstep-adapter.cpp" : "hitstep-adapter.c", harness("adapter")},
      {"hitstep-host.c", harness("host")},
      {"hitstep-protocol.h", harness("protocol")}};
  build->child = child_start(harness("build"), path_folder(build->path).text, files,
                             COUNT_OF(files), &build->problem);
  if (build->child == NULL) {
    fail(&build->problem, "%s: %s", build->path, build->problem.text);
  }
  build->state = build->child != NULL ? BUILD_UNDER_WAY : BUILD_LACKS_TOOLS;
}

Build *build_start(const char *path) {
  Build *build = memory_alloc(1, sizeof *build);
  build->path = memory_copy_string(path);
  build->state = BUILD_FAULTY;
  build->started_at = clock_now();
  Text source = {0};
  if (read_source(build, &source)) {
    start_compiler(build, &source);
  }
  text_free(&source);
  return build;
}

/* Empty if the script left no such file. */
static Text left_behind(const Build *build, const char *name) {
  Text text = {0};
  Error error;
  disk_read(path_join(child_folder(build->child), name).text, LONGEST_LOG, &text, &error);
  return text;
}

/* The next word of a rule for make, without its escapes. Returns false at the end. */
static bool next_in_rule(const char **cursor, Text *word) {
  const char *at = *cursor;
  while (*at == ' ' || *at == '\n' || string_starts_with(at, "\\\n")) {
    at++;
  }
  for (; *at != '\0' && *at != ' ' && *at != '\n'; at++) {
    at += string_starts_with(at, "\\ ") || string_starts_with(at, "\\#") ||
          string_starts_with(at, "$$");
    text_add_bytes(word, at, 1);
  }
  *cursor = at;
  return word->length > 0;
}

/* One that was not found is named as the #include has it. */
static void take_headers(Build *build) {
  Text rule = left_behind(build, "headers");
  const char *cursor = text_string(&rule);
  for (Text word = {0}; next_in_rule(&cursor, &word); text_free(&word)) {
    if (!string_starts_with(path_file_name(word.data), "hitstep-") &&
        word.data[word.length - 1] != ':') {
      const FilePath path = disk_kind(word.data) == DISK_NOTHING
                                ? path_join(path_folder(build->path).text, word.data)
                                : path_of("%s", word.data);
      build->headers = memory_append(build->headers, build->header_count, sizeof(char *));
      build->headers[build->header_count++] = memory_copy_string(path.text);
    }
  }
  text_free(&rule);
}

static bool blames_machine(Built built, const Build *build, const char *log, Error *error) {
  const bool cpp = is_cpp(build->path);
  switch (built) {
  case BUILT_NO_COMPILER:
    return !fail(error, "%s needs a %s compiler: install %s or clang, or name one in %s (%s)",
                 build->path, cpp ? "C++" : "C", cpp ? "g++" : "gcc", cpp ? "CXX" : "CC",
                 diagnosis_first_error(log).text);
  case BUILT_NO_SDL:
    return !fail(error,
                 "%s needs SDL2's headers and library: install libsdl2-dev, SDL2-devel or "
                 "Homebrew's sdl2",
                 build->path);
  case BUILT_NOT_EXECUTABLE:
    return !fail(error,
                 "%s compiled, but no program may be executed in the temporary folder %s (noexec); "
                 "name another in TMPDIR",
                 build->path, path_folder(child_folder(build->child)).text);
  default: return false;
  }
}

static void conclude(Build *build, Built built) {
  Text log = left_behind(build, "log");
  const Compiled compiled = {build->path, &build->bytes, text_string(&log)};
  const int form = (int)built - '0';
  take_headers(build);
  if (form >= 0 && form <= FORM_INTS + FORM_VELOCITY) {
    build->state = BUILD_RUNS;
    build->form = (Form){(form & FORM_INTS) != 0, (form & FORM_VELOCITY) != 0};
    build->warnings = diagnosis_warnings(compiled);
  } else if (blames_machine(built, build, compiled.log, &build->problem)) {
    build->state = BUILD_LACKS_TOOLS;
  } else {
    build->state = BUILD_FAULTY;
    diagnosis_of_build(built, compiled, &build->problem);
  }
  text_free(&log);
  if (build->state != BUILD_RUNS) {
    child_free(build->child);
    build->child = NULL;
  }
}

bool build_await(Build *build, double seconds) {
  if (build->state != BUILD_UNDER_WAY) {
    return true;
  }
  const double left = build->started_at + COMPILER_SECONDS - clock_now();
  Text built = {0};
  const ChildAnswer answer = child_await(build->child, &built, 1, fmin(seconds, left));
  if (answer != CHILD_SILENT || left <= seconds) {
    conclude(build, answer == CHILD_ANSWERED ? (Built)built.data[0]
                    : answer == CHILD_SILENT ? BUILT_TOO_SLOWLY
                                             : BUILT_BUT_DIED);
  }
  text_free(&built);
  return build->state != BUILD_UNDER_WAY;
}

void build_free(Build *build) {
  if (build == NULL) {
    return;
  }
  for (int i = 0; i < build->header_count; i++) {
    free(build->headers[i]);
  }
  free(build->headers);
  child_free(build->child);
  text_free(&build->warnings.lines);
  text_free(&build->bytes);
  free(build->path);
  free(build);
}
