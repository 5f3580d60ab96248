#include "app/session/driving.h"

#include "app/session/editing.h"
#include "app/session/transport.h"
#include "playback/pace.h"
#include "sim/drive.h"

#include <math.h>
#include <string.h>

void driving_start(Session *session, int frame) {
  Player *player = session->player;
  session->predicting = false;
  transport_go(session, frame);
  if (player->moment.look.view == VIEW_CHART) {
    player->moment.look.view = VIEW_SCENE;
  }
  session->steering = (Steering){.on = true};
}

static void record(Session *session, Steer steer) {
  Player *player = session->player;
  if (drive_record(player->moment.scene, steer)) {
    timeline_forget_after(player->timeline, steer.frame - 1);
  }
}

void driving_stop(Session *session) {
  Player *player = session->player;
  if (session->steering.started) {
    /* Letting go is part of the run, or the body would drive on for ever. */
    if (player->moment.frame < MAX_FRAMES) {
      record(session, (Steer){.frame = player->moment.frame + 1});
    }
    editing_end(session);
  }
  session->steering = (Steering){0};
}

bool driving_key(Session *session, const char *key, bool down) {
  static const char *const arrows[] = {"Left", "Right", "Up", "Down"};
  const char *plus = strrchr(key, '+');
  const int arrow = words_find(WORDS_OF(arrows), plus != NULL ? plus + 1 : key);
  if (!session->steering.on || arrow < 0) {
    return false;
  }
  session->steering.held[arrow] = down;
  session->steering.tapped[arrow] |= down;
  return true;
}

/* A tap that is over before the next frame still counts for one. */
static Steer keys_for(const Steering *steering, int frame) {
  Steer steer = {.frame = frame};
  for (int axis = 0; axis < AXIS_COUNT; axis++) {
    const bool minus = steering->held[2 * axis] || steering->tapped[2 * axis];
    const bool plus = steering->held[2 * axis + 1] || steering->tapped[2 * axis + 1];
    steer.held[axis] = (Direction)(plus - minus);
  }
  return steer;
}

static bool holds_any(const Steer *steer) {
  return steer != NULL &&
         (steer->held[AXIS_X] != DIRECTION_NONE || steer->held[AXIS_Y] != DIRECTION_NONE);
}

/* Time stands still while nothing is pressed and nothing moves: a pause to talk adds no frames. */
static bool has_news(const Session *session, const Steer *steer) {
  const Snapshot *shown = &session->player->snapshot;
  bool moving = holds_any(scene_steer_at(shown->scene, shown->frame));
  for (int i = 0; i < PANE_COUNT * shown->scene->body_count; i++) {
    moving = moving || !frame_is_settled(&shown->panes[i % PANE_COUNT].bodies[i / PANE_COUNT].now);
  }
  return steer->frame <= MAX_FRAMES && (holds_any(steer) || (session->steering.started && moving));
}

static void start_recording(Session *session) {
  Player *player = session->player;
  editing_begin(session);
  session->steering.started = true;
  session->slowdown = pace_of_driving(timeline_run(player->timeline)->fps);
  /* A run of a fixed length would end under the driver's hands. */
  if (timeline_run(player->timeline)->frames != NO_FRAME ||
      player->moment.scene->frames != NO_FRAME) {
    player->moment.scene->frames = NO_FRAME;
    player->moment.run.has_frames = false;
    player_rerun(player, GOAL_ANY_FRAME);
  }
}

double driving_update(Session *session) {
  Player *player = session->player;
  Steering *steering = &session->steering;
  const Steer steer = keys_for(steering, player->moment.frame + 1);
  if (!steering->on || player->goal != GOAL_NONE || session->blank) {
    return INFINITY;
  }
  if (!has_news(session, &steer)) {
    memset(steering->tapped, 0, sizeof steering->tapped);
    return INFINITY;
  }
  if (session->now >= steering->next_frame_at) {
    if (!steering->started) {
      start_recording(session);
    }
    memset(steering->tapped, 0, sizeof steering->tapped);
    record(session, steer);
    player_go(player, steer.frame);
    player->extended_to = 0;
    player->goal = GOAL_ANY_FRAME;
    steering->next_frame_at = fmax(steering->next_frame_at, session->now - 0.01) + 1.0 / DRIVE_FPS;
  }
  return steering->next_frame_at - session->now;
}
