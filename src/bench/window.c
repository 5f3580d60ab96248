/* The real window: frames, keys, seeking, and the limits. Arguments are those of hitstep. */
#include "bench/measure.h"
#include "formats/values.h"
#include "os/clock.h"
#include "session/input.h"
#include "window/screen.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

enum { FRAMES = 100, LARGE_FRAMES = 25, FRAME_ROUNDS = 3, KEY_ROUNDS = 5 };

typedef struct {
  Options options;
  Session session;
  Screen screen;
} Rig;

/* One turn of the window's loop. */
static void turn(Rig *rig) {
  Error error;
  SDL_PumpEvents();
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  session_update(&rig->session, rig->session.now, false);
  require(screen_show(&rig->screen, &rig->session, &error), &error);
}

static void finish(Rig *rig) {
  do {
    turn(rig);
  } while (player_is_busy(rig->session.transport.player));
}

static void press(Rig *rig, const char *key) {
  input_key(&rig->session, key, false);
  finish(rig);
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

/* A frame builds on the last one's pixels, so that one is drawn again afterwards. */
static void clear_and_present(Rig *rig, Samples *samples) {
  const double start = clock_now();
  SDL_FillRect(SDL_GetWindowSurface(rig->screen.window), NULL, 0xFFFFFF);
  SDL_UpdateWindowSurface(rig->screen.window);
  samples_add(samples, start);
  rig->screen.exposed = true;
  turn(rig);
}

typedef struct {
  Samples frames, baseline;
} FrameTimes;

static double ratio_of(FrameTimes *times) {
  return samples_percentile(&times->frames, 50) / samples_percentile(&times->baseline, 50);
}

/* From the first event on, where there is the most to draw. */
static void time_frames(Rig *rig, View view, FrameTimes *times) {
  const Player *player = rig->session.transport.player;
  Look look = player_moment(player)->look;
  look.view = view;
  transport_set_look(&rig->session.transport, &look);
  press(rig, "Home");
  press(rig, "N");
  const int first = player_snapshot(player)->frame;
  for (int i = 0; i < (rig->session.size.height > 1080 ? LARGE_FRAMES : FRAMES); i++) {
    const double start = clock_now();
    const int frame = player_snapshot(player)->frame;
    transport_go(&rig->session.transport,
                 (Playhead){.frame = frame < player_holding_frame(player) ? frame + 1 : first});
    finish(rig);
    samples_add(&times->frames, start);
    clear_and_present(rig, &times->baseline);
  }
}

/* The scenes take turns, so that a busy second on the machine spoils no scene's median. */
static void bench_view(Rig *rig, View view, int scenes) {
  const PixelSize size = rig->session.size;
  const bool is_usual = scenes > 1 && size.height <= 1080;
  FrameTimes *times = memory_alloc((size_t)scenes, sizeof *times);
  for (int i = 0; i < FRAME_ROUNDS * scenes; i++) {
    time_frames(rig, view, &times[i % scenes]);
    if (scenes > 1) {
      press(rig, "Tab");
    }
  }
  int worst = 0;
  for (int i = 0; i < scenes; i++) {
    worst = ratio_of(&times[i]) > ratio_of(&times[worst]) ? i : worst;
  }
  const Navigator *navigator = &rig->session.navigator;
  const Source *source = scenes > 1 ? &navigator->library.scenes[worst]->source
                                    : navigator_document(navigator)->source;
  report_ratio(phrase("frame, %dx%d, %s view: %s", size.width, size.height, VIEW_NAMES[view],
                      source->moment.name.text)
                   .text,
               samples_percentile(&times[worst].frames, 50),
               samples_percentile(&times[worst].baseline, 50), "ms", is_usual ? 2.5 : 4);
  if (is_usual) {
    report_limit("  its 99th percentile", samples_percentile(&times[worst].frames, 99), "ms", 16);
  }
  free(times);
}

void bench_frames(char **arguments) {
  Rig *rig = open_rig(arguments);
  for (View view = VIEW_SCENE; view <= VIEW_OVERLAP; view++) {
    bench_view(rig, view,
               rig->options.source != NULL ? 1 : rig->session.navigator.library.scene_count);
  }
  close_rig(rig);
}

void bench_keys(char **arguments) {
  /* Each round leaves the scene as it found it, and the next scene's chart has yet to be made. */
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
    slowest =
        samples_percentile(&times[i], 50) > samples_percentile(&times[slowest], 50) ? i : slowest;
  }
  const char *scene =
      rig->session.navigator.library.scenes[slowest / COUNT_OF(keys)]->source.moment.name.text;
  report_limit(
      phrase("key to picture, the slowest: %s in %s", keys[slowest % COUNT_OF(keys)], scene).text,
      samples_percentile(&times[slowest], 50), "ms", 16);
  report_limit("  99th percentile of all presses", samples_percentile(&all, 99), "ms", 16);
  free(times);
  close_rig(rig);
}

void bench_gallery(char **arguments) {
  Rig *rig = open_rig(arguments);
  Samples openings = {0};
  for (int i = 0; i < 9; i++) {
    const double start = clock_now();
    press(rig, "J");
    samples_add(&openings, start);
    press(rig, "Esc");
  }
  report_limit("the gallery opens, the slowest of 9", samples_percentile(&openings, 100), "ms",
               100);
  close_rig(rig);
}

void bench_seek(char **arguments) {
  Rig *rig = open_rig(arguments);
  finish(rig);
  Samples seeks = {0};
  for (int i = 1; i <= 500; i++) {
    const double start = clock_now();
    transport_go(&rig->session.transport, (Playhead){.frame = (int)(i * 618034LL % MAX_FRAMES)});
    finish(rig);
    samples_add(&seeks, start);
  }
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  report_limit("seek and draw in 1,000,000 frames, the slowest of 500",
               samples_percentile(&seeks, 100), "ms", 16);
  report_limit("  peak memory", (double)usage.ru_maxrss / 1024, "MB", 100);
  close_rig(rig);
}

/* A key waits for at most one turn of the loop. */
void bench_limits(char **arguments) {
  static const char *const keys[] = {"N",        "Esc", "V",     "Esc", "Right",
                                     "Shift+Up", "Esc", "Space", "Tab", "Shift+Tab"};
  Rig *rig = open_rig(arguments);
  Samples turns = {0};
  for (int i = 0; i < 20 * COUNT_OF(keys); i++) {
    const double start = clock_now();
    if (i % 20 == 0) {
      input_key(&rig->session, keys[i / 20], false);
    }
    rig->session.now = start;
    turn(rig);
    samples_add(&turns, start);
  }
  report_limit(
      phrase("longest wait for a key: %s", player_moment(rig->session.transport.player)->name.text)
          .text,
      samples_percentile(&turns, 100), "ms", 250);
  close_rig(rig);
}
