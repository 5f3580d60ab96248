/* The host on Linux: a small program that hitstep carries, and starts for a student's file.
 *
 * Its first process is the supervisor, which runs none of the student's code. The supervisor forks
 * a worker, which confines itself, loads the student's library and answers hitstep's requests. When
 * a call kills the worker, the supervisor sends the reply and forks another. */
#pragma once

#include "student/host/confine.h"
#include "student/host/runtime.h"

enum { STACK_BYTES = 8 << 20, GUARD_BYTES = 1 << 16 };

typedef enum {
  WORKER_LOADING,   /* The constructors of the student's globals may be running. */
  WORKER_UNFIT,     /* The worker could not confine itself or load the library. */
  WORKER_IDLE,      /* The worker waits for a request. */
  WORKER_CALLING,   /* The worker makes the calls of the request. */
  WORKER_HANDED_ON, /* The worker has left a request for a fresh one. */
} WorkerState;

/* The supervisor shares this memory with each worker, so it outlasts a crash. */
typedef struct {
  Runtime runtime;
  volatile WorkerState state;
} Shared;

/* What the supervisor and its workers are to do. */
typedef struct {
  const char *library;        /* This is the path of the student's compiled code. */
  const char *student_folder; /* A file that is only read is looked for there too. */
  bool is_self_contained;     /* Putting its variables back then gives a fresh start. */
  bool is_trusted;            /* A worker then goes on even if it cannot load the filter. */
  const CallFilter *filter;   /* This is NULL if the system has no filter. */
  int channel;                /* Requests come and replies go through this descriptor. */
  /* supervisor_prepare sets the rest. */
  Shared *shared;
  int output;          /* The worker's standard output and error go to this file. */
  WireRect *walls_end; /* GUARD_BYTES of unreadable memory start here. */
} HostSetup;

/* In supervisor.c. */

/* Makes this the one HostSetup of the process, and sets the limits. The working folder must be the
 * scratch folder. Returns false if that fails. */
bool supervisor_prepare(HostSetup host);
/* Until supervisor_prepare has run, all of it is zero. */
const HostSetup *host_get(void);
/* Answers requests until the channel closes, or a worker ends outside a call. */
void supervisor_serve(void);
/* Loads the library once. Returns the digit for its form, or another Built if that fails. */
Built supervisor_find_form(void);

/* In worker.c. */

/* The student's library, as a worker has loaded it. */
typedef struct {
  void (*move_box)(void);
  int form;
} StudentCode;

/* Confines the forked process, and loads the library. It ends the process if either fails. */
StudentCode worker_start(void);
/* Answers requests. With `has_request`, it starts with the one that another worker handed on. */
_Noreturn void worker_serve(StudentCode code, bool has_request);

/* In channel.c. */

/* Returns false if hitstep has closed the channel. */
bool channel_receive(int channel, Request *request);
void channel_send(int channel, const Reply *reply);

/* In output.c. */

/* Drops what has been printed, and makes room for MOST_PRINTED_BYTES. */
void output_clear(void);
bool output_is_full(void);

/* In scratch.c. Both work on the working folder. */

void scratch_empty(void);
/* Empties the folder if it holds more than its limits allow. */
void scratch_keep_small(void);
