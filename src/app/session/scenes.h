/* Which scene the window shows. */
#pragma once

#include "app/session/session.h"

/* Opens what the command line names. */
Status scenes_open_first(Session *session, Error *error);

/* Opens a dropped scene, lecture or picture. After an error the window says why and stays. */
void scenes_open_dropped(Session *session, const char *path);

/* The next or previous scene: `way` is 1 or -1. */
void scenes_step(Session *session, int way);

/* Takes over a player of that document's scene. */
void scenes_show(Session *session, int document, Player *player, bool playing);
