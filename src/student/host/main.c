/* The host's command line. BUILD is the folder in which build.sh works.
 *
 *   host compile BUILD PROGRAM ARGUMENT...   runs a tool, which may write only to BUILD/work
 *   host form BUILD SCRATCH                  prints a Built of protocol.h on descriptor 3
 *   host serve BUILD SCRATCH                 answers requests on descriptor 3
 *
 * These files in BUILD, which no confined process can change, say the rest:
 *
 *   student-folder   the whole path of the folder with the student's file
 *   tools            the compiler's own files and folders, one a line
 *   libraries        the large libraries that the student's code needs, one a line
 *   self-contained   is there if the code can remember nothing outside its own variables
 *   trusted          is there if the code may run where it cannot be confined */
#include "student/host/host.h"

#include "base/memory.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
  CHANNEL = 3,
  MOST_INHERITED = 1024, /* Descriptors below this are closed. */
  MOST_READABLE = 256,
  EXIT_UNCONFINED = 77, /* build.sh knows this status. */
  EXIT_NOT_FOUND = 127,
};

/* Programs, headers and libraries are here, and the settings by which tools find them. */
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
} Path;

/* What the files in BUILD say. */
typedef struct {
  const char *folder;
  char student_folder[PATH_MAX], tools[4 * PATH_MAX], libraries[PATH_MAX];
  bool is_self_contained, is_trusted;
} Settings;

static Path path_in(const char *folder, const char *name) {
  Path path;
  snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
  return path;
}

/* `text` starts out zeroed. Returns whether the file is there. */
static bool read_setting(const char *folder, const char *name, char *text, size_t room) {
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

static void read_settings(Settings *settings, const char *folder) {
  char unused[2];
  settings->folder = folder;
  read_setting(folder, "student-folder", settings->student_folder, sizeof settings->student_folder);
  read_setting(folder, "tools", settings->tools, sizeof settings->tools);
  read_setting(folder, "libraries", settings->libraries, sizeof settings->libraries);
  settings->is_self_contained = read_setting(folder, "self-contained", unused, sizeof unused);
  settings->is_trusted = read_setting(folder, "trusted", unused, sizeof unused);
}

/* This function cuts `tools` into its lines. */
static bool confine_to(Settings *settings, const char *writable, bool runs_programs) {
  const char *readable[MOST_READABLE] = {settings->folder, settings->student_folder};
  size_t count = 2;
  for (int i = 0; i < COUNT_OF(SYSTEM_PATHS); i++) {
    readable[count++] = SYSTEM_PATHS[i];
  }
  for (const char *tool = strtok(settings->tools, "\n"); tool != NULL && count + 1 < MOST_READABLE;
       tool = strtok(NULL, "\n")) {
    readable[count++] = tool;
  }
  return confine_files((FileRights){readable, writable, runs_programs});
}

/* A file or socket that hitstep or its shell left open would be a way around the confinement. */
static void close_inherited(int first) {
  for (int descriptor = first; descriptor < MOST_INHERITED; descriptor++) {
    close(descriptor);
  }
}

static int run_tool(Settings *settings, char **command) {
  close_inherited(CHANNEL);
  const bool is_confined = confine_to(settings, path_in(settings->folder, "work").text, true);
  CallFilter *filter = call_filter_for_compiler();
  const bool is_filtered = filter != NULL && confine_calls(filter);
  free(filter);
  if (!(is_confined && is_filtered) && !settings->is_trusted) {
    return EXIT_UNCONFINED;
  }
  /* The log is the compiler's. On trust it must not start with why nothing could be confined. */
  (void)!ftruncate(STDERR_FILENO, 0);
  lseek(STDERR_FILENO, 0, SEEK_SET);
  execvp(command[0], command);
  perror(command[0]);
  return EXIT_NOT_FOUND;
}

/* Each worker would otherwise load these anew, which takes longer than thousands of calls. */
static void load_libraries(char *names) {
  for (const char *name = strtok(names, "\n"); name != NULL; name = strtok(NULL, "\n")) {
    dlopen(name, RTLD_NOW);
  }
}

static int run_student(Settings *settings, const char *scratch, bool serves) {
  const Path library = path_in(settings->folder, "work/student.so");
  close_inherited(CHANNEL + 1);
  if (chdir(scratch) != 0) {
    return EXIT_FAILURE;
  }
  const bool is_confined = confine_to(settings, ".", false);
  CallFilter *filter = call_filter_for_student();
  if (!(is_confined && filter != NULL) && !settings->is_trusted) {
    return EXIT_UNCONFINED;
  }
  if (!supervisor_prepare((HostSetup){.library = library.text,
                                      .student_folder = settings->student_folder,
                                      .is_self_contained = settings->is_self_contained,
                                      .is_trusted = settings->is_trusted,
                                      .filter = filter,
                                      .channel = CHANNEL})) {
    return EXIT_FAILURE;
  }
  runtime_begin_constructors();
  load_libraries(settings->libraries);
  if (serves) {
    supervisor_serve();
  } else {
    dprintf(CHANNEL, "%c", (int)supervisor_find_form());
  }
  return EXIT_SUCCESS;
}

int main(int count, char **arguments) {
  Settings settings = {0};
  Path folder;
  if (count < 4 || realpath(arguments[2], folder.text) == NULL) {
    return EXIT_FAILURE;
  }
  read_settings(&settings, folder.text);
  if (strcmp(arguments[1], "compile") == 0) {
    return run_tool(&settings, arguments + 3);
  }
  return run_student(&settings, arguments[3], strcmp(arguments[1], "serve") == 0);
}
