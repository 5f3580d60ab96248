/* Calls a student's move_box as if each body of each run had a process to itself, which has seen
 * that body's calls in order and no others. Answers are remembered, so a frame is the same however
 * it is reached, even if the function keeps static state. */
#pragma once

#include "sim/frame.h"
#include "student/program.h"

typedef struct Caller Caller;

/* `name` is the file's, for messages, and is borrowed. */
Caller *caller_new(const char *name);
/* The texts of failures last until this is called. */
void caller_free(Caller *caller);

/* Takes the program over, which may be NULL, and forgets all that the one before it answered. */
void caller_set_program(Caller *caller, StudentProgram *program);

/* The first failure of this program, or NULL. */
const char *caller_failure(const Caller *caller);

/* A StudentFile's `move`. After a call that never came back, only remembered calls are answered:
 * the others fail at once. */
void caller_move(const Run *run, int body, int frame, const Calls *before, BodyFrame *now);
