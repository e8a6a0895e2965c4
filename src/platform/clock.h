/* The machine's clocks. None of them needs a window. */
#ifndef WELLFALL_PLATFORM_CLOCK_H
#define WELLFALL_PLATFORM_CLOCK_H

#include <stdint.h>

/* Microseconds from an arbitrary start. It never goes back. */
int64_t clock_micros(void);

/* The processor time that this process has used, in all its threads. */
double clock_cpu_seconds(void);

/* A number that differs from call to call and from run to run, and that JSON can hold exactly. */
uint64_t clock_seed(void);

#endif
