/* The scratch folder is the only one in which a student's code may write. These functions keep it
 * small. It is the working folder, and holds only plain files. */
#include "student/host/host.h"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  int files;
  off_t bytes;
} Contents;

/* Counts the files and their bytes. With `removes` it also removes them. Each is truncated first,
 * because a file that is still open would keep its room on the disk. */
static Contents visit_files(bool removes) {
  Contents contents = {0};
  DIR *folder = opendir(".");
  if (folder == NULL) {
    return contents;
  }
  for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
    struct stat status;
    if (lstat(entry->d_name, &status) != 0 || !S_ISREG(status.st_mode)) {
      continue;
    }
    contents.files++;
    contents.bytes += status.st_size;
    if (removes) {
      (void)!truncate(entry->d_name, 0);
      unlink(entry->d_name);
    }
  }
  closedir(folder);
  return contents;
}

void scratch_empty(void) {
  visit_files(true);
}

void scratch_keep_small(void) {
  const Contents contents = visit_files(false);
  if (contents.files > MOST_SCRATCH_FILES || contents.bytes > MOST_SCRATCH_BYTES) {
    scratch_empty();
  }
}
