/* A moment as the fragment of the page's address: "#scene=thin-wall&speed=48&frame=3". */
#pragma once

#include "formats/assignments.h"

/* Starts out zeroed. Each string is NULL unless the link has it. */
typedef struct {
  char *scene;      /* A built-in scene or lecture. */
  char *ini, *name; /* In place of that: a scene file's text, and its name. */
  int slide;        /* Of a lecture, from 1. 0: not given. */
  int press;        /* Of PageDown within that slide, likewise. */
  bool second;      /* A screen with room for one pane shows the second. */
  Assignments settings;
  char *here; /* All that follows this key: what was done by hand on that slide, as a fragment. */
} Link;

/* The part after the '#', if the text is a link: a fragment, alone or after the page's address. */
const char *link_fragment(const char *text);

/* `text` is such a link, or only its fragment. Call link_free whatever this returns. */
bool link_read(Link *link, const char *text, Error *error);
void link_free(Link *link);

/* The moment of a link that names no lecture. */
bool link_moment(const Link *link, Moment *moment, Error *error);

/* Into an empty text, with its '#'. It names a built-in scene where settings can say all the rest.
 */
void link_write(const Moment *moment, Text *text);

/* Each adds to a lecture's link. The first writes its keys before `here`. The second says how the
 * moment differs from a slide's own, for link_follow_changes to make it again. */
void link_write_lecture(const Link *link, Text *text);
void link_write_changes(const Moment *moment, const Moment *slide, Text *text);
/* Turns the slide's moment into that one. After an error it is still a moment. */
bool link_follow_changes(const char *here, Moment *moment, Error *error);
