/* A student's file may be right in its own project, and still not compile here. It may need a
 * header or a function of another library, of Windows or of another file. Or it may be C++ under a
 * name that ends in .c. This module recognises those cases, and says what to do. */
#pragma once

#include "student/diagnosis.h"

/* A Foreign says what the first error of a compilation is about. */
typedef enum {
  FOREIGN_NOTHING,  /* The error is an ordinary one, and the compiler's words explain it. */
  FOREIGN_MISSPELT, /* The file names something that does not exist, but is like one that does. */
  FOREIGN_NEED,     /* The file needs a header or a function that hitstep does not have. */
  FOREIGN_CPP,      /* The file has C++ in it, but its name ends in .c. */
} Foreign;

/* Looks at the log's first error. Unless the result is FOREIGN_NOTHING, this sets `error` to a
 * message with the line, the cause and the way on. */
Foreign foreign_explain(DiagnosedFile file, Error *error);
