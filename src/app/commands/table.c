#include "app/commands/commands.h"

#define TAKES_MOMENT (TAKES_SOURCE | TAKES_SETTINGS)

static const Command COMMANDS[] = {
    {"", "[SCENE] [OPTIONS]", "Open the window",
     TAKES_MOMENT | TAKES(OPTION_SHOTS) | TAKES(OPTION_FULLSCREEN), command_window},
    {"shot", "[SCENE] [OPTIONS] -o FILE", "Save one picture: .png",
     TAKES_MOMENT | TAKES(OPTION_OUTPUT), command_shot},
    {"trace", "[SCENE] [OPTIONS]", "Print the run as CSV", TAKES_MOMENT, command_trace},
    {"speeds", "[SCENE] --from A --to B [--by 1]", "Print each speed's outcome as CSV",
     TAKES_MOMENT | TAKES(OPTION_FROM) | TAKES(OPTION_TO) | TAKES(OPTION_BY), command_speeds},
    {"list", "", "List the built-in scenes", 0, command_list},
    {"methods", "", "List the collision methods", 0, command_methods},
    {"show", "SCENE", "Print a scene's text, as a start for your own", TAKES_SOURCE, command_show},
};

Words command_names(void) {
  return WORDS_OF(COMMANDS);
}

const Command *command_at(int index) {
  return &COMMANDS[index];
}
