#include "app/session/saver.h"

#include "base/memory.h"
#include "export/png_write.h"

#include <SDL.h>

struct Save {
  SDL_Thread *thread;
  SDL_atomic_t finished;
  cairo_surface_t *raster;
  Text bookmark;
  Phrase path;
  SaveResult result;
};

static int write_file(void *context) {
  Save *save = context;
  Error *error = &save->result.text;
  Output output;
  if (output_open(&output, save->path.text, OUTPUT_NEW, error)) {
    png_write_raster(&output, save->raster, &save->bookmark);
    save->result.written = output_finish(&output, error);
  }
  if (save->result.written) {
    save->result.text = output.path;
  }
  SDL_AtomicSet(&save->finished, 1);
  return 0;
}

void saver_start(Saver *saver, cairo_surface_t *raster, Text bookmark, const char *path) {
  Save *save = saver->saves[saver->count++] = memory_alloc(1, sizeof *save);
  save->raster = raster;
  save->bookmark = bookmark;
  save->path = phrase("%s", path);
  save->thread = SDL_CreateThread(write_file, "screenshot", save);
  if (save->thread == NULL) {
    write_file(save);
  }
}

bool saver_collect(Saver *saver, bool wait, SaveResult *result) {
  Save *save = saver->saves[0];
  if (saver->count == 0 || !(wait || SDL_AtomicGet(&save->finished))) {
    return false;
  }
  SDL_WaitThread(save->thread, NULL);
  *result = save->result;
  cairo_surface_destroy(save->raster);
  text_free(&save->bookmark);
  free(save);
  saver->count--;
  memmove(saver->saves, saver->saves + 1, (size_t)saver->count * sizeof(Save *));
  return true;
}
