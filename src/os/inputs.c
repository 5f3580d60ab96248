#include "os/inputs.h"

#include "base/memory.h"
#include "os/disk.h"
#include "os/system.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

enum {
  /* A file that was written within this many seconds is always read again. A USB stick keeps times
     only to two seconds, so a second save may leave the time unchanged. */
  RECENT_SECONDS = 3,
  MOST_BYTES = 2 << 20, /* A change beyond a file's first 2 MB is not noticed. */
};

struct Input {
  char *path;
  struct stat status; /* The latest poll found this time and size. */
  uint64_t seen;      /* The latest poll found contents with this hash. */
  uint64_t reported;  /* The contents had this hash when the file was added or last reported. */
  bool steady;        /* The latest two polls found the same contents. */
};

/* Returns a hash of the file's contents, or 0 if there is no ordinary file that can be read. */
static uint64_t hash_of_file(const char *path) {
  Text bytes = {0};
  Error error;
  uint64_t hash = 0;
  if (disk_kind(path) == DISK_FILE && disk_read(path, MOST_BYTES, &bytes, &error)) {
    hash = text_hash(&bytes);
  }
  text_free(&bytes);
  return hash;
}

static void poll_one(Input *input) {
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
  poll_one(&input);
  input.reported = input.seen;
  APPEND(inputs->files, inputs->count, input);
}

bool inputs_check_output(const Inputs *inputs, const char *path, const char *exempt, Error *error) {
  for (int i = 0; i < inputs->count; i++) {
    const char *input = inputs->files[i].path;
    if ((exempt == NULL || !string_equal(input, exempt)) && disk_is_one_file(path, input)) {
      return fail(error, "cannot write %s: it is the input %s; choose another place", path, input);
    }
  }
  return true;
}

void inputs_poll(Inputs *inputs) {
  for (int i = 0; i < inputs->count; i++) {
    poll_one(&inputs->files[i]);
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
