#include "tests/unit/support.h"

#include "app/source.h"
#include "files/assignments.h"
#include "files/scene_read.h"

Scene *scene_of(const char *text) {
  Error error;
  Scene *scene = scene_from_text("test.ini", text, strlen(text), &error);
  check(scene != NULL, "%s", error.text);
  return scene;
}

static void apply(const char *settings, Moment *moment) {
  Assignments list = {0};
  Error error;
  while (*settings != '\0') {
    const size_t length = strcspn(settings, ";");
    Phrase pair = phrase("%.*s", (int)length, settings);
    char *value = strchr(pair.text, '=');
    check(value != NULL, "no '=' in %s", pair.text);
    *value++ = '\0';
    const int index = words_find(settings_names(), pair.text);
    check(index >= 0 && assignments_add(&list, setting_at(index), value, 0, &error), "%s",
          pair.text);
    settings += length + strspn(settings + length, "; ");
  }
  const Assignment *failed = NULL;
  check(assignments_apply(&list, moment, &failed, &error), "%s", error.text);
  assignments_free(&list);
}

Moment moment_of(const char *scene, const char *settings) {
  Moment moment;
  if (scene[0] == '[') {
    moment = moment_of_scene(scene_of(scene), "test");
  } else {
    Source source;
    Error error;
    check(source_open(&source, scene, ".", &error) && source_moment(&source, &moment, &error), "%s",
          error.text);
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

BodyFrame outcome(const char *scene, const char *settings) {
  Player *player = player_of(scene, settings);
  const BodyFrame now = player->snapshot.panes[0].bodies[0].now;
  player_free(player);
  return now;
}

int random_int(Random *random, int lowest, int highest) {
  random->state = random->state * 6364136223846793005U + 1442695040888963407U;
  return lowest + (int)((random->state >> 33) % (uint64_t)(highest - lowest + 1));
}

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
  body->name = label_of(phrase("body %d", scene->body_count).text);
  body->rect = random_rect(random, 30, grain);
  const int fastest = random_int(random, 0, 1) ? 8 : 70;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    body->velocity.on[axis] =
        random_int(random, 0, 4) > 0 ? random_length(random, -fastest, fastest, grain) : 0;
    body->on_hit[axis] = (OnHit)random_int(random, 0, 2);
  }
  body->gravity = random_int(random, 0, 2) == 0 ? random_length(random, -1, 2, grain) : 0;
}

static void add_random_wall(Random *random, Scene *scene, int grain) {
  const Wall wall = {label_of(phrase("wall %d", scene->wall_count).text),
                     random_rect(random, 60, grain)};
  for (int i = 0; i < scene->body_count; i++) {
    if (rect_overlaps(wall.rect, scene->bodies[i].rect)) {
      return;
    }
  }
  scene->walls = memory_append(scene->walls, scene->wall_count, sizeof wall);
  scene->walls[scene->wall_count++] = wall;
}

Scene *random_scene(Random *random) {
  Scene *scene = scene_new();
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
