/* Runs the files of assets/student/ in child processes. */
#include "student/toolchain.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/number.h"
#include "os/child.h"
#include "os/clock.h"
#include "os/disk.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LOG = 1 << 18, COMPILER_SECONDS = 20, HOST_SECONDS = 30 };

struct Compiler {
  Child *child;
  double started_at;
};

struct Host {
  const Compiler *compiler;
  Child *child;      /* NULL before the first call, and after it was lost. */
  Error start_error; /* Why it is NULL during a call. */
  double called_at;
  Text reply;
};

static const char *harness(const char *name) {
  return asset_find("student", name)->bytes;
}

/* Our files have names that no header of a student's will have. */
Compiler *compiler_start(const char *path, bool is_cpp, const char *source, Error *error) {
  const ChildFile files[] = {
      {"hitstep-student", source},
      {is_cpp ? "hitstep-adapter.cpp" : "hitstep-adapter.c", harness("adapter")},
      {"hitstep-host.c", harness("host")},
      {"hitstep-protocol.h", harness("protocol")}};
  Child *child =
      child_start(harness("build"), path_folder(path).text, files, COUNT_OF(files), error);
  if (child == NULL) {
    return NULL;
  }
  Compiler *compiler = memory_alloc(1, sizeof *compiler);
  *compiler = (Compiler){child, clock_now()};
  return compiler;
}

/* Empty if the script left no such file. */
static Text left_behind(const Compiler *compiler, const char *name) {
  Text text = {0};
  Error error;
  disk_read(path_join(child_folder(compiler->child), name).text, LONGEST_LOG, &text, &error);
  return text;
}

bool compiler_await(Compiler *compiler, double seconds, Compilation *compilation) {
  const double left = compiler->started_at + COMPILER_SECONDS - clock_now();
  Text built = {0};
  const ChildAnswer answer = child_await(compiler->child, &built, 1, fmin(seconds, left));
  const bool is_over = answer != CHILD_SILENT || left <= seconds;
  if (is_over) {
    *compilation = (Compilation){answer == CHILD_ANSWERED ? (Built)built.data[0]
                                 : answer == CHILD_SILENT ? BUILT_TOO_SLOWLY
                                                          : BUILT_BUT_DIED,
                                 left_behind(compiler, "log"), left_behind(compiler, "headers"),
                                 path_folder(child_folder(compiler->child))};
  }
  text_free(&built);
  return is_over;
}

void compiler_free(Compiler *compiler) {
  if (compiler != NULL) {
    child_free(compiler->child);
    free(compiler);
  }
}

Host *host_new(const Compiler *compiler) {
  Host *host = memory_alloc(1, sizeof *host);
  host->compiler = compiler;
  return host;
}

void host_free(Host *host) {
  child_free(host->child);
  text_free(&host->reply);
  free(host);
}

void host_call(Host *host, const Text *request) {
  if (host->child == NULL) {
    /* What the constructors of globals print would come again with each host. */
    host->child = child_start("exec \"$2/host\" >/dev/null", child_folder(host->compiler->child),
                              NULL, 0, &host->start_error);
  }
  if (host->child != NULL) {
    child_send(host->child, request);
  }
  text_free(&host->reply);
  host->called_at = clock_now();
}

bool host_await(Host *host, double seconds, Response *response) {
  *response = (Response){0};
  if (host->child == NULL) {
    response->loss = phrase("%.400s", host->start_error.text);
    return true;
  }
  const double left = host->called_at + HOST_SECONDS - clock_now();
  const ChildAnswer answer =
      child_await(host->child, &host->reply, sizeof(Reply), fmin(seconds, left));
  if (answer == CHILD_SILENT && left > seconds) {
    return false;
  }
  if (answer == CHILD_ANSWERED) {
    memcpy(&response->reply, host->reply.data, sizeof(Reply));
  } else {
    response->loss = phrase("move_box crashed, and took the process that calls it along");
    response->reply.microseconds =
        (int32_t)(fmin(clock_now() - host->called_at, HOST_SECONDS) * 1e6);
    child_free(host->child);
    host->child = NULL;
  }
  return true;
}
