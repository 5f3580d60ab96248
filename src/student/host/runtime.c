#include "student/host/runtime.h"

#include <errno.h>
#include <string.h>

enum { MICROSECONDS_PER_READING = 100 };

/* Calls a move_box of that form. `result` holds the box and the move, which the function changes in
 * place. */
static void call(void (*move_box)(void), Built form, WireResult *result, WireRect *walls,
                 int wall_count) {
  typedef void WithFloats(WireRect *, float, float, WireRect *, int);
  typedef void WithInts(WireRect *, int, int, WireRect *, int);
  typedef void WithVelocity(WireRect *, WireRect *, WireRect *, int);
  WireRect *box = &result->box;
  WireRect *move = &result->move;
  if (form == BUILT_WITH_FLOAT_VELOCITY || form == BUILT_WITH_INT_VELOCITY) {
    ((WithVelocity *)move_box)(box, move, walls, wall_count);
  } else if (form == BUILT_WITH_INTS) {
    ((WithInts *)move_box)(box, move->ints[0], move->ints[1], walls, wall_count);
  } else {
    ((WithFloats *)move_box)(box, move->floats[0], move->floats[1], walls, wall_count);
  }
}

void runtime_begin_constructors(void) {
  host_runtime()->counters = (Counters){.work_left = MOST_WORK};
}

void runtime_restore(const InitialState *initial) {
  memcpy(initial->variables, initial->bytes, initial->size);
  host_runtime()->counters = initial->counters;
}

void runtime_make_calls(void (*move_box)(void), Built form, WireRect *walls_end,
                        const InitialState *initial) {
  Runtime *runtime = host_runtime();
  const Request *request = &runtime->request;
  Reply *reply = &runtime->reply;
  const WireCall *next = (const WireCall *)request->calls;
  reply->call_count = reply->printed = reply->kept = 0;
  reply->end = CALL_RETURNED;
  int64_t work = 0;
  while (reply->call_count < request->head.call_count && reply->kept == 0 && work <= MOST_WORK) {
    if (request->head.fresh == FRESH_FOR_EACH_CALL && reply->call_count > 0) {
      if (initial == NULL) {
        return;
      }
      runtime_restore(initial);
    }
    const WireRect *given = (const WireRect *)(next + 1);
    WireRect *walls = walls_end - next->wall_count;
    /* A function that reads walls[-1] gets the same empty wall each time. */
    walls[-1] = (WireRect){0};
    for (int i = 0; i < next->wall_count; i++) {
      walls[i] = given[i];
    }
    WireResult *result = &reply->results[reply->call_count++];
    *result = (WireResult){.box = next->box, .move = next->move};
    runtime->counters.work_left = request->head.most_work;
    runtime->counters.slept = runtime->counters.printed = 0;
    errno = 0;
    call(move_box, form, result, walls, next->wall_count);
    /* A call that was refused memory fails even if it has returned. */
    if (errno == ENOMEM) {
      runtime_end_call(CALL_EXHAUSTED_MEMORY, 0);
    }
    host_collect_printed();
    result->work = (int32_t)(request->head.most_work - runtime->counters.work_left);
    work += result->work;
    next = (const WireCall *)(given + next->wall_count);
  }
}

void runtime_end_call(CallEnd end, int number) {
  Reply *reply = &host_runtime()->reply;
  reply->end = (int32_t)runtime_cause(end, errno);
  reply->number = number;
  host_leave();
}

CallEnd runtime_cause(CallEnd end, int error) {
  if (error == ENOMEM) {
    return CALL_EXHAUSTED_MEMORY;
  }
  if (error == ENOSPC || error == EDQUOT) {
    return CALL_FOUND_DISK_FULL;
  }
  if (error == EMFILE && end != CALL_LOOPED) {
    return CALL_LEFT_FILES_OPEN;
  }
  return end;
}

void runtime_add_printed(const char *bytes, int count) {
  Runtime *runtime = host_runtime();
  Reply *reply = &runtime->reply;
  for (int i = 0; i < count && reply->kept < runtime->request.head.most_kept; i++) {
    reply->text[reply->kept++] = bytes[i];
  }
  reply->printed += count;
  runtime->counters.printed += count;
  runtime->counters.work_left -= (int64_t)count * WORK_PER_PRINTED_BYTE;
}

void runtime_sleep(double microseconds) {
  Counters *counters = &host_runtime()->counters;
  if ((double)counters->slept + microseconds >
      (double)MOST_SLEEP_SECONDS * MICROSECONDS_PER_SECOND) {
    runtime_end_call(CALL_OVERSLEPT, 0);
  }
  if (microseconds > 0) {
    counters->slept += (int64_t)microseconds;
    counters->now += (int64_t)microseconds;
  }
}

int64_t runtime_read_clock(void) {
  return host_runtime()->counters.now += MICROSECONDS_PER_READING;
}

/* This is a linear congruential generator with Knuth's constants. Its high bits are the best. */
uint32_t runtime_random(uint64_t *state) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)(*state >> 32);
}

const char *runtime_scratch_name(const char *path) {
  const char *name = path;
  for (const char *at = path; *at != '\0'; at++) {
    if (*at == '/' || *at == '\\') {
      name = at + 1;
    }
  }
  return name;
}
