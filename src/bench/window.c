/* The real window: frames, keys, seeking, and the limits. Arguments are those of hitstep. */
#include "app/clock.h"
#include "app/session/actions.h"
#include "app/session/transport.h"
#include "app/window/screen.h"
#include "bench/measure.h"
#include "files/values.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

enum { FRAMES = 100, LARGE_FRAMES = 25, KEY_ROUNDS = 5 };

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
  session_update(&rig->session, rig->session.now);
  require(screen_show(&rig->screen, &rig->session, &error), &error);
}

static void finish(Rig *rig) {
  do {
    turn(rig);
  } while (rig->session.player->goal != GOAL_NONE);
}

static void press(Rig *rig, const char *key) {
  actions_press(&rig->session, key, false);
  finish(rig);
}

static Rig *open_rig(char **arguments) {
  Rig *rig = memory_alloc(1, sizeof *rig);
  Error error;
  start_session(&rig->session, &rig->options, arguments);
  require(screen_open(&rig->screen, rig->session.player->moment.size, &error), &error);
  turn(rig);
  return rig;
}

static void close_rig(Rig *rig) {
  session_stop(&rig->session);
  options_free(&rig->options);
  screen_close(&rig->screen);
  free(rig);
}

static void clear_and_present(Rig *rig, Samples *samples) {
  const double start = clock_now();
  SDL_FillRect(SDL_GetWindowSurface(rig->screen.window), NULL, 0xFFFFFF);
  SDL_UpdateWindowSurface(rig->screen.window);
  samples_add(samples, start);
}

typedef struct {
  double median, baseline, slow;
  const char *scene;
} FrameTimes;

/* From the first event on, where there is the most to draw. */
static FrameTimes time_frames(Rig *rig, View view) {
  Player *player = rig->session.player;
  player->moment.look.view = view;
  press(rig, "Home");
  press(rig, "N");
  const int first = player->snapshot.frame;
  Samples frames = {0};
  Samples baseline = {0};
  for (int i = 0; i < (rig->session.size.height > 1080 ? LARGE_FRAMES : FRAMES); i++) {
    const double start = clock_now();
    const int frame = player->snapshot.frame;
    transport_go(&rig->session, frame < player_holding_frame(player) ? frame + 1 : first);
    finish(rig);
    samples_add(&frames, start);
    clear_and_present(rig, &baseline);
  }
  return (FrameTimes){samples_percentile(&frames, 50), samples_percentile(&baseline, 50),
                      samples_percentile(&frames, 99),
                      library_current(&rig->session.library)->opening.name.text};
}

void bench_frames(char **arguments) {
  Rig *rig = open_rig(arguments);
  const PixelSize size = rig->session.size;
  const int scenes = rig->options.source != NULL ? 1 : rig->session.library.count;
  const bool is_usual = scenes > 1 && size.height <= 1080;
  for (View view = VIEW_SCENE; view <= VIEW_OVERLAP; view++) {
    FrameTimes busiest = {.baseline = 1, .scene = ""};
    for (int i = 0; i < scenes; i++) {
      const FrameTimes times = time_frames(rig, view);
      busiest = times.median / times.baseline > busiest.median / busiest.baseline ? times : busiest;
      if (scenes > 1) {
        press(rig, "Tab");
      }
    }
    report_ratio(phrase("frame, %dx%d, %s view: %s", size.width, size.height, value_view_text(view),
                        busiest.scene)
                     .text,
                 busiest.median, busiest.baseline, "ms", is_usual ? 3.5 : 4);
    if (is_usual) {
      report_limit("  its 99th percentile", busiest.slow, "ms", 16);
    }
  }
  close_rig(rig);
}

void bench_keys(char **arguments) {
  /* Each round leaves the scene as it found it, and the next scene's chart has yet to be made. */
  static const char *const keys[] = {
      "N", "Right", "Left", "Up", "Down", "Shift+Right", "V", "Up", "Shift+Up", "K",  "Shift+K",
      "C", "O",     "O",    "P",  "P",    "T",           "T", "H",  "H",        "Tab"};
  Rig *rig = open_rig(arguments);
  const int count = rig->session.library.count * COUNT_OF(keys);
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
  const char *scene = rig->session.library.documents[slowest / COUNT_OF(keys)]->opening.name.text;
  report_limit(
      phrase("key to picture, the slowest: %s in %s", keys[slowest % COUNT_OF(keys)], scene).text,
      samples_percentile(&times[slowest], 50), "ms", 16);
  report_limit("  99th percentile of all presses", samples_percentile(&all, 99), "ms", 16);
  free(times);
  close_rig(rig);
}

void bench_seek(char **arguments) {
  Rig *rig = open_rig(arguments);
  finish(rig);
  Samples seeks = {0};
  for (int i = 1; i <= 500; i++) {
    const double start = clock_now();
    transport_go(&rig->session, (int)(i * 618034LL % MAX_FRAMES));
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
      actions_press(&rig->session, keys[i / 20], false);
    }
    rig->session.now = start;
    turn(rig);
    samples_add(&turns, start);
  }
  report_limit(phrase("longest wait for a key: %s", rig->session.player->moment.name.text).text,
               samples_percentile(&turns, 100), "ms", 250);
  close_rig(rig);
}
