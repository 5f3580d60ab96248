#include "app/deck.h"

#include "files/disk.h"

#include <stdlib.h>

/* The steps of a frame can only be counted by running up to it. This is a few seconds' worth. */
#define CHECKING_WORK 1000000000LL

static bool blame(const Deck *deck, int line, Error *error) {
  return fail(error, "%s:%d: %s", deck->source.path.text, line, error->text);
}

static bool apply(const Deck *deck, const Assignments *settings, Moment *moment, Error *error) {
  const Assignment *failed = NULL;
  return assignments_apply(settings, moment, &failed, error) || blame(deck, failed->line, error);
}

/* Makes *moment whatever the status. */
static Status slide_moment(const Deck *deck, int slide, Moment *moment, Error *error) {
  *moment = moment_copy(&deck->library->documents[deck->documents[slide]]->opening);
  if (!apply(deck, &deck->lecture.defaults.settings, moment, error) ||
      !apply(deck, &deck->lecture.slides[slide].settings, moment, error)) {
    return STATUS_UNUSABLE;
  }
  return options_apply(deck->options, moment, error) ? STATUS_OK : STATUS_WRONG_CALL;
}

static bool load_scene(Deck *deck, int index, Library *library, Error *error) {
  const Slide *slide = &deck->lecture.slides[index];
  const Slide *naming = slide->scene != NULL ? slide : &deck->lecture.defaults;
  if (naming->scene == NULL) {
    fail(error, "the slide needs a scene, as in 'scene = " DEFAULT_SCENE "'");
    return blame(deck, slide->line, error);
  }
  Source source;
  if (!source_open(&source, naming->scene, path_folder(deck->source.path.text).text, error)) {
    return blame(deck, naming->scene_line, error);
  }
  deck->documents[index] = library_add(library, &source, error);
  return deck->documents[index] >= 0 || blame(deck, naming->scene_line, error);
}

static bool check_mode(const Slide *slide, const Moment *moment, Error *error) {
  if (moment->predict && slide->mode != SLIDE_STILL) {
    return fail(
        error, "a predict slide is a question and its answer, so it cannot also play or be walked");
  }
  if (slide->mode != SLIDE_STILL && assignments_have(&slide->settings, "phase")) {
    return fail(
        error, "'phase' is for a slide that stands still; to go through steps, use 'walk = steps'");
  }
  return slide->mode != SLIDE_WALKS_FRAMES || !assignments_have(&slide->settings, "frame") ||
         fail(error, "a walk through frames sets the frame itself; take 'frame' out");
}

static bool count_steps(const Moment *moment, int needed, int *count, Budget *budget,
                        Error *error) {
  Player *player = player_new(moment_copy(moment));
  const bool counted =
      player_work(player, budget)
          ? player_check_phase(player, needed, error)
          : fail(error, "it takes too long to reach this frame and count its steps");
  *count = player->snapshot.phase_count;
  player_free(player);
  return counted;
}

static bool count_presses(const Slide *slide, const Moment *moment, int *presses, Budget *budget,
                          Error *error) {
  int steps = 0;
  switch (slide->mode) {
  case SLIDE_WALKS_FRAMES:
    *presses = slide->last - slide->first + 1;
    return true;
  case SLIDE_WALKS_STEPS:
    if (!count_steps(moment, slide->last > 0 ? slide->last : 1, &steps, budget, error)) {
      return false;
    }
    *presses = (slide->last > 0 ? slide->last : steps) - slide->first + 1;
    return *presses <= MAX_WALK ||
           fail(error, "the walk is too long; the limit is %d presses", MAX_WALK);
  default:
    *presses = moment->predict ? 2 : 1;
    return moment->phase == 0 || count_steps(moment, moment->phase, &steps, budget, error);
  }
}

static int line_of_mode(const Slide *slide) {
  for (int i = 0; i < slide->settings.count && slide->mode == SLIDE_STILL; i++) {
    if (string_equal(slide->settings.items[i].setting->name, "phase")) {
      return slide->settings.items[i].line;
    }
  }
  return slide->mode == SLIDE_STILL ? slide->line : slide->mode_line;
}

static Status add_stops(Deck *deck, int index, Budget *budget, Error *error) {
  const Slide *slide = &deck->lecture.slides[index];
  Moment moment;
  int presses = 0;
  Status status = slide_moment(deck, index, &moment, error);
  if (status == STATUS_OK && !(check_mode(slide, &moment, error) &&
                               count_presses(slide, &moment, &presses, budget, error))) {
    blame(deck, line_of_mode(slide), error);
    status = STATUS_UNUSABLE;
  }
  moment_free(&moment);
  for (int press = 0; press < presses && status == STATUS_OK; press++) {
    deck->stops = memory_append(deck->stops, deck->stop_count, sizeof(Stop));
    deck->stops[deck->stop_count++] = (Stop){index, press};
  }
  return status;
}

Status deck_load(Deck *deck, Source *source, Library *library, const Options *options,
                 Error *error) {
  *deck = (Deck){.source = *source, .options = options, .library = library};
  if (!lecture_read(&deck->lecture, source->path.text, source->bytes.data, source->bytes.length,
                    error)) {
    return STATUS_UNUSABLE;
  }
  deck->documents = memory_alloc((size_t)deck->lecture.count, sizeof(int));
  Budget budget = {CHECKING_WORK};
  Status status = STATUS_OK;
  for (int i = 0; i < deck->lecture.count && status == STATUS_OK; i++) {
    status =
        load_scene(deck, i, library, error) ? add_stops(deck, i, &budget, error) : STATUS_UNUSABLE;
  }
  return status;
}

void deck_free(Deck *deck) {
  source_free(&deck->source);
  lecture_free(&deck->lecture);
  free(deck->documents);
  free(deck->stops);
  *deck = (Deck){0};
}

const Slide *deck_slide(const Deck *deck, int stop) {
  return &deck->lecture.slides[deck->stops[stop].slide];
}

Player *deck_player(const Deck *deck, int stop, bool for_print) {
  const Slide *slide = deck_slide(deck, stop);
  const int press = deck->stops[stop].press;
  Moment moment;
  Error error;
  /* It was tried at the start. If a scene has changed so that a setting no longer fits it, the
   * slide is shown without. */
  slide_moment(deck, deck->stops[stop].slide, &moment, &error);
  moment.phase = slide->mode == SLIDE_STILL ? moment.phase : 0;
  if (slide->mode == SLIDE_WALKS_FRAMES) {
    moment.frame = slide->first + press;
  } else if (slide->mode == SLIDE_WALKS_STEPS) {
    moment.phase = slide->first + press;
  } else if (slide->mode == SLIDE_PLAYS) {
    moment.frame = for_print ? NO_FRAME : moment.frame != NO_FRAME ? moment.frame : 0;
  }
  Player *player = player_new(moment);
  if (moment.predict && press == 1) {
    player->goal = GOAL_ANSWER;
  }
  return player;
}
