#include "student/caller.h"

#include "base/memory.h"
#include "base/number.h"
#include "os/clock.h"
#include "sim/method_table.h"
#include "student/inference.h"

#include <stdlib.h>
#include <string.h>

enum {
  FIRST_SLOTS = 1 << 10,
  MOST_SLOTS = 1 << 19, /* 16 MB. When these are half full, all answers are forgotten. */
  MOST_PROCESSES = PANE_COUNT * MAX_BODIES,
  EDGE_THICKNESS = 2048, /* No move crosses it, and a float holds its face exactly. */
  FARTHEST_JUMP = 10000000,
};

/* The work of a call into another process; of a fresh process. */
enum { CALL_WORK = 2000, PROCESS_WORK = 400000, WORK_PER_SECOND = 400000000 };

/* A call that takes longer is counted by the clock, so that the window still answers keys. */
#define SLOW_CALL_SECONDS 0.004

typedef struct {
  uint64_t history; /* Stands for the walls and for all of this body's earlier calls. */
  int frame;
  Rect box;
  Vec move;
} Call;

typedef struct {
  uint64_t history; /* For the next call. */
  Vec end;
  const char *failure; /* Names the frame and the arguments. NULL if the call came back. */
} Answer;

typedef struct {
  StudentProgram *program;
  uint64_t history; /* Of the calls that it has made. */
  long long last_use;
} Process;

struct Caller {
  const char *name;
  Process processes[MOST_PROCESSES]; /* The others are twins of the first. */
  long long uses;
  Answer *slots; /* A hash table by history. 0 marks a free slot. */
  size_t slot_count, answer_count;
  char **texts;
  int text_count;
  const char *first_failure;
  const char *halt; /* After a hang: the failure of every call that is not remembered. */
  bool repeating;   /* Calls are being made again, so no remembered answer will do. */
};

static void forget_answers(Caller *caller, size_t slot_count) {
  caller->slots = memory_alloc(slot_count, sizeof(Answer));
  caller->slot_count = slot_count;
  caller->answer_count = 0;
}

Caller *caller_new(const char *name) {
  Caller *caller = memory_alloc(1, sizeof *caller);
  caller->name = name;
  forget_answers(caller, FIRST_SLOTS);
  return caller;
}

void caller_set_program(Caller *caller, StudentProgram *program) {
  for (int i = MOST_PROCESSES - 1; i >= 0; i--) {
    student_free(caller->processes[i].program);
    caller->processes[i] = (Process){0};
  }
  caller->processes[0].program = program;
  caller->first_failure = caller->halt = NULL;
  free(caller->slots);
  forget_answers(caller, FIRST_SLOTS);
}

void caller_free(Caller *caller) {
  caller_set_program(caller, NULL);
  for (int i = 0; i < caller->text_count; i++) {
    free(caller->texts[i]);
  }
  free(caller->texts);
  free(caller->slots);
  free(caller);
}

const char *caller_failure(const Caller *caller) {
  return caller->first_failure;
}

/* Never 0. */
static uint64_t mixed(uint64_t hash, Rect box) {
  uint64_t words[4];
  memcpy(words, &box, sizeof words);
  for (int i = 0; i < COUNT_OF(words); i++) {
    hash = (hash ^ words[i]) * 0x9E3779B97F4A7C15U + 1;
    hash ^= hash >> 32;
  }
  return hash != 0 ? hash : 1;
}

static uint64_t history_after(const Call *call) {
  return mixed(mixed(call->history, call->box), rect(call->move.x, call->move.y, call->frame, 0));
}

/* An edge is cut down to a thick wall that reaches past the world's corners. */
static Rect wall_to_pass(const Run *run, int wall) {
  const Vec size = run->scene->size;
  const Rect around = rect_grown(rect(0, 0, ceil(size.x), ceil(size.y)), EDGE_THICKNESS);
  return scene_is_edge(run->scene, wall) ? rect_intersection(run->walls[wall], around)
                                         : run->walls[wall];
}

/* The history of a body that has made no call. */
static uint64_t first_history(const Run *run) {
  uint64_t history = 1;
  for (int i = 0; i < run->wall_count; i++) {
    history = mixed(history, wall_to_pass(run, i));
  }
  return history;
}

/* The slot that holds this history, or else the free one that would. */
static Answer *slot_for(const Caller *caller, uint64_t history) {
  size_t index = history % caller->slot_count;
  while (caller->slots[index].history != 0 && caller->slots[index].history != history) {
    index = (index + 1) % caller->slot_count;
  }
  return &caller->slots[index];
}

static void make_room(Caller *caller) {
  Answer *old = caller->slots;
  const size_t old_count = caller->slot_count;
  const bool grows = old_count < MOST_SLOTS;
  forget_answers(caller, grows ? 2 * old_count : old_count);
  for (size_t i = 0; grows && i < old_count; i++) {
    if (old[i].history != 0) {
      *slot_for(caller, old[i].history) = old[i];
      caller->answer_count++;
    }
  }
  free(old);
}

/* An answer that is known already stands. */
static Answer remember(Caller *caller, Answer answer) {
  if (2 * caller->answer_count >= caller->slot_count) {
    make_room(caller);
  }
  Answer *slot = slot_for(caller, answer.history);
  if (slot->history == 0) {
    *slot = answer;
    caller->answer_count++;
  }
  return *slot;
}

