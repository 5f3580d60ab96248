/* Shells that run beside the program, and leave nothing behind even if it is killed. */
#pragma once

#include "base/text.h"

typedef struct Shell Shell;

/* A shell that removes the path if the program ends, in whatever way, before it is dismissed.
 * NULL if the system cannot see to that. */
Shell *guard_start(const char *path);
/* Any thread may call it. NULL is fine. */
void guard_dismiss(Shell *guard);

/* A script with a private folder and a channel to talk on. Its processes and its folder go when it
 * is freed, and a guard sees to that if it never is. */
typedef struct Child Child;

/* This is a format for printf, which takes the temporary folder. */
#define DISK_FULL_ADVICE                                                                           \
  "the disk with the temporary folder %s is full; make room there, or name another in TMPDIR"

typedef struct {
  const char *name, *bytes;
  size_t size;
} ChildFile;

/* The script's $1 is the folder, which holds the files. $2 is `argument`, and descriptor 3 is the
 * channel. Its standard input is empty, and its standard output is our standard error. NULL after
 * an error; on a system with no shell, what the user needs. */
Child *child_start(const char *script, const char *argument, const ChildFile *files, int file_count,
                   Error *error);
/* NULL is fine. */
void child_free(Child *child);

const char *child_folder(const Child *child);

/* If the script has ended, the wait for its answer tells. */
void child_send(Child *child, const void *bytes, size_t count);

typedef enum { CHILD_ANSWERED, CHILD_ENDED, CHILD_SILENT } ChildAnswer;

/* Adds to `answer` until that has `size` bytes. After a silence of `seconds`, which may be 0, it
 * can be called again. */
ChildAnswer child_await(Child *child, Text *answer, size_t size, double seconds);
