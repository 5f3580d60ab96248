#include "app/commands/commands.h"
#include "base/assets.h"
#include "files/disk.h"

#include <SDL_main.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static bool is_one_of(const char *argument, const char *a, const char *b) {
  return string_equal(argument, a) || string_equal(argument, b);
}

/* A word that names nothing, but nearly a command. */
static bool is_mistyped_command(const char *word, Error *error) {
  const Words names = {command_at(1), sizeof(Command), command_names().count - 1};
  const Phrase advice = words_advice(names, word);
  Source source;
  if (word[0] == '-' || !string_starts_with(advice.text, "did") || disk_exists(word) ||
      *path_ending(word) != '\0') {
    return false;
  }
  const bool names_something = source_open(&source, word, ".", error);
  source_free(&source);
  fail(error, "'%s' is neither a command nor a scene; %s", word, advice.text);
  return !names_something;
}

static void warn_of_hidden_file(const char *name) {
  if (name != NULL && asset_find("scenes", name) != NULL && disk_is_plain_file(name)) {
    fprintf(stderr, "hitstep: warning: using the built-in %s; for the file, write ./%s\n", name,
            name);
  }
}

static Status run(int count, char **arguments, Error *error) {
  if (count > 0 && is_one_of(arguments[0], "--version", "-V")) {
    puts("hitstep " HITSTEP_VERSION);
    return STATUS_OK;
  }
  if (count > 0 && (is_one_of(arguments[0], "--help", "-h") || string_equal(arguments[0], "help") ||
                    (count > 1 && is_one_of(arguments[1], "--help", "-h")))) {
    usage_print();
    return STATUS_OK;
  }
  const int found = count > 0 ? words_find(command_names(), arguments[0]) : 0;
  if (found < 0 && is_mistyped_command(arguments[0], error)) {
    return STATUS_WRONG_CALL;
  }
  const int named = found > 0;
  const Command *command = command_at(named ? found : 0);
  Options options;
  const bool parsed = options_parse(&options, count - named, arguments + named,
                                    named ? command->name : "the window", command->takes, error);
  warn_of_hidden_file(options.source);
  const Status status = parsed ? command->run(&options, error) : STATUS_WRONG_CALL;
  options_free(&options);
  return status;
}

/* A reader that has seen enough, such as head, is no failure. */
static Status finish_output(Error *error) {
  if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE) {
    return STATUS_OK;
  }
  fail(error, "cannot write to standard output: %s", strerror(errno));
  return STATUS_UNUSABLE;
}

/* A message that begins with "file:line:" stands alone, so that editors can jump to it. */
static bool names_a_line(const char *message) {
  for (const char *colon = strchr(message, ':'); colon != NULL; colon = strchr(colon + 1, ':')) {
    const size_t digits = strspn(colon + 1, "0123456789");
    if (digits > 0 && string_starts_with(colon + 1 + digits, ": ")) {
      return true;
    }
  }
  return false;
}

int main(int argc, char **argv) {
#ifdef SIGPIPE
  /* These would end the program in silence, in the middle of a file. */
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
#endif
  Error error = {0};
  Status status = run(argc - 1, argv + 1, &error);
  status = status == STATUS_OK ? finish_output(&error) : status;
  if (status != STATUS_OK) {
    fprintf(stderr, "%s%s\n", names_a_line(error.text) ? "" : "hitstep: ", error.text);
  }
  return (int)status;
}
