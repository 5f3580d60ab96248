/* Saving pictures from the window. */
#pragma once

#include "app/session/session.h"

void pictures_save_png(Session *session);

/* Reports the saves that have finished. Returns the seconds until it should look again. */
double pictures_update(Session *session);

/* Waits for all of them. */
void pictures_finish(Session *session);

Phrase pictures_folder(const Session *session);
