#include "match/lessons.h"

/* clang-format off */
const Lesson LESSONS[LESSON_COUNT] = {
    {"Move and drop", "Move each piece over its target, and drop it.",
     TEACH_MOVE | TEACH_DROP, .pieces = {"O", "I"},
     .layers = {"2222 .... ..11 ..11"}},

    {"Clear a layer", "Fill the whole layer, and it goes.",
     TEACH_MOVE | TEACH_DROP, .pieces = {"T", "O"},
     .layers = {"#111 ##1# 22## 22##"}},

    {"Tip", "Tip each piece over until it matches the target.",
     TEACH_TIP | TEACH_MOVE | TEACH_DROP, .pieces = {"T", "I"},
     .layers = {"#### #### #1## ###2",
                "#### #### 111# ###2",
                ".... .... .... ...2",
                ".... .... .... ...2"}},

    {"Spin", "Spin each piece round until it fits its gap.",
     TEACH_SPIN | TEACH_MOVE | TEACH_DROP, .pieces = {"L", "I"},
     .layers = {"1##2 1##2 11#2 ###2"}},

    {"Orbit", "Hold Orbit to see behind the wall. Moves follow the camera.",
     TEACH_ORBIT | TEACH_MOVE | TEACH_DROP, .pieces = {"O"},
     .layers = {"11## 11## #### ####",
                ".... .... #### ....",
                ".... .... #### ....",
                ".... .... #### ...."}},

    {"Layer maps", "Maps show layers from above. A red cross marks a buried gap.",
     TEACH_SPIN | TEACH_MOVE | TEACH_DROP, .points_at_maps = true, .pieces = {"T"},
     .layers = {"1### 11## 1### ####",
                ".### ..## .### ####",
                "..## ...# ..## ###.",
                "...# .... ...# .#.."}},

    {"X-ray", "Hold X-ray (pad: click) to see the hole. Clear down to it.",
     TEACH_XRAY | TEACH_MOVE | TEACH_DROP, .pieces = {"O", "T"},
     .layers = {"#222 ##2# #### ####",
                "#### #### 11## 11##"}},

    {"Slide", "Hold Lower, then slide the piece under the overhang.",
     TEACH_SOFT_DROP | TEACH_MOVE | TEACH_DROP, .pieces = {"O", "O"},
     .layers = {"#### #### 1122 1122",
                "##.. ##.. ##.. ##.."}},

    {"Hold", "Hold the square, place the bar, then take the square back.",
     TEACH_HOLD | TEACH_MOVE | TEACH_DROP, .pieces = {"O", "I"},
     .layers = {"#### #### #### 1111",
                "##.. ##.. 22.. 22.."}},
};
/* clang-format on */

char lesson_mark(const Lesson *lesson, Cell cell)
{
    const char *layer = lesson->layers[cell.y];
    return layer ? layer[cell.z * (LESSON_SIDE + 1) + cell.x] : '.';
}
