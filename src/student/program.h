/* A student's move_box, compiled and running in a child process. That guards against mistakes, not
 * malice: the file runs with the user's rights. */
#pragma once

#include "base/geometry.h"
#include "base/text.h"

typedef struct StudentProgram StudentProgram;

/* NULL with the compiler's first error and its line, or with what the file or the machine lacks. */
StudentProgram *student_compile(const char *path, Error *error);
/* The same code with static variables of its own. Its first call compiles it again. */
StudentProgram *student_twin(const StudentProgram *program);
/* NULL is fine. */
void student_free(StudentProgram *program);

/* Whether move_box takes SDL_Rect, not SDL_FRect. */
bool student_uses_ints(const StudentProgram *program);

/* Every number is rounded to the nearest float or int on its way in, so the box comes back rounded
 * even where move_box left it alone. After a crash, a hang, an exit or a result that is not a
 * number, the box is unchanged, the fault reads "move_box crashed ..." or the like, and the next
 * call has fresh static variables. */
bool student_call(StudentProgram *program, Rect *box, Vec move, const Rect *walls, int wall_count,
                  Error *fault);

/* The next call has fresh static variables. It costs a fork, not a compilation. */
void student_restart(StudentProgram *program);

/* Whether the last call was stopped for taking too long. */
bool student_hung(const StudentProgram *program);
/* The processor time after which a call is an endless loop. One that waits gets 4 times as long. */
void student_limit_time(StudentProgram *program, int milliseconds);
/* How much more of what it prints is passed on. Without this, only each call has a limit. */
void student_limit_printing(StudentProgram *program, int bytes);

enum { STUDENT_MILLISECONDS = 500 };
