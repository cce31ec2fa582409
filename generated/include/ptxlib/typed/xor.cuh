// Written by `catalog gen` as include/ptxlib/typed/xor.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `xor`.
#include <ptxlib/typed/family/logic.cuh>
