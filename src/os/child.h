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

/* Makes the folder. NULL on a system that has no such children, with what the user needs. */
Child *child_new(Error *error);
void child_free(Child *child);

bool child_add_file(const Child *child, const char *name, const char *text, Error *error);
/* Removes the folder and its files before the child ends. */
void child_remove_folder(const Child *child);

/* Call it once. The script's $1 is the folder, $2 is `argument`, and descriptor 3 is the channel.
 * Its standard input is empty, and its standard output is our standard error. */
bool child_start(Child *child, const char *script, const char *argument, Error *error);

typedef enum { CHILD_ANSWERED, CHILD_ENDED, CHILD_SILENT } ChildAnswer;

bool child_send(const Child *child, const void *bytes, size_t count);
/* Waits for all the bytes, but gives up after a silence of `seconds`. */
ChildAnswer child_receive(const Child *child, void *bytes, size_t count, int seconds);
