#include "files/disk.h"

#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#define SEPARATORS "/\\"
#define make_one_folder(path) mkdir(path)
#define open_for_reading(path) fopen((path), "rb")
#else
#define SEPARATORS "/"
#define make_one_folder(path) mkdir((path), 0777)

/* fopen would wait for ever on a named pipe that nobody writes to. */
static FILE *open_for_reading(const char *path) {
  const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
  if (descriptor < 0) {
    return NULL;
  }
  fcntl(descriptor, F_SETFL, 0);
  return fdopen(descriptor, "rb");
}
#endif

static bool is_separator(char character) {
  return character != '\0' && strchr(SEPARATORS, character) != NULL;
}

bool disk_read(const char *path, size_t limit, Text *bytes, Error *error) {
  if (disk_is_folder(path)) {
    return fail(error, "%s: this is a folder, not a file", path);
  }
  FILE *file = open_for_reading(path);
  if (file == NULL) {
    return fail(error, "%s: cannot be read: %s", path, strerror(errno));
  }
  text_add(bytes, "");
  while (bytes->length <= limit && !feof(file) && !ferror(file)) {
    char chunk[16384];
    const size_t wanted = limit + 1 - bytes->length;
    text_add_bytes(bytes, chunk,
                   fread(chunk, 1, wanted < sizeof chunk ? wanted : sizeof chunk, file));
  }
  const bool read = !ferror(file) || fail(error, "%s: cannot be read: %s", path, strerror(errno));
  fclose(file);
  return read;
}

bool disk_exists(const char *path) {
  struct stat status;
  return stat(path, &status) == 0;
}

bool disk_is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool disk_is_plain_file(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool disk_make_folder(const char *path, Error *error) {
  const int length = (int)strlen(path);
  for (int end = 1; end <= length; end++) {
    if (end < length && !is_separator(path[end])) {
      continue;
    }
    const Phrase folder = phrase("%.*s", end, path);
    if (!disk_is_folder(folder.text) && make_one_folder(folder.text) != 0) {
      const char *cause = errno == EEXIST ? "a file has that name" : strerror(errno);
      if (!disk_is_folder(folder.text)) {
        return fail(error, "cannot make the folder %s: %s", folder.text, cause);
      }
    }
  }
  return true;
}

const char *path_file_name(const char *path) {
  const char *name = path + strlen(path);
  while (name > path && !is_separator(name[-1])) {
    name--;
  }
  return name;
}

Phrase path_folder(const char *path) {
  const int length = (int)(path_file_name(path) - path);
  return length == 0 ? phrase(".") : phrase("%.*s", length > 1 ? length - 1 : 1, path);
}

const char *path_ending(const char *path) {
  const char *dot = strrchr(path_file_name(path), '.');
  return dot != NULL && dot != path_file_name(path) ? dot + 1 : "";
}

Phrase path_stem(const char *path) {
  const char *name = path_file_name(path);
  const char *ending = path_ending(path);
  return *ending == '\0' ? phrase("%s", name) : phrase("%.*s", (int)(ending - 1 - name), name);
}

Phrase path_join(const char *folder, const char *path) {
  const bool has_drive = path[0] != '\0' && path[1] == ':' && is_separator(path[2]);
  if (is_separator(path[0]) || has_drive || folder[0] == '\0' || string_equal(folder, ".")) {
    return phrase("%s", path);
  }
  return phrase("%s%s%s", folder, is_separator(folder[strlen(folder) - 1]) ? "" : "/", path);
}

Phrase path_safe_name(const char *text) {
  enum { LONGEST = 100 };
  Text name = {0};
  bool parted = false;
  while (*text != '\0' && name.length < LONGEST) {
    const uint32_t character = utf8_next(&text);
    const uint32_t small = utf8_fold(character);
    const bool safe = (small >= 'a' && small <= 'z') || (small >= '0' && small <= '9') ||
                      small == '_' || (small >= 0xC0 && small != UTF8_INVALID);
    if (safe) {
      text_add(&name, parted && name.length > 0 ? "-" : "");
      utf8_add(&name, character);
    }
    parted = !safe;
  }
  const Phrase result = phrase("%s", name.length > 0 ? name.data : "scene");
  text_free(&name);
  return result;
}
