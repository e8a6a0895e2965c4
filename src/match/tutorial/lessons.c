#include "match/tutorial/lessons.h"

/* clang-format off */
const Lesson LESSONS[LESSON_COUNT] = {
    {"Move and drop",
     {"Move the piece over the yellow marks, then drop.",
      "The outline shows where the piece will land."},
     TEACH_MOVE | TEACH_DROP, 1, {26, 57}, .pieces = {"O", "I"},
     .layers = {"2222 .... ..11 ..11"}},

    {"Clear a layer",
     {"Fill the whole layer, and it clears.",
      "One more piece fills the layer."},
     TEACH_MOVE | TEACH_DROP, 1, {26, 57}, .pieces = {"T", "O"},
     .layers = {"#111 ##1# 22## 22##"}},

    {"Tip over",
     {"Tip the piece over until its bump points down.",
      "Tip the bar over, so that it stands on end."},
     TEACH_TIP | TEACH_MOVE | TEACH_DROP, 3, {20, 44}, .pieces = {"T", "I"},
     .layers = {"#### #### #1## ###2",
                "#### #### 111# ###2",
                ".... .... .... ...2",
                ".... .... .... ...2"}},

    {"Turn",
     {"Turn the piece until it matches the yellow marks.",
      "Turn the bar too, and fill the layer."},
     TEACH_SPIN | TEACH_MOVE | TEACH_DROP, 1, {14, 62}, .pieces = {"L", "I"},
     .layers = {"1##2 1##2 11#2 ###2"}},

    {"Orbit",
     {"Drop it in. The corner strips show each layer's colour."},
     TEACH_ORBIT | TEACH_MOVE | TEACH_DROP, 1, {12, 30}, .pieces = {"O"},
     .look_first = "Orbit round the well, to see behind the stack.",
     .layers = {"11## 11## #### ####",
                ".... .... #### ....",
                ".... .... #### ....",
                ".... .... #### ...."}},

    {"Layer maps",
     {"The maps show layers from above. Fill the gap."},
     TEACH_SPIN | TEACH_MOVE | TEACH_DROP, 9, {8, 57}, .points_at_maps = true, .pieces = {"T"},
     .layers = {"1### 11## 1### ####",
                ".### ..## .### ####",
                "..## ...# ..## ###.",
                "...# .... ...# .#.."}},

    {"X-ray",
     {"There is the gap. Clear the layer above it.",
      "Now the gap is open. Fill it."},
     TEACH_XRAY | TEACH_MOVE | TEACH_DROP, 9, {26, 48}, .pieces = {"O", "T"},
     .look_first = "A gap is buried here. Find it with X-ray.",
     .layers = {"#222 ##2# #### ####",
                "#### #### 11## 11##"}},

    {"Slide under",
     {"Lower the piece, then move it under the ledge.",
      "The last gap is open from above."},
     TEACH_SOFT_DROP | TEACH_MOVE | TEACH_DROP, 7, {27, 32}, .pieces = {"O", "O"},
     .layers = {"#### #### 1122 1122",
                "##.. ##.. ##.. ##.."}},

    {"Hold",
     {"Put the square in Hold, and drop the bar first.",
      "Use Hold again to take the square back."},
     TEACH_HOLD | TEACH_MOVE | TEACH_DROP, 6, {26, 52}, .pieces = {"O", "I"},
     .layers = {"#### #### #### 1111",
                "##.. ##.. 22.. 22.."}},

    {"Not flat",
     {"Tip this piece over until one leg points down."},
     TEACH_TIP | TEACH_MOVE | TEACH_DROP, 5, {26, 44}, .pieces = {"tripod"},
     .layers = {"#### #### #### ###1",
                "#### #### ###1 ##11"}},

    /* The Journey leaves this one out, because using Fit costs silver and gold. */
    {"If you are stuck",
     {"Fit turns the piece for you. Use it, then drop.",
      "Use Fit again. In a game it costs medals and ranks."},
     TEACH_FIT | TEACH_DROP, 0, {14, 50}, .pieces = {"screw-left", "screw-right"},
     .layers = {"#### #### #### 1##2",
                "#### #### 1122 1##2"}},

    {"Four at once",
     {"Fill the top, but keep the deep gap open.",
      "Stand the bar in the gap, to clear four layers."},
     TEACH_TIP | TEACH_MOVE | TEACH_DROP, 15, {26, 44}, .pieces = {"L", "I"},
     .layers = {"#### #### #### ###2",
                "#### #### #### ###2",
                "#### #### #### ###2",
                "#### #### 111# 1##2"}},

    {"Score a spin",
     {"Stand it up, bump right. Lower it, then tip it over."},
     TEACH_SOFT_DROP | TEACH_TIP | TEACH_MOVE | TEACH_DROP, 17, {8, 26}, .pieces = {"T"},
     .layers = {"#### #### #### #1##",
                "#### #### #### 111#",
                ".... .... #... #..."}},
};
/* clang-format on */

bool lesson_is_in_course(int index, int stage)
{
    return !stage || LESSONS[index].stage == stage;
}

int lesson_in_course_from(int index, int stage)
{
    while (index < LESSON_COUNT && !lesson_is_in_course(index, stage)) index++;
    return int_min(index, LESSON_COUNT);
}

char lesson_symbol(const Lesson *lesson, Cell cell)
{
    const char *layer = lesson->layers[cell.y];
    return layer ? layer[cell.z * (LESSON_SIDE + 1) + cell.x] : '.';
}
