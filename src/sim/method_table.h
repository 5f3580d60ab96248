/* A collision method moves a body (a box) among the walls for one frame. This module describes the
 * methods, and lists those that are built in. Each built-in method has a file in src/methods/ and a
 * row in method_table.c. A student's own function move_box is a method too. Each pane, or half of
 * the split screen, runs the scene with one method. */
#pragma once

#include "sim/record.h"

/* A StudentFile describes the source file that holds a student's move_box. library/method_files.c
 * owns the struct and its strings, and updates them whenever the file is saved. */
typedef struct {
  const char *path;
  const char *source;  /* The file has this text. It is "" while the file has not been read. */
  const char *problem; /* This message says why the function cannot run. It is NULL if it can. */
  /* If the problem is only that the file is waiting for something, this says so in a word or two,
   * such as "Compiling…". Otherwise it is NULL. */
  const char *pending;
  /* The compiler's error, or else its first warning, is on this line. It is 0 with neither. */
  int blamed_line;
  struct Caller *caller; /* The Caller makes the calls of the function, and keeps their results. */
  /* Calls the function for one frame of one body. *before sums up that body's earlier calls. *now
   * comes with `from` and `move` set, and gets the body's new rectangle and its hits. If the call
   * fails, now->calls.failure is set instead, and if it has not returned yet, now->waiting is.
   *
   * Some forms of move_box get the move as a velocity that they may change. The result is that
   * velocity after the call. With any other form, or with no change, it equals now->move. */
  Vec (*move)(const Run *run, int body, int frame, const CallHistory *before, BodyFrame *now);
  int version; /* The version goes up each time that the file is compiled or unloaded. */
} StudentFile;

struct Method {
  /* Scenes and options choose a built-in method by this name, such as "no-undo". A student's method
   * has the name of its file, with the ending but without the folder. */
  const char *name;
  /* A built-in method's source is the file of this name in src/methods/, without the ".c". */
  const char *file;
  MoveFunction *move; /* This function carries out a built-in method. */
  const char *title;  /* A pane shows this heading, such as "Push to wall edge". */
  /* A built-in method's rule is short, but says enough to work the method with a pencil. A
   * student's method has a sentence that points to its file. */
  const char *rule;
  /* The method is a cure for tunneling, in which a fast body jumps over a wall. Pictures then show
   * how many tests that costs. For a student's method this is always false. */
  bool is_cure;
  bool uses_ints; /* The method works on ints, so its pane cuts all rectangles to whole px. */
  /* The method changes the velocity itself after a hit, so the scene's rule for that (keep, stop or
   * bounce) is not applied. */
  bool owns_velocity;
  /* A student's method has this instead of `file` and `move`. A built-in method has NULL. */
  const StudentFile *student;
};

/* METHODS holds the built-in methods, and METHOD_COUNT says how many there are. */
extern const int METHOD_COUNT;
extern const Method METHODS[];

/* Other parts need these methods by name. Each is an index into METHODS. */
enum { METHOD_UNDO, METHOD_PUSH };

/* A pane has this placeholder as its method while it names a student's file that has not been
 * loaded. The path is then in the scene's `named_files`. The placeholder moves no body. Its
 * `student` is not NULL, but a stand-in whose `problem` says that the file was not loaded. */
extern const Method METHOD_NAMED_FILE;

/* Returns what a scene file would say to choose the pane's method: the name of a built-in method,
 * or the path of a student's file. The string belongs to the scene or to the method. */
const char *method_as_written(const Scene *scene, int pane);

/* Returns the `version` of a student's file, or 0 for a built-in method. */
int method_version(const Method *method);
