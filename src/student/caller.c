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
  MOST_SLOTS = 1 << 19, /* 28 MB. When these are half full, all answers are forgotten. */
  RUNS_AT_ONCE = 2,     /* The window's, and a GIF's or a chart's. */
  MOST_PROCESSES = RUNS_AT_ONCE * PANE_COUNT * MAX_BODIES,
  FARTHEST_JUMP = 10000000,
  CALL_WORK = 2000,
};

/* In seconds: how long calls in a row may take before the window has its turn. */
#define PATIENCE 0.01

typedef struct {
  uint64_t history; /* Stands for the walls and for all of this body's earlier calls. */
  int frame;
  Rect box;
  Vec move;
} PaneCall;

typedef struct {
  uint64_t history; /* For the next call. */
  Vec end, move;
  const char *failure; /* Names the frame and the arguments. NULL if the call came back. */
  int printout;        /* host_show_printed has returned it. */
} KeptResult;

/* A body's earlier calls, made again in a fresh process. */
typedef struct {
  uint64_t goal; /* The history that they lead to. 0: there are none to make. */
  int frame;     /* The next. */
  FrameStart start;
} Replay;

typedef struct {
  Connection *connection;
  KeptResult last; /* Its history is that of the calls that the process has made, or 0. */
  Replay replay;
  long long last_use;
} Process;

struct Caller {
  const char *name;
  const Build *build;
  Process processes[MOST_PROCESSES];
  long long uses;
  Process *busy;      /* The one whose call has not come back, or NULL. */
  PaneCall call;      /* That call. */
  Process *replaying; /* While its replay makes a frame. */
  double asked_at, patient_until;
  KeptResult *slots;               /* A hash table by history. 0 marks a free slot. */
  size_t slot_count, answer_count; /* The first is a power of two. */
  char **texts;
  int text_count;
  const char *first_failure;
  const char *halt; /* After a hang: the failure of every call that is not remembered. */
};

static void forget_answers(Caller *caller, size_t slot_count) {
  caller->slots = memory_alloc(slot_count, sizeof(KeptResult));
  caller->slot_count = slot_count;
  caller->answer_count = 0;
}

Caller *caller_new(const char *name) {
  Caller *caller = memory_alloc(1, sizeof *caller);
  caller->name = name;
  forget_answers(caller, FIRST_SLOTS);
  return caller;
}

void caller_set_build(Caller *caller, const Build *build) {
  for (int i = 0; i < MOST_PROCESSES; i++) {
    connection_free(caller->processes[i].connection);
    caller->processes[i] = (Process){0};
  }
  caller->build = build;
  caller->busy = NULL;
  caller->first_failure = caller->halt = NULL;
  free(caller->slots);
  forget_answers(caller, FIRST_SLOTS);
}

