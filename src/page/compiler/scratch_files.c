/* In the web page, the files that a student's code opens lie in the module's own memory. They have
 * the limits of the scratch folder on Linux. flags.js makes the linker send fopen here. */
#include "student/host/runtime.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  char name[256]; /* The name is empty if this slot holds no file. */
  char *bytes;
  size_t size; /* The file is this many bytes long. */
  size_t room; /* This many bytes are allocated. */
} ScratchFile;

typedef struct {
  ScratchFile files[MOST_SCRATCH_FILES];
  int open_count;
} Scratch;

typedef struct {
  ScratchFile *file;
  size_t cursor; /* The next read or write starts at this byte. */
  bool appends;
} OpenFile;

static Scratch *scratch(void) {
  static Scratch one;
  return &one;
}

static void empty_scratch(void) {
  for (int i = 0; i < MOST_SCRATCH_FILES; i++) {
    free(scratch()->files[i].bytes);
    scratch()->files[i] = (ScratchFile){0};
  }
}

static size_t bytes_in_scratch(void) {
  size_t bytes = 0;
  for (int i = 0; i < MOST_SCRATCH_FILES; i++) {
    bytes += scratch()->files[i].size;
  }
  return bytes;
}

/* Returns the file of that name, or NULL. The name "" finds a free slot. */
static ScratchFile *find_file(const char *name) {
  for (int i = 0; i < MOST_SCRATCH_FILES; i++) {
    if (strcmp(scratch()->files[i].name, name) == 0) {
      return &scratch()->files[i];
    }
  }
  return NULL;
}

/* Makes an empty file. If no slot is free, every other file is removed first. */
static ScratchFile *make_file(const char *name) {
  if (find_file("") == NULL) {
    empty_scratch();
  }
  ScratchFile *file = find_file("");
  snprintf(file->name, sizeof file->name, "%s", name);
  return file;
}

static ssize_t read_file(void *context, char *bytes, size_t count) {
  OpenFile *open = context;
  if (open->cursor >= open->file->size) {
    return 0;
  }
  const size_t left = open->file->size - open->cursor;
  const size_t taken = count < left ? count : left;
  memcpy(bytes, open->file->bytes + open->cursor, taken);
  open->cursor += taken;
  return (ssize_t)taken;
}

static ssize_t write_file(void *context, const char *bytes, size_t count) {
  OpenFile *open = context;
  ScratchFile *file = open->file;
  if (bytes_in_scratch() > MOST_SCRATCH_BYTES) {
    empty_scratch();
  }
  const size_t start = open->appends ? file->size : open->cursor;
  const size_t end = start + count;
  if (count > MOST_FILE_BYTES || end > MOST_FILE_BYTES) {
    runtime_charge(host_runtime(), WORK_PER_REFUSED_WRITE);
    errno = EFBIG;
    return -1;
  }
  if (end > file->room) {
    char *larger = realloc(file->bytes, 2 * end);
    if (larger == NULL) {
      return -1;
    }
    file->bytes = larger;
    file->room = 2 * end;
  }
  if (end > file->size) {
    memset(file->bytes + file->size, 0, end - file->size);
    file->size = end;
  }
  memcpy(file->bytes + start, bytes, count);
  open->cursor = end;
  return (ssize_t)count;
}

static int seek_file(void *context, off_t *offset, int from) {
  OpenFile *open = context;
  if (from == SEEK_CUR) {
    *offset += (off_t)open->cursor;
  } else if (from != SEEK_SET) {
    *offset += (off_t)open->file->size;
  }
  if (*offset < 0 || *offset > INT32_MAX) {
    errno = EINVAL;
    return -1;
  }
  open->cursor = (size_t)*offset;
  return 0;
}

static int close_file(void *context) {
  scratch()->open_count--;
  free(context);
  return 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chose these names */
FILE *__wrap_fopen(const char *path, const char *mode) {
  runtime_charge(host_runtime(), WORK_PER_OPENED_FILE);
  const char *name = runtime_scratch_name(path);
  ScratchFile *file = find_file(name);
  if (*name == '\0' || (file == NULL && *mode == 'r')) {
    errno = ENOENT;
    return NULL;
  }
  if (scratch()->open_count == MOST_OPEN_FILES) {
    errno = EMFILE;
    return NULL;
  }
  OpenFile *open = malloc(sizeof *open);
  if (open == NULL) {
    return NULL;
  }
  if (file == NULL) {
    file = make_file(name);
  }
  *open = (OpenFile){file, .appends = *mode == 'a'};
  if (*mode == 'w') {
    open->file->size = 0;
  }
  scratch()->open_count++;
  return fopencookie(open, mode,
                     (cookie_io_functions_t){read_file, write_file, seek_file, close_file});
}

int __wrap_remove(const char *path) {
  ScratchFile *file = find_file(runtime_scratch_name(path));
  if (file == NULL) {
    errno = ENOENT;
    return -1;
  }
  file->name[0] = '\0';
  file->size = 0;
  return 0;
}

/* A stream cannot be redirected in the page. It stays as it is, so what is printed to it is still
 * shown. */
FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
  (void)path;
  (void)mode;
  return stream;
}

/* Every other function that takes a path, such as open() or mkdir(), calls this one first. */
int __wrap___wasilibc_find_relpath(const char *path, const char **folder, char **rest,
                                   size_t room) {
  (void)path;
  (void)folder;
  (void)rest;
  (void)room;
  strcpy(host_runtime()->reply.detail, "a way to files other than fopen and remove");
  runtime_end_call(CALL_UNSUPPORTED, 0);
}
/* NOLINTEND(bugprone-reserved-identifier) */
