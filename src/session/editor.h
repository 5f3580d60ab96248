/* Changing the scene on show, undoing that, and saving it. */
#pragma once

#include "session/navigator.h"

typedef struct {
  Navigator *navigator;
  Transport *transport;
  Notice *notice;
  Scene *before; /* NULL unless a change is under way. */
} Editor;

/* Between these two, the transport's scene may be changed any number of times. Together the changes
 * are one step for undo. Without a beginning, the end does nothing. */
void editor_begin(Editor *editor);
void editor_end(Editor *editor);

/* The "what if?" keys. A `way` of 1 takes the next lower of the usual frame rates. */
void editor_step_fps(Editor *editor, int way);
void editor_switch_dt_limit(Editor *editor);
void editor_next_on_hit(Editor *editor);
/* As the line "key = value" under [left] or [right] does. */
void editor_set_pane(Editor *editor, int pane, const char *key, const char *value);

void editor_undo(Editor *editor);
/* Puts the scene or slide back as it is written. */
void editor_revert(Editor *editor);
/* Writes a new file beside the scene's own, or for a built-in scene in `folder`. */
void editor_save(Editor *editor, const char *folder);
