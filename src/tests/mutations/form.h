/* A variation is a small edit of a correct move_box, the function that students write. The plain
 * judge is a test program that loads a variation and grades it. move_box has four forms, and the
 * judge must know which one to call. So this file is compiled after the variation, into the same
 * shared object, and exports two constants that tell the form. */

/* This constant is 1 if move_box takes SDL_Rect and ints, or 0 if it takes SDL_FRect and floats. A
 * move_box of none of the four forms does not compile here. */
const int move_box_has_ints =
    _Generic(&move_box, void (*)(SDL_Rect *, int, int, const SDL_Rect *, int) : 1,
             void (*)(SDL_Rect *, SDL_Point *, const SDL_Rect *, int) : 1,
             void (*)(SDL_FRect *, float, float, const SDL_FRect *, int) : 0,
             void (*)(SDL_FRect *, SDL_FPoint *, const SDL_FRect *, int) : 0);

/* This constant is 1 if move_box takes a pointer to a velocity, or 0 if it takes dx and dy. */
const int move_box_has_velocity =
    _Generic(&move_box, void (*)(SDL_Rect *, SDL_Point *, const SDL_Rect *, int) : 1,
             void (*)(SDL_FRect *, SDL_FPoint *, const SDL_FRect *, int) : 1, default : 0);
