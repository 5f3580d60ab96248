/* By the time that a file is opened here, the page's script has compiled it. sandbox.js has the
 * other side, where a call is over as soon as it is made. */
#include "student/toolchain.h"

#include "base/memory.h"

#include <emscripten.h>
#include <stdlib.h>

struct Compiler {
  Phrase name;
  Built built;
};

struct Host {
  int sandbox;
  Response response;
};

Compiler *compiler_start(const char *path, bool is_cpp, const char *source, Error *error) {
  (void)is_cpp, (void)source;
  const Phrase name = phrase("%s", path_file_name(path));
  const int built = EM_ASM_INT(return Module.sandboxes.built($0), name.text);
  if (built == 0) {
    fail(error, "it waits for you to press Run, in “Edit code”");
    return NULL;
  }
  Compiler *compiler = memory_alloc(1, sizeof *compiler);
  *compiler = (Compiler){name, (Built)built};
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
  host->sandbox = EM_ASM_INT(return Module.sandboxes.open($0), compiler->name.text);
  return host;
}

void host_free(Host *host) {
  EM_ASM_INT(Module.sandboxes.close($0), host->sandbox);
  free(host);
}

void host_call(Host *host, const Text *request) {
  Response *response = &host->response;
  *response = (Response){0};
  if (!EM_ASM_INT(return Module.sandboxes.call($0, $1, $2, $3), host->sandbox, request->data,
                         &response->reply, &response->printout)) {
    response->loss = phrase("the browser has no memory left to call move_box; close other tabs, "
                            "and press Run again");
  }
}

bool host_await(Host *host, double seconds, Response *response) {
  (void)seconds;
  *response = host->response;
  return true;
}
