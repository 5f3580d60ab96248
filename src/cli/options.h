/* The command line, after the command's name. */
#pragma once

#include "session/session.h"

/* The options that are no part of a moment. */
typedef enum {
  OPTION_OUTPUT,
  OPTION_SHOTS,
  OPTION_FULLSCREEN,
  OPTION_DESKTOP,
  OPTION_CLICKER,
  OPTION_PAPER,
  OPTION_VARIANTS,
  OPTION_KEY,
  OPTION_FROM,
  OPTION_TO,
  OPTION_BY,
  OPTION_RUN_CODE,
  OPTION_TRUST,
  OPTION_CSV,
  OPTION_LEVEL,
  OPTION_IN,
  OPTION_COUNT,
} OptionId;

/* A set of them, with three more bits for what else a command may take. */
#define TAKES(option) (1U << (option))
#define TAKES_SOURCE TAKES(OPTION_COUNT)
#define TAKES_SETTINGS TAKES(OPTION_COUNT + 1)
#define TAKES_FILES TAKES(OPTION_COUNT + 2)

typedef struct {
  const char *name;
  const char *argument; /* NULL for a flag. */
  const char *help;
} OptionInfo;

typedef struct {
  const char *source; /* The scene, lecture or picture. NULL if none is named. */
  const char *
      *files; /* What `check` is given; for another command, the .c files among its words. */
  int file_count;
  bool wants_help; /* What follows --help is not read. */
  Assignments settings;
  const char *values[OPTION_COUNT]; /* NULL if not given. */
} Options;

extern const OptionInfo OPTIONS[OPTION_COUNT];

/* `command` is its name in messages. Call options_free whatever this returns. */
bool options_parse(Options *options, int count, char *const *arguments, const char *command,
                   unsigned takes, Error *error);
void options_free(Options *options);

/* The source, or else the default scene. */
const char *options_scene(const Options *options);
Consent options_consent(const Options *options);
/* The result borrows from the options. */
bool options_for_session(const Options *options, SessionOptions *chosen, Error *error);
