/* If a student's file fails to compile, build.sh puts this header in front of it and tries once
 * more. The header adds what the web page's compiler accepts and an older compiler lacks, so that
 * the file is judged alike with both. */
#ifdef __cplusplus

/* C++ libraries differ in which headers include others. bits/stdc++.h includes all of GCC's. */
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif

/* GCC's library has these in std only from version 14 on. */
#include <math.h>
namespace std {
using ::atan2f, ::ceilf, ::cosf, ::fabsf, ::floorf, ::fmodf, ::powf, ::sinf, ::sqrtf;
}

#elif __STDC_VERSION__ < 202311L

/* bool, static_assert, nullptr, auto and constexpr are keywords of C23. A compiler with only a
 * draft of C23 may lack them. */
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
