/* The commands. run.c has a row for each. After a failure, the error says why. */
#pragma once

#include "cli/options.h"
#include "export/export.h"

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

/* In exporter.c: what the commands that write files share. */

typedef struct {
  Fonts *fonts;
  double started;
  int percent_shown;
} Exporter;

/* Call exporter_stop whatever this returns. */
bool exporter_start(Exporter *exporter, Error *error);
void exporter_stop(Exporter *exporter);

/* Shows how much is done, from 0 to 1. Fails if the user has cancelled. */
bool exporter_report(Exporter *exporter, double done, Error *error);

/* Works the player to its moment. Returns false if it was cancelled. */
bool exporter_reach(Exporter *exporter, Player *player, Error *error);

/* Gives the file its name if it is `whole` and the user has not cancelled; else removes it. */
bool exporter_finish(Output *output, bool whole, Error *error);
/* The same for two whole files, of which both appear or neither. */
bool exporter_finish_both(Output *first, Output *second, Error *error);
bool exporter_write_picture(Exporter *exporter, const char *path, PictureType format,
                            const Player *player, Error *error);

/* In picture_commands.c: what `deck` writes, with the changes that the slides have. */
bool deck_write_pdf(Exporter *exporter, const Deck *deck, bool switches_theme, const char *path,
                    Error *error);
