#include "input/wheel.h"

#include <math.h>

static const float WHOLE = 0.99F; /* thirds and tenths arrive rounded */

int wheel_turn(Wheel *wheel, float notches)
{
    if (notches * wheel->fraction < 0) wheel->fraction = 0;
    wheel->fraction += notches;
    if (fabsf(wheel->fraction) < WHOLE) return 0;
    int step = notches > 0 ? 1 : -1;
    /* Some Wayland compositors make a wheel's click 1.5 notches, and it is still one step. */
    wheel->fraction = fabsf(notches) >= WHOLE ? 0 : wheel->fraction - (float)step;
    return step;
}
