#include "files/watch.h"

#include "files/disk.h"
#include "files/ini.h"

bool watch_poll(Watch *watch, const char *path) {
  Text now = {0};
  Error error;
  const bool readable = disk_is_plain_file(path) && disk_read(path, MAX_FILE_SIZE, &now, &error);
  const bool steady = string_equal(path, watch->path.text) && readable == watch->readable &&
                      text_equal(&now, &watch->seen);
  const bool is_news = steady && !watch->told;
  text_free(&watch->seen);
  *watch = (Watch){phrase("%s", path), now, readable, steady};
  return is_news;
}

void watch_free(Watch *watch) {
  text_free(&watch->seen);
}
