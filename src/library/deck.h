/* A lecture made ready to give: its scenes loaded, every slide tried, and each press of PageDown
 * listed as a stop. */
#pragma once

#include "formats/lecture.h"
#include "library/document.h"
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
  int stop;    /* The one that is shown, or was left. */
  bool faulty; /* Its file has since gained a mistake, which may lie in one of its scenes. */
} Deck;

/* Takes the source over. It has no stops yet. Returns NULL after an error. */
Deck *deck_read(Source *source, Error *error);
/* Makes the slide of that scene, tries it and adds its stops. Call it for each in turn. The options
 * of `files` go over the slide's settings. */
bool deck_add_slide(Deck *deck, int slide, const Source *scene, MethodFiles *files, Budget *budget,
                    Error *error);
void deck_free(Deck *deck);

/* For a lecture that was read again: the stop, and each slide's changes, follow their slide, even
 * if it was edited or moved. The changes to a slide that is gone stay in `from`. Returns whether
 * the stop's slide is gone or was edited. */
bool deck_inherit(Deck *to, Deck *from);
void deck_go_to(Deck *deck, int stop);

/* The stop that the lecture's link names, or else the first. */
int deck_linked_stop(const Deck *deck);
/* A new player that sets out for the stop as it is printed. It takes that slide's moment over. */
Player *deck_player(const Deck *deck, int stop, Moment moment);

const Slide *deck_slide(const Deck *deck, int stop);
/* The last stop that is not after this one. */
int deck_find_stop(const Deck *deck, Stop stop);

/* Moves the slide's moment to the stop. A slide that plays starts at its frame or at 0, but
 * `for_print` stands at its first event, or at the highlight if it names that. Returns whether the
 * stop is the answer to a question: the player must then be sent to GOAL_ANSWER. */
bool deck_playhead(const Deck *deck, int stop, bool for_print, Playhead *playhead);
