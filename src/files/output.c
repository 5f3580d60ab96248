#include "files/output.h"

#include "files/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ATTEMPTS = 100000 };

#ifdef _WIN32
#include <io.h>
#include <windows.h>

static int flush_to_disk(FILE *file) {
  return _commit(fileno(file));
}

static bool rename_over(const char *from, const char *to) {
  errno = EACCES;
  return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) != 0;
}

static bool rename_if_free(const char *from, const char *to) {
  return rename(from, to) == 0;
}

static Phrase behind_links(const char *path) {
  return phrase("%s", path);
}
#else
#define O_BINARY 0

static int flush_to_disk(FILE *file) {
  return fsync(fileno(file)) != 0 && errno != EINVAL && errno != ENOTSUP ? -1 : 0;
}

static bool rename_over(const char *from, const char *to) {
  return rename(from, to) == 0;
}

static bool rename_if_free(const char *from, const char *to) {
  if (link(from, to) == 0) {
    unlink(from);
    return true;
  }
  /* A USB stick has no hard links: claim the name first, then replace the claim. */
  const int claim = errno == EEXIST ? -1 : open(to, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (claim < 0) {
    return false;
  }
  close(claim);
  if (!rename_over(from, to)) {
    const int cause = errno;
    unlink(to);
    errno = cause;
    return false;
  }
  return true;
}

static Phrase behind_links(const char *path) {
  char *real = realpath(path, NULL);
  const Phrase result = phrase("%s", real != NULL ? real : path);
  free(real);
  return result;
}
#endif

static bool cannot_write(const Output *output, int cause, Error *error) {
  return fail(error, "cannot write %s: %s", output->path.text, strerror(cause));
}

static Phrase destination(const Output *output) {
  return output->mode == OUTPUT_REPLACE ? behind_links(output->path.text) : output->path;
}

static FILE *open_temporary(Output *output) {
  const Phrase folder = path_folder(destination(output).text);
  for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    output->temporary =
        path_join(folder.text, phrase(".hitstep-%ld-%d.tmp", (long)getpid(), attempt).text);
    const int descriptor =
        open(output->temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, 0666);
    if (descriptor >= 0) {
      return fdopen(descriptor, "wb");
    }
    if (errno != EEXIST) {
      break;
    }
  }
  return NULL;
}

bool output_open(Output *output, const char *path, OutputMode mode, Error *error) {
  *output = (Output){.mode = mode, .path = phrase("%s", path)};
  if (mode == OUTPUT_NEW && !disk_make_folder(path_folder(path).text, error)) {
    return false;
  }
  const bool replaces = mode == OUTPUT_REPLACE && disk_exists(path);
  if (replaces && access(path, W_OK) != 0) {
    return cannot_write(output, errno, error);
  }
  /* A device or a pipe is written to, never replaced. */
  output->file = replaces && !disk_is_plain_file(path) ? fopen(path, "wb") : open_temporary(output);
  return output->file != NULL || cannot_write(output, errno, error);
}

bool output_write(Output *output, const void *bytes, size_t count) {
  if (output->failure == 0 && fwrite(bytes, 1, count, output->file) != count) {
    output->failure = errno != 0 ? errno : EIO;
  }
  return output->failure == 0;
}

static bool take_free_name(Output *output) {
  const Phrase wanted = output->path;
  const char *ending = path_ending(wanted.text);
  const int stem = (int)(strlen(wanted.text) - strlen(ending)) - (*ending != '\0');
  for (int number = 2; !rename_if_free(output->temporary.text, output->path.text); number++) {
    if (errno != EEXIST || number > MOST_ATTEMPTS) {
      return false;
    }
    output->path = phrase("%.*s-%d%s", stem, wanted.text, number, wanted.text + stem);
  }
  return true;
}

static bool publish(Output *output) {
  if (output->temporary.text[0] == '\0') {
    return true;
  }
  return output->mode == OUTPUT_NEW ? take_free_name(output)
                                    : rename_over(output->temporary.text, destination(output).text);
}

static void note_failure(Output *output, bool failed) {
  if (failed && output->failure == 0) {
    output->failure = errno != 0 ? errno : EIO;
  }
}

bool output_finish(Output *output, Error *error) {
  note_failure(output, fflush(output->file) != 0 || flush_to_disk(output->file) != 0);
  note_failure(output, fclose(output->file) != 0);
  output->file = NULL;
  note_failure(output, output->failure == 0 && !publish(output));
  if (output->failure != 0) {
    output_abandon(output);
    return cannot_write(output, output->failure, error);
  }
  return true;
}

void output_abandon(Output *output) {
  if (output->file != NULL) {
    fclose(output->file);
    output->file = NULL;
  }
  if (output->temporary.text[0] != '\0') {
    remove(output->temporary.text);
  }
}
