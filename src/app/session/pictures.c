#include "app/session/pictures.h"

#include "app/desktop.h"
#include "export/formats.h"
#include "export/raster.h"
#include "files/bookmark.h"
#include "files/disk.h"

#include <math.h>

#define POLL_SECONDS 0.02

Phrase pictures_folder(const Session *session) {
  const char *chosen = session->options->values[OPTION_SHOTS];
  if (chosen == NULL && session->options->values[OPTION_DESKTOP] != NULL) {
    return desktop_pictures_folder();
  }
  return phrase("%s", chosen != NULL ? chosen : "screenshots");
}

static bool collect(Session *session, bool wait) {
  SaveResult result;
  const bool collected = saver_collect(&session->saver, wait, &result);
  if (collected) {
    session_report_save(session, result.written, result.text.text);
  }
  return collected;
}

static Phrase path_for(const Session *session, const Format *format) {
  return path_join(pictures_folder(session).text, format_file_name(format, session->player).text);
}

void pictures_save_png(Session *session) {
  const Format *format = format_known("png");
  const Player *player = session->player;
  if (session->saver.count == MAX_SAVES) {
    collect(session, true);
  }
  cairo_surface_t *raster =
      raster_of(&player->snapshot, format_size(format, &player->moment), session->fonts);
  Text bookmark = {0};
  bookmark_write(player, &bookmark);
  saver_start(&session->saver, raster, bookmark, path_for(session, format).text);
}

static bool open_file(Session *session, const Format *format, Output *output) {
  Error error;
  const bool opened = output_open(output, path_for(session, format).text, OUTPUT_NEW, &error);
  if (!opened) {
    session_report_save(session, false, error.text);
  }
  return opened;
}

static void finish_file(Session *session, Output *output) {
  Error error;
  const bool written = output_finish(output, &error);
  session_report_save(session, written, written ? output->path.text : error.text);
}

void pictures_save_pdf(Session *session) {
  const Format *format = format_known("pdf");
  Output output;
  if (open_file(session, format, &output)) {
    format->write(&output, session->player, format_size(format, &session->player->moment),
                  session->fonts, (Progress){0});
    finish_file(session, &output);
  }
}

void pictures_start_gif(Session *session) {
  const Format *format = format_known("gif");
  if (session->animation == NULL && open_file(session, format, &session->animation_file)) {
    session->animation = animation_begin(&session->animation_file, session->player,
                                         format_size(format, &session->player->moment),
                                         session->slowdown, session->fonts);
  }
}

static void end_gif(Session *session) {
  animation_end(session->animation);
  session->animation = NULL;
}

void pictures_cancel_gif(Session *session) {
  if (session->animation != NULL) {
    end_gif(session);
    output_abandon(&session->animation_file);
  }
}

double pictures_update(Session *session) {
  while (collect(session, false)) {
  }
  if (session->animation != NULL) {
    session_redraw(session, REDRAW_MOVING);
    if (animation_step(session->animation)) {
      end_gif(session);
      finish_file(session, &session->animation_file);
    }
    return 0;
  }
  return session->saver.count > 0 ? POLL_SECONDS : INFINITY;
}

void pictures_finish(Session *session) {
  pictures_cancel_gif(session);
  while (collect(session, true)) {
  }
}
