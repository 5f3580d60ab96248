/* Sends each key's action to the part of the session that does it. */
#pragma once

#include "session/keys.h"
#include "session/session.h"

void action_do(Session *session, const Key *key, Manner manner);
