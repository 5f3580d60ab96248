/* These functions read requests from hitstep, and write replies to it. */
#include "student/host/host.h"

#include <errno.h>
#include <unistd.h>

/* Reads until `bytes` holds at least `wanted` bytes, and at most `room`. *done counts those that it
 * holds. Returns false if the channel closes or fails first. */
static bool read_up_to(int channel, char *bytes, size_t *done, size_t wanted, size_t room) {
  while (*done < wanted) {
    const ssize_t got = read(channel, bytes + *done, room - *done);
    if (got > 0) {
      *done += (size_t)got;
    } else if (got == 0 || errno != EINTR) {
      return false;
    }
  }
  return true;
}

/* hitstep waits for each reply, so the channel never holds more than one request. */
bool channel_receive(int channel, Request *request) {
  char *bytes = (char *)request;
  size_t done = 0;
  return read_up_to(channel, bytes, &done, sizeof request->head, sizeof *request) &&
         read_up_to(channel, bytes, &done, sizeof request->head + (size_t)request->head.size,
                    sizeof *request);
}

void channel_send(int channel, const Reply *reply) {
  for (size_t done = 0; done < sizeof *reply;) {
    const ssize_t sent = write(channel, (const char *)reply + done, sizeof *reply - done);
    if (sent > 0) {
      done += (size_t)sent;
    } else if (errno != EINTR) {
      return;
    }
  }
}
