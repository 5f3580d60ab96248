/* Lets the user edit what is on screen as text: a scene's file, or the lecture of a slide. The text
 * always has the changes that she has made by hand, such as a dragged wall. Once she types in it,
 * it is the file, and those changes are part of what is written.
 *
 * Something that has no file of hers, such as a built-in scene or a link, has a text too. Typing in
 * that text makes a new file, which takes its place on screen. */
#pragma once

#include "session/navigator_state.h"

/* A ShownText holds the text of what is on screen. The caller frees `text`. */
typedef struct {
  FilePath name; /* The text is that of the file of this name, or will become such a file. */
  Text text;
  /* This number changes whenever the file itself does, but not with a change by hand. */
  uint64_t version;
  bool is_lecture;
  int line; /* The slide on screen starts on this line of a lecture. For a scene, it is 1. */
  bool lacks_change; /* The scene or slide on screen has a change that the text cannot hold. */
} ShownText;

ShownText navigator_text(const Navigator *navigator);

/* A TypedText holds what the user has typed. It borrows its strings. */
typedef struct {
  const char *name; /* The text is that of the file of this name. */
  const char *text;
  int line; /* Her cursor is on this line, counted from 1. */
  /* She has typed into what navigator_text gives now, so the text has had her changes by hand. */
  bool has_changes;
} TypedText;

/* Makes the text the contents of its file, and shows that. In a lecture, it shows the slide at the
 * cursor. A line for each warning is appended to `warnings`. If the text has a mistake, this
 * returns false and sets `error`, and what is on screen stays. */
bool navigator_take_text(Navigator *navigator, TypedText typed, Text *warnings, Error *error);
