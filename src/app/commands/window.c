#include "app/window/window.h"
#include "app/commands/commands.h"
#include "app/desktop.h"
#include "app/session/pictures.h"

Status command_window(const Options *options, Error *error) {
  Session session;
  Status status = session_start(&session, options, error);
  if (status == STATUS_OK && !window_run(&session, error)) {
    status = STATUS_UNUSABLE;
  }
  /* The window is gone, so it cannot tell of a last screenshot that fails. */
  session.notice = (Notice){0};
  pictures_finish(&session);
  if (status == STATUS_OK && session.notice.is_error) {
    fail(error, "the last picture was lost. %s", session.notice.text.text);
    status = STATUS_UNUSABLE;
  }
  session_stop(&session);
  if (status != STATUS_OK && options->values[OPTION_DESKTOP] != NULL) {
    desktop_show_error(error->text);
  }
  return status;
}
