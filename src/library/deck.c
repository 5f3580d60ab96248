#include "library/deck.h"

#include "base/number.h"

#include <stdlib.h>

/* The steps of a frame can only be counted by running up to it. This allows a few seconds. */
#define CHECKING_WORK 1000000000LL

static bool load_scene(Deck *deck, int index, Shelf *shelf, Error *error) {
  const char *path = deck->source.path.text;
  const Slide *slide = &deck->lecture.slides[index];
  const Slide *naming = slide->scene != NULL ? slide : &deck->lecture.defaults;
  /* A slide of text shows no scene, so any will do. */
  const char *name = naming->scene == NULL && assignments_find(&slide->settings, "text")
                         ? DEFAULT_SCENE
                         : naming->scene;
  if (name == NULL) {
    fail(error, "the slide needs a scene, as in 'scene = " DEFAULT_SCENE "'");
    return blame_line(error, path, slide->line);
  }
  Source source;
  const int scene = shelf_open_source(shelf, &source, name, path_folder(path).text, error)
                        ? shelf_add(shelf, &source, error)
                        : -1;
  deck->documents[index].original = scene >= 0 ? &shelf->scenes[scene]->original : NULL;
  return scene >= 0 || blame_line(error, path, naming->scene_line);
}

static bool check_mode(const Slide *slide, const Moment *moment, Error *error) {
  if (moment->look.line_count > 0 && (moment->place.predict || slide->mode != SLIDE_STILL)) {
    return fail(error, "a slide of text shows no run, so it cannot play, be walked or predict");
  }
  if (moment->place.predict && slide->mode != SLIDE_STILL) {
    return fail(
        error, "a predict slide is a question and its answer, so it cannot also play or be walked");
  }
  if (slide->mode != SLIDE_STILL && assignments_find(&slide->settings, "phase") != NULL) {
    return fail(
        error, "'phase' is for a slide that stands still; to go through steps, use 'walk = steps'");
  }
  return slide->mode != SLIDE_WALKS_FRAMES || assignments_find(&slide->settings, "frame") == NULL ||
         fail(error, "a walk through frames sets the frame itself; take 'frame' out");
}

static bool count_steps(const Moment *moment, int needed, int *count, Budget *budget,
                        Error *error) {
  Player *player = player_new(moment_copy(moment));
  const bool counted =
      player_work(player, budget)
          ? player_check_step(player, needed, error)
          : fail(error, "it takes too long to reach this frame and count its steps");
  *count = player_snapshot(player)->step_count;
  player_free(player);
  return counted;
}

static bool count_presses(const Slide *slide, const Moment *moment, int *presses, Budget *budget,
                          Error *error) {
  int steps = 0;
  switch (slide->mode) {
  case SLIDE_WALKS_FRAMES: *presses = slide->last - slide->first + 1; return true;
  case SLIDE_WALKS_STEPS:
    if (!count_steps(moment, slide->last > 0 ? slide->last : 1, &steps, budget, error)) {
      return false;
    }
    *presses = (slide->last > 0 ? slide->last : steps) - slide->first + 1;
    return *presses <= MAX_WALK ||
           fail(error, "the walk is too long; the limit is %d presses", MAX_WALK);
  default:
    *presses = moment->place.predict ? 2 : 1;
    return moment->place.step_number == 0 ||
           count_steps(moment, moment->place.step_number, &steps, budget, error);
  }
}

/* The line to blame when a slide cannot be played, walked or shown at its phase. */
static int line_of_mode(const Slide *slide) {
  const Assignment *phase = assignments_find(&slide->settings, "phase");
  return slide->mode != SLIDE_STILL ? slide->mode_line : phase != NULL ? phase->line : slide->line;
}

static bool add_stops(Deck *deck, int index, Budget *budget, Error *error) {
  const Slide *slide = &deck->lecture.slides[index];
  Moment moment;
  int presses = 0;
  const bool fits = document_written(&deck->documents[index], &moment, error) &&
                    ((check_mode(slide, &moment, error) &&
                      count_presses(slide, &moment, &presses, budget, error)) ||
                     blame_line(error, deck->source.path.text, line_of_mode(slide)));
  moment_free(&moment);
  for (int press = 0; press < presses && fits; press++) {
    APPEND(deck->stops, deck->stop_count, (Stop){index, press});
  }
  return fits;
}

