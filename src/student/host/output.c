/* Whatever a student's code prints goes to a file, however it is printed. Writing starts
 * MOST_PRINTED_BYTES short of the largest size that a file may have, so the kernel refuses the
 * rest. */
#include "student/host/host.h"

#include <unistd.h>

enum { OUTPUT_START = MOST_FILE_BYTES - MOST_PRINTED_BYTES };

static off_t bytes_printed(void) {
  return lseek(host_get()->output, 0, SEEK_CUR) - OUTPUT_START;
}

void output_clear(void) {
  lseek(host_get()->output, OUTPUT_START, SEEK_SET);
}

bool output_is_full(void) {
  return bytes_printed() >= MOST_PRINTED_BYTES;
}

void host_collect_printed(void) {
  const off_t count = bytes_printed();
  char text[MOST_KEPT_BYTES];
  if (count == 0) {
    return;
  }
  if (count > 0 && count <= MOST_PRINTED_BYTES &&
      pread(host_get()->output, text, sizeof text, OUTPUT_START) > 0) {
    runtime_add_printed(text, (int)count);
  }
  output_clear();
}
