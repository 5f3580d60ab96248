#include "student/compiler.h"

#include "base/assets.h"
#include "base/memory.h"
#include "os/disk.h"
#include "os/encoding.h"
#include "student/protocol.h"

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

bool compiler_read(const char *path, Text *source, Error *error) {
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

Child *compiler_launch(const char *path, const Text *source, bool *uses_ints, Error *error) {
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
