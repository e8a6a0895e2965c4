#include "match/lessons.h"

/* clang-format off */
const Lesson LESSONS[LESSON_COUNT] = {
    {"Move and drop",
     {"Move the white frames into the yellow brackets, and drop.",
      "The frames show the landing, and the brackets your target."},
     TEACH_MOVE | TEACH_DROP, {26, 57}, .pieces = {"O", "I"},
     .layers = {"2222 .... ..11 ..11"}},

    {"Clear a layer",
     {"Fill the whole layer, and it goes.",
      "One more piece fills the layer."},
     TEACH_MOVE | TEACH_DROP, {26, 57}, .pieces = {"T", "O"},
     .layers = {"#111 ##1# 22## 22##"}},

    {"Tip",
     {"Tip the piece over until it matches the target.",
      "Stand the bar up. Cubes that hide its landing turn smoky."},
     TEACH_TIP | TEACH_MOVE | TEACH_DROP, {20, 44}, .pieces = {"T", "I"},
     .layers = {"#### #### #1## ###2",
                "#### #### 111# ###2",
                ".... .... .... ...2",
                ".... .... .... ...2"}},

    {"Spin",
     {"Spin the piece round until it fits its gap.",
      "Spin the bar too. A cube's colour tells its layer."},
     TEACH_SPIN | TEACH_MOVE | TEACH_DROP, {14, 62}, .pieces = {"L", "I"},
     .layers = {"1##2 1##2 11#2 ###2"}},

    {"Orbit",
     {"Moves follow the camera. Drop the square into the gap."},
     TEACH_ORBIT | TEACH_MOVE | TEACH_DROP, {12, 30}, .pieces = {"O"},
     .look_first = "Orbit until you can see behind the wall.",
     .layers = {"11## 11## #### ####",
                ".... .... #### ....",
                ".... .... #### ....",
                ".... .... #### ...."}},

    {"Layer maps",
     {"Fill the gap. The maps show each layer from above."},
     TEACH_SPIN | TEACH_MOVE | TEACH_DROP, {8, 57}, .points_at_maps = true, .pieces = {"T"},
     .layers = {"1### 11## 1### ####",
                ".### ..## .### ####",
                "..## ...# ..## ###.",
                "...# .... ...# .#.."}},

    {"X-ray",
     {"X-ray shows buried holes in red. Clear the layer over them.",
      "Now the hole is open. Fill it."},
     TEACH_XRAY | TEACH_MOVE | TEACH_DROP, {26, 48}, .pieces = {"O", "T"},
     .look_first = "A hole is buried in this stack. Find it with X-ray.",
     .layers = {"#222 ##2# #### ####",
                "#### #### 11## 11##"}},

    {"Slide",
     {"Bring the piece down, and in under the overhang.",
      "The last gap is open from above."},
     TEACH_SOFT_DROP | TEACH_MOVE | TEACH_DROP, {27, 32}, .pieces = {"O", "O"},
     .layers = {"#### #### 1122 1122",
                "##.. ##.. ##.. ##.."}},

    {"Hold",
     {"Hold puts the square aside for later. Place the bar first.",
      "Use Hold again to take the square back."},
     TEACH_HOLD | TEACH_MOVE | TEACH_DROP, {26, 52}, .pieces = {"O", "I"},
     .layers = {"#### #### #### 1111",
                "##.. ##.. 22.. 22.."}},

    {"Not flat",
     {"Some pieces are not flat. Tip this one until a leg is down."},
     TEACH_TIP | TEACH_MOVE | TEACH_DROP, {26, 44}, .pieces = {"tripod"},
     .layers = {"#### #### #### ###1",
                "#### #### ###1 ##11"}},

    {"Fit",
     {"Fit turns a tricky piece to suit a gap nearby.",
      "This one is its mirror image. Use Fit, then drop."},
     TEACH_FIT | TEACH_DROP, {14, 50}, .pieces = {"screw-left", "screw-right"},
     .layers = {"#### #### #### 1##2",
                "#### #### 1122 1##2"}},

    {"Four at once",
     {"Fill the top, but keep the shaft open for the bar.",
      "Stand the bar in the shaft. Four layers at once pay best."},
     TEACH_TIP | TEACH_MOVE | TEACH_DROP, {26, 44}, .pieces = {"L", "I"},
     .layers = {"#### #### #### ###2",
                "#### #### #### ###2",
                "#### #### #### ###2",
                "#### #### 111# 1##2"}},

    {"Turn it in, for a spin",
     {"Lower it on end, stem to the right. Then tip it right."},
     TEACH_SOFT_DROP | TEACH_TIP | TEACH_MOVE | TEACH_DROP, {8, 26}, .pieces = {"T"},
     .layers = {"#### #### #### #1##",
                "#### #### #### 111#",
                ".... .... #... #..."}},
};
/* clang-format on */

char lesson_mark(const Lesson *lesson, Cell cell)
{
    const char *layer = lesson->layers[cell.y];
    return layer ? layer[cell.z * (LESSON_SIDE + 1) + cell.x] : '.';
}
