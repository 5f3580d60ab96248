/* What compiles a student's file and calls its function. toolchain_shell.c does it with the
 * system's compiler and processes, and the page with its own clang and WebAssembly. */
#pragma once

#include "os/path.h"
#include "student/protocol.h"

typedef struct Compiler Compiler;

typedef struct {
  const char *path;   /* The file's own headers are looked for beside it. */
  const char *source; /* This is the text to compile. */
  bool is_cpp;
  bool is_trusted; /* The code may run even where the system cannot confine it. */
} CompilerInput;

typedef struct {
  Built built;
  Text log;
  Text rule;       /* The files that it read, as a rule for make. Free both. */
  FilePath folder; /* Where it worked. */
} Compilation;

/* Returns NULL after an error, for which the machine is to blame. */
Compiler *compiler_start(CompilerInput input, Error *error);
/* Waits that long at most. Returns whether it has finished, which it does only once. */
bool compiler_await(Compiler *compiler, double seconds, Compilation *compilation);
/* Its hosts must be freed first. NULL is fine. */
void compiler_free(Compiler *compiler);

/* The compiled function, with static variables of its own. */
typedef struct Host Host;

typedef struct {
  Reply reply;
  /* If it is not empty, there is no reply. It says what went wrong with the machine. */
  Phrase loss;
} Response;

Host *host_new(const Compiler *compiler);
void host_free(Host *host);
/* Sends a Request, of which `request` has the bytes that are in use. The request before must have
 * had its response. */
void host_send(Host *host, const Text *request);
/* Waits that long at most. Returns whether the response is there. */
bool host_await(Host *host, double seconds, Response *response);

/* Shows the user what the last call of a pane has printed, which may be nothing. On Linux it goes
 * to standard error, and this returns 0. The page keeps the text until its frame is on screen, and
 * returns the number under which it has all that this host has printed so far, or 0. */
int host_show_printed(Host *host, const char *text);
