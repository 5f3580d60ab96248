/* On a system other than Linux, nothing can be confined. */
#include "student/host/confine.h"

#include <stdio.h>

bool confine_files(FileRights rights) {
  (void)rights;
  fputs("only Linux has the means\n", stderr);
  return false;
}

CallFilter *call_filter_for_compiler(void) {
  return NULL;
}

CallFilter *call_filter_for_student(void) {
  return NULL;
}

bool confine_calls(const CallFilter *filter) {
  (void)filter;
  return false;
}
