/* A terminal has its own encoding, and a desktop's launcher passes --desktop. */
#include "os/console.h"

unsigned console_use_utf8(void) {
  return 0;
}

void console_restore(unsigned encoding) {
  (void)encoding;
}

bool console_leave_if_unread(void) {
  return false;
}
