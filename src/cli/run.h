/* One call of the program. */
#pragma once

/* The arguments after the program's name. Prints any error, and returns the exit status. */
int run_program(int count, char **arguments);
