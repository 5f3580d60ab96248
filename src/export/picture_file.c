/* This file saves a moment as a still picture, and chooses a picture's type, size and name. */
#include "export/export.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/vocabulary.h"
#include "export/surfaces.h"
#include "formats/bookmark.h"
#include "formats/values.h"
#include "sim/method_table.h"
#include "view/picture.h"
#include "view/prose/prose.h"

#include <stdlib.h>

static const char *const ENDINGS[] = {"png", "pdf", "svg", "gif"};

static const PixelSize USUAL_STILL_SIZE = {1920, 1080};
static const PixelSize USUAL_GIF_SIZE = {1280, 720};

/* A figure measures at most this many steps, because each one simulates the whole frame again. */
enum { MOST_MEASURED_STEPS = 100 };

/* A file's name gives the speed with this many decimals. */
enum { USUAL_DECIMALS = 2, MOST_DECIMALS = 9 };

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
  /* A run that plays has no close-up, and its picture must open as it was saved. */
  moment.look.hidden = player_snapshot(player)->look.hidden;
  Text bookmark = {0};
  bookmark_write(&moment, &bookmark);
  moment_free(&moment);
  return bookmark;
}

bool picture_check(PictureType type, PictureForm form, const Player *player, Error *error) {
  if (form == FORM_FIGURE && type == PICTURE_GIF) {
    return fail(error, "a figure is a PNG, an SVG or a PDF, and not a GIF");
  }
  return form == FORM_SLIDE || figure_check(player_snapshot(player), error);
}

/* Plans a figure that has room for every step of the frame. A player of its own goes through them,
 * so that the user's stays where it is. */
static Figure figure_of_steps(const Player *player, Fonts *fonts) {
  const Snapshot *shown = player_snapshot(player);
  const bool is_measured = shown->step_count <= MOST_MEASURED_STEPS;
  const int count = is_measured ? shown->step_count : 1;
  Snapshot *steps = memory_alloc((size_t)count, sizeof *steps);
  Player *stepper = player_new(moment_copy(player_moment(player)));
  for (int i = 0; i < count; i++) {
    player_seek(stepper, GOAL_ANY_FRAME, (Playhead){.frame = shown->frame, .step_number = i + 1});
    while (player_is_busy(stepper)) {
      player_work(stepper, BUDGET_UNLIMITED);
    }
    steps[i] = *player_snapshot(stepper);
  }
  const Figure figure =
      is_measured ? figure_plan(steps, count, fonts) : figure_plan_uncropped(steps, fonts);
  player_free(stepper);
  free(steps);
  return figure;
}

Figure picture_figure(const Player *player, Fonts *fonts) {
  const Snapshot *shown = player_snapshot(player);
  return shown->step_number > 0 ? figure_of_steps(player, fonts) : figure_plan(shown, 1, fonts);
}

cairo_surface_t *picture_raster(PictureForm form, const Player *player, Fonts *fonts) {
  const Snapshot *snapshot = player_snapshot(player);
  if (form == FORM_SLIDE) {
    return raster_of(snapshot, picture_size(PICTURE_PNG, player_moment(player)), fonts);
  }
  const Figure figure = picture_figure(player, fonts);
  cairo_surface_t *raster = raster_new_clear(figure.size);
  figure_draw(raster, &figure, snapshot, NULL);
  return raster;
}

static cairo_surface_t *begin_vector(PictureType type, Output *output, const Player *player,
                                     PixelSize size) {
  if (type == PICTURE_PDF) {
    return vector_pdf_begin(output, pdf_title(player_moment(player)), size.width, size.height);
  }
  return vector_svg_begin(output, size);
}

void picture_write(PictureType type, PictureForm form, Output *output, const Player *player,
                   Fonts *fonts) {
  if (type == PICTURE_PNG) {
    png_write_raster(output, picture_raster(form, player, fonts), picture_bookmark(player));
  } else if (form == FORM_FIGURE) {
    const Figure figure = picture_figure(player, fonts);
    cairo_surface_t *surface = begin_vector(type, output, player, figure.size);
    figure_draw(surface, &figure, player_snapshot(player), NULL);
    vector_end(output, surface);
  } else {
    const PixelSize size = picture_size(type, player_moment(player));
    cairo_surface_t *surface = begin_vector(type, output, player, size);
    picture_draw(surface, size, player_snapshot(player), fonts, NULL);
    vector_end(output, surface);
  }
}

/* Returns the speed as a picture shows it, or with more decimals if it would else read as 0. */
static Numeral speed_for_name(double speed) {
  const bool vanishes = string_equal(SHOWN(speed), "0");
  return number_rounded(speed, vanishes ? MOST_DECIMALS : USUAL_DECIMALS);
}

Phrase picture_file_name(PictureType type, PictureForm form, const Player *player) {
  const Snapshot *snapshot = player_snapshot(player);
  Phrase name =
      phrase("%s_%s-vs-%s_speed-%s_frame-%d", path_safe_name(player_moment(player)->name.text).text,
             path_safe_name(snapshot->panes[0].method->name).text,
             path_safe_name(snapshot->panes[1].method->name).text,
             speed_for_name(snapshot->speed).text, snapshot->frame);
  if (snapshot->step_number > 0) {
    phrase_add(&name, "_step-%d", snapshot->step_number);
  }
  if (snapshot->predict || (snapshot->look.view != VIEW_SCENE && form == FORM_SLIDE)) {
    phrase_add(&name, "_%s", snapshot->predict ? "predict" : VIEW_NAMES[snapshot->look.view]);
  }
  phrase_add(&name, "%s.%s", form == FORM_FIGURE ? "_figure" : "", ENDINGS[type]);
  return name;
}
