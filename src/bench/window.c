/* Holds the benchmarks that open a real window. They time frames, keys, the gallery, seeking, and
 * scenes at the limits. */
#include "bench/measure.h"
#include "formats/values.h"
#include "os/clock.h"
#include "session/input.h"
#include "session/update.h"
#include "window/screen.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

enum {
  USUAL_HEIGHT = 1080, /* A window counts as large if it is more device pixels high than this. */
  FRAMES = 100,        /* One round times this many frames of a scene. */
  LARGE_FRAMES = 25,   /* In a large window, one round times only this many frames. */
  FRAME_ROUNDS = 3,
  GLIDES = 2, /* One round times this many glides of a scene: one out, and one in. */
  KEY_ROUNDS = 5,
  GALLERY_OPENINGS = 9,
  SEEKS = 500,
  TURNS_PER_KEY = 20, /* bench_limits times this many turns of the loop for each key. */
};

/* A frame of a built-in scene may take at most this many times as long as a blank frame. */
#define USUAL_TARGET_RATIO 1.5
/* This looser target is for a frame of a glide, a frame in a large window, and a frame of a scene
 * that the arguments name. */
#define HARD_TARGET_RATIO 4.0

/* A frame of a map that the arguments name has this target. */
#define MAP_TARGET_RATIO 2.0

/* The frames of a glide are this many seconds apart, as on a 60 Hz screen. */
#define GLIDE_FRAME_SECONDS (1.0 / 60)

enum {
  PICTURE_TARGET_MS = 16, /* A picture should be ready within one refresh of a 60 Hz screen. */
  GALLERY_TARGET_MS = 100,
  KEY_WAIT_TARGET_MS = 250,
  SEEK_TARGET_MEGABYTES = 100,
};

/* Each seek goes this many frames further on, and wraps round at MAX_FRAMES. The stride is the
 * golden section of a million frames, which spreads the seeks evenly. */
#define SEEK_STRIDE 618034LL

/* A Rig holds a running hitstep and its window. */
typedef struct {
  Options options;
  Session session;
  Screen screen;
} Rig;

/* Makes one turn of the window's loop. Any real input is thrown away. */
static void turn(Rig *rig) {
  Error error;
  SDL_PumpEvents();
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  session_update(&rig->session, rig->session.now, false);
  require(screen_show(&rig->screen, &rig->session, &error), &error);
}

/* Turns the loop until the player has reached its goal and the picture is on screen. */
static void finish(Rig *rig) {
  do {
    turn(rig);
  } while (player_is_busy(rig->session.transport.player));
}

static void press(Rig *rig, const char *key) {
  input_key(&rig->session, key, false);
  finish(rig);
}

static bool is_gliding(const Rig *rig) {
  return rig->session.glide.share_left > 0;
}

/* Moves the session's clock on to the end of any glide, and shows the picture there. */
static void skip_glide(Rig *rig) {
  while (is_gliding(rig)) {
    rig->session.now += GLIDE_SECONDS;
    turn(rig);
  }
}

static Rig *open_rig(char **arguments) {
  Rig *rig = memory_alloc(1, sizeof *rig);
  Error error;
  start_session(&rig->session, &rig->options, arguments);
  require(screen_open(&rig->screen, session_snapshot(&rig->session)->look.size, &error), &error);
  turn(rig);
  return rig;
}

static void close_rig(Rig *rig) {
  stop_session(&rig->session, &rig->options);
  screen_close(&rig->screen);
  free(rig);
}

/* Times the baseline, which is a blank frame. A real frame builds on the pixels of the one before,
 * so the picture is drawn again afterwards. */
static void clear_and_present(Rig *rig, Samples *samples) {
  const double start = clock_now();
  SDL_FillRect(SDL_GetWindowSurface(rig->screen.window), NULL, 0xFFFFFF);
  SDL_UpdateWindowSurface(rig->screen.window);
  samples_add(samples, start);
  rig->screen.exposed = true;
  turn(rig);
}

/* FrameTimes hold the times of one scene's frames, and of the blank frames between them. */
typedef struct {
  Samples frames, baseline;
} FrameTimes;

/* Returns the ratio of the two medians, or 0 if no frame was timed. */
static double ratio_of(FrameTimes *times) {
  if (times->frames.count == 0) {
    return 0;
  }
  return samples_percentile(&times->frames, 50) / samples_percentile(&times->baseline, 50);
}

/* A Round times some frames of the current scene in that view, and adds them to `times`. */
typedef void Round(Rig *rig, View view, FrameTimes *times);

