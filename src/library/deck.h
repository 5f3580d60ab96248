/* A lecture made ready to give: its scenes loaded, every slide tried, and each press of PageDown
 * listed as a stop. */
#pragma once

#include "formats/lecture.h"
#include "library/shelf.h"
#include "playback/player.h"

typedef struct {
  int slide;
  int press; /* Within the slide, from 0. */
} Stop;

typedef struct {
  Source source;
  Lecture lecture;
  Document *documents; /* One for each slide. */
  Stop *stops;
  int stop_count;
  bool faulty; /* Its file has since gained a mistake, which may lie in one of its scenes. */
} Deck;

/* Takes the source over, and puts the scenes on the shelf. The options go over every slide's
 * settings. Returns NULL after an error. */
Deck *deck_load(Source *source, Shelf *shelf, const Assignments *options, Error *error);
void deck_free(Deck *deck);

/* For a lecture that was read again. A slide's changes go to the slide that is written as it was,
 * wherever that now stands, or else to the one in its place. */
void deck_pass_changes(Deck *from, Deck *to);

const Slide *deck_slide(const Deck *deck, int stop);
/* The last stop that is not after this one. */
int deck_find_stop(const Deck *deck, Stop stop);

/* Moves the slide's moment to the stop. A slide that plays starts at its frame or at 0, but
 * `for_print` stands at its first event, or at the highlight if it names that. Returns whether the
 * stop is the answer to a question: the player must then be sent to GOAL_ANSWER. */
bool deck_place(const Deck *deck, int stop, bool for_print, Place *place);