/* The number of the process that has made just these calls, or -1. */
static int process_at(const Caller *caller, uint64_t history) {
  for (int i = 0; i < MOST_PROCESSES; i++) {
    if (caller->processes[i].history == history) {
      return i;
    }
  }
  return -1;
}

/* Takes the place of the one that was used longest ago. A twin costs a compilation, so there are
 * only as many as there are bodies whose calls take turns. */
static Process *fresh_process(Caller *caller, const Scene *scene) {
  const int needed = scene->body_count * (scene->methods[0] == scene->methods[1] ? PANE_COUNT : 1);
  Process *oldest = caller->processes;
  for (int i = 1; i < needed; i++) {
    oldest = caller->processes[i].last_use < oldest->last_use ? &caller->processes[i] : oldest;
  }
  if (oldest->program == NULL) {
    oldest->program = student_twin(caller->processes[0].program);
  }
  student_restart(oldest->program);
  return oldest;
}

static const char *keep_text(Caller *caller, const char *text) {
  caller->texts = memory_append(caller->texts, caller->text_count, sizeof(char *));
  caller->texts[caller->text_count] = memory_copy_string(text);
  return caller->texts[caller->text_count++];
}

static const char *note_failure(Caller *caller, const Call *call, Error *fault, bool hung) {
  const Rect box = call->box;
  fail(fault, "%s, frame %d: %s. It was called with box (%s, %s, %s, %s), dx = %s, dy = %s.",
       caller->name, call->frame, fault->text, SHOWN(box.x), SHOWN(box.y), SHOWN(box.w),
       SHOWN(box.h), SHOWN(call->move.x), SHOWN(call->move.y));
  const char *failure = keep_text(caller, fault->text);
  caller->first_failure = caller->first_failure != NULL ? caller->first_failure : failure;
  if (hung) {
    fail(fault, "Stopped until the file is changed, because of another run. %s", failure);
    caller->halt = keep_text(caller, fault->text);
  }
  return failure;
}

static bool check_result(Rect before, Rect after, Error *fault) {
  if ((float)after.w != (float)before.w || (float)after.h != (float)before.h) {
    return fail(fault, "move_box changed the box's size to %g x %g", after.w, after.h);
  }
  return fmax(fabs(after.x - before.x), fabs(after.y - before.y)) <= FARTHEST_JUMP ||
         fail(fault, "move_box threw the box to (%g, %g)", after.x, after.y);
}

static Answer call_process(Caller *caller, Process *process, const Run *run, const Call *call) {
  Rect walls[MAX_WALLS + EDGE_COUNT];
  for (int i = 0; i < run->wall_count; i++) {
    walls[i] = wall_to_pass(run, i);
  }
  Rect box = call->box;
  Error fault;
  if (!student_call(process->program, &box, call->move, walls, run->wall_count, &fault) ||
      !check_result(call->box, box, &fault)) {
    *process = (Process){.program = process->program};
    return (Answer){history_after(call), rect_corner(call->box),
                    note_failure(caller, call, &fault, student_hung(process->program))};
  }
  *process = (Process){process->program, history_after(call), ++caller->uses};
  return (Answer){process->history, rect_corner(box), NULL};
}

static Answer ask(Caller *caller, const Run *run, const Call *call) {
  const Answer *known = slot_for(caller, history_after(call));
  if (known->history != 0 && !caller->repeating) {
    return *known;
  }
  if (caller->halt != NULL) {
    return (Answer){history_after(call), rect_corner(call->box), caller->halt};
  }
  const int found = process_at(caller, call->history);
  Process *process = found >= 0 ? &caller->processes[found] : fresh_process(caller, run->scene);
  return remember(caller, call_process(caller, process, run, call));
}

/* Unless the call can be answered as things are, gives a fresh process the static state that the
 * body's earlier frames lead to. */
static void catch_up(Caller *caller, const Run *run, int body, const Call *call) {
  if (caller->repeating || caller->halt != NULL ||
      slot_for(caller, history_after(call))->history != 0 ||
      process_at(caller, call->history) >= 0) {
    return;
  }
  caller->repeating = true;
  BodyFrame past = frame_first(run, body);
  for (int frame = 1; frame < call->frame && past.calls.failure == NULL; frame++) {
    past = frame_next(run, body, frame, &past, NULL);
  }
  caller->repeating = false;
}

void caller_move(const Run *run, int body, int frame, const Calls *before, BodyFrame *now) {
  Caller *caller = run->method->student->caller;
  const Call call = {before->history != 0 ? before->history : first_history(run), frame,
                     rect(before->to_pass.x, before->to_pass.y, now->from.w, now->from.h),
                     now->move};
  catch_up(caller, run, body, &call);
  const double started = clock_now();
  const Answer answer = ask(caller, run, &call);
  const double seconds = clock_now() - started;
  const bool is_slow = frame > 1 && seconds > SLOW_CALL_SECONDS;
  now->calls = (Calls){answer.history, .failure = answer.failure,
                       .slow_work = is_slow ? (int)(fmin(seconds, 0.1) * WORK_PER_SECOND) : 0};
  now->work +=
      now->calls.slow_work + CALL_WORK + (frame == 1 || answer.failure != NULL ? PROCESS_WORK : 0);
  if (answer.failure == NULL) {
    infer_frame(run, before->to_pass, answer.end, now);
  }
}
