/* By the time that a file is opened here, the page's script has compiled it. sandbox.js has the
 * other side, where a request is answered as soon as it is sent. */
#include "student/toolchain.h"

#include "base/memory.h"

#include <emscripten.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

struct Compiler {
  Phrase name;
  Built built;
  bool may_catch; /* The file is C++, and has the word `catch`. */
};

struct Host {
  const Compiler *compiler;
  int sandbox;
  Response response;
};

Compiler *compiler_start(CompilerInput input, Error *error) {
  const Phrase name = phrase("%s", path_file_name(input.path));
  const int built = EM_ASM_INT(return Module.sandboxes.built($0), name.text);
  if (built == 0) {
    fail(error, "it waits for you to press Run, in “Edit code”");
    return NULL;
  }
  Compiler *compiler = memory_alloc(1, sizeof *compiler);
  *compiler = (Compiler){name, (Built)built, input.is_cpp && strstr(input.source, "catch") != NULL};
  return compiler;
}

bool compiler_await(Compiler *compiler, double seconds, Compilation *compilation) {
  (void)seconds;
  char *log = NULL;
  EM_ASM_INT(Module.sandboxes.log($0, $1), compiler->name.text, &log);
  *compilation = (Compilation){.built = compiler->built};
  text_add(&compilation->log, log);
  free(log);
  return true;
}

void compiler_free(Compiler *compiler) {
  free(compiler);
}

Host *host_new(const Compiler *compiler) {
  Host *host = memory_alloc(1, sizeof *host);
  host->compiler = compiler;
  host->sandbox = EM_ASM_INT(return Module.sandboxes.open($0), compiler->name.text);
  return host;
}

void host_free(Host *host) {
  EM_ASM_INT(Module.sandboxes.close($0), host->sandbox);
  free(host);
}

/* Browsers tell one trap from another only in words. Each gets the end that it has on Linux. */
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
  Reply *reply = &host->response.reply;
  const RequestHead *head = (const RequestHead *)request->data;
  char *trap = NULL;
  host->response.loss = (Phrase){0};
  if (!EM_ASM_INT(return Module.sandboxes.send($0, $1, $2, $3, $4, $5, $6), host->sandbox,
                         head->fresh != FRESH_FOR_NO_CALL, request->data, request->length, reply,
                         sizeof *reply, &trap)) {
    host->response.loss =
        phrase("the browser has no memory left to call move_box; close other tabs, "
               "and press Run again");
    return;
  }
  if (trap != NULL) {
    explain_trap(trap, reply);
    free(trap);
  }
  /* An exception ends in abort() here, even where Linux would have caught it. */
  if (reply->end == CALL_CRASHED && reply->number == SIGABRT && host->compiler->may_catch) {
    reply->end = CALL_UNSUPPORTED;
    strcpy(reply->detail, "a way to catch an exception");
  }
}

bool host_await(Host *host, double seconds, Response *response) {
  (void)seconds;
  *response = host->response;
  return true;
}

int host_show_printed(Host *host, const char *text) {
  return EM_ASM_INT(return Module.sandboxes.showPrinted($0, $1), host->sandbox, text);
}
