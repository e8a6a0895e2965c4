/* The settings for how the controls feel. All are ints, so that one table can load, save and show
 * them. */
#pragma once

typedef enum { TURNS_BY_SCREEN, TURNS_BY_WORLD, TURNS_BY_PIECE, TURN_SCHEME_COUNT } TurnScheme;

typedef struct {
    int repeat_delay_ms;
    int repeat_interval_ms; /* 0 slides to the wall */
    int soft_drop_speed;    /* cells a second */
    int move_dead_zone;     /* of the left stick, in percent */
    int camera_dead_zone;   /* of the right stick */
    int turn_scheme;        /* a TurnScheme */
    int held_turns;         /* a turn or Hold kept down during a spawn acts on the new piece */
    int carry_repeat, carry_soft_drop; /* these go on into the next piece */
    int assists;                       /* Hint and Fit work */
} Handling;

#define HANDLING_DEFAULTS                                                                          \
    ((Handling){.repeat_delay_ms = 167,                                                            \
                .repeat_interval_ms = 50,                                                          \
                .soft_drop_speed = 30,                                                             \
                .move_dead_zone = 35,                                                              \
                .camera_dead_zone = 15,                                                            \
                .turn_scheme = TURNS_BY_SCREEN,                                                    \
                .carry_repeat = 1,                                                                 \
                .carry_soft_drop = 1,                                                              \
                .assists = 1})
