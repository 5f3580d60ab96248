#include "library/deck.h"

#include "base/number.h"

#include <stdlib.h>

enum {
  MOST_EDITS = 4, /* A slide in which more keys than this were edited counts as another slide. */
  NO_SLIDE = -1,
};

/* Refuses a slide whose keys contradict each other. */
static bool check_mode(const Slide *slide, const Moment *moment, Error *error) {
  if (moment->look.line_count > 0 && (moment->playhead.predict || slide->mode != SLIDE_STILL)) {
    return fail(error, "a slide of text shows no run, so it cannot play, be walked or predict");
  }
  if (moment->playhead.predict && slide->mode != SLIDE_STILL) {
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

/* Simulates up to the moment's frame, and sets `count` to the number of steps in it. Fails if the
 * frame has no step number `needed`. */
static bool count_steps(const Moment *moment, int needed, int *count, Budget *budget,
                        Error *error) {
  Player *player = player_new(moment_copy(moment));
  bool counted = false;
  if (player_work(player, budget)) {
    counted = player_check_step(player, needed, error);
  } else {
    fail(error, "it takes too long to reach this frame and count its steps");
  }
  *count = player_snapshot(player)->step_count;
  player_free(player);
  return counted;
}

/* Sets `presses` to the slide's number of stops, and checks that each step that it names exists. */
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
    *presses = moment->playhead.predict ? 2 : 1;
    return moment->playhead.step_number == 0 ||
           count_steps(moment, moment->playhead.step_number, &steps, budget, error);
  }
}

/* Returns the line to blame when a slide cannot be played, walked or shown at its `phase`. */
static int line_of_mode(const Slide *slide) {
  if (slide->mode != SLIDE_STILL) {
    return slide->mode_line;
  }
  const Assignment *phase = assignments_find(&slide->settings, "phase");
  return phase != NULL ? phase->line : slide->line;
}

void deck_set_scene(Deck *deck, int slide, const Source *scene, MethodFiles *files) {
  deck->documents[slide] =
      (Document){scene, files,
                 .layers = {&deck->lecture.defaults.settings, &deck->lecture.slides[slide].settings,
                            &deck->source.link.settings, files->options}};
}

bool deck_add_stops(Deck *deck, int slide, Budget *budget, Error *error) {
  const Slide *written = &deck->lecture.slides[slide];
  Moment moment;
  int presses = 0;
  const bool fits = document_written(&deck->documents[slide], &moment, error) &&
                    ((check_mode(written, &moment, error) &&
                      count_presses(written, &moment, &presses, budget, error)) ||
                     blame_line(error, deck->source.path.text, line_of_mode(written)));
  moment_free(&moment);
  for (int press = 0; press < (fits ? presses : 1); press++) {
    APPEND(deck->stops, deck->stop_count, (Stop){slide, press});
  }
  return fits;
}

void deck_count_stops(Deck *deck) {
  const Stop current = deck->stop_count > 0 ? deck->stops[deck->stop] : (Stop){0};
  Budget budget = {DECK_CHECKING_WORK};
  Error error;
  deck->stop_count = 0;
  for (int slide = 0; slide < deck->lecture.count; slide++) {
    deck_add_stops(deck, slide, &budget, &error);
  }
  deck->stop = deck_find_stop(deck, current);
}

bool deck_uses(const Deck *deck, const Source *scene) {
  for (int slide = 0; slide < deck->lecture.count; slide++) {
    if (deck->documents[slide].source == scene) {
      return true;
    }
  }
  return false;
}

Deck *deck_read(Source *source, Error *error) {
  Deck *deck = memory_alloc(1, sizeof *deck);
  Lecture *lecture = &deck->lecture;
  deck->source = *source;
  const bool read = lecture_read(lecture, deck->source.path.text, source->bytes.data,
                                 source->bytes.length, error) &&
                    (source->link.slide <= lecture->count ||
                     fail(error, "the lecture has only %d slides", lecture->count));
  deck->documents = memory_alloc((size_t)lecture->count, sizeof(Document));
  deck->ids = memory_alloc((size_t)lecture->count, sizeof *deck->ids);
  for (; deck->next_id < lecture->count; deck->next_id++) {
    deck->ids[deck->next_id] = deck->next_id;
  }
  if (!read) {
    deck_free(deck);
    return NULL;
  }
  return deck;
}

void deck_free(Deck *deck) {
  for (int i = 0; i < deck->lecture.count; i++) {
    document_free(&deck->documents[i]);
  }
  source_free(&deck->source);
  lecture_free(&deck->lecture);
  free(deck->documents);
  free(deck->ids);
  free(deck->stops);
  free(deck);
}

/* Returns how many keys must be added, dropped or changed to turn one slide into the other. */
static int edits_between(const Slide *a, const Slide *b) {
  const bool same_mode = a->mode == b->mode && a->first == b->first && a->last == b->last;
  return (same_mode ? 0 : 1) + assignments_distance(&a->settings, &b->settings);
}

/* Returns whether exactly `edits` edits turn the slide `before` into the slide `after`, and leave
 * more of it than they change. Slides about different scenes never match. */
