/* This is compiled after a variation, and tells the plain judge which move_box that has. */
const int move_box_has_ints =
    _Generic(&move_box, void (*)(SDL_Rect *, int, int, const SDL_Rect *, int) : 1,
             void (*)(SDL_Rect *, SDL_Point *, const SDL_Rect *, int) : 1,
             void (*)(SDL_FRect *, float, float, const SDL_FRect *, int) : 0,
             void (*)(SDL_FRect *, SDL_FPoint *, const SDL_FRect *, int) : 0);

const int move_box_has_velocity =
    _Generic(&move_box, void (*)(SDL_Rect *, SDL_Point *, const SDL_Rect *, int) : 1,
             void (*)(SDL_FRect *, SDL_FPoint *, const SDL_FRect *, int) : 1, default : 0);
