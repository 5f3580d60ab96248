#include "cli/exporter.h"

#include "os/clock.h"
#include "playback/pace.h"
#include "playback/player.h"

#include <SDL.h>
#include <unistd.h>

/* The player simulates this much between two updates of the progress, which also look for Ctrl+C.
 * That takes about a hundredth of a second. A command has no window to keep smooth, so its slices
 * can be longer than the window's. */
enum { WORK_BETWEEN_PROGRESS_LINES = 5000000 };

/* A job shows no progress until it has taken this long, so a quick one prints nothing. */
#define QUIET_SECONDS 0.3

bool exporter_start(Exporter *exporter, Error *error) {
  /* SDL turns Ctrl+C into an event, so a half-written file can be removed before the exit. */
  SDL_Init(SDL_INIT_EVENTS);
  *exporter = (Exporter){.fonts = fonts_open(error), .started = clock_now(), .percent_shown = -1};
  return exporter->fonts != NULL;
}

void exporter_stop(Exporter *exporter) {
  if (exporter->percent_shown >= 0) {
    fputs("\r                                \r", stderr);
  }
  Phrase warning;
  if (exporter->fonts != NULL && fonts_take_warning(exporter->fonts, &warning)) {
    fprintf(stderr, "hitstep: warning: %s\n", warning.text);
  }
  fonts_close(exporter->fonts);
  SDL_Quit();
}

bool exporter_show_progress(Exporter *exporter, double done, Error *error) {
  const int percent = (int)(done * 100);
  if (percent != exporter->percent_shown && clock_now() - exporter->started > QUIET_SECONDS &&
      isatty(STDERR_FILENO)) {
    fprintf(stderr, "\r%3d%% done; Ctrl+C cancels", percent);
    exporter->percent_shown = percent;
  }
  return !SDL_QuitRequested() || fail(error, "cancelled");
}

bool exporter_reach(Exporter *exporter, Player *player, Error *error) {
  bool wanted = true;
  while (wanted && !player_work(player, &(Budget){WORK_BETWEEN_PROGRESS_LINES})) {
    wanted = exporter_show_progress(exporter, player_progress(player), error);
  }
  return wanted;
}

bool exporter_finish(Output *output, bool whole, Error *error) {
  if (whole && !SDL_QuitRequested()) {
    return output_finish(output, error);
  }
  output_abandon(output);
  return fail(error, "cancelled; %s was not written", output->path.text);
}

bool exporter_finish_both(Output *first, Output *second, Error *error) {
  if (!SDL_QuitRequested()) {
    return output_finish_both(first, second, error);
  }
  output_abandon(second);
  return exporter_finish(first, false, error);
}

bool exporter_write_picture(Exporter *exporter, const char *path, PictureType format,
                            PictureForm form, const Player *player, Error *error) {
  Output output;
  bool wanted = true;
  if (!output_open(&output, path, OUTPUT_REPLACE, error)) {
    return false;
  }
  if (format == PICTURE_GIF) {
    Animation *animation =
        animation_begin(&output, player, pace_of_moment(player_moment(player)), exporter->fonts);
    while (wanted && !animation_work(animation)) {
      wanted = exporter_show_progress(exporter, animation_progress(animation), error);
    }
    animation_end(animation);
  } else {
    picture_write(format, form, &output, player, exporter->fonts);
  }
  return exporter_finish(&output, wanted, error);
}
