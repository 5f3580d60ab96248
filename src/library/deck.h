/* A deck is a lecture that is ready to give: its scenes are loaded, and every slide has been
 * checked against its scene. The teacher goes through it with PageDown, and each press leads to the
 * next stop. A plain slide has one stop. A question asks the class to predict a frame, and has a
 * second stop for its answer. A slide that walks through frames or steps has a stop for each.
 *
 * Below, a moment is a scene, how it is shown, and a playhead. The playhead says which frame is
 * shown, and which step inside that frame, such as a move or a test for overlap. A player simulates
 * a moment's scene up to its playhead. An event is a frame in which a body newly hits a wall or
 * passes through one. A link is an address of hitstep's web page, and may name a lecture and a stop
 * in it. A key is a setting in the lecture's file, such as "speed = 48". */
#pragma once

#include "formats/lecture.h"
#include "library/document.h"
#include "playback/player.h"

/* The steps of a slide's frame can only be counted by simulating up to it. This much work gives a
 * whole lecture a few seconds for that. */
#define DECK_CHECKING_WORK 1000000000LL

typedef struct {
  int slide; /* The stop belongs to the slide with this index, from 0. */
  int press; /* The stop has this index among those of its slide, from 0. */
} Stop;

/* A Deck owns all that it holds, except the `scene` and `files` that are passed to deck_set_scene.
 * Wherever a `stop` is an int, it is an index into `stops`. */
typedef struct {
  Source source;   /* The lecture was read from this file, link or built-in name. */
  Lecture lecture; /* The lecture holds the slides as they are written. */
  /* Each slide has a document, which holds its scene and what the teacher has changed there. */
  Document *documents;
  /* Each slide has an id, which it keeps when the file is edited and the slide gets another number.
   * No two slides of one lecture ever get the same. */
  int *ids;
  int next_id; /* The next slide that is added to the file gets this id. */
  Stop *stops; /* The stops are in the order of the lecture. */
  int stop_count;
  int stop; /* This stop is on screen, or was when the teacher left the lecture. */
  /* The last attempt to read the lecture's file again failed, because of the file itself or of a
   * scene that it names. The deck still holds the version from before. Saving a scene's file with a
   * mistake does not set this by itself. */
  bool faulty;
} Deck;

/* Parses a lecture into a new deck, which has no stops until deck_add_stops adds them. Takes
 * ownership of the source's contents, even on failure. *source is not cleared, but the caller must
 * not free it. Returns NULL and sets `error` if the lecture has a mistake, or lacks the slide that
 * its link names. */
Deck *deck_read(Source *source, Error *error);

/* Sets up the slide with index `slide` to show `scene`. `files` loads the students' C files that
 * slides name, and carries the command line's options, which override the slide's own. `scene` and
 * `files` must outlive the deck. */
void deck_set_scene(Deck *deck, int slide, const Source *scene, MethodFiles *files);

/* Appends the stops of a slide that has its scene. Call it once for each slide, in order. Counting
 * a frame's steps takes simulation, which `budget` limits. Returns false and sets `error` if the
 * slide's keys contradict each other or do not fit the scene, if it walks through too many steps,
 * or if the budget runs out. Such a slide gets one stop. */
bool deck_add_stops(Deck *deck, int slide, Budget *budget, Error *error);

/* Counts the stops of all slides afresh, and stays at the current one or the last before it. Call
 * it when a scene has been edited, because its frames may have other steps now. */
void deck_count_stops(Deck *deck);

/* Returns whether any slide is made from this scene. */
bool deck_uses(const Deck *deck, const Source *scene);

/* Frees the deck and the teacher's changes, but nothing that deck_set_scene borrowed. NULL is not
 * allowed. */
void deck_free(Deck *deck);

/* Carries the teacher's state from an old deck to the deck `to` that was just read from the same
 * file. Both must have had all their slides added. The current stop and each slide's id and changes
 * follow their slide, even if it was moved or edited. A slide counts as gone, and its changes stay
 * in `from`, if it has another scene, or if the edits affect more than four keys or more than about
 * half of its keys. If the current slide is gone, the lecture goes on after the last earlier slide
 * that is left, or else at its start.
 *
 * Returns whether the current slide is gone or was edited. An edit of the file's [lecture] section,
 * which has the defaults for all slides, counts too. */
bool deck_inherit(Deck *to, Deck *from);

/* Records `stop`, which must exist, as the current one. It shows nothing by itself. */
void deck_go_to(Deck *deck, int stop);

/* Returns the stop that the lecture's link names, or 0 if no link names one. A press beyond the
 * slide's last gives that slide's last stop. */
int deck_linked_stop(const Deck *deck);

/* Returns a new player that will show the stop as it is printed, once player_work has run. The
 * playhead is the one that deck_playhead gives for print, and an answer's stop shows the answer.
 * `moment` is the moment of the stop's slide, and the player takes ownership of it. The caller
 * frees the player with player_free. */
Player *deck_player(const Deck *deck, int stop, Moment moment);

/* Returns the slide that the stop belongs to. */
const Slide *deck_slide(const Deck *deck, int stop);

/* Returns the index of `stop`. If the deck has no such stop, returns the index of the last one that
 * comes before it. The slide and the press must not be negative. */
int deck_find_stop(const Deck *deck, Stop stop);

/* Returns the index of the slide with this id, or -1 if that slide is gone. */
int deck_find_slide(const Deck *deck, int id);

/* Moves `playhead`, which comes in as the slide's own, to where the stop stands. A slide that plays
 * its scene starts at the frame whose number it gives, or else at frame 0. Print cannot play, so
 * with `for_print` such a slide gets NO_FRAME, for its first event, even if it gives a number. Only
 * HIGHLIGHT_FRAME, which stands for the frame that answers the scene's caption, is then kept. A
 * player turns either into a frame's number.
 *
 * Returns whether the stop is the answer to a question. The playhead is then still the question's,
 * and the caller must call player_seek with GOAL_ANSWER to show the answer. */
bool deck_playhead(const Deck *deck, int stop, bool for_print, Playhead *playhead);

/* If the teacher has altered the stop's slide, its written frame belongs to another run. This then
 * moves `playhead`, which comes from deck_playhead, to the picture that she left there. A walk goes
 * on from that picture, a question is asked about it, and a slide that plays starts at frame 0. */
void deck_resume_playhead(const Deck *deck, int stop, Playhead *playhead);
