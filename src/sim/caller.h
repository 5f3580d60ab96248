/* Calls a student's move_box as if each body of each run had a process to itself, which has seen
 * that body's calls in order and no others. Answers are remembered, so a frame is the same however
 * it is reached, even if the function keeps static state. */
#pragma once

#include "sim/run.h"
#include "student/program.h"

typedef struct Caller Caller;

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

/* `name` is the file's, for messages, and is borrowed. */
Caller *caller_new(const char *name);
/* The texts of failures last until this is called. */
void caller_free(Caller *caller);

/* Takes the program over, which may be NULL, and forgets all that the one before it answered. */
void caller_set_program(Caller *caller, StudentProgram *program);

/* The first failure of this program, or NULL. */
const char *caller_failure(const Caller *caller);

/* The history of a body that has made no call. */
uint64_t caller_first_history(const Run *run);

/* False if the body's earlier calls must first be made again, with caller_repeat. */
bool caller_is_ready(const Caller *caller, const Call *call);

/* After a call that never came back, only remembered calls are answered: the others fail at once.
 */
Answer caller_ask(Caller *caller, const Run *run, const Call *call);
/* The same, but the function runs even if the answer is remembered. */
Answer caller_repeat(Caller *caller, const Run *run, const Call *call);
