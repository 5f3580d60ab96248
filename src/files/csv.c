#include "files/csv.h"

#include "base/number.h"
#include "base/text.h"
#include "playback/outcome.h"
#include "sim/method_table.h"

#include <string.h>

static void put_number(FILE *file, double value) {
  fputc(',', file);
  fputs(number_rounded(value, 6).text, file);
}

static void put_name(FILE *file, const char *name) {
  const bool like_formula = strchr("=+-@", name[0]) != NULL;
  fputc(',', file);
  if (!like_formula && strpbrk(name, ",;\"") == NULL) {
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

static void put_pane(FILE *file, const Run *run, int pane) {
  fprintf(file, ",%s,%s", pane == 0 ? "left" : "right", run->methods[pane]->name);
}

static void put_trace_row(FILE *file, const Run *run, int frame, int pane, int body,
                          const BodyFrame *now) {
  fprintf(file, "%d", frame);
  put_pane(file, run, pane);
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

void csv_write_trace(FILE *file, const Run *run, int at_least) {
  fputs("frame,pane,method,body,x,y,vx,vy,hit_x,depth_x,gap_x,hit_y,depth_y,gap_y,tunneled,"
        "inside\n",
        file);
  BodyFrame bodies[PANE_COUNT][MAX_BODIES];
  bool ended = false;
  for (int frame = 0; (!ended || frame <= at_least) && !ferror(file); frame++) {
    bool settled = true;
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      for (int body = 0; body < run->scene->body_count; body++) {
        BodyFrame *now = &bodies[pane][body];
        *now = frame == 0 ? frame_first(run, body) : frame_next(run, pane, body, frame, now, NULL);
        settled = settled && frame_is_settled(now);
        put_trace_row(file, run, frame, pane, body, now);
      }
    }
    ended = ended || run_ends_at(run, frame, settled) || frame == run_horizon(run);
  }
}

static void put_outcome(FILE *file, const Run *run, int pane, const Outcome *outcome) {
  static const char *const kinds[] = {"none", "hit", "tunneled"};
  fputs(number_rounded(outcome->speed, 6).text, file);
  put_pane(file, run, pane);
  fprintf(file, ",%s,", kinds[outcome->kind]);
  if (outcome->kind != OUTCOME_NONE) {
    fprintf(file, "%d", outcome->frame);
  }
  if (outcome->kind == OUTCOME_HIT) {
    put_hit(file, run->scene,
            &(Hit){.wall = outcome->wall, .depth = outcome->depth, .gap = outcome->gap});
  } else {
    put_wall(file, run->scene, outcome->wall);
    fputs(",,", file);
  }
  fputc('\n', file);
}

void csv_write_speeds(FILE *file, const Scene *scene, const RunSettings *settings,
                      SpeedRange range) {
  fputs("speed,pane,method,outcome,frame,wall,depth,gap\n", file);
  for (int i = 0; i < range.count && !ferror(file); i++) {
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      OutcomeSearch search;
      Outcome outcome;
      outcome_begin(&search, scene, *settings, range.first + i * range.spacing, pane);
      outcome_find(&search, BUDGET_UNLIMITED, &outcome);
      put_outcome(file, &search.run, pane, &outcome);
    }
  }
}
