/* This file has the commands that save pictures: `shot` for a moment, and `deck` for a lecture. */
#include "base/number.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/exporter.h"
#include "export/surfaces.h"
#include "os/disk.h"
#include "view/picture.h"

#include <stdlib.h>
#include <string.h>

/* Fails if a student's function has failed by the frame that is shown. A later failure does not
 * spoil a still picture. A chart is made from other runs, so there any failed call counts. */
static bool check_calls(const Player *player, const MethodFiles *files, Error *error) {
  const Snapshot *snapshot = player_snapshot(player);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (snapshot->panes[pane].failure != NULL) {
      return fail(error, "%s", snapshot->panes[pane].failure);
    }
  }
  return snapshot->chart == NULL || method_files_check(files, error);
}

static bool save_shot(const Moment *moment, const MethodFiles *files, const char *path,
                      PictureType format, PictureForm form, Error *error) {
  Exporter exporter;
  Player *player = player_new(moment_copy(moment));
  const bool saved =
      exporter_start(&exporter, error) && exporter_reach(&exporter, player, error) &&
      check_calls(player, files, error) &&
      (player_check_step(player, moment->playhead.step_number, error) || blame_usage(error)) &&
      (picture_check(format, form, player, error) || blame_usage(error)) &&
      exporter_write_picture(&exporter, path, format, form, player, error) &&
      (format != PICTURE_GIF || method_files_check(files, error));
  exporter_stop(&exporter);
  player_free(player);
  return saved;
}

bool command_shot(const Options *options, Library *library, Error *error) {
  const char *path = options->values[OPTION_OUTPUT];
  if (path == NULL) {
    return FAIL_USAGE(error, "shot needs a file to write, as in: -o slide.png");
  }
  const int format = picture_type_named(path_ending(path), error);
  if (format < 0) {
    return FAIL_USAGE(error, "the ending of %s chooses its format: %s", path, error->text);
  }
  Moment moment;
  if (!library_load_moment(library, options_scene(options), &moment, error)) {
    return false;
  }
  const PictureForm form = options->values[OPTION_FIGURE] != NULL ? FORM_FIGURE : FORM_SLIDE;
  /* A PNG may be saved over the PNG that it was loaded from, because the new one holds the scene
   * too. */
  const Source *source = &library->scenes[0]->source;
  const bool remakes = format == PICTURE_PNG && source->kind == SOURCE_PICTURE;
  const bool saved =
      inputs_check_output(&library->inputs, path, remakes ? source->path.text : NULL, error) &&
      save_shot(&moment, &library->method_files, path, (PictureType)format, form, error);
  moment_free(&moment);
  return saved;
}

/* Returns a new player that shows the deck at `stop`, or NULL if the user has cancelled. */
static Player *reach_stop(Exporter *exporter, const Deck *deck, int stop) {
  Error error;
  Moment moment;
  document_written(&deck->documents[deck->stops[stop].slide], &moment, &error);
  Player *player = deck_player(deck, stop, moment);
  if (!exporter_show_progress(exporter, (double)stop / deck->stop_count, &error) ||
      !exporter_reach(exporter, player, &error)) {
    player_free(player);
    return NULL;
  }
  return player;
}

/* Returns the title in the [lecture] section, or else that of the first slide, or else the file's
 * name. */
static UserText lecture_title(const Deck *deck) {
  const Assignment *common = assignments_find(&deck->lecture.defaults.settings, "title");
  const char *title =
      common != NULL ? common->value : document_setting(&deck->documents[0], "title");
  return user_text_of(title != NULL && *title != '\0' ? title
                                                      : path_stem(deck->source.path.text).text);
}

bool deck_write_pdf(Exporter *exporter, const Deck *deck, const char *path, Error *error) {
  Output output;
  if (!output_open(&output, path, OUTPUT_REPLACE, error)) {
    return false;
  }
  /* The size given here is never used, because each PDF page gets its own below. */
  cairo_surface_t *surface = vector_pdf_begin(&output, lecture_title(deck).text, 1, 1);
  int stop = 0;
  for (; stop < deck->stop_count && output.failure == 0; stop++) {
    Player *player = reach_stop(exporter, deck, stop);
    if (player == NULL) {
      break;
    }
    const PixelSize size = picture_size(PICTURE_PDF, player_moment(player));
    cairo_pdf_surface_set_size(surface, size.width, size.height);
    picture_draw(surface, size, player_snapshot(player), exporter->fonts, NULL);
    cairo_surface_show_page(surface);
    player_free(player);
  }
  vector_end(&output, surface);
  /* After a failed write the file counts as whole, so that the error gives the cause and does not
   * say "cancelled". */
  return exporter_finish(&output, stop == deck->stop_count || output.failure != 0, error);
}

/* A PNG's number has at least this many digits. */
enum { FEWEST_DIGITS = 2 };

