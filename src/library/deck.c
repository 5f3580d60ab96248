#include "library/deck.h"

#include "base/number.h"

#include <stdlib.h>

/* A slide is not the same one after an edit of more keys than this. */
enum { MOST_EDITS = 4, NO_SLIDE = -1 };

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
    *presses = moment->playhead.predict ? 2 : 1;
    return moment->playhead.step_number == 0 ||
           count_steps(moment, moment->playhead.step_number, &steps, budget, error);
  }
}

/* The line to blame when a slide cannot be played, walked or shown at its phase. */
static int line_of_mode(const Slide *slide) {
  const Assignment *phase = assignments_find(&slide->settings, "phase");
  return slide->mode != SLIDE_STILL ? slide->mode_line : phase != NULL ? phase->line : slide->line;
}

bool deck_add_slide(Deck *deck, int slide, const Source *scene, MethodFiles *files, Budget *budget,
                    Error *error) {
  const Slide *written = &deck->lecture.slides[slide];
  deck->documents[slide] =
      (Document){scene, files,
                 .layers = {&deck->lecture.defaults.settings, &written->settings,
                            &deck->source.link.settings, files->options}};
  Moment moment;
  int presses = 0;
  const bool fits = document_written(&deck->documents[slide], &moment, error) &&
                    ((check_mode(written, &moment, error) &&
                      count_presses(written, &moment, &presses, budget, error)) ||
                     blame_line(error, deck->source.path.text, line_of_mode(written)));
  moment_free(&moment);
  for (int press = 0; press < presses && fits; press++) {
    APPEND(deck->stops, deck->stop_count, (Stop){slide, press});
  }
  return fits;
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
  if (!read) {
    deck_free(deck);
  }
  return read ? deck : NULL;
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

static int edits_between(const Slide *a, const Slide *b) {
  return (a->mode != b->mode || a->first != b->first || a->last != b->last) +
         assignments_distance(&a->settings, &b->settings);
}

/* Whether that many edits make the one slide of the other, and leave more of it than they change.
 * A slide about another scene is another slide. */
static bool is_edited_into(const Deck *from, int before, const Deck *to, int after, int edits) {
  const Slide *a = &from->lecture.slides[before];
  const Slide *b = &to->lecture.slides[after];
  return from->documents[before].source == to->documents[after].source &&
         2 * edits < 2 + int_max(a->settings.count, b->settings.count) &&
         edits_between(a, b) == edits;
}

/* For each slide of `from`, its number in `to`, or NO_SLIDE. The most alike are paired first, and
 * among equals those that keep their order. */
static void find_heirs(const Deck *from, const Deck *to, int heirs[MAX_SLIDES]) {
  bool taken[MAX_SLIDES] = {0};
  for (int before = 0; before < MAX_SLIDES; before++) {
    heirs[before] = NO_SLIDE;
  }
  for (int edits = 0; edits <= MOST_EDITS; edits++) {
    for (int before = 0, next = 0; before < from->lecture.count; before++) {
      for (int i = 0; i < to->lecture.count && heirs[before] == NO_SLIDE; i++) {
        const int after = (next + i) % to->lecture.count;
        if (!taken[after] && is_edited_into(from, before, to, after, edits)) {
          heirs[before] = after;
          taken[after] = true;
        }
      }
      next = heirs[before] != NO_SLIDE ? heirs[before] + 1 : next;
    }
  }
}

bool deck_inherit(Deck *to, Deck *from) {
  int heirs[MAX_SLIDES];
  find_heirs(from, to, heirs);
  const Stop left = from->stops[from->stop];
  /* In place of a slide that is gone comes the one after its predecessor. */
  Stop found = {0};
  for (int before = 0; before < from->lecture.count; before++) {
    if (heirs[before] == NO_SLIDE) {
      continue;
    }
    document_move_changes(&from->documents[before], &to->documents[heirs[before]]);
    if (before <= left.slide) {
      found =
          before == left.slide ? (Stop){heirs[before], left.press} : (Stop){heirs[before] + 1, 0};
    }
  }
  to->stop = deck_find_stop(to, found);
  return heirs[left.slide] == NO_SLIDE ||
         edits_between(&from->lecture.defaults, &to->lecture.defaults) > 0 ||
         edits_between(&from->lecture.slides[left.slide], &to->lecture.slides[heirs[left.slide]]) >
             0;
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

bool deck_playhead(const Deck *deck, int stop, bool for_print, Playhead *playhead) {
  const Slide *slide = deck_slide(deck, stop);
  const int press = deck->stops[stop].press;
  playhead->step_number = slide->mode == SLIDE_STILL ? playhead->step_number : 0;
  if (slide->mode == SLIDE_WALKS_FRAMES) {
    playhead->frame = slide->first + press;
  } else if (slide->mode == SLIDE_WALKS_STEPS) {
    playhead->step_number = slide->first + press;
  } else if (slide->mode == SLIDE_PLAYS) {
    const int printed = playhead->frame == HIGHLIGHT_FRAME ? HIGHLIGHT_FRAME : FIRST_EVENT_FRAME;
    playhead->frame = for_print ? printed : int_max(0, playhead->frame);
  }
  return playhead->predict && press == 1;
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
