#include "export/formats.h"

#include "base/number.h"
#include "export/animation.h"
#include "export/png_write.h"
#include "export/raster.h"
#include "export/vector.h"
#include "files/bookmark.h"
#include "files/disk.h"
#include "files/values.h"
#include "files/words.h"
#include "playback/pace.h"
#include "sim/method_table.h"
#include "view/picture.h"

static bool write_png(Output *output, const Player *player, PixelSize size, Fonts *fonts,
                      Progress progress) {
  (void)progress;
  cairo_surface_t *raster = raster_of(&player->snapshot, size, fonts);
  Text bookmark = {0};
  bookmark_write(player, &bookmark);
  png_write_raster(output, raster, &bookmark);
  text_free(&bookmark);
  cairo_surface_destroy(raster);
  return true;
}

static bool write_pdf(Output *output, const Player *player, PixelSize size, Fonts *fonts,
                      Progress progress) {
  (void)progress;
  cairo_surface_t *surface = vector_pdf_begin(output, size.width, size.height);
  picture_draw(surface, size, &player->snapshot, fonts, NULL);
  vector_end(output, surface);
  return true;
}

static bool write_svg(Output *output, const Player *player, PixelSize size, Fonts *fonts,
                      Progress progress) {
  (void)progress;
  cairo_surface_t *surface = vector_svg_begin(output, size);
  picture_draw(surface, size, &player->snapshot, fonts, NULL);
  vector_end(output, surface);
  return true;
}

static bool write_gif(Output *output, const Player *player, PixelSize size, Fonts *fonts,
                      Progress progress) {
  Animation *animation =
      animation_begin(output, player, size, pace_of_moment(&player->moment), fonts);
  bool wanted = true;
  while (wanted && !animation_step(animation)) {
    wanted = progress.report(progress.context, animation_progress(animation));
  }
  animation_end(animation);
  return wanted;
}

static const Format FORMATS[] = {
    {"png", {1920, 1080}, write_png},
    {"pdf", {1920, 1080}, write_pdf},
    {"svg", {1920, 1080}, write_svg},
    {"gif", {1280, 720}, write_gif},
};

const Format *format_known(const char *ending) {
  return &FORMATS[words_find(WORDS_OF(FORMATS), ending)];
}

const Format *format_named(const char *ending, Error *error) {
  int index = 0;
  return words_choose(WORDS_OF(FORMATS), ending, "a picture format", &index, error)
             ? &FORMATS[index]
             : NULL;
}

PixelSize format_size(const Format *format, const Moment *moment) {
  return moment->size.width > 0 ? moment->size : format->default_size;
}

Phrase format_file_name(const Format *format, const Player *player) {
  const Snapshot *snapshot = &player->snapshot;
  Phrase name =
      phrase("%s_%s-vs-%s_speed-%s_frame-%d", path_safe_name(player->moment.name.text).text,
             snapshot->panes[0].method->name, snapshot->panes[1].method->name,
             SHOWN(snapshot->speed), snapshot->frame);
  if (snapshot->phase > 0) {
    phrase_add(&name, "_step-%d", snapshot->phase);
  }
  if (snapshot->predict || snapshot->look.view != VIEW_SCENE) {
    phrase_add(&name, "_%s", snapshot->predict ? "predict" : value_view_text(snapshot->look.view));
  }
  phrase_add(&name, ".%s", format->ending);
  return name;
}
