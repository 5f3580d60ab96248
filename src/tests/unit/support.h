/* What the unit tests share. They run from the project's top folder. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The program has a fail() of its own. */
#undef fail
#undef fail_msg

#include "base/memory.h"
#include "base/text.h"
#include "formats/settings.h"
#include "library/library.h"
#include "playback/player.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The build finds each TEST that starts a line, and lists it for main.c. */
#define TEST(name)                                                                                 \
  void name(void **state);                                                                         \
  void name(__attribute__((unused)) void **state)

/* cmocka leaves by a long jump, which the static analyser must be told. */
#define check(condition, ...)                                                                      \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      print_error(__VA_ARGS__);                                                                    \
      print_error("\n");                                                                           \
      _fail(__FILE__, __LINE__);                                                                   \
      abort();                                                                                     \
    }                                                                                              \
  } while (0)

#define assert_near(actual, expected)                                                              \
  check(fabs((actual) - (expected)) < 1e-5, "%s is %.9f, not %.9f", #actual, (double)(actual),     \
        (double)(expected))
#define assert_contains(text, part) check(strstr((text), (part)), "no '%s' in '%s'", (part), (text))

Scene *scene_of(const char *text);

/* `scene` is a built-in name, a path, or a scene's text. `settings` is like "speed=48; frame=3". */
Moment moment_of(const char *scene, const char *settings);
Player *player_at(const Moment *moment);
Player *player_of(const char *scene, const char *settings);
/* The frame that the player shows. */
int frame_of(const char *scene, const char *settings);

/* Starts the library, and puts a lecture with that text into it. NULL after an error. */
const Deck *lecture_of(Library *library, const char *text, Error *error);

/* The first body in the left pane. */
BodyFrame outcome(const char *scene, const char *settings);

/* A run of the scene with that method in the left pane. */
void run_with_method(Run *run, Scene *scene, const char *method);

/* A new folder for a test's files. */
typedef struct {
  char path[128];
} Folder;

Folder folder_make(void);
/* Returns the file's path. */
Phrase folder_write(const Folder *folder, const char *name, const char *text);
void folder_remove(const Folder *folder);

/* Of the window's controls, in pixels. */
enum { CONTROLS_HEIGHT = 118 };

/* What a pane says of a C file on Windows. */
#define RUNS_NO_C_FILES "Open the page, hitstep.html"

#define OPEN "[scene]\nedges = open\n"

/* The same numbers on every machine. */
typedef struct {
  uint64_t state;
} Random;

int random_int(Random *random, int lowest, int highest);

/* Every body starts clear of the walls. Half the scenes use whole numbers only, so that flush
 * contacts and ties are common. */
Scene *random_scene(Random *random);
