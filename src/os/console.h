/* The console that the program was started on. A page has none, and no file for this. */
#pragma once

#include <stdbool.h>

/* Makes it show UTF-8. Returns its encoding so far, to be put back at the end. */
unsigned console_use_utf8(void);
void console_restore(unsigned encoding);

/* If nobody will read what is printed, as after a double click, closes the console and says so. */
bool console_leave_if_unread(void);
