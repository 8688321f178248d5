/* Ctrl-C stops the program at once, but never in the middle of writing a file. */
#pragma once

/* To be called before any thread starts. */
void interrupt_watch(void);

void interrupt_hold(void);
void interrupt_release(void);