/* Shows the scene's first event, where there is the most to draw. */
static void go_to_event(Rig *rig, View view) {
  Look look = player_moment(rig->session.transport.player)->look;
  look.view = view;
  transport_set_look(&rig->session.transport, &look);
  press(rig, "Home");
  press(rig, "N");
  skip_glide(rig);
}

/* Steps on from the first event, and goes back there from the frame at which playing would stop.
 * If a step begins a glide, only its first picture is timed. */
static void time_steps(Rig *rig, View view, FrameTimes *times) {
  const Player *player = rig->session.transport.player;
  go_to_event(rig, view);
  const int first = player_snapshot(player)->frame;
  for (int i = 0; i < (rig->session.size.height > USUAL_HEIGHT ? LARGE_FRAMES : FRAMES); i++) {
    const double start = clock_now();
    const int frame = player_snapshot(player)->frame;
    transport_go(&rig->session.transport,
                 (Playhead){.frame = frame < player_holding_frame(player) ? frame + 1 : first});
    finish(rig);
    samples_add(&times->frames, start);
    skip_glide(rig);
    clear_and_present(rig, &times->baseline);
  }
}

/* Glides from the close-up of the first event to the whole view, and back. A scene that has no
 * close-up there adds no times. */
static void time_glides(Rig *rig, View view, FrameTimes *times) {
  go_to_event(rig, view);
  for (int i = 0; i < GLIDES; i++) {
    press(rig, "Z");
    while (is_gliding(rig)) {
      const double start = clock_now();
      rig->session.now += GLIDE_FRAME_SECONDS;
      turn(rig);
      samples_add(&times->frames, start);
      clear_and_present(rig, &times->baseline);
    }
  }
}

/* A FrameKind is a kind of frame that gets a figure of its own. */
typedef struct {
  const char *name;
  Round *round;
  View view;
  double usual_target; /* The built-in scenes have this target in a window of the usual size. */
} FrameKind;

/* Times that many scenes, and reports the one with the worst ratio. The scenes take turns, so that
 * a busy second on the machine spoils no scene's median. */
static void bench_kind(Rig *rig, const FrameKind *kind, int scenes) {
  const PixelSize size = rig->session.size;
  const bool is_usual = scenes > 1 && size.height <= USUAL_HEIGHT;
  FrameTimes *times = memory_alloc((size_t)scenes, sizeof *times);
  for (int i = 0; i < FRAME_ROUNDS * scenes; i++) {
    kind->round(rig, kind->view, &times[i % scenes]);
    if (scenes > 1) {
      press(rig, "Tab");
    }
  }
  int worst = 0;
  for (int i = 0; i < scenes; i++) {
    if (ratio_of(&times[i]) > ratio_of(&times[worst])) {
      worst = i;
    }
  }
  const Navigator *navigator = &rig->session.navigator;
  const Source *source = scenes > 1 ? &navigator->library.scenes[worst]->source
                                    : navigator_document(navigator)->source;
  const Phrase what =
      phrase("frame, %dx%d, %s: %s", size.width, size.height, kind->name, source->moment.name.text);
  const bool is_map = kind->round == time_steps && scene_has_map(source->moment.scene);
  const double own_target = is_map ? MAP_TARGET_RATIO : HARD_TARGET_RATIO;
  if (times[worst].frames.count > 0) {
    report_ratio(what.text, samples_percentile(&times[worst].frames, 50),
                 samples_percentile(&times[worst].baseline, 50), "ms",
                 is_usual ? kind->usual_target : own_target);
  }
  if (is_usual) {
    report_limit("  its 99th percentile", samples_percentile(&times[worst].frames, 99), "ms",
                 PICTURE_TARGET_MS);
  }
  free(times);
}

void bench_frames(char **arguments) {
  static const FrameKind kinds[] = {{"scene view", time_steps, VIEW_SCENE, USUAL_TARGET_RATIO},
                                    {"code view", time_steps, VIEW_CODE, USUAL_TARGET_RATIO},
                                    {"chart view", time_steps, VIEW_CHART, USUAL_TARGET_RATIO},
                                    {"overlap view", time_steps, VIEW_OVERLAP, USUAL_TARGET_RATIO},
                                    {"glide", time_glides, VIEW_SCENE, HARD_TARGET_RATIO}};
  Rig *rig = open_rig(arguments);
  for (int i = 0; i < COUNT_OF(kinds); i++) {
    bench_kind(rig, &kinds[i],
               rig->options.source != NULL ? 1 : rig->session.navigator.library.scene_count);
  }
  close_rig(rig);
}

