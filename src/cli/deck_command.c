#include "base/number.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/exporter.h"
#include "cli/inputs.h"
#include "export/surfaces.h"
#include "library/deck.h"
#include "os/disk.h"
#include "view/picture.h"

#include <stdlib.h>
#include <string.h>

/* Returns NULL if it was cancelled. */
static Player *reach_page(Exporter *exporter, const Deck *deck, int stop) {
  Error error;

  Moment moment;
  document_written(&deck->documents[deck->stops[stop].slide], &moment, &error);
  const bool answers = deck_place(deck, stop, true, &moment.place);
  Player *player = player_new(moment);
  if (answers) {
    player_seek(player, GOAL_ANSWER, moment.place);
  }
  if (!exporter_report(exporter, (double)stop / deck->stop_count, &error) ||
      !exporter_reach(exporter, player, &error)) {
    player_free(player);
    return NULL;
  }
  return player;
}

/* That of the [lecture] section, or else of the first slide, or else the file's name. */
static Label lecture_title(const Deck *deck) {
  const Assignment *common = assignments_find(&deck->lecture.defaults.settings, "title");
  const char *title =
      common != NULL ? common->value : document_setting(&deck->documents[0], "title");
  return label_of(title != NULL && *title != '\0' ? title : path_stem(deck->source.path.text).text);
}

static bool write_pdf(Exporter *exporter, const Deck *deck, const char *path, Error *error) {
  Output output;
  if (!output_open(&output, path, OUTPUT_REPLACE, error)) {
    return false;
  }
  cairo_surface_t *surface = vector_pdf_begin(&output, lecture_title(deck).text, 1, 1);
  int stop = 0;
  for (; stop < deck->stop_count && output.failure == 0; stop++) {
    Player *player = reach_page(exporter, deck, stop);
    if (player == NULL) {
      break;
    }
    const PixelSize size = format_size(FORMAT_PDF, player_moment(player));
    cairo_pdf_surface_set_size(surface, size.width, size.height);
    picture_draw(surface, size, player_snapshot(player), exporter->fonts, NULL);
    cairo_surface_show_page(surface);
    player_free(player);
  }
  vector_end(&output, surface);
  return exporter_finish(&output, stop == deck->stop_count || output.failure != 0, error);
}

static Phrase page_name(const Deck *deck, int stop) {
  const int digits = int_max(2, (int)strlen(phrase("%d", deck->stop_count).text));
  return phrase("slide-%0*d.png", digits, stop + 1);
}

static FilePath page_path(const char *folder, const Deck *deck, int stop) {
  return path_join(folder, page_name(deck, stop).text);
}

/* The files that are named like pages, but are none of this deck's. */
typedef struct {
  const Deck *deck;
  int count;
  Phrase first, last;
} Leftovers;

static bool is_left_over(const Deck *deck, const char *name) {
  if (!string_starts_with(name, "slide-")) {
    return false;
  }
  const char *number = name + strlen("slide-");
  const size_t digits = strspn(number, "0123456789");
  const long page = strtol(number, NULL, 10);
  const bool is_ours = page >= 1 && page <= deck->stop_count &&
                       string_equal(name, page_name(deck, (int)page - 1).text);
  return digits > 0 && string_equal(number + digits, ".png") && !is_ours;
}

static void count_leftover(const char *name, void *context) {
  Leftovers *left = context;
  if (!is_left_over(left->deck, name)) {
    return;
  }
  if (left->count++ == 0 || strcmp(name, left->first.text) < 0) {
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
    Player *player = reach_page(exporter, deck, stop);
    if (player == NULL) {
      return fail(error, "cancelled after %d of %d pictures", stop, deck->stop_count);
    }
    const FilePath path = page_path(folder, deck, stop);
    written = exporter_write_picture(exporter, path.text, FORMAT_PNG, player, error);
    player_free(player);
  }
  return written;
}

/* Makes it first, as a path may lead through it, and then looks at every page. */
static bool prepare_folder(const Deck *deck, const Shelf *shelf, const char *folder, Error *error) {
  if (!disk_make_folder(folder, error)) {
    return false;
  }
  for (int stop = 0; stop < deck->stop_count; stop++) {
    if (!inputs_of_deck_spared(deck, shelf, page_path(folder, deck, stop).text, error)) {
      return false;
    }
  }
  return true;
}

bool command_deck(const Options *options, Error *error) {
  const char *path = options->values[OPTION_OUTPUT];
  const bool to_folder =
      path != NULL && (*path_ending(path) == '\0' || disk_kind(path) == DISK_FOLDER);
  if (options->source == NULL || path == NULL ||
      !(to_folder || utf8_equal_folded(path_ending(path), "pdf"))) {
    return FAIL_CALL(
        error,
        "deck needs a lecture and a PDF or folder, as in: hitstep deck collisions -o deck.pdf");
  }
  Source source;
  if (!source_open(&source, options->source, ".", error)) {
    return false;
  }
  if (source.kind != SOURCE_LECTURE) {
    fail(error, "%s is not a lecture; for one scene, use hitstep shot", source.path.text);
    source_free(&source);
    return false;
  }
  Shelf shelf = {.method_files = options_method_files(options)};
  Deck *deck = deck_load(&source, &shelf, &options->settings, error);
  bool written = deck != NULL;
  if (written) {
    Exporter exporter;
    written = exporter_start(&exporter, error) && method_files_check(&shelf.method_files, error) &&
              (to_folder ? prepare_folder : inputs_of_deck_spared)(deck, &shelf, path, error) &&
              (to_folder ? write_pngs : write_pdf)(&exporter, deck, path, error) &&
              method_files_check(&shelf.method_files, error);
    exporter_stop(&exporter);
    deck_free(deck);
  }
  shelf_free(&shelf);
  return written;
}
