/* This toolchain serves the web page. By the time that a file is opened here, the page's script has
 * compiled it, so nothing has to be waited for. sandbox.js has the other side, which makes the
 * calls of a request as soon as it is sent. */
#include "student/toolchain.h"

#include "base/memory.h"

#include <emscripten.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

struct CompileJob {
  Phrase name; /* sandbox.js knows the file by this name. */
  Built built;
  bool may_catch; /* The file is C++, and has the word `catch`. */
};

struct Host {
  const CompileJob *job;
  int sandbox; /* sandbox.js knows the host by this number. */
  Reply reply; /* host_send keeps the reply here for host_await. */
  Phrase loss; /* If there is no reply, `loss` says why. Otherwise it is empty. */
};

CompileJob *compile_job_start(CompileInput input, Error *error) {
  const Phrase name = phrase("%s", path_file_name(input.path));
  char *word = NULL;
  EM_ASM_INT(Module.sandboxes.built($0, $1), name.text, &word);
  if (word == NULL) {
    fail(error, "it waits for you to press Run, in “Edit code”");
    return NULL;
  }
  CompileJob *job = memory_alloc(1, sizeof *job);
  *job = (CompileJob){name, built_from_word(word),
                      input.is_cpp && strstr(input.source, "catch") != NULL};
  free(word);
  return job;
}

bool compile_job_await(CompileJob *job, double seconds, CompileResult *result) {
  (void)seconds;
  char *log = NULL;
  EM_ASM_INT(Module.sandboxes.log($0, $1), job->name.text, &log);
  *result = (CompileResult){.built = job->built};
  text_add(&result->log, log);
  free(log);
  return true;
}

void compile_job_free(CompileJob *job) {
  free(job);
}

Host *host_new(const CompileJob *job) {
  Host *host = memory_alloc(1, sizeof *host);
  host->job = job;
  host->sandbox = EM_ASM_INT(return Module.sandboxes.open($0), job->name.text);
  return host;
}

void host_free(Host *host) {
  EM_ASM_INT(Module.sandboxes.close($0), host->sandbox);
  free(host);
}

/* A trap is WebAssembly's crash, and browsers tell one from another only in words. This gives the
 * reply the end that the same crash has on Linux, unless the reply has an end already. */
static void explain_trap(const char *words, Reply *reply) {
  static const struct {
    const char *word;
    CallEnd end;
    int signal;
  } traps[] = {{"call stack", CALL_OVERFLOWED_STACK, 0},
               {"recursion", CALL_OVERFLOWED_STACK, 0},
               {"null", CALL_USED_NULL, 0},
               {"zero", CALL_CRASHED, SIGFPE},
               {"overflow", CALL_CRASHED, SIGFPE},
               {"unreachable", CALL_CRASHED, SIGILL},
               {"", CALL_CRASHED, SIGSEGV}};
  for (int i = 0; i < COUNT_OF(traps) && reply->end == CALL_RETURNED; i++) {
    if (strstr(words, traps[i].word) != NULL) {
      reply->end = (int32_t)traps[i].end;
      reply->number = traps[i].signal;
    }
  }
}

void host_send(Host *host, const Text *request) {
  Reply *reply = &host->reply;
  const RequestHead *head = (const RequestHead *)request->data;
  char *trap = NULL;
  host->loss = (Phrase){0};
  if (!EM_ASM_INT(return Module.sandboxes.send($0, $1, $2, $3, $4, $5, $6), host->sandbox,
                         head->fresh != FRESH_FOR_NO_CALL, request->data, request->length, reply,
                         sizeof *reply, &trap)) {
    host->loss = phrase("the browser has no memory left to call move_box; close other tabs, "
                        "and press Run again");
    return;
  }
  if (trap != NULL) {
    explain_trap(trap, reply);
    free(trap);
  }
  /* An exception ends in abort() here, even where Linux would have caught it. */
  if (reply->end == CALL_CRASHED && reply->number == SIGABRT && host->job->may_catch) {
    reply->end = CALL_UNSUPPORTED;
    strcpy(reply->detail, "a way to catch an exception");
  }
}

bool host_await(Host *host, double seconds, Reply *reply, Phrase *loss) {
  (void)seconds;
  *reply = host->reply;
  *loss = host->loss;
  return true;
}

int host_show_printed(Host *host, const char *text) {
  return EM_ASM_INT(return Module.sandboxes.showPrinted($0, $1), host->sandbox, text);
}
