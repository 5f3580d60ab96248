/* This file decides which pictures a GIF has and how long each stays, and hands them to gif.c. */
#include "export/export.h"

#include "base/memory.h"
#include "base/number.h"
#include "export/gif.h"
#include "export/surfaces.h"
#include "view/picture.h"

#include <math.h>
#include <stdlib.h>

/* One call of animation_work simulates this much, which takes a few milliseconds. The window makes
 * a GIF between its own frames, and must go on answering keys meanwhile. */
enum { WORK_PER_ANIMATION_SLICE = 1000000 };

/* Frames are left out until a picture lasts this long, which gives about 30 pictures a second. */
#define SHORTEST_PICTURE_SECONDS 0.033

/* The GIF pauses on its first picture, on each event and on its last picture. */
#define START_HOLD_SECONDS 0.7
#define EVENT_HOLD_SECONDS 1.5
#define END_HOLD_SECONDS 2.5

/* In a run with more than FEW_EVENTS events, the pause on each is divided by BUSY_HOLD_DIVISOR. */
enum { FEW_EVENTS = 6, BUSY_HOLD_DIVISOR = 4 };

/* A Progression says what changes from one picture to the next. */
typedef enum { OVER_FRAMES, OVER_STEPS, OVER_SPEEDS } Progression;

struct Animation {
  Output *output;
  GifWriter *writer;
  Fonts *fonts;
  PixelSize size;
  Player *player; /* The animation owns this player, so that the user's own stays where it is. */
  Progression progression;
  bool asks;            /* Each event is first shown as a question. */
  double frame_seconds; /* One frame of the timeline lasts this long in the GIF. */
  /* The next picture is at `at`, and the final one at `last`. Both count frames, steps or the
   * scene's speeds, as `progression` says. */
  int at, last;
  int frame;     /* The user's player showed this frame when the GIF began. */
  bool surveyed; /* `last` is known. */
  bool seeking;  /* The player is on its way to the picture at `at`. */
};

Animation *animation_begin(Output *output, const Player *player, int slowdown, Fonts *fonts) {
  const Snapshot *shown = player_snapshot(player);
  const PixelSize size = picture_size(PICTURE_GIF, player_moment(player));
  Animation *animation = memory_alloc(1, sizeof *animation);
  *animation = (Animation){.output = output, .fonts = fonts, .size = size, .asks = shown->predict};
  animation->writer = gif_begin(output, size, picture_theme(shown));
  animation->player = player_new(moment_copy(player_moment(player)));

  animation->frame = shown->frame;
  animation->frame_seconds = slowdown / shown->fps;
  if (shown->look.view == VIEW_CHART) {
    animation->progression = OVER_SPEEDS;
    animation->last = scene_speeds(shown->scene).count - 1;
  } else if (shown->step_number > 0) {
    animation->progression = OVER_STEPS;
    animation->at = 1;
    animation->last = shown->step_count;
  }
  /* Only a GIF of frames has to search for its end. A slide of text is a single picture. */
  animation->surveyed = animation->progression != OVER_FRAMES || shown->look.line_count > 0;
  return animation;
}

/* Does one slice of the search for the GIF's last frame. That is where playing would stop, or the
 * frame that the user was at if that is past the run's end. */
static void survey(Animation *animation) {
  Player *player = animation->player;
  const int limit = int_max(player_survey(player).horizon, animation->frame);
  /* The seek goes as far as the run does, and so finds its end and its events. */
  player_seek(player, GOAL_FRAME, (Playhead){.frame = limit});
  animation->surveyed = player_work(player, &(Budget){WORK_PER_ANIMATION_SLICE});
  const bool extended = animation->frame > player_last_frame(player);
  animation->last = extended ? animation->frame : int_min(limit, player_holding_frame(player));
}

/* Gives the player the picture at `at` as its goal. */
static void send_player(Animation *animation) {
  Player *player = animation->player;
  const Events events = player_survey(player).events;
  const int at = animation->at;
  if (animation->progression == OVER_SPEEDS) {
    Scene *scene = scene_copy(player_moment(player)->scene);
    scene->speed = scene_speeds(scene).values[at];
    player_set_scene(player, scene, GOAL_FIRST_EVENT, (Playhead){0});
  } else if (animation->progression == OVER_STEPS) {
    player_seek(player, GOAL_ANY_FRAME, (Playhead){.frame = animation->frame, .step_number = at});
  } else {
    const bool asks =
        animation->asks && events_include(events, at + 1) && !events_include(events, at);
    player_seek(player, GOAL_ANY_FRAME, (Playhead){.frame = at, .predict = asks});
  }
}

/* Returns whether the GIF pauses on the frame: an event, the run's point, or a question. */
static bool is_held(const Animation *animation, int frame) {
  const Events events = player_survey(animation->player).events;
  return events_include(events, frame) || frame == player_key_frame(animation->player) ||
         (animation->asks && events_include(events, frame + 1));
}

/* Returns the value of `at` for the following picture. Frames that come too fast for a GIF are left
 * out, but never one on which it pauses. */
static int next_picture(const Animation *animation) {
  int next = animation->at + 1;
  while (animation->progression == OVER_FRAMES && next < animation->last &&
         !is_held(animation, next) &&
         (next - animation->at) * animation->frame_seconds < SHORTEST_PICTURE_SECONDS) {
    next++;
  }
  return next;
}

/* Returns how long the GIF pauses on the frame at `at`, or 0 if it does not pause there. */
static double hold_seconds(const Animation *animation) {
  if (is_held(animation, animation->at)) {
    const bool many = player_survey(animation->player).events.count > FEW_EVENTS;
    return many ? EVENT_HOLD_SECONDS / BUSY_HOLD_DIVISOR : EVENT_HOLD_SECONDS;
  }
  return animation->at == 0 ? START_HOLD_SECONDS : 0;
}

/* Returns how long the picture at `at` stays, given that the following one is at `next`. */
static double seconds_on_screen(const Animation *animation, int next) {
  if (animation->at == animation->last) {
    return END_HOLD_SECONDS;
  }
  if (animation->progression != OVER_FRAMES) {
    return EVENT_HOLD_SECONDS;
  }
  const double playing = (next - animation->at) * animation->frame_seconds;
  return fmax(playing, hold_seconds(animation));
}

/* Returns whether the picture at `at` stays for long enough that the panes may move in. */
static bool rests(const Animation *animation) {
  return animation->progression != OVER_FRAMES || animation->at == animation->last ||
         hold_seconds(animation) >= EVENT_HOLD_SECONDS;
}

bool animation_work(Animation *animation) {
  if (!animation->surveyed) {
    survey(animation);
    return false;
  }
  if (!animation->seeking) {
    send_player(animation);
    player_keep_whole(animation->player, !rests(animation));
  }
  animation->seeking = !player_work(animation->player, &(Budget){WORK_PER_ANIMATION_SLICE});
  if (!animation->seeking) {
    const int next = next_picture(animation);
    gif_add_picture(
        animation->writer,
        raster_of(player_snapshot(animation->player), animation->size, animation->fonts),
        seconds_on_screen(animation, next));
    animation->at = next;
  }
  return animation->at > animation->last || animation->output->failure != 0;
}

double animation_progress(const Animation *animation) {
  return animation->at / (animation->last + 1.0);
}

void animation_end(Animation *animation) {
  gif_end(animation->writer);
  player_free(animation->player);
  free(animation);
}
