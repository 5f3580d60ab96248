/* Reads and writes links to hitstep's web page. All that a link says is in its fragment, the part
 * after the '#', as in "#scene=thin-wall&speed=48&frame=3". A link leads either to a slide of a
 * built-in lecture or to a moment, which is a scene, how it is shown, and which frame. */
#pragma once

#include "formats/assignments.h"

/* A Link holds the keys of a fragment, and owns its strings. A key that the link lacks is NULL, 0
 * or false. The keys "format", "code" and "check" are accepted, but not kept. */
typedef struct {
  char *scene; /* The link names this built-in scene or lecture. */
  char *ini;   /* In place of `scene`, the link carries this whole text of a scene file. */
  int length;  /* `ini` had this many bytes when the link was written. */
  char *name;  /* The moment gets this name, in place of the scene's own. */
  int slide;   /* The lecture opens at this slide, counted from 1. */
  /* A slide may take several presses of PageDown. `press` says how far into them it opens: 1 is the
   * slide as it first appears. */
  int press;
  bool second;          /* A screen with room for only one of the two panes shows the second. */
  Assignments settings; /* Every other key is an option, such as "speed=48". */
  /* All that follows "here" in a lecture's link is kept unread in this string. It says what the
   * user changed on the slide, and link_follow_changes reads it. */
  char *here;
} Link;

/* Returns a pointer to what follows the '#' in `text`, or NULL if `text` is not a link. A link has
 * a '=' after its '#'. Before the '#' it has nothing, a web address, or an HTML file's name. */
const char *link_fragment(const char *text);

/* Fills in `link` from a whole link, or a fragment without its '#'. Escapes such as %20 are
 * decoded. Returns false and sets `error` if the link is malformed or cut short, has both `scene`
 * and `ini`, or comes from a newer hitstep. Call link_free whatever the result. */
bool link_read(Link *link, const char *text, Error *error);

void link_free(Link *link);

/* Makes the moment that a link to a scene leads to, which the caller frees with moment_free. A link
 * with neither `scene` nor `ini` gets the first built-in scene. Returns false and sets `error` if
 * the link is for a lecture, or if its scene or an option is wrong. Nothing then needs freeing. */
bool link_moment(const Link *link, Moment *moment, Error *error);

/* Writes the moment's fragment, with its '#', into `text`, which must be empty. The fragment names
 * a built-in scene, with options, if the moment has that scene's name and only simple differences
 * from it, such as a speed or a moved wall. After any other edit, such as a new velocity, and for
 * any other scene, it carries the scene's whole text. */
void link_write(const Moment *moment, Text *text);

/* Writes a fragment with only the moment's look and playhead into an empty `text`. With it,
 * link_follow_changes turns a moment from moment_of_scene into this one. */
void link_write_look(const Moment *moment, Text *text);

/* Writes the fragment of a link to a lecture, with its '#', into an empty `text`. It has the link's
 * `scene`, `settings`, `slide`, `press` and `second`. link_write_changes can add the `here`. */
void link_write_lecture(const Link *link, Text *text);

/* Appends "&here&..." to a lecture's fragment in `text`. What follows "here" says how `moment`
 * differs from `slide`, which is the slide's moment as the lecture gives it. A simple difference,
 * such as a speed or a moved wall, is given as options. Otherwise the whole moment follows. */
void link_write_changes(const Moment *moment, const Moment *slide, Text *text);

/* Turns a slide's own `moment` into the one that link_write_changes was given. `here` is the link's
 * field of that name. Returns false and sets `error` if `here` is wrong. `moment` may then be
 * partly changed, but is still valid. */
bool link_follow_changes(const char *here, Moment *moment, Error *error);