void caller_free(Caller *caller) {
  caller_set_build(caller, NULL);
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

static uint64_t history_after(const PaneCall *call) {
  return mixed(mixed(call->history, call->box), rect(call->move.x, call->move.y, call->frame, 0));
}

/* The history of a body that has made no call. */
static uint64_t first_history(const Run *run) {
  uint64_t history = 1;
  for (int i = 0; i < run->wall_count; i++) {
    history = mixed(history, run_wall_as_passed(run, i));
  }
  return history;
}

/* The slot that holds this history, or else the free one that would. */
static KeptResult *slot_for(const Caller *caller, uint64_t history) {
  size_t index = history & (caller->slot_count - 1);
  while (caller->slots[index].history != 0 && caller->slots[index].history != history) {
    index = (index + 1) & (caller->slot_count - 1);
  }
  return &caller->slots[index];
}

int caller_printout(const Caller *caller, const CallHistory *calls) {
  return slot_for(caller, calls->history)->printout;
}

static void make_room(Caller *caller) {
  KeptResult *old = caller->slots;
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
static KeptResult remember(Caller *caller, KeptResult kept) {
  if (2 * caller->answer_count >= caller->slot_count) {
    make_room(caller);
  }
  KeptResult *slot = slot_for(caller, kept.history);
  if (slot->history == 0) {
    *slot = kept;
    caller->answer_count++;
  }
  return *slot;
}

/* The process that has made just these calls, or is making them again. NULL if there is none. */
static Process *process_at(Caller *caller, uint64_t history) {
  for (Process *it = caller->processes; it < caller->processes + MOST_PROCESSES; it++) {
    if ((it->replay.goal != 0 ? it->replay.goal : it->last.history) == history) {
      return it;
    }
  }
  return NULL;
}

/* Takes the place of the one that was used longest ago. There are only as many as there may be
 * bodies whose calls take turns. */
static Process *fresh_process(Caller *caller, const Scene *scene) {
  const int needed =
      RUNS_AT_ONCE * scene->body_count * (scene->methods[0] == scene->methods[1] ? PANE_COUNT : 1);
  Process *oldest = caller->processes;
  for (int i = 1; i < needed; i++) {
    oldest = caller->processes[i].last_use < oldest->last_use ? &caller->processes[i] : oldest;
  }
  *oldest = (Process){.connection = oldest->connection != NULL ? oldest->connection
                                                               : connection_new(caller->build)};
  return oldest;
}

static const char *keep_text(Caller *caller, const char *text) {
  caller->texts = memory_append(caller->texts, caller->text_count, sizeof(char *));
  caller->texts[caller->text_count] = memory_copy_string(text);
  return caller->texts[caller->text_count++];
}

static const char *note_failure(Caller *caller, const PaneCall *call, const char *fault,
                                bool halts) {
  const Rect box = call->box;
  const Phrase move =
      phrase(caller->build->form.owns_velocity ? "velocity (%s, %s)" : "dx = %s, dy = %s",
             SHOWN(call->move.x), SHOWN(call->move.y));
  Error error;
  fail(&error, "%s, frame %d: %s. It was called with box (%s, %s, %s, %s), %s.", caller->name,
       call->frame, fault, SHOWN(box.x), SHOWN(box.y), SHOWN(box.w), SHOWN(box.h), move.text);
  const char *failure = keep_text(caller, error.text);
  caller->first_failure = caller->first_failure != NULL ? caller->first_failure : failure;
  if (halts) {
    fail(&error, "Stopped until the file is changed, because of another run. %s", failure);
    caller->halt = keep_text(caller, error.text);
  }
  return failure;
}

/* Empty if the pane can go on. */
static Phrase fault_in(const CallResult *result, Rect before) {
  const Rect after = result->box;
  if (result->ending != ENDING_CAME_BACK) {
    return result->fault;
  }
  if ((float)after.w != (float)before.w || (float)after.h != (float)before.h) {
    return phrase("move_box changed the box's size to %g x %g", after.w, after.h);
  }
  if (vec_larger_component(result->move) > FARTHEST_JUMP) {
    return phrase("move_box set the velocity to (%g, %g)", result->move.x, result->move.y);
  }
  return fmax(fabs(after.x - before.x), fabs(after.y - before.y)) > FARTHEST_JUMP
             ? phrase("move_box threw the box to (%g, %g)", after.x, after.y)
             : (Phrase){0};
}

/* A move that was kept or reversed loses nothing to a float. */
static double without_rounding(double left, double given) {
  return (float)fabs(left) == (float)fabs(given) ? copysign(given, left) : left;
}

/* Waits for the call that is under way. Returns false if that takes too long. */
static bool collect(Caller *caller) {
  const PaneCall *call = &caller->call;
  Connection *connection = caller->busy->connection;
  if (connection_await(connection, caller->patient_until - clock_now()) == 0) {
    return false;
  }
  const CallResult result = connection_result(connection, 0);
  const Phrase fault = fault_in(&result, call->box);
  KeptResult kept = {history_after(call), rect_corner(result.box),
                     vec(without_rounding(result.move.x, call->move.x),
                         without_rounding(result.move.y, call->move.y)),
                     NULL, connection_show_printed(connection)};
  if (fault.text[0] != '\0') {
    const bool took_long = result.ending == ENDING_LOOPED || result.ending == ENDING_UNKNOWN;
    kept.failure = note_failure(caller, call, fault.text, took_long);
  }
  caller->busy->last = remember(caller, kept);
  caller->busy = NULL;
  return true;
}

static void start_call(Caller *caller, Process *process, const Run *run, const PaneCall *call) {
  Rect walls[MAX_WALLS + EDGE_COUNT];
  for (int i = 0; i < run->wall_count; i++) {
    walls[i] = run_wall_as_passed(run, i);
  }
  const Freshness fresh = process->last.history == 0 ? FRESH_FOR_FIRST_CALL : FRESH_FOR_NO_CALL;
  connection_send(process->connection, (CallLimits){fresh, MOST_WORK, MOST_KEPT_BYTES},
                  &(Call){call->box, call->move, walls, run->wall_count}, 1);
  caller->busy = process;
  caller->call = *call;
}

/* Gives the process the static state that the body's earlier frames lead to. Returns false if that
 * takes too long. It then goes on from there the next time. */
static bool catch_up(Caller *caller, Process *process, const Run *run, int body, int frame) {
  Replay *replay = &process->replay;
  while (replay->goal != 0 && replay->frame < frame && replay->start.calls.failure == NULL) {
    caller->replaying = process;
    const BodyFrame past = frame_from(run, body, replay->frame, &replay->start, NULL);
    caller->replaying = NULL;
    if (past.waiting) {
      return false;
    }
    replay->start = frame_start_after(&past);
    replay->frame++;
  }
  replay->goal = 0;
  return true;
}

/* The process that is to make the call, or NULL while it is still catching up. */
static Process *process_for(Caller *caller, const Run *run, int body, const PaneCall *call) {
  Process *process = process_at(caller, call->history);
  if (process == NULL) {
    const BodyFrame first = frame_first(run, body);
    process = fresh_process(caller, run->scene);
    process->replay = (Replay){call->history, 1, frame_start_after(&first)};
  }
  process->last_use = ++caller->uses;
  return catch_up(caller, process, run, body, call->frame) ? process : NULL;
}

/* For a replay, only its own process's answer will do. NULL if there is none yet. */
static const KeptResult *known_answer(const Caller *caller, uint64_t history) {
  const KeptResult *kept =
      caller->replaying != NULL ? &caller->replaying->last : slot_for(caller, history);
  return kept->history == history ? kept : NULL;
}

/* Returns false if the answer takes too long. */
static bool ask(Caller *caller, const Run *run, int body, const PaneCall *call, KeptResult *kept) {
  const KeptResult *known;
  while ((known = known_answer(caller, history_after(call))) == NULL) {
    if (caller->busy != NULL) {
      if (!collect(caller)) {
        return false;
      }
    } else if (caller->halt != NULL) {
      *kept = (KeptResult){history_after(call), .failure = caller->halt};
      return true;
    } else {
      Process *process =
          caller->replaying != NULL ? caller->replaying : process_for(caller, run, body, call);
      if (process == NULL || clock_now() > caller->patient_until) {
        return false;
      }
      start_call(caller, process, run, call);
    }
  }
  *kept = *known;
  return true;
}

Vec caller_move(const Run *run, int body, int frame, const CallHistory *before, BodyFrame *now) {
  Caller *caller = run->method->student->caller;
  const PaneCall call = {before->history != 0 ? before->history : first_history(run), frame,
                         rect(before->to_pass.x, before->to_pass.y, now->from.w, now->from.h),
                         now->move};
  /* After a pause, the window has had its turn. */
  if (caller->replaying == NULL && clock_now() - caller->asked_at > PATIENCE) {
    caller->patient_until = clock_now() + PATIENCE;
  }
  KeptResult kept;
  now->waiting = !ask(caller, run, body, &call, &kept);
  caller->asked_at = now->waiting ? -INFINITY : clock_now();
  if (now->waiting) {
    return now->move;
  }
  now->calls = (CallHistory){kept.history, .failure = kept.failure};
  now->work += CALL_WORK;
  if (kept.failure == NULL) {
    infer_frame(run, before->to_pass, kept.end, now);
  }
  return kept.move;
}
