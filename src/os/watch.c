#include "os/watch.h"

#include "base/memory.h"
#include "os/disk.h"
#include "os/system.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

/* A USB stick keeps times to two seconds, so a second save within this many may not show. */
enum { RECENT_SECONDS = 3, MOST_BYTES = 2 << 20 };

struct Watch {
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

static void look_at(Watch *watch) {
  struct stat now = {0};
  system_file_status(watch->path, &now);
  const struct stat *then = &watch->status;
  const bool untouched = now.st_mtime == then->st_mtime && now.st_ctime == then->st_ctime &&
                         now.st_size == then->st_size && now.st_ino == then->st_ino &&
                         fabs(difftime(time(NULL), now.st_mtime)) > RECENT_SECONDS;
  const uint64_t hash = untouched ? watch->seen : hash_of_file(watch->path);
  watch->steady = hash == watch->seen;
  watch->seen = hash;
  watch->status = now;
}

void watcher_add(Watcher *watcher, const char *path) {
  for (int i = 0; i < watcher->count; i++) {
    if (string_equal(watcher->watches[i].path, path)) {
      return;
    }
  }
  Watch watch = {.path = memory_copy_string(path)};
  look_at(&watch);
  watch.reported = watch.seen;
  APPEND(watcher->watches, watcher->count, watch);
}

void watcher_poll(Watcher *watcher) {
  for (int i = 0; i < watcher->count; i++) {
    look_at(&watcher->watches[i]);
  }
}

const char *watcher_take_saved(Watcher *watcher) {
  for (int i = 0; i < watcher->count; i++) {
    Watch *watch = &watcher->watches[i];
    if (watch->steady && watch->seen != watch->reported) {
      watch->reported = watch->seen;
      return watch->path;
    }
  }
  return NULL;
}

void watcher_free(Watcher *watcher) {
  for (int i = 0; i < watcher->count; i++) {
    free(watcher->watches[i].path);
  }
  free(watcher->watches);
}
