/* The commands. run.c has a row for each. After a failure, the error says why. */
#pragma once

#include "cli/exporter.h"
#include "cli/options.h"

/* The library is empty, and has the options. */
typedef bool CommandFunction(const Options *options, Library *library, Error *error);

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

/* One call of the program, with the arguments after its name. Prints any error, and returns the
 * exit status. */
int run_program(int count, char **arguments);

/* In picture_commands.c: what `deck` writes, with the changes that the slides have. */
bool deck_write_pdf(Exporter *exporter, const Deck *deck, bool switches_theme, const char *path,
                    Error *error);
