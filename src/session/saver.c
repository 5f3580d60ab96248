#include "session/saver.h"

#include "base/memory.h"
#include "export/formats.h"
#include "export/surfaces.h"
#include "formats/bookmark.h"

#include <SDL.h>
#include <math.h>

#define POLL_SECONDS 0.02

struct PngJob {
  SDL_Thread *thread;
  SDL_atomic_t finished;
  cairo_surface_t *raster;
  Text bookmark;
  Output output;
  bool written;
  Error error;
};

static bool open_file(Saver *saver, Format format, const Player *player, Output *output) {
  Error error;
  const FilePath path = path_join(saver->folder, format_file_name(format, player).text);
  const bool opened = output_open(output, path.text, OUTPUT_NEW, &error);
  if (!opened) {
    notice_report_save(saver->notice, false, error.text);
  }
  return opened;
}

static void finish_file(Saver *saver, Output *output) {
  Error error;
  const bool written = output_finish(output, &error);
  notice_report_save(saver->notice, written, written ? output->path.text : error.text);
}

static int write_png(void *context) {
  PngJob *job = context;
  png_write_raster(&job->output, job->raster, job->bookmark);
  job->written = output_finish(&job->output, &job->error);
  SDL_AtomicSet(&job->finished, 1);
  return 0;
}

/* Waits for the oldest PNG, and reports it. */
static void collect(Saver *saver) {
  PngJob *job = saver->jobs[0];
  SDL_WaitThread(job->thread, NULL);
  notice_report_save(saver->notice, job->written,
                     job->written ? job->output.path.text : job->error.text);

  free(job);
  memmove(saver->jobs, saver->jobs + 1, (size_t)--saver->job_count * sizeof(PngJob *));
}

void saver_save_png(Saver *saver, const Player *player) {

  Output output;
  if (saver->job_count == MAX_PNG_JOBS) {
    collect(saver);
  }
  if (!open_file(saver, FORMAT_PNG, player, &output)) {
    return;
  }
  PngJob *job = saver->jobs[saver->job_count++] = memory_alloc(1, sizeof *job);
  job->output = output;
  job->raster = raster_of(player_snapshot(player), format_size(FORMAT_PNG, player_moment(player)),
                          saver->fonts);
  bookmark_write_for(player_moment(player), output.path.text, &job->bookmark);
  job->thread = SDL_CreateThread(write_png, "screenshot", job);
  if (job->thread == NULL) {
    write_png(job);
  }
}

void saver_save_pdf(Saver *saver, const Player *player) {

  Output output;
  if (open_file(saver, FORMAT_PDF, player, &output)) {
    format_write(FORMAT_PDF, &output, player, saver->fonts);
    finish_file(saver, &output);
  }
}

void saver_start_gif(Saver *saver, const Player *player, int slowdown) {

  if (saver->gif == NULL && open_file(saver, FORMAT_GIF, player, &saver->gif_file)) {
    saver->gif = animation_begin(&saver->gif_file, player, slowdown, saver->fonts);
  }
}

void saver_cancel_gif(Saver *saver) {
  if (saver->gif != NULL) {
    animation_end(saver->gif);
    saver->gif = NULL;
    output_abandon(&saver->gif_file);
  }
}

double saver_update(Saver *saver) {
  while (saver->job_count > 0 && SDL_AtomicGet(&saver->jobs[0]->finished)) {
    collect(saver);
  }
  if (saver->gif != NULL && animation_step(saver->gif)) {
    animation_end(saver->gif);
    saver->gif = NULL;
    finish_file(saver, &saver->gif_file);
  }
  return saver->gif != NULL ? 0 : saver->job_count > 0 ? POLL_SECONDS : INFINITY;
}

void saver_finish(Saver *saver) {
  saver_cancel_gif(saver);
  while (saver->job_count > 0) {
    collect(saver);
  }
}