void bench_drive(char **arguments) {
  Rig *rig = open_rig(arguments);
  FrameTimes *times = memory_alloc(1, sizeof *times);
  press(rig, "Home");
  press(rig, "D");
  press(rig, "Right");
  skip_glide(rig);
  for (int i = 0; i < FRAME_ROUNDS * FRAMES; i++) {
    const double start = clock_now();
    rig->session.now += 1.0 / DRIVE_FPS;
    finish(rig);
    samples_add(&times->frames, start);
    clear_and_present(rig, &times->baseline);
  }
  const BodyFrame *body = &session_snapshot(&rig->session)->panes[0].bodies[0].now;
  report_ratio(phrase("frame of a drive, as far as x = %.0f", body->rect.x).text,
               samples_percentile(&times->frames, 50), samples_percentile(&times->baseline, 50),
               "ms", MAP_TARGET_RATIO);
  free(times);
  close_rig(rig);
}

void bench_keys(char **arguments) {
  /* These keys leave a scene as they found it. Tab then opens the next scene, whose chart has yet
   * to be made. */
  static const char *const keys[] = {
      "N", "Right", "Left", "Up", "Down", "Shift+Right", "V", "Up", "Shift+Up", "K",  "Shift+K",
      "C", "O",     "O",    "P",  "P",    "T",           "T", "H",  "H",        "Tab"};
  Rig *rig = open_rig(arguments);
  const int count = rig->session.navigator.library.scene_count * COUNT_OF(keys);
  Samples *times = memory_alloc((size_t)count, sizeof *times);
  Samples all = {0};
  for (int i = 0; i < KEY_ROUNDS * count; i++) {
    const double start = clock_now();
    press(rig, keys[i % COUNT_OF(keys)]);
    samples_add(&times[i % count], start);
    samples_add(&all, start);
  }
  int slowest = 0;
  for (int i = 0; i < count; i++) {
    if (samples_percentile(&times[i], 50) > samples_percentile(&times[slowest], 50)) {
      slowest = i;
    }
  }
  const char *scene =
      rig->session.navigator.library.scenes[slowest / COUNT_OF(keys)]->source.moment.name.text;
  report_limit(
      phrase("key to picture, the slowest: %s in %s", keys[slowest % COUNT_OF(keys)], scene).text,
      samples_percentile(&times[slowest], 50), "ms", PICTURE_TARGET_MS);
  report_limit("  99th percentile of all presses", samples_percentile(&all, 99), "ms",
               PICTURE_TARGET_MS);
  free(times);
  close_rig(rig);
}

void bench_gallery(char **arguments) {
  Rig *rig = open_rig(arguments);
  Samples openings = {0};
  for (int i = 0; i < GALLERY_OPENINGS; i++) {
    const double start = clock_now();
    press(rig, "J");
    samples_add(&openings, start);
    press(rig, "Esc");
  }
  report_limit(phrase("the gallery opens, the slowest of %d", GALLERY_OPENINGS).text,
               samples_percentile(&openings, 100), "ms", GALLERY_TARGET_MS);
  close_rig(rig);
}

void bench_seek(char **arguments) {
  Rig *rig = open_rig(arguments);
  finish(rig);
  Samples seeks = {0};
  for (int i = 1; i <= SEEKS; i++) {
    const double start = clock_now();
    transport_go(&rig->session.transport, (Playhead){.frame = (int)(i * SEEK_STRIDE % MAX_FRAMES)});
    finish(rig);
    samples_add(&seeks, start);
  }
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  report_limit(phrase("seek and draw in 1,000,000 frames, the slowest of %d", SEEKS).text,
               samples_percentile(&seeks, 100), "ms", PICTURE_TARGET_MS);
  report_limit("  peak memory", (double)usage.ru_maxrss / 1024, "MB", SEEK_TARGET_MEGABYTES);
  close_rig(rig);
}

/* A key waits for at most one turn of the loop, so the slowest turn is the figure. */
void bench_limits(char **arguments) {
  static const char *const keys[] = {"N",        "Esc", "V",     "Esc", "Right",
                                     "Shift+Up", "Esc", "Space", "Tab", "Shift+Tab"};
  Rig *rig = open_rig(arguments);
  Samples turns = {0};
  for (int i = 0; i < TURNS_PER_KEY * COUNT_OF(keys); i++) {
    const double start = clock_now();
    if (i % TURNS_PER_KEY == 0) {
      input_key(&rig->session, keys[i / TURNS_PER_KEY], false);
    }
    rig->session.now = start;
    turn(rig);
    samples_add(&turns, start);
  }
  report_limit(
      phrase("longest wait for a key: %s", player_moment(rig->session.transport.player)->name.text)
          .text,
      samples_percentile(&turns, 100), "ms", KEY_WAIT_TARGET_MS);
  close_rig(rig);
}