/* Returns a name such as "slide-07.png". All of a deck's numbers are equally long, so that the
 * names sort in order. */
static Phrase png_name(const Deck *deck, int stop) {
  const int digits = int_max(FEWEST_DIGITS, (int)strlen(phrase("%d", deck->stop_count).text));
  return phrase("slide-%0*d.png", digits, stop + 1);
}

static FilePath png_path(const char *folder, const Deck *deck, int stop) {
  return path_join(folder, png_name(deck, stop).text);
}

/* Leftovers counts the files in a folder that are named like a deck's PNGs, but that this deck will
 * not overwrite. */
typedef struct {
  const Deck *deck;
  int count;
  Phrase first, last; /* These are the first and the last of their names in sorted order. */
} Leftovers;

static bool is_left_over(const Deck *deck, const char *name) {
  if (!string_starts_with(name, "slide-")) {
    return false;
  }
  const char *number = name + strlen("slide-");
  const size_t digits = strspn(number, "0123456789");
  const long picture = strtol(number, NULL, 10);
  const bool is_ours = picture >= 1 && picture <= deck->stop_count &&
                       string_equal(name, png_name(deck, (int)picture - 1).text);
  return digits > 0 && string_equal(number + digits, ".png") && !is_ours;
}

static void count_leftover(const char *name, void *context) {
  Leftovers *left = context;
  if (!is_left_over(left->deck, name)) {
    return;
  }
  left->count++;
  if (left->count == 1 || strcmp(name, left->first.text) < 0) {
    left->first = phrase("%s", name);
  }
  if (strcmp(name, left->last.text) > 0) {
    left->last = phrase("%s", name);
  }
}

static void warn_of_leftovers(const Deck *deck, const char *folder) {
  Leftovers left = {.deck = deck};
  disk_list(folder, count_leftover, &left);
  if (left.count == 1) {
    fprintf(stderr, "hitstep: warning: %s is left from another deck\n",
            path_join(folder, left.first.text).text);
  } else if (left.count > 1) {
    fprintf(stderr, "hitstep: warning: %d pictures in %s are left from another deck: %s to %s\n",
            left.count, folder, left.first.text, left.last.text);
  }
}

static bool write_pngs(Exporter *exporter, const Deck *deck, const char *folder, Error *error) {
  warn_of_leftovers(deck, folder);
  bool written = true;
  for (int stop = 0; stop < deck->stop_count && written; stop++) {
    Player *player = reach_stop(exporter, deck, stop);
    if (player == NULL) {
      return fail(error, "cancelled after %d of %d pictures", stop, deck->stop_count);
    }
    const FilePath path = png_path(folder, deck, stop);
    written = exporter_write_picture(exporter, path.text, PICTURE_PNG, FORM_SLIDE, player, error);
    player_free(player);
  }
  return written;
}

/* Makes the folder, and checks that no PNG would overwrite a file that was read. The folder is made
 * first, because a path may lead through it. */
static bool prepare_folder(const Deck *deck, const Inputs *inputs, const char *folder,
                           Error *error) {
  if (!disk_make_folder(folder, error)) {
    return false;
  }
  for (int stop = 0; stop < deck->stop_count; stop++) {
    if (!inputs_check_output(inputs, png_path(folder, deck, stop).text, NULL, error)) {
      return false;
    }
  }
  return true;
}

static bool prepare_output(const Deck *deck, const Inputs *inputs, const char *path, bool to_folder,
                           Error *error) {
  if (to_folder) {
    return prepare_folder(deck, inputs, path, error);
  }
  return inputs_check_output(inputs, path, NULL, error);
}

static bool write_deck(Exporter *exporter, const Deck *deck, const char *path, bool to_folder,
                       Error *error) {
  if (to_folder) {
    return write_pngs(exporter, deck, path, error);
  }
  return deck_write_pdf(exporter, deck, path, error);
}

bool command_deck(const Options *options, Library *library, Error *error) {
  const char *path = options->values[OPTION_OUTPUT];
  const bool to_folder =
      path != NULL && (*path_ending(path) == '\0' || disk_kind(path) == DISK_FOLDER);
  if (options->source == NULL || path == NULL ||
      !(to_folder || utf8_equal_folded(path_ending(path), "pdf"))) {
    return FAIL_USAGE(
        error,
        "deck needs a lecture and a PDF or folder, as in: hitstep deck collisions -o deck.pdf");
  }
  const Deck *deck = library_load_lecture(library, options->source, error);
  if (deck == NULL || !prepare_output(deck, &library->inputs, path, to_folder, error)) {
    return false;
  }
  Exporter exporter;
  const bool written = exporter_start(&exporter, error) &&
                       write_deck(&exporter, deck, path, to_folder, error) &&
                       method_files_check(&library->method_files, error);
  exporter_stop(&exporter);
  return written;
}
