/* Saves pictures and scenes for a running hitstep. A PNG is written on a thread and a GIF is made
 * bit by bit, so that the user need not wait. No file is ever overwritten: a name that is taken
 * gets "-2", "-3" and so on. Each save reports its path or its error to the Notice.
 *
 * A `player` holds the scene and the frame on screen, and is needed only during the call. A picture
 * is named after its scene, methods, speed and frame, and has the size that the player's look
 * gives, or else a default size. */
#pragma once

#include "export/export.h"
#include "library/source.h"
#include "session/notice.h"

/* At most this many PNGs are encoded at once. */
enum { MAX_PNG_JOBS = 4 };

/* A PngJob is one PNG that is being encoded and written, on a thread of its own. */
typedef struct PngJob PngJob;

/* A Saver starts out zeroed, except for its first three fields, which are borrowed. */
typedef struct {
  Notice *notice; /* Messages for the user go here. */
  Fonts *fonts;
  const char *folder;         /* Pictures go into this folder, which is made if need be. */
  PngJob *jobs[MAX_PNG_JOBS]; /* These PNGs have not been reported yet. The oldest is first. */
  int job_count;              /* `job_count` says how many of `jobs` are in use. */
  Animation *gif;             /* This GIF is being made. It is NULL if none is. */
  Output gif_file;            /* The GIF is written to this file. */
} Saver;

/* Draws the player's picture now, as a slide or a figure. A PDF or an SVG has been written when
 * this returns, and a PNG has only been started. If MAX_PNG_JOBS are already under way, a PNG first
 * waits for the oldest. `type` must not be PICTURE_GIF. */
void saver_save_still(Saver *saver, PictureType type, PictureForm form, const Player *player);

/* Saves the figure of these panes as a PNG, whichever panes the player itself shows. It first
 * simulates a copy of the run as far as the player's frame. */
void saver_save_figure(Saver *saver, const Player *player, ShownPanes panes);

/* Starts a GIF that plays the player's scene at 1/slowdown of real time. If a step inside a frame
 * is shown, the GIF goes through that frame's steps instead, and if the speed chart is shown,
 * through the scene's speeds. saver_update makes it, a little in each call. Does nothing if a GIF
 * is already being made. */
void saver_start_gif(Saver *saver, const Player *player, int slowdown);

/* Abandons the GIF that is being made, if there is one. It leaves no file and no message. */
void saver_cancel_gif(Saver *saver);

/* Writes the moment's scene, with its current speed, title and caption, as a new .ini file.
 * `source` is what the scene was read from, and the file is named after it and goes beside it. If
 * the source is built in or a link, or its folder cannot be written to, the file goes into
 * saver->folder. Returns whether it was saved. Besides an error in writing, the save fails if the
 * speed or the file's size would be past a scene file's limits. */
bool saver_save_scene(Saver *saver, const Moment *moment, const Source *source);

/* Works a little on the GIF, and reports the saves that have finished. Returns the seconds until it
 * should be called again, or INFINITY if nothing is under way. */
double saver_update(Saver *saver);

/* Abandons any GIF, and waits for every PNG and reports it. Call it before quitting. */
void saver_finish(Saver *saver);
