/* This file saves a moment as a still picture, and chooses a picture's type, size and name. */
#include "export/export.h"

#include "base/number.h"
#include "export/surfaces.h"
#include "formats/bookmark.h"
#include "formats/syntax/vocabulary.h"
#include "formats/values.h"
#include "sim/method_table.h"
#include "view/picture.h"
#include "view/prose/prose.h"

static const char *const ENDINGS[] = {"png", "pdf", "svg", "gif"};

static const PixelSize USUAL_STILL_SIZE = {1920, 1080};
static const PixelSize USUAL_GIF_SIZE = {1280, 720};

int picture_type_named(const char *ending, Error *error) {
  return vocabulary_choose(VOCABULARY_OF(ENDINGS), ending, "a picture format", error);
}

PixelSize picture_size(PictureType type, const Moment *moment) {
  const PixelSize usual = type == PICTURE_GIF ? USUAL_GIF_SIZE : USUAL_STILL_SIZE;
  return moment->look.size.width > 0 ? moment->look.size : usual;
}

/* Returns the title for a PDF's metadata: the one in the picture, or else the scene's name. */
static const char *pdf_title(const Moment *moment) {
  const char *shown = moment_title(moment);
  return *shown != '\0' ? shown : moment->name.text;
}

Text picture_bookmark(const Player *player) {
  Moment moment = moment_as_shown(player_moment(player), player_snapshot(player));
  Text bookmark = {0};
  bookmark_write(&moment, &bookmark);
  moment_free(&moment);
  return bookmark;
}

void picture_write(PictureType type, Output *output, const Player *player, Fonts *fonts) {
  const PixelSize size = picture_size(type, player_moment(player));
  if (type == PICTURE_PNG) {
    png_write_raster(output, raster_of(player_snapshot(player), size, fonts),
                     picture_bookmark(player));
    return;
  }
  cairo_surface_t *surface;
  if (type == PICTURE_PDF) {
    surface = vector_pdf_begin(output, pdf_title(player_moment(player)), size.width, size.height);
  } else {
    surface = vector_svg_begin(output, size);
  }
  picture_draw(surface, size, player_snapshot(player), fonts, NULL);
  vector_end(output, surface);
}

Phrase picture_file_name(PictureType type, const Player *player) {
  const Snapshot *snapshot = player_snapshot(player);
  Phrase name =
      phrase("%s_%s-vs-%s_speed-%s_frame-%d", path_safe_name(player_moment(player)->name.text).text,
             path_safe_name(snapshot->panes[0].method->name).text,
             path_safe_name(snapshot->panes[1].method->name).text, SHOWN(snapshot->speed),
             snapshot->frame);
  if (snapshot->step_number > 0) {
    phrase_add(&name, "_step-%d", snapshot->step_number);
  }
  if (snapshot->predict || snapshot->look.view != VIEW_SCENE) {
    phrase_add(&name, "_%s", snapshot->predict ? "predict" : VIEW_NAMES[snapshot->look.view]);
  }
  phrase_add(&name, ".%s", ENDINGS[type]);
  return name;
}
