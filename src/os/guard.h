/* Removes an unfinished file if the program ends, in whatever way, before the guard is dismissed.
 */
#pragma once

typedef struct FileGuard FileGuard;

/* NULL if the system cannot see to that. */
FileGuard *guard_file(const char *path);
/* Any thread may call it. NULL is fine. */
void guard_dismiss(FileGuard *guard);
