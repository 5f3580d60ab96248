/* This file has the command that runs when none is named: it opens the window. */
#include "cli/commands.h"
#include "os/system.h"
#include "window/window.h"

#include <SDL_messagebox.h>

bool command_window(const Options *given, Library *library, Error *error) {
  (void)library; /* The session has a library of its own. */
  Options options = *given;
  /* If nobody will read the console, as after a double click, this is a start from the desktop. */
  if (system_console_leave_if_unread()) {
    options.values[OPTION_DESKTOP] = "yes";
  }
  SessionOptions chosen;
  bool worked = options_for_session(&options, &chosen, error);
  if (worked) {
    Session session;
    worked = session_start(&session, &chosen, error) &&
             window_run(&session, options.source != NULL || options.settings.count > 0, error);
    worked = session_stop(&session, error) && worked;
  }
  /* A start from the desktop has no terminal, so the error goes into a message box. */
  if (!worked && options.values[OPTION_DESKTOP] != NULL) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "hitstep", error->text, NULL);
  }
  return worked;
}
