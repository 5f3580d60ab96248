/* Calls a student's move_box as if each body of each run had a process to itself, which has seen
 * that body's calls in order and no others. Answers are remembered, so a frame is the same however
 * it is reached, even if the function keeps static state. */
#pragma once

#include "sim/frame.h"
#include "student/connection.h"

typedef struct Caller Caller;

/* `name` is the file's, for messages, and is borrowed. */
Caller *caller_new(const char *name);
/* The texts of failures last until this is called. */
void caller_free(Caller *caller);

/* Borrows the build, which runs or is NULL, and forgets all that the one before it answered. */
void caller_set_build(Caller *caller, const Build *build);

/* The first failure of this program, or NULL. */
const char *caller_failure(const Caller *caller);

/* The page's number for what a body's calls have printed, up to these. Or 0. */
int caller_printout(const Caller *caller, const CallHistory *calls);

/* A StudentFile's `move`. However slow the function is, the frame is `waiting` after a moment, and
 * the call goes on. After a call that hung, only remembered calls are answered: the others fail at
 * once. */
Vec caller_move(const Run *run, int body, int frame, const CallHistory *before, BodyFrame *now);
