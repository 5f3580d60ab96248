#include "playback/chart.h"

#include "base/memory.h"
#include "formats/settings.h"
#include "sim/method_table.h"

#include <math.h>
#include <stdlib.h>

/* This slack keeps a rounding error from changing a quotient that should be a round number. */
#define QUOTIENT_SLACK 1e-9

/* An EventSearch looks for the first event at one speed in one pane, and can be resumed. */
typedef struct {
  Scene scene; /* This shallow copy of the scene has the speed that is being tried. */
  Run run;
  int frame;         /* The search has reached this frame of the timeline. */
  int own_frame;     /* The search has reached this frame by the pane's own count. */
  BodyFrame now;     /* `now` records the first body in that frame. */
  bool counts_rests; /* Resting on a wall counts as a hit. */
} EventSearch;

/* Starts a search at frame 0. The scene must outlive the search. */
static void search_begin(EventSearch *search, const Scene *scene, double speed, int pane) {
  search->scene = *scene;
  search->scene.speed = speed;
  run_prepare(&search->run, &search->scene, pane);
  search->frame = search->own_frame = 0;
  search->now = frame_first(&search->run, 0);
}

/* Describes the frame that the search has reached. The kind is EVENT_NONE if that has no event. */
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

/* Searches until there is an event, a student's function fails or the run ends, and sets *event.
 * Returns false if the budget ran out first. */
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
  Scene *scene; /* The chart owns this copy, and compares it to learn whether it is out of date. */
  int versions; /* The sum of the two methods' versions grows when a student's file is compiled. */
  ChartData data;
  /* This many searches are finished. There is one for each pane at each point, and then one for
   * each pane at the current speed. */
  int done;
  bool searching; /* `search` has begun, and is not finished. */
  EventSearch search;
};

double chart_round_unit(double least) {
  const double power = pow(10, floor(log10(least)));
  const double factor = least / power - QUOTIENT_SLACK;
  if (factor <= 1) {
    return power;
  }
  if (factor <= 2) {
    return power * 2;
  }
  return power * (factor <= 5 ? 5 : 10);
}

/* The speed axis ends at a multiple of a round unit, of which about this many fit on it. */
enum { UNITS_ON_AXIS = 8 };
/* The speed axis reaches at least this many times as far as the scene's fastest speed. */
#define AXIS_HEADROOM 1.05

static double top_speed_for(const Run *run) {
  const Speeds speeds = scene_speeds(run->scene);
  double fastest = 1;
  for (int i = 0; i < speeds.count; i++) {
    fastest = fmax(fastest, speeds.values[i]);
  }
  /* The range stays as it is until the current speed leaves it. */
  const double unit = chart_round_unit(fastest / UNITS_ON_AXIS);
  const double usual = ceil(fastest * AXIS_HEADROOM / unit) * unit;
  return fmin(MAX_MOVE, run->speed <= usual ? usual : chart_round_unit(run->speed));
}

/* A chart has a point at each whole speed if that makes a number of points in this range. */
enum { FEWEST_WHOLE_POINTS = 20, MOST_POINTS = 120 };

static double spacing_for(double top_speed) {
  if (top_speed >= FEWEST_WHOLE_POINTS && top_speed <= MOST_POINTS) {
    return 1;
  }
  return chart_round_unit(top_speed / MOST_POINTS);
}

/* Returns how many searches the points need, without those for the current speed. */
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
    /* The points still hold. After a change of speed, only the last two searches are redone. */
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
  chart->data.spacing = spacing_for(top);
  chart->data.count = (int)(top / chart->data.spacing + QUOTIENT_SLACK);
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
