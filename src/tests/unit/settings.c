/* These tests write every value of every option to a link, a PNG and a slide, and read it back. The
 * options come from the table of settings, and the moments are compared byte by byte. So a new row
 * of that table is tested as soon as it is added. */
#include "tests/unit/support.h"

#include "base/assets.h"
#include "export/surfaces.h"
#include "formats/bookmark.h"
#include "formats/link.h"
#include "formats/scene_file.h"
#include "sim/method_table.h"

/* Each option is tried with all of these that it takes. */
static const char *const VALUES[] = {"0",
                                     "1",
                                     "7",
                                     "30",
                                     "144",
                                     "1000",
                                     "29.97",
                                     "0.05",
                                     "0.1234567890123",
                                     "1e-3",
                                     "220 px/s",
                                     "50 ms",
                                     "yes",
                                     "no",
                                     "none",
                                     "same",
                                     "fit",
                                     "highlight",
                                     "light",
                                     "dark",
                                     "exact",
                                     "int",
                                     "scene",
                                     "code",
                                     "chart",
                                     "overlap",
                                     "left",
                                     "right",
                                     "both",
                                     "keep",
                                     "stop",
                                     "bounce",
                                     "stop, bounce",
                                     "undo",
                                     "push",
                                     "swept",
                                     "mine.c",
                                     "1/1",
                                     "1/2000",
                                     "640x360",
                                     "7680x4320",
                                     "-3.5, 100000",
                                     "-10, 0.1, 250, 1e7",
                                     "trail",
                                     "close-up, heading",
                                     "trail closeup annotations heading rate",
                                     "player: 30, 40, 9.5, 10",
                                     "wall: 100, 0, 1, 99",
                                     "player: -3, 0.1",
                                     "1: right up, 20: none",
                                     "",
                                     "a # b ; c",
                                     "x = 5 // not /* a */ comment",
                                     "\"quoted\"",
                                     "'it's'",
                                     "[slide]",
                                     "100% &amp; + é 日本語.",
                                     "%41&speed=3#"};

static void assert_same_bytes(const void *a, const void *b, size_t size, const char *what,
                              const char *how) {
  check(size == 0 || memcmp(a, b, size) == 0, "the %s differs after\n%s", what, how);
}

/* Copies the scene into *flat, in a form that can be compared byte by byte. The copy lacks the
 * pointers to what the scene owns, and what it keeps only as a cache. */
static void flatten(Scene *flat, const Scene *scene) {
  memcpy(flat, scene, sizeof *flat);
  flat->walls = NULL;
  flat->wall_names = NULL;
  flat->map.tiles = NULL;
  flat->lags = NULL;
  flat->drive = NULL;
  flat->highlight = scene_highlight(scene);
  flat->highlighted_run = 0;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Method *method = scene->methods[pane];
    flat->named_files[pane] = user_text_of(method_as_written(scene, pane));
    flat->methods[pane] = method->student != NULL ? NULL : method;
  }
}

/* Fails unless the moments are the same, and then frees `again`. `how` is the text that the moment
 * went through, for the message. */
static void assert_same_moment(Moment *again, const Moment *moment, const char *how) {
  const Scene *scene = moment->scene;
  Scene before;
  Scene after;
  flatten(&before, scene);
  flatten(&after, again->scene);
  assert_same_bytes(&before, &after, sizeof(Scene), "scene", how);
  for (int i = 0; i < scene->wall_count; i++) {
    assert_same_bytes(&scene->walls[i], &again->scene->walls[i], sizeof(Rect), "wall", how);
  }
  assert_same_bytes(scene->drive, again->scene->drive,
                    (size_t)scene->drive_count * sizeof(HeldKeys), "driving", how);
  assert_same_bytes(&moment->look, &again->look, sizeof(Look), "look", how);
  assert_same_bytes(&moment->playhead, &again->playhead, sizeof(Playhead), "playhead", how);
  moment_free(again);
}

static void through_link(const Moment *moment) {
  Text link = {0};
  link_write(moment, &link);
  Moment again = moment_of(link.data, "");
  assert_same_moment(&again, moment, link.data);
  text_free(&link);
}

static void through_png(const Moment *moment, const Folder *folder) {
  const Phrase path = phrase("%s/a.png", folder->path);
  Text bookmark = {0};
  Output output = {.file = fopen(path.text, "wb")};
  bookmark_write(moment, &bookmark);
  const UserText how = user_text_of(bookmark.data);
  png_write_raster(&output, raster_new((PixelSize){1, 1}), bookmark);
  assert_int_equal(fclose(output.file), 0);
  Moment again = moment_of(path.text, "");
  assert_same_moment(&again, moment, how.text);
}

