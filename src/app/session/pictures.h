/* Saving pictures from the window. */
#pragma once

#include "app/session/session.h"

void pictures_save_png(Session *session);
void pictures_save_pdf(Session *session);

/* It is made a little at a time, by pictures_update. */
void pictures_start_gif(Session *session);
void pictures_cancel_gif(Session *session);

/* Reports the saves that have finished. Returns the seconds until it should look again. */
double pictures_update(Session *session);

/* Waits for every screenshot, and gives up a GIF. */
void pictures_finish(Session *session);

Phrase pictures_folder(const Session *session);
