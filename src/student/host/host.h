/* The host is a small program in which a student's collision function, move_box, runs on Linux. The
 * host's executable is embedded in hitstep, which starts it. hitstep sends it requests, each with
 * some calls to make, and gets a reply to each. This header declares what the host's source files
 * share.
 *
 * The host's first process is the supervisor, which runs none of the student's code. The supervisor
 * forks a worker, which limits its own system calls, loads the student's library and serves the
 * requests. When a call kills the worker, the supervisor sends the reply and forks another. The
 * host has no limit on real time: hitstep ends it if a reply takes too long.
 *
 * The host's working folder is a scratch folder, the only one in which confined code may write. It
 * is emptied for each new worker. */
#pragma once

#include "student/host/confine.h"
#include "student/host/runtime.h"

enum {
  STACK_BYTES = STACK_MEGABYTES << 20, /* A worker's stack may grow to this size. */
  /* Two ranges of this many bytes cannot be read: one starts at address 0, and the other just after
   * a call's last wall. A crash at an address in either range can be explained to the student. */
  GUARD_BYTES = 1 << 16,
};

/* When a worker has ended, its last WorkerState tells the supervisor what to do. */
typedef enum {
  WORKER_LOADING, /* The worker loads the library, and runs its globals' constructors. */
  WORKER_UNFIT,   /* The worker could not confine itself or load the library. */
  WORKER_IDLE,    /* The worker waits for a request. */
  WORKER_CALLING, /* The worker makes the calls of a request. */
  /* The request asks for the student's static variables to be as they were at loading, and this
   * worker cannot reset them. So it has ended, and left the request for a new worker. */
  WORKER_HANDED_ON,
} WorkerState;

/* The supervisor shares this memory with each worker, so it outlasts a crash. */
typedef struct {
  /* The runtime holds the request, the reply so far, and a count of the call's work, by which an
   * endless loop is stopped. */
  Runtime runtime;
  volatile WorkerState state;
} SharedMemory;

/* A HostSetup tells the supervisor and its workers what to run. It borrows its paths and filter. */
typedef struct {
  const char *library; /* The student's compiled code is in the shared library at this path. */
  /* fopen looks in this folder for a file to read, if the scratch folder lacks it and its path is
   * relative. The folder must not be NULL. */
  const char *student_folder;
  /* If this is true, the code can remember nothing outside its own static variables. Copying their
   * first values back is then as good as a new worker. */
  bool is_self_contained;
  bool is_trusted; /* A worker goes on even if it cannot put `filter` into force. */
  /* The filter limits a worker's system calls. With NULL, a worker runs only if `is_trusted`. */
  const CallFilter *filter;
  int channel; /* Requests come and replies go through this file descriptor. */

  /* supervisor_prepare sets the remaining fields. */
  SharedMemory *shared;
  int output; /* Standard output and standard error go to the file with this descriptor. */
  /* Each call's walls are copied so that they end here, where unreadable memory starts. */
  WireRect *walls_end;
} HostSetup;

/* supervisor.c defines the next four functions. */

/* Stores the setup for host_get, redirects the output, and limits the process's memory, stack and
 * files. Call it once, in the scratch folder. Returns false if it cannot get memory or a file. */
bool supervisor_prepare(HostSetup host);
/* Returns the process's one HostSetup, which is all zero until supervisor_prepare has run. */
const HostSetup *host_get(void);
/* Has workers serve hitstep's requests, one worker at a time. Returns when the channel closes, when
 * a worker is killed by SIGKILL (as when memory is short), or when one ends outside a call without
 * handing a request on. If a worker cannot be forked, the process exits. */
void supervisor_serve(void);
/* Has one worker load the library, and makes no call. Returns the form of move_box, which says what
 * signature it has. Returns BUILT_NOT_LOADABLE if the worker ends as WORKER_UNFIT or by SIGKILL.
 * Returns BUILT_BUT_DIED if it ends in another way while loading, as when the constructor of a
 * global crashes. */
Built supervisor_find_form(void);

/* worker.c defines the next two functions, which run in a newly forked worker. */

/* StudentCode is what a worker has found in the student's library. */
typedef struct {
  void (*move_box)(void); /* The pointer must be cast to the signature that `form` names. */
  Built form;             /* The form is a BUILT_WITH_ value, or BUILT_OTHER_SIGNATURE. */
} StudentCode;

/* Installs the signal handlers and the filter, and loads the library. If that fails, it ends the
 * process and does not return. With `is_trusted`, it can do without the filter. */
StudentCode worker_start(void);
/* Serves requests until the process ends. With `has_request`, it starts with the request that the
 * worker before it left in the shared memory. */
_Noreturn void worker_serve(StudentCode code, bool has_request);

/* channel.c defines the next two functions. */

/* Waits for a whole request. Returns false if hitstep has closed the channel, or reading fails. */
bool channel_receive(int channel, Request *request);
/* Writes the whole reply. If the channel is broken, it gives up silently. */
void channel_send(int channel, const Reply *reply);

/* output.c defines the next two functions. */

/* Drops what the student's code has printed, and makes room for MOST_PRINTED_BYTES more. */
void output_clear(void);
/* Returns whether MOST_PRINTED_BYTES have been printed since output_clear, so printing fails. */
bool output_is_full(void);

/* scratch.c defines the last two functions. */

/* Removes every plain file from the scratch folder. */
void scratch_empty(void);
/* Empties the scratch folder if it holds more than MOST_SCRATCH_FILES or MOST_SCRATCH_BYTES. */
void scratch_keep_small(void);
