/* Turns what a session (the state of one running hitstep) shows into links, and links back into
 * what it shows. The web page keeps them in its address bar and in the browser's history. A link is
 * the part of an address from the '#' on, such as "#scene=thin-wall&speed=48&frame=3". */
#pragma once

#include "session/session.h"

/* A Standing records where a session stands, so that Back, Forward and a reload can return there.
 * It says more than one link can: which scene the picture was made from, and which lecture is
 * waiting during a detour (a scene that is shown in the middle of a lecture).
 *
 * The scene and the lecture each have a path and a link. The path finds one that the session has
 * open. The link can open it in a session that does not, as after a reload. No string is NULL, but
 * any may be "". The links keep the whole paths of students' files, so they must not leave the
 * browser's tab. */
typedef struct {
  /* This link gives the picture on screen, with the user's changes, and nothing else. */
  const char *moment_link;
  /* `scene_path` is the path or built-in name of the scene on screen, or "" on a slide. */
  const char *scene_path;
  /* This link gives that scene without the user's changes. It is "" on a slide. */
  const char *scene_link;
  /* `lecture_path` is the path or built-in name of the lecture being given, or "" if none is. */
  const char *lecture_path;
  /* This link opens the lecture. It is "" unless the lecture is a built-in one. */
  const char *lecture_link;
  /* The lecture has reached this slide, and this press of PageDown within it. */
  Stop stop;
  /* Predict mode, which asks the class a question before each hit or tunneling, is on. */
  bool predicting;
  /* A screen with room for only one of the two panes shows the right-hand one. */
  bool second;
} Standing;

/* Writes a link to what is on screen, for the address bar or for other people, into `link`, which
 * must be empty. On a slide of a built-in lecture, the link names the slide and adds what the user
 * has changed there. Anywhere else it gives the picture alone. The link of a scene that is playing
 * names no frame, so it plays too. A student's file is named without its whole path. */
void address_write(const Session *session, Text *link);

/* Returns where the session stands. Release the result with address_free_standing. Its two paths
 * are borrowed from the session, and are valid until that changes. */
Standing address_standing(const Session *session);

/* Frees the three links of a Standing that address_standing returned. */
void address_free_standing(Standing *standing);

/* Takes the session back to a standing, which may come from an earlier session. If the standing's
 * lecture can no longer be opened, the session shows only the picture, and a message says so. */
void address_return(Session *session, const Standing *standing);

/* Ends any lecture and shows what a link from outside names, such as one that the user clicked.
 * With "", it shows the default scene. A link that cannot be opened gives the default scene too,
 * with an error message. */
void address_follow(Session *session, const char *link);
