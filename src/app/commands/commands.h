/* The commands. Each has a file in this folder and a row in table.c. After a failure, the error
 * says why. */
#pragma once

#include "app/options.h"
#include "app/source.h"
#include "app/status.h"

typedef Status CommandFunction(const Options *options, Error *error);

typedef struct {
  const char *name; /* "" for the window. */
  const char *usage;
  const char *help;
  unsigned takes;
  CommandFunction *run;
} Command;

CommandFunction command_window, command_shot, command_trace, command_list, command_methods,
    command_show, command_speeds, command_deck, command_worksheet;

Words command_names(void);
const Command *command_at(int index);

void usage_print(void);

/* The moment that the options name. Free it if this succeeds. */
Status command_moment(const Options *options, Moment *moment, Error *error);
