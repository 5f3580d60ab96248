/* Hands the student's move_box to host.c. All else in the file stays hidden in its library, so it
 * may have a main() or a close() of its own. Any other signature is a compiler error here. */
#include "student.c"

#include <SDL.h>

__attribute__((visibility("default"))) const int hitstep_uses_ints =
    _Generic(&move_box, void (*)(SDL_FRect *, float, float, const SDL_FRect *, int) : 0,
             void (*)(SDL_FRect *, float, float, SDL_FRect *, int) : 0,
             void (*)(SDL_Rect *, int, int, const SDL_Rect *, int) : 1,
             void (*)(SDL_Rect *, int, int, SDL_Rect *, int) : 1);

__attribute__((visibility("default"))) void (*const hitstep_move_box)(void) = (void (*)(void))
    move_box;
