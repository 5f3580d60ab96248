#include "app/session/pictures.h"

#include "export/formats.h"
#include "export/raster.h"
#include "files/disk.h"

#include <math.h>

#define POLL_SECONDS 0.02

Phrase pictures_folder(const Session *session) {
  const char *chosen = session->options->values[OPTION_SHOTS];
  return phrase("%s", chosen != NULL ? chosen : "screenshots");
}

static void report(Session *session, bool written, const char *path_or_error) {
  if (written) {
    session_tell(session, phrase("Saved %s", path_or_error).text);
  } else {
    session_warn(session, phrase("Not saved: %s", path_or_error).text);
  }
}

static bool collect(Session *session, bool wait) {
  SaveResult result;
  const bool collected = saver_collect(&session->saver, wait, &result);
  if (collected) {
    report(session, result.written, result.text.text);
  }
  return collected;
}

static Phrase path_for(const Session *session, const Format *format) {
  return path_join(pictures_folder(session).text, format_file_name(format, session->player).text);
}

void pictures_save_png(Session *session) {
  Error error;
  const Format *format = format_named("png", &error);
  const Player *player = session->player;
  if (session->saver.count == MAX_SAVES) {
    collect(session, true);
  }
  cairo_surface_t *raster =
      raster_of(&player->snapshot, format_size(format, &player->moment), session->fonts);
  saver_start(&session->saver, raster, path_for(session, format).text);
}

double pictures_update(Session *session) {
  while (collect(session, false)) {
  }
  return session->saver.count > 0 ? POLL_SECONDS : INFINITY;
}

void pictures_finish(Session *session) {
  while (collect(session, true)) {
  }
}
