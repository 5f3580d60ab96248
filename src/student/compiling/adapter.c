/* The adapter includes the student's file, and is compiled as C or as C++. It exports move_box and
 * the word for its signature to the host. All else in the file stays hidden in its library, so the
 * file may have a main() or a close() of its own. */
#include "hitstep-student"

#include <SDL.h>

/* The compiler adds calls of these to the student's code. The host has them, so the linker must not
 * ask for them. */
#ifdef __ELF__
__asm__(".weak __sanitizer_cov_trace_pc, __ubsan_handle_divrem_overflow");
#endif

/* The macro lists the four signatures that move_box may have, each with its word from built_word in
 * protocol.h. The walls need not be const. */
#define HITSTEP_FORMS(FORM, maybe_const)                                                           \
  FORM("floats", SDL_FRect *, float, float, maybe_const SDL_FRect *, int)                          \
  FORM("ints", SDL_Rect *, int, int, maybe_const SDL_Rect *, int)                                  \
  FORM("float-velocity", SDL_FRect *, SDL_FPoint *, maybe_const SDL_FRect *, int)                  \
  FORM("int-velocity", SDL_Rect *, SDL_Point *, maybe_const SDL_Rect *, int)

/* hitstep_form_of picks the word by the type of move_box: through overloads in C++, and through
 * _Generic in C. */
#ifdef __cplusplus
#define HITSTEP_FORM(word, ...)                                                                    \
  static inline const char *hitstep_form_of(void (*)(__VA_ARGS__)) {                               \
    return word;                                                                                   \
  }
HITSTEP_FORMS(HITSTEP_FORM, const)
HITSTEP_FORMS(HITSTEP_FORM, )
static inline const char *hitstep_form_of(...) {
  return "other-signature";
}
#define HITSTEP_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define HITSTEP_FORM(word, ...) void (*)(__VA_ARGS__) : word,
#define hitstep_form_of(function)                                                                  \
  _Generic(function, HITSTEP_FORMS(HITSTEP_FORM, const) HITSTEP_FORMS(HITSTEP_FORM, ) default      \
           : "other-signature")
#define HITSTEP_EXPORT __attribute__((visibility("default")))
#endif

HITSTEP_EXPORT const char *const hitstep_form = hitstep_form_of(&move_box);
HITSTEP_EXPORT void (*const hitstep_move_box)(void) = (void (*)(void))move_box;
