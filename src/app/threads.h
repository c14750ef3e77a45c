/* The OpenMP threads of the CPU solvers. */
#pragma once

void threads_use(int count);

/* Call first in main(): it may start the program again, with the same arguments. */
void threads_limit_spinning(char **arguments);
