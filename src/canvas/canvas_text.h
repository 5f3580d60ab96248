/* SHIM */
#pragma once

#include "canvas/canvas.h"
