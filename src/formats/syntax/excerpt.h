/* A message often quotes what the user wrote. It quotes only the start of a long text, so that the
 * rest of the message still fits. */
#pragma once

/* Each constant is the most characters that a message quotes of one text. */
enum { SHORT_EXCERPT = 40, LONG_EXCERPT = 60 };
