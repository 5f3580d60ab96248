/* Saving pictures and scenes from the window, without making it wait. None ever overwrites a file.
 */
#pragma once

#include "export/export.h"
#include "library/source.h"
#include "session/notice.h"

enum { MAX_PNG_JOBS = 4 };

typedef struct PngJob PngJob;

typedef struct {
  Notice *notice;
  Fonts *fonts;
  const char *folder;
  PngJob *jobs[MAX_PNG_JOBS]; /* Each is encoded on a thread of its own. The oldest first. */
  int job_count;
  Animation *gif; /* NULL unless one is being made, a little in each update. */
  Output gif_file;
} Saver;

void saver_save_png(Saver *saver, const Player *player);
void saver_save_pdf(Saver *saver, const Player *player);
void saver_start_gif(Saver *saver, const Player *player, int slowdown);
void saver_cancel_gif(Saver *saver);
/* The run, as a scene file beside its source if it can. Returns whether it is saved. */
bool saver_save_scene(Saver *saver, const Moment *moment, const Source *source);

/* Reports the saves that have finished. Returns the seconds until it should look again. */
double saver_update(Saver *saver);
/* Waits for every PNG, and gives up a GIF. */
void saver_finish(Saver *saver);
