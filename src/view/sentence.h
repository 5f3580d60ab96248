/* The one plain sentence under a pane. */
#pragma once

#include "base/text.h"
#include "playback/snapshot.h"

Phrase sentence_of_frame(const Snapshot *snapshot, const PaneShot *pane);
