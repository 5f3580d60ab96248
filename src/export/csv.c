#include "export/csv.h"

#include "base/number.h"
#include "playback/chart.h"
#include "sim/method_table.h"

#include <string.h>

static void put_number(FILE *file, double value) {
  fputc(',', file);
  fputs(number_rounded(value, 6).text, file);
}

void csv_put_text(FILE *file, const char *name) {
  const bool like_formula = name[0] != '\0' && strchr("=+-@", name[0]) != NULL;
  if (!like_formula && strpbrk(name, ",;\"\r\n") == NULL) {
    fputs(name, file);
    return;
  }
  fputs(like_formula ? "\"'" : "\"", file);
  for (; *name != '\0'; name++) {
    fputs(*name == '"' ? "\"" : "", file);
    fputc(*name, file);
  }
  fputc('"', file);
}

static void put_name(FILE *file, const char *name) {
  fputc(',', file);
  csv_put_text(file, name);
}

static void put_wall(FILE *file, const Scene *scene, int wall) {
  if (wall == NO_WALL) {
    fputc(',', file);
  } else {
    put_name(file, scene_wall_name(scene, wall));
  }
}

static void put_hit(FILE *file, const Scene *scene, const Hit *hit) {
  put_wall(file, scene, hit->wall);
  if (hit->wall == NO_WALL) {
    fputs(",,", file);
  } else {
    put_number(file, hit->depth);
    put_number(file, hit->gap);
  }
}

static void put_pane(FILE *file, const Scene *scene, int pane) {
  put_name(file, pane_name(pane));
  put_name(file, scene->methods[pane]->name);
}

static void put_trace_row(FILE *file, const Run *run, int frame, int body, const BodyFrame *now) {
  fprintf(file, "%d", frame);
  put_pane(file, run->scene, run->pane);
  put_name(file, run->scene->bodies[body].name.text);
  put_number(file, now->rect.x);
  put_number(file, now->rect.y);
  put_number(file, now->velocity.x);
  put_number(file, now->velocity.y);
  put_hit(file, run->scene, &now->hits[AXIS_X]);
  put_hit(file, run->scene, &now->hits[AXIS_Y]);
  put_wall(file, run->scene, now->tunnel.wall);
  put_wall(file, run->scene, now->inside);
  fputc('\n', file);
}

typedef struct {
  Run run;
  int frame; /* Its own. */
  BodyFrame bodies[MAX_BODIES];
  bool settled;
} TracedPane;

/* Writes the pane's rows if it makes a frame in this frame of the timeline. */
static void trace_pane(FILE *file, TracedPane *pane, int timeline_frame) {
  const Run *run = &pane->run;
  if (pane_frame_at(run->scene, run->pane, timeline_frame) == pane->frame) {
    return;
  }
  const int frame = ++pane->frame;
  pane->settled = true;
  for (int body = 0; body < run->scene->body_count; body++) {
    BodyFrame *now = &pane->bodies[body];
    *now = frame == 0 ? frame_first(run, body) : frame_next(run, body, frame, now, NULL);
    pane->settled = pane->settled && frame_is_settled(now);
    if (now->calls.failure == NULL) {
      put_trace_row(file, run, frame, body, now);
    }
  }
}

/* The pane whose next frame comes first in time: on a tie, the left. */
static int first_to_move(const TracedPane panes[PANE_COUNT]) {
  return (panes[0].frame + 1) / panes[0].run.fps > (panes[1].frame + 1) / panes[1].run.fps + 1e-10;
}

void csv_write_trace(FILE *file, const Scene *scene, int at_least) {
  fputs("frame,pane,method,body,x,y,vx,vy,hit_x,depth_x,gap_x,hit_y,depth_y,gap_y,tunneled,"
        "inside\n",
        file);
  TracedPane panes[PANE_COUNT] = {{.frame = NO_FRAME}, {.frame = NO_FRAME}};
  run_prepare(&panes[0].run, scene, 0);
  run_prepare(&panes[1].run, scene, 1);
  const Run *run = &panes[0].run;
  bool ended = false;
  for (int frame = 0; (!ended || frame <= at_least) && !ferror(file); frame++) {
    const int first = first_to_move(panes);
    trace_pane(file, &panes[first], frame);
    trace_pane(file, &panes[1 - first], frame);
    ended = ended || run_ends_at(run, frame, panes[0].settled && panes[1].settled) ||
            frame == run_horizon(run);
  }
}

static void put_outcome(FILE *file, const Scene *scene, int pane, const FirstEvent *outcome) {
  static const char *const kinds[] = {"none", "hit", "tunneled"};
  fputs(number_rounded(outcome->speed, 6).text, file);
  put_pane(file, scene, pane);
  fprintf(file, ",%s,", outcome->failure != NULL ? "failed" : kinds[outcome->kind]);
  if (outcome->kind != EVENT_NONE || outcome->failure != NULL) {
    fprintf(file, "%d", outcome->frame);
  }
  if (outcome->kind == EVENT_HIT) {
    put_hit(file, scene,
            &(Hit){.wall = outcome->wall, .depth = outcome->depth, .gap = outcome->gap});
  } else {
    put_wall(file, scene, outcome->wall);
    fputs(",,", file);
  }
  fputc('\n', file);
}

void csv_write_speeds(FILE *file, const Scene *scene, SpeedRange range) {
  fputs("speed,pane,method,outcome,frame,wall,depth,gap\n", file);
  for (int i = 0; i < range.count && !ferror(file); i++) {
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      const FirstEvent outcome = first_event_at_speed(scene, range.first + i * range.spacing, pane);
      put_outcome(file, scene, pane, &outcome);
    }
  }
}
