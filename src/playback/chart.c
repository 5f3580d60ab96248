#include "playback/chart.h"

#include "base/memory.h"
#include "formats/settings.h"
#include "sim/method_table.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
  Scene scene; /* A shallow copy, at the speed in question. */
  Run run;
  int frame, own_frame; /* Of the timeline, and of the pane. */
  BodyFrame now;
  bool counts_rests; /* As hits. */
} EventSearch;

/* The scene must outlive the search. */
static void search_begin(EventSearch *search, const Scene *scene, double speed, int pane) {
  search->scene = *scene;
  search->scene.speed = speed;
  run_prepare(&search->run, &search->scene, pane);
  search->frame = search->own_frame = 0;
  search->now = frame_first(&search->run, 0);
}

static FirstEvent event_of(const EventSearch *search) {
  const BodyFrame told = search->counts_rests ? search->now : frame_as_told(&search->now);
  const BodyFrame *now = &told;
  const Hit *hit = frame_first_hit(now);
  FirstEvent event = {.speed = search->run.speed, .frame = search->own_frame, .wall = NO_WALL};
  event.failure = now->calls.failure;
  if (now->tunnel.wall != NO_WALL) {
    event.kind = EVENT_TUNNEL;
    event.wall = now->tunnel.wall;
    event.axis = now->tunnel.axis;
    event.cut_corner = now->tunnel.kind == TUNNEL_CORNER;
  } else if (hit->wall != NO_WALL) {
    event.kind = EVENT_HIT;
    event.wall = hit->wall;
    event.axis = hit->axis;
    event.depth = hit->depth;
    event.gap = hit->gap;
    event.stuck = now->inside != NO_WALL;
  }
  return event;
}

/* Returns false if the budget ran out first. */
static bool search_on(EventSearch *search, Budget *budget, FirstEvent *event) {
  const Run *run = &search->run;
  /* Bodies ignore each other, so the first is the only one that needs to be run. */
  while ((*event = event_of(search)).kind == EVENT_NONE && event->failure == NULL &&
         search->frame < run_horizon(run) &&
         !run_ends_at(run, search->frame, frame_is_settled(&search->now))) {
    if (budget_spent(budget)) {
      return false;
    }
    if (pane_frame_at(run->scene, run->pane, search->frame + 1) > search->own_frame) {
      const BodyFrame next = frame_next(run, 0, search->own_frame + 1, &search->now, NULL);
      budget->work -= next.work;
      if (next.waiting) {
        continue;
      }
      search->now = next;
      search->own_frame++;
    }
    search->frame++;
  }
  return true;
}

FirstEvent first_event_at_speed(const Scene *scene, double speed, int pane) {
  EventSearch search = {.counts_rests = true};
  FirstEvent event;
  search_begin(&search, scene, speed, pane);
  search_on(&search, BUDGET_UNLIMITED, &event);
  return event;
}

struct Chart {
  Scene *scene; /* Its own copy, which also shows when the points are out of date. */

  int versions; /* Of its methods, added up. */
  ChartData data;
  int done; /* Searches: two for each point, then two for the current speed. */
  bool searching;
  EventSearch search;
};

double chart_round_unit(double least) {
  const double power = pow(10, floor(log10(least)));
  const double factor = least / power - 1e-9;
  return power * (factor <= 1 ? 1 : factor <= 2 ? 2 : factor <= 5 ? 5 : 10);
}

static double top_speed_for(const Run *run) {
  const Speeds speeds = scene_speeds(run->scene);
  double fastest = 1;
  for (int i = 0; i < speeds.count; i++) {
    fastest = fmax(fastest, speeds.values[i]);
  }
  /* The range stays as it is until the current speed leaves it. */
  const double unit = chart_round_unit(fastest / 8);
  const double usual = ceil(fastest * 1.05 / unit) * unit;
  return fmin(MAX_MOVE, run->speed <= usual ? usual : chart_round_unit(run->speed));
}

static int point_searches(const Chart *chart) {
  return chart->data.count * PANE_COUNT;
}

static int versions_of(const Scene *scene) {
  return method_version(scene->methods[0]) + method_version(scene->methods[1]);
}

Chart *chart_for(Chart *old, const Run *run) {
  const Scene *scene = run->scene;
  const double top = top_speed_for(run);
  if (old != NULL && old->data.top_speed == top && old->scene->methods[0] == scene->methods[0] &&
      old->scene->methods[1] == scene->methods[1] && old->versions == versions_of(scene) &&
      scene_equal_but_for_choices(old->scene, scene)) {
    if (old->scene->speed != scene->speed && old->done >= point_searches(old)) {
      old->done = point_searches(old);
      old->searching = false;
    }
    old->scene->speed = scene->speed;
    return old;
  }
  chart_free(old);
  Chart *chart = memory_alloc(1, sizeof *chart);
  chart->scene = scene_copy(run->scene);

  chart->versions = versions_of(scene);
  chart->data.top_speed = top;
  chart->data.spacing = top >= 20 && top <= 120 ? 1 : chart_round_unit(top / 120);
  chart->data.count = (int)(top / chart->data.spacing + 1e-9);
  return chart;
}

void chart_free(Chart *chart) {
  if (chart != NULL) {
    scene_free(chart->scene);
    free(chart);
  }
}

const ChartData *chart_work(Chart *chart, Budget *budget) {
  ChartData *data = &chart->data;
  for (; chart->done < point_searches(chart) + PANE_COUNT; chart->done++) {
    const int point = chart->done / PANE_COUNT;
    const int pane = chart->done % PANE_COUNT;
    const bool is_current = point == data->count;
    if (!chart->searching) {
      search_begin(&chart->search, chart->scene,
                   is_current ? chart->scene->speed : (point + 1) * data->spacing, pane);
    }
    chart->searching = !search_on(&chart->search, budget,
                                  is_current ? &data->current[pane] : &data->points[point][pane]);
    if (chart->searching) {
      return NULL;
    }
  }
  return data;
}

double chart_progress(const Chart *chart) {
  return (double)chart->done / (point_searches(chart) + PANE_COUNT);
}
