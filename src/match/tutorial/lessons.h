/* The tutorial's lessons, as data. Each is drawn for the well of MODE_TUTORIAL. */
#pragma once

#include "well/shape.h"

/* Kinds of control, as bits, for which the screen shows the player's own buttons. */
typedef enum {
    TEACH_MOVE = 1 << 0,
    TEACH_TIP = 1 << 1,
    TEACH_SPIN = 1 << 2,
    TEACH_ORBIT = 1 << 3,
    TEACH_XRAY = 1 << 4,
    TEACH_SOFT_DROP = 1 << 5,
    TEACH_HOLD = 1 << 6,
    TEACH_FIT = 1 << 7,
    TEACH_DROP = 1 << 8,
} Teach;

enum { LESSON_COUNT = 13, LESSON_SIDE = 4, LESSON_LAYERS = 4, MAX_LESSON_PIECES = 2 };

typedef struct {
    const char *title;
    const char *sentences[MAX_LESSON_PIECES]; /* one for each piece that is placed */
    int controls;
    int stage; /* the first that needs it, and which it is taught before; 0 if none does */
    struct {
        int yaw, pitch; /* in degrees, to the right of the front and above the level */
    } camera;
    const char *look_first; /* the sentence until the orbit or the X-ray has been used */
    bool points_at_maps;
    const char *pieces[MAX_LESSON_PIECES]; /* by name, in the order in which they come */

    /* The lowest layer first, each as its rows from far to near. '#' is a cube, and '1' and '2' are
     * where the first and the second piece to lock must lie, as the well stands at the start. */
    const char *layers[LESSON_LAYERS];
} Lesson;

/* Replays store a lesson's place here, so only append. */
extern const Lesson LESSONS[LESSON_COUNT];

/* A course is the lessons of one stage or, for stage 0, all of them. */
bool lesson_is_in_course(int index, int stage);

/* The course's first lesson at or after that index, or LESSON_COUNT. */
int lesson_in_course_from(int index, int stage);

/* What the drawing has at a cell within LESSON_SIDE and LESSON_LAYERS. */
char lesson_symbol(const Lesson *lesson, Cell cell);
