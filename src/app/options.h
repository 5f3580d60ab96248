/* The command line, after the command's name. */
#pragma once

#include "files/assignments.h"

/* The options that are no part of a moment. */
typedef enum {
  OPTION_OUTPUT,
  OPTION_SHOTS,
  OPTION_FULLSCREEN,
  OPTION_DESKTOP,
  OPTION_CLICKER,
  OPTION_PAPER,
  OPTION_FROM,
  OPTION_TO,
  OPTION_BY,
  OPTION_COUNT,
} OptionId;

/* A set of them, with two more bits for what else a command may take. */
#define TAKES(option) (1U << (option))
#define TAKES_SOURCE TAKES(OPTION_COUNT)
#define TAKES_SETTINGS TAKES(OPTION_COUNT + 1)

typedef struct {
  const char *name;
  const char *argument; /* NULL for a flag. */
  const char *help;
} OptionInfo;

typedef struct {
  const char *source; /* The scene, lecture or picture. NULL if none is named. */
  Assignments settings;
  const char *values[OPTION_COUNT]; /* NULL if not given. */
} Options;

const OptionInfo *option_info(OptionId option);

/* `command` is its name in messages. Call options_free whatever this returns. */
bool options_parse(Options *options, int count, char *const *arguments, const char *command,
                   unsigned takes, Error *error);
void options_free(Options *options);

bool options_apply(const Options *options, Moment *moment, Error *error);
