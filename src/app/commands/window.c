#include "app/window/window.h"
#include "app/commands/commands.h"

Status command_window(const Options *options, Error *error) {
  Session session;
  Status status = session_start(&session, options, error);
  if (status == STATUS_OK && !window_run(&session, error)) {
    status = STATUS_UNUSABLE;
  }
  session_stop(&session);
  return status;
}
