/* SHIM */
#include "view/stage/drawing.h"
