#include "session/saver.h"

#include "export/surfaces.h"
#include "formats/scene_file.h"

#include <SDL.h>
#include <math.h>

/* The PNGs' threads are checked this often. */
#define POLL_SECONDS 0.02

struct PngJob {
  /* The thread is NULL if none could be started. The job was then done at once. */
  SDL_Thread *thread;
  SDL_atomic_t finished; /* The thread sets this to 1 once `written` and `error` may be read. */
  cairo_surface_t *raster;
  Text bookmark; /* The PNG carries its moment as this text, so that it can be opened again. */
  Output output;
  bool written;
  Error error;
};

/* Opens a new file for the player's picture. If that fails, it tells the user and returns false. */
static bool open_file(Saver *saver, PictureType format, PictureForm form, const Player *player,
                      Output *output) {
  Error error;
  const FilePath path = path_join(saver->folder, picture_file_name(format, form, player).text);
  const bool opened = picture_check(format, form, player, &error) &&
                      output_open(output, path.text, OUTPUT_NEW, &error);
  if (!opened) {
    notice_tell_of_save(saver->notice, false, error.text);
  }
  return opened;
}

static void finish_file(Saver *saver, Output *output) {
  Error error;
  const bool written = output_finish(output, &error);
  notice_tell_of_save(saver->notice, written, written ? output->path.text : error.text);
}

/* Encodes and writes a PngJob. This is the function that the job's thread runs. */
static int write_png(void *context) {
  PngJob *job = context;
  png_write_raster(&job->output, job->raster, job->bookmark);
  job->written = output_finish(&job->output, &job->error);
  SDL_AtomicSet(&job->finished, 1);
  return 0;
}

/* Waits for the oldest PNG, tells the user how it went, and removes its job. */
static void collect(Saver *saver) {
  PngJob *job = saver->jobs[0];
  SDL_WaitThread(job->thread, NULL);
  notice_tell_of_save(saver->notice, job->written,
                      job->written ? job->output.path.text : job->error.text);

  free(job);
  saver->job_count--;
  memmove(saver->jobs, saver->jobs + 1, (size_t)saver->job_count * sizeof(PngJob *));
}

static void start_png(Saver *saver, PictureForm form, const Player *player) {
  Output output;
  if (saver->job_count == MAX_PNG_JOBS) {
    collect(saver);
  }
  if (!open_file(saver, PICTURE_PNG, form, player, &output)) {
    return;
  }
  PngJob *job = saver->jobs[saver->job_count++] = memory_alloc(1, sizeof *job);
  job->output = output;
  job->raster = picture_raster(form, player, saver->fonts);
  job->bookmark = picture_bookmark(player);
  job->thread = SDL_CreateThread(write_png, "screenshot", job);
  if (job->thread == NULL) {
    write_png(job);
  }
}

void saver_save_still(Saver *saver, PictureType type, PictureForm form, const Player *player) {
  Output output;
  if (type == PICTURE_PNG) {
    start_png(saver, form, player);
  } else if (open_file(saver, type, form, player, &output)) {
    picture_write(type, form, &output, player, saver->fonts);
    finish_file(saver, &output);
  }
}

void saver_save_figure(Saver *saver, const Player *player, ShownPanes panes) {
  Moment moment = moment_copy(player_moment(player));
  moment.look.panes = panes;
  Player *copy = player_new(moment);
  while (player_is_busy(copy)) {
    player_work(copy, BUDGET_UNLIMITED);
  }
  start_png(saver, FORM_FIGURE, copy);
  player_free(copy);
}

void saver_start_gif(Saver *saver, const Player *player, int slowdown) {
  if (saver->gif == NULL && open_file(saver, PICTURE_GIF, FORM_SLIDE, player, &saver->gif_file)) {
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

/* Writes the text of a scene file that gives the moment's run when it is read from `path`. Fails if
 * a scene file cannot hold that run. */
static bool text_of_run(const Moment *moment, const char *path, Text *text, Error *error) {
  Scene *scene = scene_of_run(moment, error);
  const bool fits = scene != NULL && scene_name_files_from(scene, path_folder(path).text, error);
  if (fits) {
    scene_write(scene, text);
  }
  scene_free(scene);
  return fits && (text->length <= MAX_FILE_SIZE ||
                  fail(error, "the file would be larger than the limit of 1 MB"));
}

/* Writes the moment's scene to a new file at *path, and sets *path to the name that it got. */
static bool write_run(const Moment *moment, FilePath *path, Error *error) {
  Text text = {0};
  Output output;
  bool saved = text_of_run(moment, path->text, &text, error) &&
               output_open(&output, path->text, OUTPUT_NEW, error);
  if (saved) {
    output_write(&output, text.data, text.length);
    saved = output_finish(&output, error);
    *path = output.path;
  }
  text_free(&text);
  return saved;
}

bool saver_save_scene(Saver *saver, const Moment *moment, const Source *source) {
  const char *folder = saver->folder;
  const FilePath name = path_of("%s.ini", path_stem(source->path.text).text);
  FilePath path =
      path_join(source->is_builtin ? folder : path_folder(source->path.text).text, name.text);
  Error error;
  bool saved = write_run(moment, &path, &error);
  const bool goes_elsewhere = !saved && !source->is_builtin;
  if (goes_elsewhere) {
    path = path_join(folder, name.text);
    saved = write_run(moment, &path, &error);
  }
  const char *why = goes_elsewhere ? ", because the scene's own folder cannot be written to" : "";
  notice_tell_of_save(saver->notice, saved,
                      saved ? path_of("%s%s", path.text, why).text : error.text);
  return saved;
}

double saver_update(Saver *saver) {
  while (saver->job_count > 0 && SDL_AtomicGet(&saver->jobs[0]->finished)) {
    collect(saver);
  }
  if (saver->gif != NULL && animation_work(saver->gif)) {
    animation_end(saver->gif);
    saver->gif = NULL;
    finish_file(saver, &saver->gif_file);
  }
  if (saver->gif != NULL) {
    return 0;
  }
  return saver->job_count > 0 ? POLL_SECONDS : INFINITY;
}

void saver_finish(Saver *saver) {
  saver_cancel_gif(saver);
  while (saver->job_count > 0) {
    collect(saver);
  }
}
