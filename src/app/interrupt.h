/* Ctrl-C and its kin end a run in good order. A second one ends it at once. */
#pragma once

void interrupt_catch(void);

/* The signal that came, or 0. */
int interrupt_signal(void);
