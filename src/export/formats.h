/* SHIM */
#pragma once

#include "export/export.h"

typedef PictureType Format;
#define FORMAT_PNG PICTURE_PNG
#define FORMAT_PDF PICTURE_PDF
#define FORMAT_SVG PICTURE_SVG
#define FORMAT_GIF PICTURE_GIF
#define format_named picture_type_named
#define format_size picture_size
#define format_write picture_write
#define format_file_name picture_file_name
