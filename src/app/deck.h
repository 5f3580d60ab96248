/* A lecture made ready to give: its scenes loaded, every slide tried, and each press of PageDown
 * listed as a stop. */
#pragma once

#include "app/library.h"
#include "app/options.h"
#include "app/status.h"
#include "files/lecture.h"
#include "playback/player.h"

typedef struct {
  int slide;
  int press; /* Within the slide, from 0. */
} Stop;

typedef struct {
  Source source;
  Lecture lecture;
  const Options *options; /* They go over every slide's settings. */
  const Library *library;
  int *documents; /* For each slide, its scene in the library. */
  Stop *stops;
  int stop_count;
} Deck;

/* Takes the source over, and adds the scenes to the library. Call deck_free whatever it returns. */
Status deck_load(Deck *deck, Source *source, Library *library, const Options *options,
                 Error *error);
void deck_free(Deck *deck);

/* A player on its way to the stop, with the scene as the library now has it. A slide that plays
 * starts at its frame or at 0, but `for_print` stands at its first event. */
Player *deck_player(const Deck *deck, int stop, bool for_print);

const Slide *deck_slide(const Deck *deck, int stop);
