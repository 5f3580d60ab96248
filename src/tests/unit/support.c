#include "tests/unit/support.h"

#include "base/assets.h"
#include "formats/assignments.h"
#include "formats/scene_file.h"
#include "formats/values.h"
#include "library/source.h"
#include "os/path.h"
#include "os/system.h"
#include "sim/method_table.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

Scene *scene_of(const char *text) {
  Error error;
  Scene *scene = scene_from_text("test.ini", text, strlen(text), &error);
  check(scene != NULL, "%s", error.text);
  return scene;
}

/* Applies settings such as "speed=48; frame=3" to the moment, as options would be applied. */
static void apply(const char *settings, Moment *moment) {
  Assignments list = {0};
  Error error;
  while (*settings != '\0') {
    const size_t length = strcspn(settings, ";");
    Phrase pair = phrase("%.*s", (int)length, settings);
    char *value = strchr(pair.text, '=');
    check(value != NULL, "no '=' in %s", pair.text);
    *value++ = '\0';
    const Setting *setting = setting_find(AS_OPTION, pair.text);
    check(setting != NULL && assignments_add(&list, setting, value, 0, &error), "%s", pair.text);
    settings += length + strspn(settings + length, "; ");
  }

  check(assignments_apply(&list, moment, &error), "%s", error.text);
  assignments_free(&list);
}

Moment moment_of(const char *scene, const char *settings) {
  Moment moment;
  if (scene[0] == '[') {
    moment = moment_of_scene(scene_of(scene), "test");
  } else {
    Source source;
    Error error;
    check(source_open(&source, scene, ".", &error) &&
              source_read_moment(&source, (GridOptions){0}, NULL, &error),
          "%s", error.text);
    moment = moment_copy(&source.moment);
    source_free(&source);
  }
  apply(settings, &moment);
  return moment;
}

Player *player_of(const char *scene, const char *settings) {
  Player *player = player_new(moment_of(scene, settings));
  assert_true(player_work(player, BUDGET_UNLIMITED));
  return player;
}

int frame_of(const char *scene, const char *settings) {
  Player *player = player_of(scene, settings);
  const int frame = player_snapshot(player)->frame;
  player_free(player);
  return frame;
}

const Deck *lecture_of(Library *library, const char *text, Error *error) {
  Source source = {.kind = SOURCE_LECTURE, .path = path_of("t.lecture")};
  Opened opened = {0};
  text_add(&source.bytes, text);
  library_start(library, NULL, (Consent){0});
  return library_add(library, &source, &opened, error) ? library->lectures[0] : NULL;
}

BodyFrame body_frame_of(const char *scene, const char *settings) {
  Player *player = player_of(scene, settings);
  const BodyFrame now = player_snapshot(player)->panes[0].bodies[0].now;
  player_free(player);
  return now;
}

int random_int(Random *random, int lowest, int highest) {
  /* This is a linear congruential generator with Knuth's constants. Its high bits are the best. */
  random->state = random->state * 6364136223846793005U + 1442695040888963407U;
  return lowest + (int)((random->state >> 33) % (uint64_t)(highest - lowest + 1));
}

/* Returns a length from `lowest` to `highest` px that is a multiple of 1 / `grain`. */
static double random_length(Random *random, int lowest, int highest, int grain) {
  return (double)random_int(random, lowest * grain, highest * grain) / grain;
}

static Rect random_rect(Random *random, int largest, int grain) {
  const double x = random_length(random, 0, 160, grain);
  const double y = random_length(random, 0, 110, grain);
  const double w = random_length(random, 1, largest, grain);
  return rect(x, y, w, random_length(random, 1, largest, grain));
}

static void add_random_body(Random *random, Scene *scene, int grain) {
  Body *body = &scene->bodies[scene->body_count++];
  body->name = user_text_of(phrase("body %d", scene->body_count).text);
  body->rect = random_rect(random, 30, grain);
  const int fastest = random_int(random, 0, 1) ? 8 : 70;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    body->velocity.on[axis] =
        random_int(random, 0, 4) > 0 ? random_length(random, -fastest, fastest, grain) : 0;
    body->on_hit[axis] = (OnHit)random_int(random, 0, 2);
  }
  body->gravity = random_int(random, 0, 2) == 0 ? random_length(random, -1, 2, grain) : 0;
}

/* Adds a random wall, unless that wall would overlap a body. */
static void add_random_wall(Random *random, Scene *scene, int grain) {
  const Rect wall = random_rect(random, 60, grain);
  for (int i = 0; i < scene->body_count; i++) {
    if (rect_overlaps(wall, scene->bodies[i].rect)) {
      return;
    }
  }
  scene_add_wall(scene, phrase("wall %d", scene->wall_count).text, wall);
}

Scene *random_scene(Random *random) {
  Scene *scene = scene_new();
  scene->methods[0] = &METHODS[METHOD_UNDO];
  scene->methods[1] = &METHODS[METHOD_PUSH];
  const int grain = random_int(random, 0, 1) ? 1 : 10;
  scene->size = vec(200, 150);
  scene->solid_edges = random_int(random, 0, 2) > 0;
  for (int i = random_int(random, 1, 3); i > 0; i--) {
    add_random_body(random, scene, grain);
  }
  for (int i = random_int(random, 0, 10); i > 0; i--) {
    add_random_wall(random, scene, grain);
  }
  if (random_int(random, 0, 3) == 0) {
    scene->lags = memory_copy(&(Lag){random_int(random, 1, 20), 0.1}, 1, sizeof(Lag));
    scene->lag_count = 1;
    scene->max_dt = random_int(random, 0, 1) ? 0.05 : 0;
  }
  return scene;
}

Player *player_at(const Moment *moment) {
  Player *player = player_new(moment_copy(moment));
  player_work(player, BUDGET_UNLIMITED);
  return player;
}

void run_with_method(Run *run, Scene *scene, const char *method) {
  Error error;
  check(setting_read(setting_find(IN_SCENE, "left"), method, scene, NULL, &error), "%s",
        error.text);
  run_prepare(run, scene, 0);
}

Folder folder_make(void) {
  const char *temporary = getenv("TEMP") != NULL ? getenv("TEMP") : "/tmp";
  for (int attempt = 0;; attempt++) {
    Folder folder;
    snprintf(folder.path, sizeof folder.path, "%s/hitstep-test-%d-%d", temporary, (int)getpid(),
             attempt);
    if (system_make_folder(folder.path)) {
      return folder;
    }
    check(errno == EEXIST, "cannot make %s", folder.path);
  }
}

Phrase folder_write(const Folder *folder, const char *name, const char *text) {
  const Phrase path = phrase("%s/%s", folder->path, name);
  FILE *file = fopen(path.text, "wb");
  check(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path.text);
  return path;
}

/* Deletes a file, or a folder with everything in it. */
/* NOLINTNEXTLINE(misc-no-recursion): folders hold folders */
static void remove_all(const char *path) {
  if (unlink(path) == 0) {
    return;
  }
  DIR *entries = opendir(path);
  if (entries == NULL) {
    return;
  }
  for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
    if (!string_equal(entry->d_name, ".") && !string_equal(entry->d_name, "..")) {
      remove_all(path_join(path, entry->d_name).text);
    }
  }
  closedir(entries);
  rmdir(path);
}

void folder_remove(const Folder *folder) {
  remove_all(folder->path);
}

void skip_unless_c_files_run(void) {
  if (asset_find("student", "host") == NULL) {
    print_message("This system has no way to run a C file\n");
    skip();
  }
}
