/* Hands the student's move_box to the host, as C or as C++. All else in the file stays hidden in
 * its library, so it may have a main() or a close() of its own. */
#include "hitstep-student"

#include <SDL.h>

/* The compiler adds calls of these to the student's code. The host has them, so the linker must not
 * ask for them. */
#ifdef __ELF__
__asm__(".weak __sanitizer_cov_trace_pc, __ubsan_handle_divrem_overflow");
#endif

/* Each form's number is that of protocol.h. The walls need not be const. */
#define HITSTEP_FORMS(FORM, maybe_const)                                                           \
  FORM(0, SDL_FRect *, float, float, maybe_const SDL_FRect *, int)                                 \
  FORM(1, SDL_Rect *, int, int, maybe_const SDL_Rect *, int)                                       \
  FORM(2, SDL_FRect *, SDL_FPoint *, maybe_const SDL_FRect *, int)                                 \
  FORM(3, SDL_Rect *, SDL_Point *, maybe_const SDL_Rect *, int)

#ifdef __cplusplus
#define HITSTEP_FORM(number, ...)                                                                  \
  static inline int hitstep_form_of(void (*)(__VA_ARGS__)) {                                       \
    return number;                                                                                 \
  }
HITSTEP_FORMS(HITSTEP_FORM, const)
HITSTEP_FORMS(HITSTEP_FORM, )
static inline int hitstep_form_of(...) {
  return 4;
}
#define HITSTEP_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define HITSTEP_FORM(number, ...) void (*)(__VA_ARGS__) : number,
#define hitstep_form_of(function)                                                                  \
  _Generic(function, HITSTEP_FORMS(HITSTEP_FORM, const) HITSTEP_FORMS(HITSTEP_FORM, ) default : 4)
#define HITSTEP_EXPORT __attribute__((visibility("default")))
#endif

HITSTEP_EXPORT const int hitstep_form = hitstep_form_of(&move_box);
HITSTEP_EXPORT void (*const hitstep_move_box)(void) = (void (*)(void))move_box;
