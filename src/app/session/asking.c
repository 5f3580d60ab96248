#include "app/session/asking.h"

#include "app/session/editing.h"
#include "app/session/transport.h"
#include "base/number.h"
#include "files/scene_edits.h"
#include "files/values.h"

#define USUAL_MAX_DT 0.05

static void finish(Session *session, const char *message) {
  session->player->moment.phase = 0;
  transport_rerun(session, GOAL_FIRST_EVENT);
  editing_end(session);
  session_tell(session, message);
}

static double next_fps(double fps, int way) {
  static const double rates[] = {120, 60, 30, 20, 15, 10};
  const int count = COUNT_OF(rates);
  for (int i = 0; i < count; i++) {
    const double rate = rates[way > 0 ? i : count - 1 - i];
    if ((fps - rate) * way > 0) {
      return rate;
    }
  }
  return rates[way > 0 ? 0 : count - 1];
}

void asking_step_fps(Session *session, int way) {
  Moment *moment = &session->player->moment;
  const double fps = next_fps(moment_fps(moment), way);
  const double speed = moment->run.speed * (moment_fps(moment) / fps);
  Error error;
  Scene *scene = quantity_check(&QUANTITY_VELOCITY, speed, &error)
                     ? scene_with_settings(moment->scene, &(RunSettings){.fps = fps}, &error)
                     : NULL;
  if (scene == NULL) {
    session_warn(session, phrase("Not at %s fps: %s", SHOWN(fps), error.text).text);
    return;
  }
  editing_begin(session);
  editing_replace_scene(session, scene);
  moment->run.fps = 0;
  moment->run.speed = speed;
  finish(session, phrase("%s fps", SHOWN(fps)).text);
}

void asking_switch_dt_limit(Session *session) {
  Moment *moment = &session->player->moment;
  const double own = library_current(&session->library)->saved->max_dt;
  const bool limited = timeline_run(session->player->timeline)->max_dt > 0;
  editing_begin(session);
  moment->scene->max_dt = limited ? 0 : own > 0 ? own : USUAL_MAX_DT;
  moment->run.has_max_dt = false;
  finish(session, limited ? "No limit on dt"
                          : phrase("dt is limited to %s s", EXACT(moment->scene->max_dt)).text);
}

void asking_next_on_hit(Session *session) {
  Moment *moment = &session->player->moment;
  const OnHit now = timeline_run(session->player->timeline)->motions[0].on_hit[AXIS_X];
  const OnHit next = now == ON_HIT_BOUNCE ? ON_HIT_KEEP : (OnHit)(now + 1);
  editing_begin(session);
  for (int i = 0; i < moment->scene->body_count; i++) {
    moment->scene->bodies[i].on_hit[AXIS_X] = moment->scene->bodies[i].on_hit[AXIS_Y] = next;
  }
  moment->run.has_on_hit = false;
  finish(session,
         phrase("On a hit: %s", value_on_hit_text(moment->scene->bodies[0].on_hit).text).text);
}
