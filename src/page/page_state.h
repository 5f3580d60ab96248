/* All that the page's own elements show, as JSON. program.js has its types. */
#pragma once

#include "session/session.h"

void page_write_state(const Session *session, const Layout *layout, Text *json);
/* Where the session stands, for the address and the history. */
void page_write_standing(const Session *session, Text *json);

/* The page's button for a key, as a message names it. */
Phrase page_name_control(const char *key);