Deck *deck_load(Source *source, Shelf *shelf, const Assignments *options, Error *error) {
  source_warn(source, &shelf->warnings);
  Deck *deck = memory_alloc(1, sizeof *deck);
  Lecture *lecture = &deck->lecture;
  deck->source = *source;
  bool loaded = lecture_read(lecture, deck->source.path.text, source->bytes.data,
                             source->bytes.length, error);
  deck->documents = memory_alloc((size_t)lecture->count, sizeof(Document));
  loaded = loaded && (deck->source.link.slide <= lecture->count ||
                      fail(error, "the lecture has only %d slides", lecture->count));
  Budget budget = {CHECKING_WORK};
  for (int i = 0; i < lecture->count && loaded; i++) {
    deck->documents[i] =
        (Document){.method_files = &shelf->method_files,
                   .layers = {&lecture->defaults.settings, &lecture->slides[i].settings,
                              &deck->source.link.settings, options}};
    loaded = load_scene(deck, i, shelf, error) && add_stops(deck, i, &budget, error);
  }
  if (!loaded) {
    deck_free(deck);
  }
  return loaded ? deck : NULL;
}

void deck_free(Deck *deck) {
  for (int i = 0; i < deck->lecture.count; i++) {
    document_free(&deck->documents[i]);
  }
  source_free(&deck->source);
  lecture_free(&deck->lecture);
  free(deck->documents);
  free(deck->stops);
  free(deck);
}

/* The nearest slide of `to` that is written like this one of `from` and has no changes, or -1. */
static int find_twin(const Deck *from, int slide, const Deck *to) {
  int twin = -1;
  for (int i = 0; i < to->lecture.count; i++) {
    const bool alike =
        to->documents[i].original == from->documents[slide].original &&
        to->lecture.slides[i].mode == from->lecture.slides[slide].mode &&
        assignments_equal(&to->lecture.slides[i].settings, &from->lecture.slides[slide].settings);
    if (alike && to->documents[i].changes.written == NULL &&
        (twin < 0 || abs(i - slide) < abs(twin - slide))) {
      twin = i;
    }
  }
  return twin;
}

void deck_pass_changes(Deck *from, Deck *to) {
  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; i < from->lecture.count; i++) {
      const int heir = pass == 0 ? find_twin(from, i, to) : int_min(i, to->lecture.count - 1);
      if (heir >= 0 && from->documents[i].changes.undo_count > 0) {
        document_pass_changes(&from->documents[i], &to->documents[heir]);
      }
    }
  }
}

const Slide *deck_slide(const Deck *deck, int stop) {
  return &deck->lecture.slides[deck->stops[stop].slide];
}

int deck_find_stop(const Deck *deck, Stop stop) {
  int found = deck->stop_count - 1;
  while (deck->stops[found].slide > stop.slide ||
         (deck->stops[found].slide == stop.slide && deck->stops[found].press > stop.press)) {
    found--;
  }
  return found;
}

bool deck_place(const Deck *deck, int stop, bool for_print, Place *place) {
  const Slide *slide = deck_slide(deck, stop);
  const int press = deck->stops[stop].press;
  place->step_number = slide->mode == SLIDE_STILL ? place->step_number : 0;
  if (slide->mode == SLIDE_WALKS_FRAMES) {
    place->frame = slide->first + press;
  } else if (slide->mode == SLIDE_WALKS_STEPS) {
    place->step_number = slide->first + press;
  } else if (slide->mode == SLIDE_PLAYS) {
    const int printed = place->frame == HIGHLIGHT_FRAME ? HIGHLIGHT_FRAME : NO_FRAME;
    place->frame = for_print ? printed : int_max(0, place->frame);
  }
  return place->predict && press == 1;
}
