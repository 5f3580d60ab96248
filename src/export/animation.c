#include "export/export.h"

#include "base/memory.h"
#include "base/number.h"
#include "export/gif.h"
#include "export/surfaces.h"
#include "view/picture.h"

#include <math.h>
#include <stdlib.h>

enum { WORK_PER_ANIMATION_SLICE = 1000000, FEW_EVENTS = 6 };
#define SHORTEST_PICTURE 0.033
#define START_HOLD 0.7
#define EVENT_HOLD 1.5
#define END_HOLD 2.5

/* What changes from one picture to the next. */
typedef enum { OVER_FRAMES, OVER_STEPS, OVER_SPEEDS } Progression;

struct Animation {
  Output *output;
  GifWriter *writer;
  Fonts *fonts;
  PixelSize size;
  Player *player;
  Progression progression;
  bool asks; /* Each event is first shown as a question. */
  double frame_seconds;
  int at, last; /* A frame, a step or the number of a speed. */
  int frame;    /* That was on screen. */
  bool surveyed, sent;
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
  animation->surveyed = animation->progression != OVER_FRAMES || shown->look.line_count > 0;
  return animation;
}

static void survey(Animation *animation) {
  Player *player = animation->player;
  const int limit = int_max(player_survey(player).horizon, animation->frame);
  /* The seek goes as far as the run does, and so finds its end and its events. */
  player_seek(player, GOAL_FRAME, (Playhead){.frame = limit});
  animation->surveyed = player_work(player, &(Budget){WORK_PER_ANIMATION_SLICE});
  const bool extended = animation->frame > player_last_frame(player);
  animation->last = extended ? animation->frame : int_min(limit, player_holding_frame(player));
}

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

static bool is_held(const Animation *animation, int frame) {
  const Events events = player_survey(animation->player).events;
  return events_include(events, frame) || frame == player_point(animation->player) ||
         (animation->asks && events_include(events, frame + 1));
}

/* Frames that come too fast for a GIF are left out, but never an event. */
static int next_picture(const Animation *animation) {
  int next = animation->at + 1;
  while (animation->progression == OVER_FRAMES && next < animation->last &&
         !is_held(animation, next) &&
         (next - animation->at) * animation->frame_seconds < SHORTEST_PICTURE) {
    next++;
  }
  return next;
}

static double seconds_on_screen(const Animation *animation, int next) {
  if (animation->at == animation->last) {
    return END_HOLD;
  }
  if (animation->progression != OVER_FRAMES) {
    return EVENT_HOLD;
  }
  const double playing = (next - animation->at) * animation->frame_seconds;
  const bool many = player_survey(animation->player).events.count > FEW_EVENTS;
  const double hold = is_held(animation, animation->at) ? EVENT_HOLD / (many ? 4 : 1)
                      : animation->at == 0              ? START_HOLD
                                                        : 0;
  return fmax(playing, hold);
}

bool animation_work(Animation *animation) {
  if (!animation->surveyed) {
    survey(animation);
    return false;
  }
  if (!animation->sent) {
    send_player(animation);
  }
  animation->sent = !player_work(animation->player, &(Budget){WORK_PER_ANIMATION_SLICE});
  if (!animation->sent) {
    const int next = next_picture(animation);
    Snapshot filmed = *player_snapshot(animation->player);
    filmed.is_filmed = true;
    gif_add_picture(animation->writer, raster_of(&filmed, animation->size, animation->fonts),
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
