#include "cli/run.h"

#include "base/assets.h"
#include "cli/commands.h"
#include "os/disk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_UNUSABLE = 1, EXIT_WRONG_CALL = 2, EXIT_LAW_BROKEN = 3 };

static bool is_one_of(const char *argument, const char *a, const char *b) {
  return string_equal(argument, a) || string_equal(argument, b);
}

/* A word that names nothing, but nearly a command. */
static bool is_mistyped_command(const char *word, Error *error) {
  const Vocabulary names = {&COMMANDS[1], sizeof(Command), COMMAND_NAMES.count - 1};
  return word[0] != '-' && vocabulary_nearest(names, word) != NULL &&
         disk_kind(word) == DISK_NOTHING && *path_ending(word) == '\0' &&
         !source_needs_no_file(word) &&
         !fail(error, "'%s' is neither a command nor a scene; %s", word,
               vocabulary_advice(names, word, NULL).text);
}

static bool run(int count, char **arguments, Error *error) {
  if (count > 0 && is_one_of(arguments[0], "--version", "-V")) {
    puts("hitstep " HITSTEP_VERSION);
    return true;
  }
  if (count > 0 && string_equal(arguments[0], "help")) {
    const int topic = count > 1 ? vocabulary_find(COMMAND_NAMES, arguments[1]) : 0;
    usage_print(&COMMANDS[topic > 0 ? topic : 0]);
    return true;
  }
  const int found = count > 0 ? vocabulary_find(COMMAND_NAMES, arguments[0]) : 0;
  if (found < 0 && is_mistyped_command(arguments[0], error)) {
    return blame_call(error);
  }
  const int named = found > 0;
  const Command *command = &COMMANDS[named ? found : 0];
  Options options;
  const bool parsed = options_parse(&options, count - named, arguments + named,
                                    named ? command->name : "the window", command->takes, error);
  const char *name = options.source;
  if (name != NULL && asset_find("scenes", name) != NULL && disk_kind(name) == DISK_FILE) {
    fprintf(stderr, "hitstep: warning: using the built-in %s; for the file, write ./%s\n", name,
            name);
  }
  if (options.wants_help) {
    usage_print(command);
  }
  const bool worked =
      options.wants_help || (parsed ? command->run(&options, error) : blame_call(error));
  assignments_free(&options.settings);
  free(options.files);
  return worked;
}

/* A reader that has seen enough, such as head, is no failure. */
static bool finish_output(Error *error) {
  return (fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE ||
         fail(error, "cannot write to standard output: %s", strerror(errno));
}

int run_program(int count, char **arguments) {
  Error error = {0};
  if (run(count, arguments, &error) && finish_output(&error)) {
    return 0;
  }
  /* "file:line:" starts the line, so that editors can jump to it. */
  fprintf(stderr, "%s%s\n", error.kind == ERROR_AT_LINE ? "" : "hitstep: ", error.text);
  return error.kind == ERROR_WRONG_CALL   ? EXIT_WRONG_CALL
         : error.kind == ERROR_LAW_BROKEN ? EXIT_LAW_BROKEN
                                          : EXIT_UNUSABLE;
}