static void through_slide(const Moment *moment, const Assignments *options) {
  Text text = {0};
  text_addf(&text, "[slide]\nscene = %s\n", moment->name.text);
  for (const Assignment *item = options->items; item < options->items + options->count; item++) {
    text_addf(&text, "%s = %s\n", item->setting->name, ini_quoted(item->value).text);
  }
  Library library;
  Error error;
  const Deck *deck = lecture_of(&library, text.data, &error);
  /* A slide that cannot be shown is refused when it is read. A link is refused only when it is
   * opened. */
  const bool may_not_show =
      moment->playhead.step_number > 0 || (moment->look.line_count > 0 && moment->playhead.predict);
  check(deck != NULL || may_not_show, "%s\n%s", error.text, text.data);
  if (deck != NULL) {
    Moment again;
    assert_true(document_written(&deck->documents[0], &again, &error));
    assert_same_moment(&again, moment, text.data);
  }
  library_free(&library);
  text_free(&text);
}

/* Applies the options to the scene, and checks that the moment survives a link, a PNG and a slide.
 * Returns false if the options do not fit the scene. */
static bool goes_there_and_back(const char *scene, const Assignments *options,
                                const Folder *folder) {
  Moment moment = moment_of(scene, "");
  Error error;
  const bool fits = assignments_apply(options, &moment, &error);
  if (fits) {
    through_link(&moment);
    through_png(&moment, folder);
    through_slide(&moment, options);
  }
  moment_free(&moment);
  return fits;
}

TEST(every_value_of_every_option_goes_through_a_link_a_png_and_a_slide) {
  const SettingList settings = settings_in(AS_OPTION);
  const Folder folder = folder_make();
  Assignments taken = {0};
  Error error;
  for (int row = 0; row < settings.count; row++) {
    const int before = taken.count;
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
      Assignment one = {settings.rows[row], memory_copy_string(VALUES[i]), 0};
      if (goes_there_and_back("thin-wall", &(Assignments){.items = &one, .count = 1}, &folder)) {
        APPEND(taken.items, taken.count, one);
      } else {
        free(one.value);
      }
    }
    check(taken.count > before, "--%s takes none of the values", settings.names[row]);
  }
  check(taken.items != NULL, "no option takes any value");
  Random random = {16};
  int fitting = 0;
  for (int round = 0; round < 20; round++) {
    for (int scene = 0; scene < asset_scene_count(); scene++) {
      Assignments options = {0};
      for (int count = random_int(&random, 2, 12); count > 0; count--) {
        const Assignment *item = &taken.items[random_int(&random, 0, taken.count - 1)];
        assignments_add(&options, item->setting, item->value, 0, &error);
      }
      if (goes_there_and_back(ASSETS[scene].name, &options, &folder)) {
        fitting++;
      }
      assignments_free(&options);
    }
  }
  assert_in_range(fitting, 10 * asset_scene_count(), 20 * asset_scene_count());
  assignments_free(&taken);
  folder_remove(&folder);
}

TEST(each_offer_of_a_panes_menu_is_a_change_that_its_title_tells) {
  const SettingList settings = settings_in(IN_RIGHT);
  Moment moment = moment_of("thin-wall", "");
  for (int row = 0; row < settings.count; row++) {
    const Setting *setting = settings.rows[row];
    int told = 0;
    for (const char *const *offer = setting->offers; *offer != NULL; offer++) {
      Scene *scene = scene_copy(moment.scene);
      Error error;
      check(setting_read(setting, *offer, scene, NULL, &error), "%s", error.text);
      assert_string_equal(setting_pane_value(setting, scene).text, *offer);
      assert_int_equal(scene_equal_but_for_choices(scene, moment.scene),
                       string_equal(*offer, "same"));
      if (!string_equal(panes_difference(scene, 0).text, panes_difference(scene, 1).text)) {
        told++;
      }
      scene_free(scene);
    }
    check(told > 0, "no title tells of %s", setting->name);
  }
  moment_free(&moment);
}

TEST(an_option_whose_value_is_refused_leaves_the_moment_as_it_was) {
  /* Each of these begins well for some option, and then goes wrong. */
  static const char *const values[] = {"2: left, 5", "2: left, 2: up", "2: left, 3: sideways",
                                       "3, x",       "wall: 1, 2, 3",  "player: 1, x",
                                       "trail, x",   "stop, x"};
  const SettingList options = settings_in(AS_OPTION);
  const Moment before = moment_of("thin-wall", "drive=1: right up, 9: none");
  int refused = 0;
  for (int i = 0; i < options.count; i++) {
    for (int v = 0; v < COUNT_OF(values); v++) {
      Moment moment = moment_copy(&before);
      Scene *scene = moment_take_scene(&moment);
      Error error;
      const bool read = setting_read(options.rows[i], values[v], scene, &moment, &error);
      moment_replace_scene(&moment, scene);
      if (!read) {
        refused++;
        check(bookmark_equal(&moment, &before), "--%s '%s'", options.names[i], values[v]);
      }
      moment_free(&moment);
    }
  }
  assert_true(refused > options.count);
  scene_free(before.scene);
}
