/* Holds the notice: the one message at the foot of the screen. Ordinary news disappears after five
 * seconds. An error stays until it is cleared or another error replaces it. Each function copies
 * the text that it is given, which must not be the notice's own. */
#pragma once

#include "base/text.h"

/* A Notice starts out zeroed. Release it with notice_clear. */
typedef struct {
  Text text; /* The text is empty if there is no message. */
  bool is_error;
  /* Ordinary news disappears at this time, in seconds. It is 0 for a new message, until the next
   * notice_update starts its time. */
  double until;
  int version; /* The version grows each time that the message is set or cleared. */
} Notice;

/* Shows ordinary news. If an error is showing, that stays and the news is dropped. */
void notice_tell(Notice *notice, const char *message);

/* Shows an error, and prints it to standard error too. */
void notice_warn(Notice *notice, const char *error);

/* Shows `warning` as an error, but does not print it. Use it for a message that is on standard
 * error already, such as a compiler's warning. */
void notice_caution(Notice *notice, const char *warning);

/* If `saved` is true, tells "Saved PATH" as notice_tell does. If it is false, shows and prints the
 * error "Not saved: ERROR". */
void notice_tell_of_save(Notice *notice, bool saved, const char *path_or_error);

/* Removes any message, even an error, and frees its text. The notice can be used again. */
void notice_clear(Notice *notice);

/* Starts the time of new ordinary news, and removes news whose time is up. `now` is in seconds, on
 * any clock that is not negative. Returns the seconds that the message has left, or INFINITY if
 * there is none or it is an error. */
double notice_update(Notice *notice, double now);
