#include "student/connection.h"

#include "base/memory.h"
#include "base/number.h"
#include "sim/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)MAX_SOLIDS <= (int)MOST_WIRE_WALLS,
               "a call has room for all of a scene's walls");

struct Connection {
  const Build *build;
  Host *host;
  /* The remaining fields are about the last request. */
  CallLimits limits;
  int calls_sent;
  bool failed; /* One of its calls did not come back. */
  Reply reply;
  Phrase loss; /* If no reply came, `loss` says why. Otherwise it is empty. */
};

Connection *connection_new(const Build *build) {
  Connection *connection = memory_alloc(1, sizeof *connection);
  connection->build = build;
  connection->host = host_new(build->job);
  return connection;
}

void connection_free(Connection *connection) {
  if (connection != NULL) {
    host_free(connection->host);
    free(connection);
  }
}

/* Rounds the rectangle to the ints or the floats that move_box takes. */
static inline WireRect to_wire(const Connection *connection, Rect box) {
  if (!connection->build->form.uses_ints) {
    return (WireRect){.floats = {(float)box.x, (float)box.y, (float)box.w, (float)box.h}};
  }
  const double values[] = {box.x, box.y, box.w, box.h};
  WireRect wire;
  for (int i = 0; i < COUNT_OF(values); i++) {
    wire.ints[i] = (int32_t)number_clamp(round(values[i]), INT32_MIN, INT32_MAX);
  }
  return wire;
}

static Rect from_wire(const Connection *connection, WireRect wire) {
  if (connection->build->form.uses_ints) {
    return rect(wire.ints[0], wire.ints[1], wire.ints[2], wire.ints[3]);
  }
  return rect(wire.floats[0], wire.floats[1], wire.floats[2], wire.floats[3]);
}

/* Returns how many bytes the call takes up in a request, with its walls. */
static size_t wire_size(const Call *call) {
  return sizeof(WireCall) + (size_t)call->wall_count * sizeof(WireRect);
}

static void add_call(const Connection *connection, const Call *call, Text *request) {
  const WireCall head = {call->wall_count, to_wire(connection, call->box),
                         to_wire(connection, rect(call->move.x, call->move.y, 0, 0))};
  WireRect *walls = memory_resize(NULL, (size_t)call->wall_count, sizeof *walls);
  for (int i = 0; i < call->wall_count; i++) {
    walls[i] = to_wire(connection, call->walls[i]);
  }
  text_add_bytes(request, &head, sizeof head);
  text_add_bytes(request, walls, (size_t)call->wall_count * sizeof *walls);
  free(walls);
}

void connection_send(Connection *connection, CallLimits limits, const Call *calls, int count) {
  RequestHead head = {(int32_t)limits.fresh, limits.most_work, limits.most_printed, 0, 0};
  if (connection->failed && limits.fresh == FRESH_FOR_NO_CALL) {
    head.fresh = FRESH_FOR_FIRST_CALL;
  }
  while (head.call_count < int_min(count, MOST_WIRE_CALLS) &&
         (size_t)head.size + wire_size(&calls[head.call_count]) <= REQUEST_BYTES) {
    head.size += (int32_t)wire_size(&calls[head.call_count]);
    head.call_count++;
  }
  Text request = {0};
  text_add_bytes(&request, &head, sizeof head);
  for (int i = 0; i < head.call_count; i++) {
    add_call(connection, &calls[i], &request);
  }
  connection->limits = limits;
  connection->calls_sent = head.call_count;
  host_send(connection->host, &request);
  text_free(&request);
}

/* Returns the name of the first number in the result that is infinite or NaN, and sets *value to
 * it. Returns NULL if there is none. */
static const char *find_non_number(const Connection *connection, WireResult result, double *value) {
  static const char *const names[] = {"box->x", "box->y",      "box->w",
                                      "box->h", "velocity->x", "velocity->y"};
  const Rect box = from_wire(connection, result.box);
  const Rect move = from_wire(connection, result.move);
  const double values[] = {box.x, box.y, box.w, box.h, move.x, move.y};
  for (int i = 0; i < COUNT_OF(values); i++) {
    if (!isfinite(values[i])) {
      *value = values[i];
      return names[i];
    }
  }
  return NULL;
}

/* Brings the reply's counts into range, because a stray pointer in the student's code can have
 * written anything into it. It also drops the calls after one that left a NaN, which is a failure
 * that the host does not see. */
static void sanitise_reply(const Connection *connection, Reply *reply) {
  reply->call_count = int_clamp(reply->call_count, 1, connection->calls_sent);
  reply->kept = int_clamp(reply->kept, 0, MOST_KEPT_BYTES);
  reply->detail[sizeof reply->detail - 1] = '\0';
  double value;
  for (int i = 0; i + 1 < reply->call_count; i++) {
    if (find_non_number(connection, reply->results[i], &value) != NULL) {
      reply->call_count = i + 1;
      reply->end = CALL_RETURNED;
    }
  }
}

int connection_await(Connection *connection, double seconds) {
  Reply *reply = &connection->reply;
  if (!host_await(connection->host, seconds, reply, &connection->loss)) {
    return 0;
  }
  if (connection->loss.text[0] != '\0') {
    memset(reply, 0, sizeof *reply);
  }
  sanitise_reply(connection, reply);
  connection->failed =
      connection_result(connection, reply->call_count - 1).ending != ENDING_RETURNED;
  return reply->call_count;
}

/* Returns the group to which the exact cause belongs. */
static Ending ending_of(CallEnd end) {
  switch (end) {
  case CALL_RETURNED: return ENDING_RETURNED;
  case CALL_OVERFLOWED_STACK: return ENDING_OVERFLOWED;
  case CALL_EXHAUSTED_MEMORY:
  case CALL_LEFT_FILES_OPEN: return ENDING_RAN_OUT;
  case CALL_LOOPED: return ENDING_LOOPED;
  case CALL_FOUND_DISK_FULL:
  case CALL_UNSUPPORTED: return ENDING_UNKNOWN;
  default: return ENDING_FAILED;
  }
}

CallResult connection_result(const Connection *connection, int call) {
  const Reply *reply = &connection->reply;
  const WireResult result = reply->results[call];
  if (connection->loss.text[0] != '\0') {
    return (CallResult){ENDING_UNKNOWN, .fault = connection->loss};
  }
  if (call == reply->call_count - 1 && reply->end != CALL_RETURNED) {
    return (CallResult){ending_of((CallEnd)reply->end), .fault = diagnosis_of_call(reply),
                        .work = reply->end == CALL_LOOPED ? connection->limits.most_work : 0};
  }
  double value;
  const char *name = find_non_number(connection, result, &value);
  if (name != NULL) {
    return (CallResult){ENDING_FAILED,
                        .fault = phrase("move_box set %s to %s, which is not a number", name,
                                        isinf(value) ? "infinity" : "NaN")};
  }
  return (CallResult){ENDING_RETURNED, from_wire(connection, result.box),
                      rect_corner(from_wire(connection, result.move)),
                      .work = int_max(0, result.work)};
}

int connection_add_printed(const Connection *connection, Text *text) {
  const Reply *reply = &connection->reply;
  text_add_printable(text, reply->text, (size_t)reply->kept);
  if (reply->kept > 0 && reply->printed >= connection->limits.most_printed) {
    text_add(text, "\nhitstep: move_box printed more, which is left out\n");
  }
  return int_max(0, reply->printed);
}

int connection_show_printed(const Connection *connection) {
  Text text = {0};
  connection_add_printed(connection, &text);
  const int number = host_show_printed(connection->host, text_string(&text));
  text_free(&text);
  return number;
}
