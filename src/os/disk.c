#include "os/disk.h"

#include "os/system.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

DiskKind disk_kind(const char *path) {
  struct stat status;
  if (!system_file_status(path, &status)) {
    return DISK_NOTHING;
  }
  if (S_ISDIR(status.st_mode)) {
    return DISK_FOLDER;
  }
  return S_ISREG(status.st_mode) ? DISK_FILE : DISK_DEVICE;
}

bool disk_read(const char *path, size_t limit, Text *bytes, Error *error) {
  if (disk_kind(path) == DISK_FOLDER) {
    return fail(error, "%s: this is a folder, not a file", path);
  }
  FILE *file = system_open_to_read(path);
  if (file == NULL) {
    return fail(error, "%s: cannot be read: %s", path, strerror(errno));
  }
  /* This gives even an empty file a `data` that is not NULL. */
  text_add(bytes, "");
  while (bytes->length <= limit && !feof(file) && !ferror(file)) {
    char chunk[16384];
    const size_t wanted = limit + 1 - bytes->length;
    text_add_bytes(bytes, chunk,
                   fread(chunk, 1, wanted < sizeof chunk ? wanted : sizeof chunk, file));
  }
  const bool read = !ferror(file);
  if (!read) {
    fail(error, "%s: cannot be read: %s", path, strerror(errno));
  }
  fclose(file);
  return read;
}

void disk_list(const char *folder, void (*visit)(const char *name, void *context), void *context) {
  DIR *list = opendir(folder);
  if (list == NULL) {
    return;
  }
  for (const struct dirent *entry = readdir(list); entry != NULL; entry = readdir(list)) {
    visit(entry->d_name, context);
  }
  closedir(list);
}

bool disk_make_folder(const char *path, Error *error) {
  while (disk_kind(path) != DISK_FOLDER) {
    /* Each round makes the topmost folder that is missing. The search for it goes up from the end
     * of the path, because the start of a network path is not a folder. */
    FilePath missing = path_of("%s", path);
    for (FilePath above = path_folder(path);
         disk_kind(above.text) == DISK_NOTHING && !string_equal(above.text, missing.text);
         above = path_folder(above.text)) {
      missing = above;
    }
    const char *cause = "it is gone again";
    if (!system_make_folder(missing.text)) {
      cause = errno == EEXIST ? "a file has that name" : strerror(errno);
    }
    /* A failure does not matter if another process has just made the same folder. */
    if (disk_kind(missing.text) != DISK_FOLDER) {
      return fail(error, "cannot make the folder %s: %s", missing.text, cause);
    }
  }
  return true;
}

bool disk_follow_links(const char *path, FilePath *end) {
  enum { MOST_LINKS = 40 };
  char *real = system_follow_links(path);
  *end = path_of("%s", real != NULL ? real : path);
  free(real);
  for (int i = 0; i < MOST_LINKS; i++) {
    char *target = system_read_link(end->text);
    if (target == NULL) {
      return true;
    }
    *end = path_join(path_folder(end->text).text, target);
    free(target);
  }
  return false;
}

/* Returns the absolute path with every link followed. If the file does not exist, only its folder
 * is resolved, and if that does not exist either, the path stays as it is. */
static FilePath real_path(const char *named) {
  FilePath end;
  disk_follow_links(named, &end);
  const char *path = end.text;
  char *file = system_follow_links(path);
  char *folder = system_follow_links(path_folder(path).text);
  FilePath real = end;
  if (file != NULL) {
    real = path_of("%s", file);
  } else if (folder != NULL) {
    real = path_join(folder, path_file_name(path));
  }
  free(file);
  free(folder);
  return real;
}

bool disk_may_clash(const char *a, const char *b) {
  return utf8_equal_folded(real_path(a).text, real_path(b).text);
}

bool disk_is_one_file(const char *first, const char *second) {
  struct stat a;
  struct stat b;
  /* Windows gives only part of a file's number, so the size and time must agree too. */
  return system_file_status(first, &a) && system_file_status(second, &b) && S_ISREG(a.st_mode) &&
         a.st_dev == b.st_dev && a.st_ino == b.st_ino && a.st_size == b.st_size &&
         a.st_mtime == b.st_mtime;
}

FilePath disk_relative_path(const char *path, const char *folder) {
  const FilePath file = path_join(real_path(path_folder(path).text).text, path_file_name(path));
  FilePath above = real_path(folder);
  FilePath way_up = {""};
  while (path_below(file.text, above.text) == NULL) {
    const FilePath next = path_folder(above.text);
    if (strlen(next.text) >= strlen(above.text)) {
      return file;
    }
    above = next;
    way_up = path_of("../%s", way_up.text);
  }
  return path_of("%s%s", way_up.text, path_below(file.text, above.text));
}
