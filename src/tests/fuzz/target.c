/* The libFuzzer target. HITSTEP_FUZZ names the reader: scene, lecture or png. Whatever loads is
 * simulated, drawn, and written and read again. */
#include "app/deck.h"
#include "base/assets.h"
#include "export/png_read.h"
#include "export/raster.h"
#include "files/bookmark.h"
#include "files/scene_read.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static Fonts *shared_fonts(void) {
  /* NOLINTNEXTLINE(cppcoreguidelines-*): libFuzzer gives its target no state of its own */
  static Fonts *fonts;
  Error error;
  fonts = fonts != NULL ? fonts : fonts_open(&error);
  return fonts;
}

static void check_round_trip(const Player *player) {
  Text text = {0};
  Moment again;
  Error error = phrase("it reads back changed");
  bookmark_write(player, &text);
  if (!bookmark_read("again", text.data, text.length, &again, &error) ||
      !scene_equal(again.scene, player->moment.scene)) {
    fprintf(stderr, "%s\n%s", error.text, text.data);
    abort();
  }
  moment_free(&again);
  text_free(&text);
}

/* Takes the player over. */
static void exercise(Player *player) {
  player_work(player, &(Budget){200000});
  cairo_surface_destroy(raster_of(&player->snapshot, (PixelSize){320, 180}, shared_fonts()));
  check_round_trip(player);
  player_free(player);
}

static void try_scene(const Text *input) {
  Error error;
  Scene *scene = scene_from_text("fuzz", input->data, input->length, &error);
  if (scene != NULL) {
    Moment moment = moment_of_scene(scene, "fuzz");
    moment.phase = (int)(input->length % 7);
    moment.predict = input->length % 11 == 0;
    exercise(player_new(moment));
  }
}

static bool is_builtin(const Slide *slide) {
  return slide->scene == NULL || asset_find("scenes", slide->scene) != NULL;
}

static void try_lecture(const Text *input) {
  Lecture lecture;
  Error error;
  /* Made-up paths must not be opened. */
  bool safe = lecture_read(&lecture, "fuzz", input->data, input->length, &error) &&
              is_builtin(&lecture.defaults);
  for (int i = 0; safe && i < lecture.count; i++) {
    safe = is_builtin(&lecture.slides[i]);
  }
  lecture_free(&lecture);
  if (!safe) {
    return;
  }
  Source source = {.kind = SOURCE_LECTURE};
  text_add_bytes(&source.bytes, input->data, input->length);
  const Options options = {0};
  Library library = {0};
  Deck deck;
  if (deck_load(&deck, &source, &library, &options, &error) == STATUS_OK) {
    exercise(deck_player(&deck, (int)(input->length % (size_t)deck.stop_count), true));
  }
  deck_free(&deck);
  library_free(&library);
}

/* A PNG's checksums stop nearly every mutation, so other input counts as the chunk's own text. */
static void try_png(const Text *input) {
  Text chunk = {0};
  Error error;
  Moment moment;
  const bool is_png = png_recognise(input->data, input->length);
  const Text *text = is_png ? &chunk : input;
  if ((!is_png || png_read_bookmark("fuzz", input->data, input->length, &chunk, &error)) &&
      bookmark_read("fuzz", text->data, text->length, &moment, &error)) {
    exercise(player_new(moment));
  }
  text_free(&chunk);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
  const char *reader = getenv("HITSTEP_FUZZ");
  Text input = {0};
  text_add_bytes(&input, bytes, count);
  (reader == NULL || string_equal(reader, "scene") ? try_scene
   : string_equal(reader, "lecture")               ? try_lecture
                                                   : try_png)(&input);
  text_free(&input);
  return 0;
}
