/* The desktop program starts here. This file prepares the console, and run.c does the rest. */
#include "cli/commands.h"
#include "os/clock.h"
#include "os/system.h"

#include <SDL_main.h>
#include <SDL_messagebox.h>

/* Shows a mistake in the window's arguments in a message box, if nobody would see the console. Such
 * a mistake ends the program before it has a window, as when two files are dropped on its icon or a
 * shortcut has a slip in it. */
static void show_wrong_arguments(int count, char **arguments) {
  if (count == 0 || vocabulary_find(COMMAND_NAMES, arguments[0]) > 0) {
    return;
  }
  Options options;
  Error error = {0};
  if (!options_parse(&options, count, arguments, "the window", COMMANDS[0].takes, &error) &&
      system_console_leave_if_unread()) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "hitstep", error.text, NULL);
  }
  options_free(&options);
}

int main(int argc, char **argv) {
  system_start();
  clock_start();
  const unsigned encoding = system_console_use_utf8();
  const int status = run_program(argc - 1, argv + 1);
  system_console_restore(encoding);
  if (status != 0) {
    show_wrong_arguments(argc - 1, argv + 1);
  }
  return status;
}
