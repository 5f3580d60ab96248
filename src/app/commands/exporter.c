#include "app/commands/exporter.h"

#include "app/clock.h"

#include <SDL.h>
#include <unistd.h>

enum { SLICE_WORK = 5000000 };
#define QUIET_SECONDS 0.3

bool exporter_start(Exporter *exporter, Error *error) {
  /* SDL turns Ctrl+C into an event, so a half-written file can be removed before the exit. */
  SDL_Init(SDL_INIT_EVENTS);
  *exporter = (Exporter){.fonts = fonts_open(error), .started = clock_now(), .percent_shown = -1};
  if (exporter->fonts == NULL) {
    SDL_Quit();
  }
  return exporter->fonts != NULL;
}

void exporter_stop(Exporter *exporter) {
  if (exporter->percent_shown >= 0) {
    fputs("\r                                \r", stderr);
  }
  Phrase warning;
  if (faces_take_warning(fonts_faces(exporter->fonts), &warning)) {
    fprintf(stderr, "hitstep: warning: %s\n", warning.text);
  }
  fonts_close(exporter->fonts);
  SDL_Quit();
}

static bool report(void *context, double done) {
  Exporter *exporter = context;
  const int percent = (int)(done * 100);
  if (percent != exporter->percent_shown && clock_now() - exporter->started > QUIET_SECONDS &&
      isatty(STDERR_FILENO)) {
    fprintf(stderr, "\r%3d%% done; Ctrl+C cancels", percent);
    exporter->percent_shown = percent;
  }
  return !SDL_QuitRequested();
}

Progress exporter_progress(Exporter *exporter) {
  return (Progress){report, exporter};
}

bool exporter_reach(Exporter *exporter, Player *player, Error *error) {
  while (!player_work(player, &(Budget){SLICE_WORK})) {
    if (!report(exporter, player_progress(player))) {
      return fail(error, "cancelled; nothing was written");
    }
  }
  return true;
}

Status exporter_write(Exporter *exporter, const char *path, FileWriter *writer, const void *job,
                      Error *error) {
  Output output;
  if (!output_open(&output, path, OUTPUT_REPLACE, error)) {
    return STATUS_UNUSABLE;
  }
  if (!writer(&output, exporter, job) || SDL_QuitRequested()) {
    output_abandon(&output);
    fail(error, "cancelled; %s was not written", path);
    return STATUS_UNUSABLE;
  }
  return output_finish(&output, error) ? STATUS_OK : STATUS_UNUSABLE;
}

typedef struct {
  const Format *format;
  const Player *player;
} Shot;

static bool write_shot(Output *output, Exporter *exporter, const void *job) {
  const Shot *shot = job;
  return shot->format->write(output, shot->player, format_size(shot->format, &shot->player->moment),
                             exporter->fonts, exporter_progress(exporter));
}

Status exporter_write_picture(Exporter *exporter, const char *path, const Format *format,
                              const Player *player, Error *error) {
  return exporter_write(exporter, path, write_shot, &(Shot){format, player}, error);
}
