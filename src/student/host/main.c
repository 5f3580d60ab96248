/* This file reads the host's command line. BUILD is the folder in which build.sh works.
 *
 *   host compile BUILD PROGRAM ARGUMENT...   runs a tool, which may write only to BUILD/work
 *   host form BUILD SCRATCH                  loads the student's code, and reports how that went
 *   host serve BUILD SCRATCH                 serves hitstep's requests on descriptor 3
 *
 * `form` reports on descriptor 3, in one line with a word of built_word in protocol.h. `compile`
 * does so only if it refuses to run the tool.
 *
 * The host learns the rest from these files in BUILD, which no confined process can change:
 *
 *   student-folder   has the whole path of the folder with the student's file
 *   tools            lists the compiler's own files and folders, one a line
 *   libraries        lists the large libraries that the student's code needs, one a line
 *   self-contained   exists if the code can remember nothing outside its own variables
 *   trusted          exists if the code may run where it cannot be confined */
#include "student/host/host.h"

#include "base/memory.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
  CHANNEL = 3,           /* hitstep listens on this descriptor. */
  MOST_INHERITED = 1024, /* Inherited descriptors below this number are closed. */
  MOST_READABLE = 256,   /* The list of readable paths has room for this many, with its NULL. */
  EXIT_NOT_FOUND = 127,  /* A shell ends with this status too if it cannot find a program. */
};

/* These paths hold the system's programs, headers and libraries, and the configuration by which
 * tools find them. */
static const char *const SYSTEM_PATHS[] = {"/usr",
                                           "/bin",
                                           "/lib",
                                           "/lib32",
                                           "/lib64",
                                           "/nix/store",
                                           "/gnu/store",
                                           "/etc/clang",
                                           "/etc/ld.so.cache",
                                           "/etc/ld.so.conf",
                                           "/etc/ld.so.conf.d"};

typedef struct {
  char text[PATH_MAX];
} PathBuffer;

/* A BuildFolder holds the path of BUILD, and what the files in it say. */
typedef struct {
  const char *path;
  char student_folder[PATH_MAX], tools[4 * PATH_MAX], libraries[PATH_MAX];
  bool is_self_contained, is_trusted;
} BuildFolder;

static PathBuffer path_in(const char *folder, const char *name) {
  PathBuffer path;
  snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
  return path;
}

/* Reads a file into `text`, which must start out zeroed. Returns whether the file exists. */
static bool read_build_file(const char *folder, const char *name, char *text, size_t room) {
  FILE *file = fopen(path_in(folder, name).text, "r");
  if (file == NULL) {
    return false;
  }
  if (fread(text, 1, room, file) == room) {
    text[0] = '\0'; /* A path that was cut short would name another folder. */
  }
  fclose(file);
  return true;
}

static void read_build_folder(BuildFolder *build, const char *folder) {
  char unused[2];
  build->path = folder;
  read_build_file(folder, "student-folder", build->student_folder, sizeof build->student_folder);
  read_build_file(folder, "tools", build->tools, sizeof build->tools);
  read_build_file(folder, "libraries", build->libraries, sizeof build->libraries);
  build->is_self_contained = read_build_file(folder, "self-contained", unused, sizeof unused);
  build->is_trusted = read_build_file(folder, "trusted", unused, sizeof unused);
}

/* Lets the process read only BUILD, the student's folder, the system's paths and the compiler's
 * files, and write only to `writable`. It cuts `build->tools` into its lines, so it works only
 * once. */
static bool confine_to(BuildFolder *build, const char *writable, bool runs_programs) {
  const char *readable[MOST_READABLE] = {build->path, build->student_folder};
  size_t count = 2;
  for (int i = 0; i < COUNT_OF(SYSTEM_PATHS); i++) {
    readable[count++] = SYSTEM_PATHS[i];
  }
  for (const char *tool = strtok(build->tools, "\n"); tool != NULL && count + 1 < MOST_READABLE;
       tool = strtok(NULL, "\n")) {
    readable[count++] = tool;
  }
  return confine_files((FileRights){readable, writable, runs_programs});
}

/* A file or socket that hitstep or its shell left open would be a way around the confinement. */
static void close_inherited(void) {
  for (int descriptor = CHANNEL + 1; descriptor < MOST_INHERITED; descriptor++) {
    close(descriptor);
  }
}

static void report(Built built) {
  dprintf(CHANNEL, "%s\n", built_word(built));
}

/* Replaces this process with the confined tool. Returns an exit status only if that fails. */
static int run_tool(BuildFolder *build, char **command) {
  close_inherited();
  const bool is_confined = confine_to(build, path_in(build->path, "work").text, true);
  CallFilter *filter = call_filter_for_compiler();
  const bool is_filtered = filter != NULL && confine_calls(filter);
  free(filter);
  if (!(is_confined && is_filtered) && !build->is_trusted) {
    report(BUILT_UNCONFINED);
    return EXIT_FAILURE;
  }
  close(CHANNEL);
  /* The log belongs to the compiler. If the code is trusted, the log may already say why it could
   * not be confined, and that has to go. */
  (void)!ftruncate(STDERR_FILENO, 0);
  lseek(STDERR_FILENO, 0, SEEK_SET);
  execvp(command[0], command);
  perror(command[0]);
  return EXIT_NOT_FOUND;
}

/* Loads the libraries before any worker is forked. Each worker would otherwise load them anew,
 * which takes longer than thousands of calls. */
static void load_libraries(char *names) {
  for (const char *name = strtok(names, "\n"); name != NULL; name = strtok(NULL, "\n")) {
    dlopen(name, RTLD_NOW);
  }
}

/* Carries out `serve`, or without `serves` carries out `form`. Returns the exit status. */
static int run_student(BuildFolder *build, const char *scratch, bool serves) {
  const PathBuffer library = path_in(build->path, "work/student.so");
  close_inherited();
  if (chdir(scratch) != 0) {
    return EXIT_FAILURE;
  }
  const bool is_confined = confine_to(build, ".", false);
  CallFilter *filter = call_filter_for_student();
  if (!(is_confined && filter != NULL) && !build->is_trusted) {
    return EXIT_FAILURE;
  }
  if (!supervisor_prepare((HostSetup){.library = library.text,
                                      .student_folder = build->student_folder,
                                      .is_self_contained = build->is_self_contained,
                                      .is_trusted = build->is_trusted,
                                      .filter = filter,
                                      .channel = CHANNEL})) {
    return EXIT_FAILURE;
  }
  runtime_begin_constructors();
  load_libraries(build->libraries);
  if (serves) {
    supervisor_serve();
  } else {
    report(supervisor_find_form());
  }
  return EXIT_SUCCESS;
}

int main(int count, char **arguments) {
  BuildFolder build = {0};
  PathBuffer folder;
  if (count < 4 || realpath(arguments[2], folder.text) == NULL) {
    return EXIT_FAILURE;
  }
  read_build_folder(&build, folder.text);
  if (strcmp(arguments[1], "compile") == 0) {
    return run_tool(&build, arguments + 3);
  }
  return run_student(&build, arguments[3], strcmp(arguments[1], "serve") == 0);
}
