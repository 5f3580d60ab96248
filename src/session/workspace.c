#include "session/workspace.h"

#include "formats/bookmark.h"
#include "session/input.h"

void workspace_store(const Session *session, Text *value) {
  records_add_number(value, "format", BOOKMARK_FORMAT);
  records_add_number(value, "second", session->shows_second);
  navigator_store(&session->navigator, value);
}

bool workspace_restore(Session *session, const char *value) {
  RecordReader reader = {value};
  Error error;
  const bool is_known = records_take_number(&reader, "format") <= BOOKMARK_FORMAT ||
                        fail(&error, "it was stored by a newer hitstep");
  session_show_second(session, records_take_flag(&reader, "second"));
  const bool whole = is_known && navigator_restore(&session->navigator, &reader, &error);
  if (!whole) {
    fail(&error, "Not all that this tab had open could be restored: %s", error.text);
    notice_warn(&session->notice, error.text);
  }
  transport_work(&session->transport);
  return whole;
}

void workspace_store_standing(const Session *session, Text *value) {
  records_add_number(value, "second", session->shows_second);
  navigator_store_standing(&session->navigator, value);
}

bool workspace_return(Session *session, const char *standing) {
  RecordReader reader = {standing};
  input_interrupt(session);
  session_open_menu(session, MENU_NONE, 0);
  notice_clear(&session->notice);
  session_show_second(session, records_take_flag(&reader, "second"));
  const bool found = navigator_return(&session->navigator, &reader);
  transport_work(&session->transport);
  return found;
}
