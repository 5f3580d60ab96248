#include "app/commands/commands.h"

#define TAKES_MOMENT (TAKES_SOURCE | TAKES_SETTINGS)

static const Command COMMANDS[] = {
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
    {"worksheet", "[SCENE] [OPTIONS] -o FILE.pdf", "Save an exercise sheet and its key",
     TAKES_MOMENT | TAKES(OPTION_OUTPUT) | TAKES(OPTION_PAPER), command_worksheet},
    {"list", "", "List the built-in scenes", 0, command_list},
    {"methods", "", "List the collision methods", 0, command_methods},
    {"show", "SCENE | LECTURE", "Print its text, as a start for your own", TAKES_SOURCE,
     command_show},
};

Words command_names(void) {
  return WORDS_OF(COMMANDS);
}

const Command *command_at(int index) {
  return &COMMANDS[index];
}
