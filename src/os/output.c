#include "os/output.h"

#include "os/disk.h"
#include "os/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ATTEMPTS = 100000 };

static bool cannot_write(const Output *output, int cause, Error *error) {
  return fail(error, "cannot write %s: %s", output->path.text, strerror(cause));
}

static void dismiss_guard(Output *output) {
  const int cause = errno;
  guard_dismiss(output->guard);
  output->guard = NULL;
  errno = cause;
}

/* The guard comes first, so that the file is never without one. */
static FILE *create_guarded(Output *output) {
  if (disk_kind(output->temporary.text) != DISK_NOTHING) {
    errno = EEXIST;
    return NULL;
  }
  output->guard = guard_start(output->temporary.text);
  FILE *file = system_create_file(output->temporary.text);
  if (file == NULL) {
    dismiss_guard(output);
  }
  return file;
}

static FILE *open_temporary(Output *output) {
  const FilePath folder = path_folder(output->destination.text);
  for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    output->temporary =
        path_join(folder.text, phrase(".hitstep-%ld-%d.tmp", (long)getpid(), attempt).text);
    FILE *file = create_guarded(output);
    if (file != NULL || errno != EEXIST) {
      return file;
    }
  }
  return NULL;
}

bool output_open(Output *output, const char *path, OutputMode mode, Error *error) {
  *output = (Output){.mode = mode, .path = path_of("%s", path), .destination = path_of("%s", path)};
  if (mode == OUTPUT_REPLACE && !disk_follow_links(path, &output->destination)) {
    return cannot_write(output, ELOOP, error);
  }
  if (mode == OUTPUT_NEW && !disk_make_folder(path_folder(path).text, error)) {
    return false;
  }
  const bool replaces = mode == OUTPUT_REPLACE && disk_kind(path) != DISK_NOTHING;
  if (replaces && disk_kind(path) != DISK_DEVICE && access(path, W_OK) != 0) {
    return cannot_write(output, errno, error);
  }
  /* A device or a pipe is written to, never replaced. */
  output->file =
      replaces && disk_kind(path) != DISK_FILE ? fopen(path, "wb") : open_temporary(output);
  if (output->file == NULL) {
    return cannot_write(output, errno, error);
  }
  if (replaces && output->temporary.text[0] != '\0') {
    system_copy_permissions(path, output->file);
  }
  return true;
}

void output_fail_if(Output *output, bool failed, int cause) {
  if (failed && output->failure == 0) {
    output->failure = cause;
  }
}

static void note_failure(Output *output, bool failed) {
  output_fail_if(output, failed, errno != 0 ? errno : EIO);
}

bool output_write(Output *output, const void *bytes, size_t count) {
  note_failure(output, output->failure == 0 && fwrite(bytes, 1, count, output->file) != count);
  return output->failure == 0;
}

static bool take_free_name(Output *output) {
  const FilePath wanted = output->path;
  const char *ending = path_ending(wanted.text);
  const int stem = (int)(strlen(wanted.text) - strlen(ending)) - (*ending != '\0');
  for (int number = 2; !system_rename_if_free(output->temporary.text, output->path.text);
       number++) {
    if (errno != EEXIST || number > MOST_ATTEMPTS) {
      return false;
    }
    output->path = path_of("%.*s-%d%s", stem, wanted.text, number, wanted.text + stem);
  }
  return true;
}

static bool publish(Output *output) {
  if (output->temporary.text[0] == '\0') {
    return true;
  }
  return output->mode == OUTPUT_NEW
             ? take_free_name(output)
             : system_rename_over(output->temporary.text, output->destination.text);
}

static bool flush(Output *output) {
  note_failure(output, fflush(output->file) != 0 || !system_flush_to_disk(output->file));
  return output->failure == 0;
}

bool output_finish(Output *output, Error *error) {
  flush(output);
  note_failure(output, fclose(output->file) != 0);
  output->file = NULL;
  note_failure(output, output->failure == 0 && !publish(output));
  if (output->failure != 0) {
    output_abandon(output);
    return cannot_write(output, output->failure, error);
  }
  dismiss_guard(output);
  system_file_written(output->path.text);
  return true;
}

/* Starts an output which, if it is finished, puts the file back as it is now. */
static bool open_backup(Output *backup, const char *path) {
  Error error;
  FILE *old = disk_kind(path) == DISK_FILE ? system_open_to_read(path) : NULL;
  if (old == NULL) {
    return false;
  }
  const bool opened = output_open(backup, path, OUTPUT_REPLACE, &error);
  while (opened && !feof(old) && backup->failure == 0) {
    char chunk[16384];
    output_write(backup, chunk, fread(chunk, 1, sizeof chunk, old));
    note_failure(backup, ferror(old) != 0);
  }
  fclose(old);
  return opened;
}

/* Undoes output_finish, and closes the backup, which may be NULL. */
static void take_back(const Output *output, Output *backup) {
  Error error;
  const bool restored = backup != NULL && output_finish(backup, &error);
  if (!restored && output->temporary.text[0] != '\0') {
    remove(output->destination.text);
  }
}

bool output_finish_both(Output *first, Output *second, Error *error) {
  if (!flush(second)) {
    output_abandon(first);
    return output_finish(second, error);
  }
  Output copy;
  Output *backup = open_backup(&copy, first->path.text) ? &copy : NULL;
  const bool first_finished = output_finish(first, error);
  if (!first_finished) {
    output_abandon(second);
  } else if (!output_finish(second, error)) {
    take_back(first, backup);
    return false;
  }
  if (backup != NULL) {
    output_abandon(backup);
  }
  return first_finished;
}

void output_abandon(Output *output) {
  if (output->file != NULL) {
    fclose(output->file);
    output->file = NULL;
  }
  if (output->temporary.text[0] != '\0') {
    remove(output->temporary.text);
  }
  dismiss_guard(output);
}
