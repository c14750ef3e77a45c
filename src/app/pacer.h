/* Tells the window's loop how many ticks are due. It is given the time, and reads no clock. */
#pragma once

typedef struct Pacer {
    double last;  /* Seconds. */
    double ahead; /* How far the simulation is ahead of the clock: 0 to 1 tick. */
    int most;     /* Ticks in a frame. Any backlog beyond them is dropped. */
} Pacer;

Pacer pacer_start(double now, int frames_a_second);
int pacer_due(Pacer *pacer, double now);

/* Where the clock stands between the previous tick (0) and the latest (1). */
float pacer_between(const Pacer *pacer);
