/* Takes rights away from this process and from all that it starts, for good. On Linux it uses
 * Landlock and seccomp, which need no root. The Makefile picks confine_linux.c, or for another
 * system confine_absent.c. A function that fails has printed why. */
#pragma once

#include <stdbool.h>

/* The list of readable paths ends with NULL. A folder stands for all that is below it. A path that
 * does not exist is passed over. */
typedef struct {
  const char *const *readable;
  const char *writable; /* In this folder, plain files may be made, changed and removed. */
  bool runs_programs;   /* What may be read may also be executed. */
} FileRights;

/* Leaves the process no access to any other file but /dev/null. */
bool confine_files(FileRights rights);

/* Says which system calls a process may make. */
typedef struct CallFilter CallFilter;

/* A compiler may do anything but open a connection. Returns NULL if there can be no filter. */
CallFilter *call_filter_for_compiler(void);
/* A student's code may compute, use files and start threads. It cannot start a program, open a
 * connection or send a signal. Returns NULL if there can be no filter. */
CallFilter *call_filter_for_student(void);

/* From now on, a system call that the filter does not allow fails with an error. */
bool confine_calls(const CallFilter *filter);
