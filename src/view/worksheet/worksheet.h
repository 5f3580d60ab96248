/* SHIM */
#include "view/worksheet.h"
