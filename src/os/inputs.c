#include "os/inputs.h"

#include "base/memory.h"
#include "os/disk.h"
#include "os/system.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

/* A USB stick keeps times to two seconds, so a second save within this many may not show. */
enum { RECENT_SECONDS = 3, MOST_BYTES = 2 << 20 };

struct Input {
  char *path;
  struct stat status;
  uint64_t seen, reported; /* Hashes of the contents. 0: there is no such file. */
  bool steady;
};

static uint64_t hash_of_file(const char *path) {
  Text bytes = {0};
  Error error;
  const uint64_t hash = disk_kind(path) == DISK_FILE && disk_read(path, MOST_BYTES, &bytes, &error)
                            ? text_hash(&bytes)
                            : 0;
  text_free(&bytes);
  return hash;
}

static void look_at(Input *input) {
  struct stat now = {0};
  system_file_status(input->path, &now);
  const struct stat *then = &input->status;
  const bool untouched = now.st_mtime == then->st_mtime && now.st_ctime == then->st_ctime &&
                         now.st_size == then->st_size && now.st_ino == then->st_ino &&
                         fabs(difftime(time(NULL), now.st_mtime)) > RECENT_SECONDS;
  const uint64_t hash = untouched ? input->seen : hash_of_file(input->path);
  input->steady = hash == input->seen;
  input->seen = hash;
  input->status = now;
}

void inputs_add(Inputs *inputs, const char *path) {
  for (int i = 0; i < inputs->count; i++) {
    if (string_equal(inputs->files[i].path, path)) {
      return;
    }
  }
  Input input = {.path = memory_copy_string(path)};
  look_at(&input);
  input.reported = input.seen;
  APPEND(inputs->files, inputs->count, input);
}

bool inputs_check_output(const Inputs *inputs, const char *path, const char *but, Error *error) {
  for (int i = 0; i < inputs->count; i++) {
    const char *input = inputs->files[i].path;
    if ((but == NULL || !string_equal(input, but)) && disk_is_one_file(path, input)) {
      return fail(error, "cannot write %s: it is the input %s; choose another place", path, input);
    }
  }
  return true;
}

void inputs_poll(Inputs *inputs) {
  for (int i = 0; i < inputs->count; i++) {
    look_at(&inputs->files[i]);
  }
}

const char *inputs_take_saved(Inputs *inputs) {
  for (int i = 0; i < inputs->count; i++) {
    Input *input = &inputs->files[i];
    if (input->steady && input->seen != input->reported) {
      input->reported = input->seen;
      return input->path;
    }
  }
  return NULL;
}

void inputs_free(Inputs *inputs) {
  for (int i = 0; i < inputs->count; i++) {
    free(inputs->files[i].path);
  }
  free(inputs->files);
}
