/* Stands in for Emscripten's header, so that the native compiler can lint the page's C. */
#pragma once

#define EMSCRIPTEN_KEEPALIVE __attribute__((used))
#define EM_ASM(script, argument) ((void)(argument))

/* This function is never defined. Passing the arguments to it makes them count as used. */
int lint_arguments(int first, ...);
#define EM_ASM_INT(script, ...) lint_arguments(0, __VA_ARGS__)
