/* Changes single lines of a file that a person wrote, and keeps all the others as they are, with
 * their comments and their tabs. Lines count from 1, and keep their numbers until the end. */
#pragma once

#include "formats/syntax/ini.h"

typedef struct EditedLine EditedLine;

typedef struct {
  EditedLine *lines;
  int count;   /* The text had this many lines. */
  Text ending; /* The caller may append whole lines here, which go to the end of the text. */
} LineEdits;

/* Returns a file's bytes as an editor shows them: in UTF-8, with '\n' for each line break. The
 * caller frees the result. */
Text line_edits_text_of(const Text *bytes);

/* Begins to edit a text that line_edits_text_of has given. End with line_edits_finish. */
LineEdits line_edits_begin(const Text *text);

/* Gives a line new contents. `plain` is the whole line as the parser would see it. Where the line
 * stays the same, it keeps its tabs. */
void line_edits_replace(LineEdits *edits, int line, const char *plain);

/* Replaces the value of an item, which must come from this very text. */
void line_edits_set_value(LineEdits *edits, const IniItem *item, const char *value);

/* Removes an item's key and value. A comment on its line stays. */
void line_edits_remove_item(LineEdits *edits, const IniItem *item);

/* Removes a whole line. */
void line_edits_remove(LineEdits *edits, int line);

/* Adds whole lines after a line, and after any that were added there before. */
void line_edits_add_after(LineEdits *edits, int line, const char *lines);

/* Returns the edited text, which the caller frees, and frees all else. */
Text line_edits_finish(LineEdits *edits);
