/* What compiles a student's file and calls its function. toolchain_shell.c does it with the
 * system's compiler and processes, and the page with its own clang and WebAssembly. */
#pragma once

#include "os/path.h"
#include "student/protocol.h"

typedef struct Compiler Compiler;

typedef struct {
  Built built;
  Text log;
  Text rule;       /* The files that it read, as a rule for make. Free both. */
  FilePath folder; /* Where it worked. */
} Compilation;

/* Returns NULL after an error, for which the machine is to blame. */
Compiler *compiler_start(const char *path, bool is_cpp, const char *source, Error *error);
/* Waits that long at most. Returns whether it has finished, which it does only once. */
bool compiler_await(Compiler *compiler, double seconds, Compilation *compilation);
/* Its hosts must be freed first. NULL is fine. */
void compiler_free(Compiler *compiler);

/* The compiled function, with static variables of its own. */
typedef struct Host Host;

typedef struct {
  Reply reply;
  Phrase loss;  /* Why there is no reply but its time. Or empty. */
  int printout; /* The number under which the page keeps what its calls have printed. Or 0. */
} Response;

Host *host_new(const Compiler *compiler);
void host_free(Host *host);
/* Takes a Request and its walls. The call before must have had its response. */
void host_call(Host *host, const Text *request);
/* Waits that long at most. Returns whether the call is over. */
bool host_await(Host *host, double seconds, Response *response);
