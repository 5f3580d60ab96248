/* This module starts shell scripts that run beside the program, and cleans up their processes and
 * temporary folders, even if the program is killed. It needs a POSIX shell. On Windows and in the
 * browser, nothing can be started. */
#pragma once

#include "base/text.h"

/* A Shell is a running shell process. To a caller it is always a guard, which waits for the program
 * to end and then cleans up after it. */
typedef struct Shell Shell;

/* Starts a guard that removes the file or folder at `path` if the program ends, in whatever way,
 * before guard_dismiss is called. Returns NULL if no guard can be started. */
Shell *guard_start(const char *path);

/* Ends and frees the guard, and leaves its path as it is. Any thread may call this. NULL is
 * allowed. */
void guard_dismiss(Shell *guard);

/* A Child is a running script with a private temporary folder, and a two-way channel to the
 * program. child_free ends its processes and removes its folder. If the program ends first, a guard
 * does both. */
typedef struct Child Child;

/* This message tells the user what to do when temporary files do not fit. It is a format for
 * printf, and takes the path of the system's folder for such files, such as "/tmp". */
#define DISK_FULL_ADVICE                                                                           \
  "the disk with the temporary folder %s is full; make room there, or name another in TMPDIR"

/* A ChildFile is a file to write into a child's folder before its script starts. */
typedef struct {
  const char *name;  /* The name has no folder in it. */
  const char *bytes; /* The file gets the `size` bytes at this address. */
  size_t size;
} ChildFile;

/* Makes a temporary folder, writes the files into it, and starts the shell code in `script`. The
 * script gets the folder as $1, `argument` as $2 unless that is NULL, and the channel as file
 * descriptor 3. It has the program's working folder and environment. Its standard input is empty,
 * and all that it prints goes to the program's standard error. Returns NULL and sets *error if it
 * cannot be started. On a system with no shell, the error tells the user to compile in the web page
 * instead. */
Child *child_start(const char *script, const char *argument, const ChildFile *files, int file_count,
                   Error *error);

/* Kills the script and all else in its process group, removes its folder, and frees the Child. NULL
 * is allowed. */
void child_free(Child *child);

/* Returns the path of the child's folder. The string is valid until child_free. */
const char *child_folder(const Child *child);

/* Writes the bytes to the channel, and waits without limit while the channel is full. A failure is
 * not reported here: if the channel has closed, child_await says so. The program must ignore
 * SIGPIPE, as it does after system_start, or writing to a closed channel ends it. */
void child_send(Child *child, const void *bytes, size_t count);

/* A ChildWait says how a wait for the child ended. */
typedef enum {
  CHILD_REPLIED, /* All the bytes have arrived. */
  CHILD_ENDED,   /* The channel closed first, as it does when the script ends. */
  CHILD_SILENT,  /* Nothing more arrived in the time that was allowed. */
} ChildWait;

/* Reads from the channel, and adds to `received` until that holds `size` bytes in all. Any further
 * bytes stay in the channel. Gives up when nothing has arrived for `seconds`, which may be 0 but
 * not INFINITY. After CHILD_SILENT, call it again with the same Text to go on waiting. */
ChildWait child_await(Child *child, Text *received, size_t size, double seconds);
