#include "app/deck.h"
#include "app/commands/commands.h"
#include "app/commands/exporter.h"
#include "base/number.h"
#include "base/utf8.h"
#include "export/vector.h"
#include "files/disk.h"
#include "view/picture.h"

#include <string.h>

/* Returns NULL if it was cancelled. */
static Player *reach_page(Exporter *exporter, const Deck *deck, int stop) {
  Error error;
  const Progress progress = exporter_progress(exporter);
  Player *player = deck_player(deck, stop, true);
  if (!progress.report(progress.context, (double)stop / deck->stop_count) ||
      !exporter_reach(exporter, player, &error)) {
    player_free(player);
    return NULL;
  }
  return player;
}

static bool write_pdf(Output *output, Exporter *exporter, const void *job) {
  const Deck *deck = job;
  cairo_surface_t *surface = vector_pdf_begin(output, 1, 1);
  int stop = 0;
  for (; stop < deck->stop_count && output->failure == 0; stop++) {
    Player *player = reach_page(exporter, deck, stop);
    if (player == NULL) {
      break;
    }
    const PixelSize size = format_size(format_known("pdf"), &player->moment);
    cairo_pdf_surface_set_size(surface, size.width, size.height);
    picture_draw(surface, size, &player->snapshot, exporter->fonts, NULL);
    cairo_surface_show_page(surface);
    player_free(player);
  }
  vector_end(output, surface);
  return stop == deck->stop_count || output->failure != 0;
}

static Phrase page_path(const char *folder, const Deck *deck, int stop) {
  const int digits = int_max(2, (int)strlen(phrase("%d", deck->stop_count).text));
  return path_join(folder, phrase("slide-%0*d.png", digits, stop + 1).text);
}

static Status write_pngs(Exporter *exporter, const Deck *deck, const char *folder, Error *error) {
  const Phrase beyond = page_path(folder, deck, deck->stop_count);
  if (disk_exists(beyond.text)) {
    fprintf(stderr, "hitstep: warning: %s and any after it are left from a longer deck\n",
            beyond.text);
  }
  Status status = disk_make_folder(folder, error) ? STATUS_OK : STATUS_UNUSABLE;
  for (int stop = 0; stop < deck->stop_count && status == STATUS_OK; stop++) {
    Player *player = reach_page(exporter, deck, stop);
    if (player == NULL) {
      fail(error, "cancelled after %d of %d pictures", stop, deck->stop_count);
      return STATUS_UNUSABLE;
    }
    const Phrase path = page_path(folder, deck, stop);
    status = exporter_write_picture(exporter, path.text, format_known("png"), player, error);
    player_free(player);
  }
  return status;
}

static Status write_deck(const Deck *deck, const char *path, bool to_folder, Error *error) {
  Exporter exporter;
  if (!exporter_start(&exporter, error)) {
    return STATUS_UNUSABLE;
  }
  const Status status = to_folder ? write_pngs(&exporter, deck, path, error)
                                  : exporter_write(&exporter, path, write_pdf, deck, error);
  exporter_stop(&exporter);
  return status;
}

Status command_deck(const Options *options, Error *error) {
  const char *path = options->values[OPTION_OUTPUT];
  const bool to_folder = path != NULL && (*path_ending(path) == '\0' || disk_is_folder(path));
  if (options->source == NULL || path == NULL ||
      !(to_folder || utf8_equal_folded(path_ending(path), "pdf"))) {
    fail(error,
         "deck needs a lecture and a PDF or folder, as in: hitstep deck collisions -o deck.pdf");
    return STATUS_WRONG_CALL;
  }
  Source source;
  if (!source_open(&source, options->source, ".", error)) {
    return STATUS_UNUSABLE;
  }
  if (source.kind != SOURCE_LECTURE) {
    fail(error, "%s is not a lecture; for one scene, use hitstep shot", source.path.text);
    source_free(&source);
    return STATUS_UNUSABLE;
  }
  Library library = {0};
  Deck deck;
  Status status = deck_load(&deck, &source, &library, options, error);
  if (status == STATUS_OK) {
    status = write_deck(&deck, path, to_folder, error);
  }
  deck_free(&deck);
  library_free(&library);
  return status;
}
