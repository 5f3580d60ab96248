/* The commands. command_table.c has a row for each. After a failure, the error says why. */
#pragma once

#include "cli/options.h"

typedef bool CommandFunction(const Options *options, Error *error);

CommandFunction command_window, command_shot, command_trace, command_list, command_methods,
    command_show, command_speeds, command_deck, command_worksheet, command_check;

typedef struct {
  const char *name; /* "" for the window, which comes first. */
  const char *usage;
  const char *help;
  unsigned takes;
  CommandFunction *run;
} Command;

extern const Vocabulary COMMAND_NAMES;
extern const Command COMMANDS[];

/* Of one command and its options, or for the window of all. */
void usage_print(const Command *command);
