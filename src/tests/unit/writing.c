/* These tests check that what is written reads back the same. */
#include "tests/unit/support.h"

#include "formats/bookmark.h"
#include "formats/scene_file.h"
#include "sim/frame.h"
#include "sim/method_table.h"

/* Returns a text that is full of the marks that mean something in a scene file. `number` goes at
 * its start or its end, so that no two texts are the same. */
static UserText random_user_text(Random *random, int number) {
  static const char *const pieces[] = {"a",  " b", "#", " # ", " ;", "=", ":",  "\"", " \"", "'",
                                       " '", "[",  "]", "“",   "”",  "é", "%s", "\\", ","};
  Phrase text = phrase("%s", "");
  for (int i = random_int(random, 0, 5); i >= 0; i--) {
    phrase_add(&text, "%s", pieces[random_int(random, 0, COUNT_OF(pieces) - 1)]);
  }
  if (text.text[strlen(text.text) - 1] == ' ') {
    phrase_add(&text, "1");
  }
  const char *trimmed = text.text + strspn(text.text, " ");
  return user_text_of(
      (number % 2 ? phrase("%d%s", number, trimmed) : phrase("%s%d", trimmed, number)).text);
}

/* Gives the scene names, numbers and keys that are hard to write exactly. */
static void make_awkward(Random *random, Scene *scene) {
  scene->title = random_user_text(random, 101);
  scene->caption = random_user_text(random, 102);
  scene->fps = scene->written_fps = random_int(random, 0, 1) ? 60 : 59.94;
  scene->frames = random_int(random, NO_FRAME, 3);
  scene->view = (View)random_int(random, 0, 3);
  scene->methods[0] = &METHODS[random_int(random, 0, METHOD_COUNT - 1)];
  scene->speeds = (Speeds){{220 / scene->fps, 1e-7, 1000}, random_int(random, 0, 3)};
  for (int i = 0; i < scene->body_count; i++) {
    scene->bodies[i].name = random_user_text(random, 200 + i);
    scene->bodies[i].velocity.x /= random_int(random, 1, 7);
    scene->bodies[i].gravity /= random_int(random, 1, 7);
  }
  for (int frame = random_int(random, 1, 60); frame < 40; frame += random_int(random, 1, 9)) {
    drive_record(scene, (HeldKeys){frame,
                                   {(Direction)random_int(random, -1, 1),
                                    (Direction)random_int(random, -1, 1)}});
  }
  for (int i = 0; i < scene->wall_count; i++) {
    scene->wall_names[i] = random_user_text(random, 300 + i);
  }
}

TEST(a_saved_scene_reads_back_equal) {
  Random random = {99};
  for (int i = 0; i < 2000; i++) {
    Scene *scene = random_scene(&random);
    make_awkward(&random, scene);
    Text text = {0};
    scene_write(scene, &text);
    Scene *again = scene_of(text.data);
    check(scene_equal(scene, again), "reads back changed:\n%s", text.data);
    scene_free(again);
    scene_free(scene);
    text_free(&text);
  }
}

TEST(even_the_plainest_bookmark_states_the_newest_format) {
  Moment moment = moment_of_scene(scene_of("[body]\nrect = 1, 2, 3, 4"), "plain");
  Text text = {0};
  bookmark_write(&moment, &text);
  assert_contains(text.data, phrase("[moment]\nformat = %d\n", BOOKMARK_FORMAT).text);
  text_free(&text);
  moment_free(&moment);
}

TEST(a_bookmark_of_a_newer_format_is_named_as_such) {
  static const char text[] = "[moment]\nformat = 99\nname = a\nnovelty = 1\n";
  Moment moment;
  Error error;
  assert_false(bookmark_read("a.png", text, strlen(text), &moment, &error));
  assert_contains(error.text, "a.png was saved by a newer hitstep, in format 99");
}
