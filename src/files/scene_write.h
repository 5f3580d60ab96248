/* A scene as the text of its file. It reads back equal. */
#pragma once

#include "base/text.h"
#include "sim/scene.h"

void scene_write(const Scene *scene, Text *text);