static bool is_edited_into(const Deck *from, int before, const Deck *to, int after, int edits) {
  const Slide *a = &from->lecture.slides[before];
  const Slide *b = &to->lecture.slides[after];
  return from->documents[before].source == to->documents[after].source &&
         2 * edits < 2 + int_max(a->settings.count, b->settings.count) &&
         edits_between(a, b) == edits;
}

/* Fills `matches` with the index in `to` of each slide of `from`, or with NO_SLIDE if it is gone.
 * The most alike slides are paired first. Among equally alike ones, those that keep their order are
 * preferred. */
static void match_slides(const Deck *from, const Deck *to, int matches[MAX_SLIDES]) {
  bool taken[MAX_SLIDES] = {0};
  for (int before = 0; before < MAX_SLIDES; before++) {
    matches[before] = NO_SLIDE;
  }
  for (int edits = 0; edits <= MOST_EDITS; edits++) {
    for (int before = 0, next = 0; before < from->lecture.count; before++) {
      for (int i = 0; i < to->lecture.count && matches[before] == NO_SLIDE; i++) {
        const int after = (next + i) % to->lecture.count;
        if (!taken[after] && is_edited_into(from, before, to, after, edits)) {
          matches[before] = after;
          taken[after] = true;
        }
      }
      if (matches[before] != NO_SLIDE) {
        next = matches[before] + 1;
      }
    }
  }
}

/* Gives each slide of `to` the id that it had in `from`, and a slide that is new an unused id. */
static void inherit_ids(Deck *to, const Deck *from, const int matches[MAX_SLIDES]) {
  to->next_id = from->next_id;
  for (int after = 0; after < to->lecture.count; after++) {
    int before = 0;
    while (before < from->lecture.count && matches[before] != after) {
      before++;
    }
    to->ids[after] = before < from->lecture.count ? from->ids[before] : to->next_id++;
  }
}

bool deck_inherit(Deck *to, Deck *from) {
  int matches[MAX_SLIDES];
  match_slides(from, to, matches);
  inherit_ids(to, from, matches);
  const Stop current = from->stops[from->stop];
  /* If the current slide is gone, the lecture goes on after the last earlier slide that is left. */
  Stop found = {0};
  for (int before = 0; before < from->lecture.count; before++) {
    if (matches[before] == NO_SLIDE) {
      continue;
    }
    document_move_changes(&from->documents[before], &to->documents[matches[before]]);
    if (before < current.slide) {
      found = (Stop){matches[before] + 1, 0};
    } else if (before == current.slide) {
      found = (Stop){matches[before], current.press};
    }
  }
  to->stop = deck_find_stop(to, found);
  return matches[current.slide] == NO_SLIDE ||
         edits_between(&from->lecture.defaults, &to->lecture.defaults) > 0 ||
         edits_between(&from->lecture.slides[current.slide],
                       &to->lecture.slides[matches[current.slide]]) > 0;
}

void deck_go_to(Deck *deck, int stop) {
  deck->stop = stop;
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

int deck_find_slide(const Deck *deck, int id) {
  int slide = deck->lecture.count - 1;
  while (slide >= 0 && deck->ids[slide] != id) {
    slide--;
  }
  return slide;
}

bool deck_playhead(const Deck *deck, int stop, bool for_print, Playhead *playhead) {
  const Slide *slide = deck_slide(deck, stop);
  const int press = deck->stops[stop].press;
  if (slide->mode != SLIDE_STILL) {
    playhead->step_number = 0;
  }
  if (slide->mode == SLIDE_WALKS_FRAMES) {
    playhead->frame = slide->first + press;
  } else if (slide->mode == SLIDE_WALKS_STEPS) {
    playhead->step_number = slide->first + press;
  } else if (slide->mode == SLIDE_PLAYS) {
    const int printed = playhead->frame == HIGHLIGHT_FRAME ? HIGHLIGHT_FRAME : NO_FRAME;
    playhead->frame = for_print ? printed : int_max(0, playhead->frame);
  }
  return playhead->predict && press == 1;
}

void deck_resume_playhead(const Deck *deck, int stop, Playhead *playhead) {
  const Place place = document_place(&deck->documents[deck->stops[stop].slide]);
  const SlideMode mode = deck_slide(deck, stop)->mode;
  const int presses_on = deck->stops[stop].press - place.press;
  const int frame = place.playhead.frame;
  if (!place.is_known) {
    return;
  }
  if (mode == SLIDE_PLAYS) {
    playhead->frame = 0;
  } else if (playhead->predict) {
    /* A question stands one frame before its answer. */
    playhead->frame = place.playhead.predict ? frame : int_max(0, frame - 1);
  } else if (presses_on == 0) {
    *playhead = place.playhead;
  } else if (mode == SLIDE_WALKS_FRAMES) {
    playhead->frame = int_max(0, frame + presses_on);
  } else {
    playhead->frame = frame;
  }
}

int deck_linked_stop(const Deck *deck) {
  const Link *link = &deck->source.link;
  return deck_find_stop(deck, (Stop){int_max(0, link->slide - 1), int_max(0, link->press - 1)});
}

Player *deck_player(const Deck *deck, int stop, Moment moment) {
  const bool answers = deck_playhead(deck, stop, true, &moment.playhead);
  Player *player = player_new(moment);
  if (answers) {
    player_seek(player, GOAL_ANSWER, moment.playhead);
  }
  return player;
}
