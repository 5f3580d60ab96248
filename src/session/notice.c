#include "session/notice.h"

#include <math.h>
#include <stdio.h>

/* Ordinary news is shown for this long. */
#define MESSAGE_SECONDS 5.0

void notice_clear(Notice *notice) {
  text_free(&notice->text);
  *notice = (Notice){.version = notice->version + 1};
}

/* Shows `start` followed by `rest`. An error is printed to standard error too. */
static void show(Notice *notice, bool is_error, const char *start, const char *rest) {
  if (is_error) {
    fprintf(stderr, "hitstep: %s%s\n", start, rest);
  }
  /* Good news must not cover an error that nobody has had time to read. */
  if (is_error || !notice->is_error) {
    notice_clear(notice);
    text_addf(&notice->text, "%s%s", start, rest);
    notice->is_error = is_error;
  }
}

void notice_tell(Notice *notice, const char *message) {
  show(notice, false, "", message);
}

void notice_warn(Notice *notice, const char *error) {
  show(notice, true, "", error);
}

void notice_caution(Notice *notice, const char *warning) {
  notice_clear(notice);
  text_add(&notice->text, warning);
  notice->is_error = true;
}

void notice_tell_of_save(Notice *notice, bool saved, const char *path_or_error) {
  show(notice, !saved, saved ? "Saved " : "Not saved: ", path_or_error);
}

double notice_update(Notice *notice, double now) {
  if (notice->text.length == 0 || notice->is_error) {
    return INFINITY;
  }
  if (notice->until <= 0) {
    notice->until = now + MESSAGE_SECONDS;
  }
  if (now < notice->until) {
    return notice->until - now;
  }
  notice_clear(notice);
  return INFINITY;
}
