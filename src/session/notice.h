/* The one message at the foot of the window. */
#pragma once

#include "base/text.h"

/* Starts out zeroed. Release it with notice_clear. */
typedef struct {
  Text text; /* Empty for none. */
  bool is_error;
  double until; /* 0 until the next update. */
  int version;  /* Grows with each change. */
} Notice;

/* A message fades by itself. An error stays until it is cleared, and goes to standard error too. */
void notice_tell(Notice *notice, const char *message);
void notice_warn(Notice *notice, const char *error);
/* Stays like an error, but is on standard error already. */
void notice_caution(Notice *notice, const char *warning);
void notice_report_save(Notice *notice, bool saved, const char *path_or_error);
void notice_clear(Notice *notice);

/* Returns the seconds until the message fades, or INFINITY. */
double notice_update(Notice *notice, double now);
