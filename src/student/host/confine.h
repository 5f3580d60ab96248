/* Confines a process that is about to compile or run a student's code, so that the code cannot harm
 * the user. The rights are taken away for good, from the calling thread and from every thread or
 * process that it starts afterwards.
 *
 * On Linux this uses Landlock for files and seccomp for system calls, and needs no root. Standard
 * error gets the reason for a failure. On any other system every function here fails, and only
 * confine_files says why. */
#pragma once

#include <stdbool.h>

/* FileRights list the files that a process may still use. A folder stands for all that is below it.
 * A path that does not exist is ignored. */
typedef struct {
  const char *const *readable; /* These files and folders may be read. NULL ends the list. */
  /* In this folder, plain files may be read, made, changed and removed. No folder may be made. */
  const char *writable;
  bool runs_programs; /* The files in `readable` may also be executed. */
} FileRights;

/* Takes away the right to open, make or remove files, except for /dev/null and as `rights` allow.
 * Files that are open already stay usable, and stat still works on any path. It also turns off core
 * dumps. Returns false if the system cannot confine files. */
bool confine_files(FileRights rights);

/* A CallFilter says which system calls a process may make. A filter has no effect until it is
 * passed to confine_calls. Release it with free(). */
typedef struct CallFilter CallFilter;

/* Returns a filter that allows every system call but socket(), or NULL if none can be made. */
CallFilter *call_filter_for_compiler(void);
/* Returns a filter that allows computing, using files and starting threads, or NULL if none can be
 * made. It does not allow starting a process, opening a socket or sending a signal. Under it, mkdir
 * succeeds and does nothing, and the signal of abort() arrives as SIGSYS. */
CallFilter *call_filter_for_student(void);

/* Puts the filter, which must not be NULL, into force. From then on, a system call that it does not
 * allow fails: with EPERM under the compiler's filter, and with ENOSYS under the student's. Returns
 * false if the system refuses the filter. */
bool confine_calls(const CallFilter *filter);
