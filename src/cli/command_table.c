#include "cli/commands.h"

#include <stdio.h>

#define TAKES_MOMENT (TAKES_SOURCE | TAKES_SETTINGS | TAKES(OPTION_RUN_CODE))

const Command COMMANDS[] = {
    {"", "[SCENE | LECTURE] [OPTIONS]", "Open the window",
     TAKES(OPTION_CLICKER) | TAKES(OPTION_DESKTOP) | TAKES_MOMENT | TAKES(OPTION_SHOTS) |
         TAKES(OPTION_FULLSCREEN),
     command_window},
    {"shot", "[SCENE] [OPTIONS] -o FILE", "Save one picture: .png, .pdf, .svg or .gif",
     TAKES_MOMENT | TAKES(OPTION_OUTPUT), command_shot},
    {"trace", "[SCENE] [OPTIONS]", "Print the run as CSV", TAKES_MOMENT, command_trace},
    {"speeds", "[SCENE] --from A --to B [--by 1]", "Print each speed's outcome as CSV",
     TAKES_MOMENT | TAKES(OPTION_FROM) | TAKES(OPTION_TO) | TAKES(OPTION_BY), command_speeds},
    {"deck", "LECTURE [OPTIONS] -o FILE.pdf | FOLDER/",
     "Save a page or a PNG for each press of PageDown", TAKES_MOMENT | TAKES(OPTION_OUTPUT),
     command_deck},
    {"worksheet", "[SCENE] [OPTIONS] -o FILE.pdf", "Save exercise sheets and their keys",
     TAKES_MOMENT | TAKES(OPTION_OUTPUT) | TAKES(OPTION_PAPER) | TAKES(OPTION_VARIANTS) |
         TAKES(OPTION_KEY),
     command_worksheet},
    {"check", "FILE.c | METHOD ... [-o FOLDER/] [--csv]",
     "Test a move_box against five laws; -o saves each failure as a scene",
     TAKES_FILES | TAKES(OPTION_OUTPUT) | TAKES(OPTION_CSV), command_check},
    {"list", "", "List the built-in scenes", 0, command_list},
    {"methods", "", "List the collision methods", 0, command_methods},
    {"show", "SCENE | LECTURE | move_box", "Print its text, as a start for your own", TAKES_SOURCE,
     command_show},
};

const Vocabulary COMMAND_NAMES = {COMMANDS, sizeof(Command), COUNT_OF(COMMANDS)};

static void print_option(const char *name, const char *argument, const char *help) {
  printf("  %-21s  %s\n", phrase("--%s %s", name, argument != NULL ? argument : "").text, help);
}

static void print_command(const Command *command) {
  printf("  hitstep %s%s%s\n      %s\n", command->name,
         *command->name && *command->usage ? " " : "", command->usage, command->help);
}

static void print_options(unsigned takes) {
  for (int i = 0; i < SETTING_NAMES.count && (takes & TAKES_SETTINGS); i++) {
    print_option(SETTINGS[i].name, SETTINGS[i].argument, SETTINGS[i].help);
  }
  for (int i = 0; i < OPTION_COUNT; i++) {
    if (takes & TAKES(i)) {
      print_option(OPTIONS[i].name, OPTIONS[i].argument, OPTIONS[i].help);
    }
  }
}

void usage_print(const Command *command) {
  if (command != COMMANDS) {
    puts("Usage:");
    print_command(command);
    fputs(command->takes & ~TAKES_SOURCE ? "\nOptions:\n" : "", stdout);
    print_options(command->takes);
    return;
  }
  puts("hitstep teaches rectangle collision: it runs one scene twice, with two methods.\n\nUsage:");
  for (int i = 0; i < COMMAND_NAMES.count; i++) {
    print_command(&COMMANDS[i]);
  }
  puts("  hitstep --help | --version\n\n"
       "SCENE is a built-in name (default " DEFAULT_SCENE
       "), a file, or a PNG that hitstep saved.\n"
       "LECTURE is a file, or the built-in one: collisions.\n\nOptions:");
  print_options(~0U);
  puts("\nIn the window, H shows every key.");
}
