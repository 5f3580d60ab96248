#include "cli/commands.h"
#include "os/system.h"
#include "window/window.h"

#include <SDL_messagebox.h>

bool command_window(const Options *given, Library *library, Error *error) {
  (void)library; /* A session has its own. */
  Options options = *given;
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
  /* A start from the desktop has no terminal. */
  if (!worked && options.values[OPTION_DESKTOP] != NULL) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "hitstep", error->text, NULL);
  }
  return worked;
}
