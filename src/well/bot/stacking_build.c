/* clang-format off */
#include "well/bot/stacking.h"

const Stacking STACKING_BUILD = {{{
75,178,137,96,373,363,78,1500,283,324,242,188,94,310,60,248,
200,}},{-100,-100,0,100,-300,50,400,0
}};
