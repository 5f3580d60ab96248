/* Gives the unit tests their macros, and short ways to make scenes, players and files. The tests
 * use cmocka, and must be run from the project's top folder. A function here fails the current test
 * if something goes wrong, unless its comment says otherwise.
 *
 * A scene is a world with walls and moving boxes, which are called bodies. A pane is one half of
 * the split screen, and shows the scene under one collision method. A moment is a scene together
 * with how it is shown and which frame is shown. A player simulates a moment. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* hitstep has a fail() of its own, which cmocka's macro would replace. */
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

/* Starts the definition of a test. The build lists the tests for main.c by looking for lines that
 * read exactly `TEST(name) {`, so keep to that form. */
#define TEST(name)                                                                                 \
  void name(void **state);                                                                         \
  void name(__attribute__((unused)) void **state)

/* Fails the test unless the condition holds. The other arguments give a message, as for printf, and
 * are evaluated only on failure. cmocka leaves the test by a long jump, so abort() is never
 * reached. It is there to tell the static analyser that nothing after a failure runs. */
#define check(condition, ...)                                                                      \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      print_error(__VA_ARGS__);                                                                    \
      print_error("\n");                                                                           \
      _fail(__FILE__, __LINE__);                                                                   \
      abort();                                                                                     \
    }                                                                                              \
  } while (0)

/* Fails the test unless the two numbers differ by less than 0.00001. */
#define assert_near(actual, expected)                                                              \
  check(fabs((actual) - (expected)) < 1e-5, "%s is %.9f, not %.9f", #actual, (double)(actual),     \
        (double)(expected))

/* Fails the test unless the string `text` contains the string `part`. */
#define assert_contains(text, part) check(strstr((text), (part)), "no '%s' in '%s'", (part), (text))

/* Returns the scene that `text` describes in the format of a scene file. Release it with
 * scene_free. */
Scene *scene_of(const char *text);

/* Loads a moment, and applies the settings to it. Release it with moment_free.
 *
 * If `scene` starts with '[', it is the text of a scene file. Otherwise it is a built-in scene's
 * name, a path or a link. `settings` has command-line options without their dashes, such as
 * "speed=48; frame=3", or is "". If nothing names a frame, the moment stands for the run's first
 * hit or tunneling. */
Moment moment_of(const char *scene, const char *settings);

/* Returns a player that has simulated a copy of the moment as far as the moment's frame. Release it
 * with player_free. */
Player *player_at(const Moment *moment);

/* Returns a player that has simulated moment_of(scene, settings) as far as that moment's frame.
 * Release it with player_free. */
Player *player_of(const char *scene, const char *settings);

/* Returns the number of the frame that player_of(scene, settings) shows. Frame 0 is the start. */
int frame_of(const char *scene, const char *settings);

/* Returns what the left pane's first body did in the frame that player_of(scene, settings) shows:
 * where it ended, what it hit, and whether it passed through a wall. */
BodyFrame body_frame_of(const char *scene, const char *settings);

/* Initialises *library, which holds what is open, and adds a lecture file "t.lecture" with this
 * text. Returns the lecture's deck of slides, which the library owns. A mistake in the text does
 * not fail the test: the function then sets *error and returns NULL. Call library_free in either
 * case. */
const Deck *lecture_of(Library *library, const char *text, Error *error);

/* Gives the scene's left pane the method of that name, such as "push". Then fills in *run, which
 * holds what is needed to simulate that pane frame by frame. The run borrows the scene. */
void run_with_method(Run *run, Scene *scene, const char *method);

/* A Folder names a temporary folder for one test's files. */
typedef struct {
  char path[128];
} Folder;

/* Makes a new, empty folder in $TEMP, or in /tmp if that variable is not set. */
Folder folder_make(void);

/* Writes `text` to the file `name` in the folder, in place of anything that the file held. Returns
 * the file's path. */
Phrase folder_write(const Folder *folder, const char *name, const char *text);

/* Deletes the folder and everything in it. What cannot be deleted is left, without a failure. */
void folder_remove(const Folder *folder);

/* Ends the test as skipped if this program carries no host for a student's code, as on Windows.
 * run.sh reads the sentence that is printed. */
void skip_unless_c_files_run(void);

/* A test that lays a picture out as the window does leaves this many device pixels free at the
 * bottom, for the window's bar of buttons. */
enum { CONTROLS_HEIGHT = 118 };

/* hitstep for Windows cannot run a student's C file. Its message about that contains these words.
 */
#define RUNS_NO_C_FILES "Open the page, hitstep.html"

/* Put OPEN before a scene's text to give the world open edges, which stop no body. More keys of the
 * [scene] section may follow it. */
#define OPEN "[scene]\nedges = open\n"

/* A Random generates the same pseudo-random numbers on every machine. Start it with any seed, as in
 * `Random random = {42};`. */
typedef struct {
  uint64_t state;
} Random;

/* Returns a number from `lowest` to `highest`, both included. */
int random_int(Random *random, int lowest, int highest);

/* Returns a scene of 200 by 150 px with 1 to 3 bodies and up to 10 walls. The left pane has the
 * method "undo", and the right has "push". Every body starts clear of the walls. Half of the scenes
 * use only whole numbers, so that exact touches and ties are common, and the others use tenths.
 * Release the scene with scene_free. */
Scene *random_scene(Random *random);
