/* Runs compiling/build.sh and the host in child processes. */
#include "student/toolchain.h"

#include "base/assets.h"
#include "base/memory.h"
#include "os/child.h"
#include "os/clock.h"
#include "os/disk.h"
#include "os/system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The two times are a last guard. A file that reaches one gets no level. */
enum { LONGEST_LOG = 1 << 18, COMPILER_SECONDS = 60, HOST_SECONDS = 30 };

/* $1 is the scratch folder, and $2 the compiler's. build.sh starts the host in the same way. */
static const char SERVE[] =
    "exec env -i LD_LIBRARY_PATH=\"${LD_LIBRARY_PATH:-}\" \"$2/host\" serve \"$2\" \"$1\"";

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

static ChildFile file_with(const char *name, const char *text) {
  return (ChildFile){name, text, strlen(text)};
}

static ChildFile file_from_asset(const char *name, const char *asset_name) {
  const Asset *asset = asset_find("compiling", asset_name);
  return (ChildFile){name, asset->bytes, asset->size};
}

/* The program for Windows carries no host, and never gets as far as to start one. */
static ChildFile file_with_host(const char *name) {
  const Asset *host = asset_find("student", "host");
  return host != NULL ? (ChildFile){name, host->bytes, host->size} : file_with(name, "");
}

/* The files that the compiler sees have names that no header of a student's will have. The host's
 * main.c explains the others. */
Compiler *compiler_start(CompilerInput input, Error *error) {
  const FilePath folder = path_folder(input.path);
  char *whole_folder = system_follow_links(folder.text);
  const ChildFile files[] = {
      file_with("hitstep-student", input.source),
      file_from_asset(input.is_cpp ? "hitstep-adapter.cpp" : "hitstep-adapter.c", "adapter"),
      file_from_asset("hitstep-dialect.h", "dialect"),
      file_from_asset("hitstep-tools.awk", "tools"),
      file_from_asset("hitstep-returns.awk", "returns"),
      file_from_asset("hitstep-contained.awk", "contained"),
      file_with_host("hitstep-host"),
      file_with("student-folder", whole_folder != NULL ? whole_folder : ""),
      file_with("trusted", "")};
  const int file_count = input.is_trusted ? COUNT_OF(files) : COUNT_OF(files) - 1;
  Child *child =
      child_start(asset_find("compiling", "build")->bytes, folder.text, files, file_count, error);
  free(whole_folder);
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
    *compilation =
        (Compilation){answer == CHILD_ANSWERED ? (Built)built.data[0] : BUILT_TOO_SLOWLY,
                      left_behind(compiler, "log"), left_behind(compiler, "work/headers"),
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

void host_send(Host *host, const Text *request) {
  if (host->child == NULL) {
    host->child =
        child_start(SERVE, child_folder(host->compiler->child), NULL, 0, &host->start_error);
  }
  if (host->child != NULL) {
    child_send(host->child, request->data, request->length);
  }
  host->reply.length = 0;
  host->called_at = clock_now();
}

bool host_await(Host *host, double seconds, Response *response) {
  response->loss.text[0] = '\0';
  if (host->child == NULL) {
    response->loss = phrase("%.400s", host->start_error.text);
    return true;
  }
  const double left = host->called_at + HOST_SECONDS - clock_now();
  const ChildAnswer answer =
      child_await(host->child, &host->reply, sizeof(Reply), fmin(seconds, left));
  if (answer == CHILD_ANSWERED) {
    memcpy(&response->reply, host->reply.data, sizeof(Reply));
    return true;
  }
  if (answer == CHILD_SILENT && left > seconds) {
    return false;
  }
  if (answer == CHILD_SILENT) {
    response->loss =
        phrase("move_box gave no answer for %d seconds. It may be waiting for something, "
               "or the machine may be too busy",
               HOST_SECONDS);
  } else {
    response->loss =
        phrase("the process that calls move_box was ended, as happens when the machine "
               "runs out of memory or disk space");
  }
  child_free(host->child);
  host->child = NULL;
  return true;
}

int host_show_printed(Host *host, const char *text) {
  (void)host;
  fputs(text, stderr);
  return 0;
}
