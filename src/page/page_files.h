/* Opens the files that the user has chosen in the web page, and saves a lecture's slides. */
#pragma once

#include "session/session.h"

/* Opens scenes, lectures and pictures that were chosen together. `names` has the name of one file
 * on each line, and is overwritten. If there is a lecture among them, the others are taken for its
 * scenes, and only the lecture is shown. One message then has all that went wrong. Otherwise, if
 * there were several, it says where those are that are not on screen. Returns whether any file
 * could be opened. */
bool page_files_open(Session *session, char *names);

/* Saves the lecture that is being given as a PDF, as its files have it. The message names any slide
 * that could not be shown as it is written. */
void page_files_save_deck(Session *session);
