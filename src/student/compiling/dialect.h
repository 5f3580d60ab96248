/* build.sh puts this in front of a file that has failed to compile, and tries it once more. It adds
 * what the page's compiler accepts and an older one lacks, so that the file gets the same level. */
#ifdef __cplusplus

/* C++ libraries differ in which headers bring others along. This one brings all of GCC's. */
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif

/* GCC's library has these in std only from version 14 on. */
#include <math.h>
namespace std {
using ::atan2f, ::ceilf, ::cosf, ::fabsf, ::floorf, ::fmodf, ::powf, ::sinf, ::sqrtf;
}

#elif __STDC_VERSION__ < 202311L

/* These are words of the language in C23. A compiler with only a draft of C23 may lack them. */
#include <stdbool.h>
#define static_assert _Static_assert
#if defined __clang__ ? __clang_major__ < 16 : __GNUC__ < 13
#define nullptr ((void *)0)
#endif
#if defined __clang__ || __GNUC__ < 13
#define auto __auto_type
#define constexpr const
#endif

#endif
