/* Confines a process that is about to compile or run a student's code, so that the code cannot harm
 * the user. The rights are taken away for good, from this process and from all that it starts.
 *
 * On Linux this uses Landlock for files and seccomp for system calls, and needs no root. On any
 * other system every function here fails. Standard error gets the reason for a failure. */
#pragma once

#include <stdbool.h>

/* FileRights list the files that a process may still use. A folder stands for all that is below it.
 * A path that does not exist is ignored. */
typedef struct {
  const char *const *readable; /* These files and folders may be read. NULL ends the list. */
  const char *writable; /* In this folder, plain files may be read, made, changed and removed. */
  bool runs_programs;   /* The files in `readable` may also be executed. */
} FileRights;

/* Takes away access to every file but /dev/null and those in `rights`. Files that are open already
 * stay usable. It also turns off core dumps. Returns false if the system cannot confine files. */
bool confine_files(FileRights rights);

/* A CallFilter says which system calls a process may make. Making one changes nothing until it is
 * passed to confine_calls. Release it with free(). */
typedef struct CallFilter CallFilter;

/* Returns a filter that allows everything but opening a socket, or NULL if none can be made. */
CallFilter *call_filter_for_compiler(void);
/* Returns a filter that allows computing, using files and starting threads, or NULL if none can be
 * made. It does not allow starting a process, opening a socket or sending a signal. */
CallFilter *call_filter_for_student(void);

/* Puts the filter, which must not be NULL, into force. From then on, a system call that it does not
 * allow fails with an error. Returns false if the system refuses the filter. */
bool confine_calls(const CallFilter *filter);
