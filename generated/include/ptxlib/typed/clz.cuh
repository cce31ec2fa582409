// Written by `catalog gen` as include/ptxlib/typed/clz.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `clz`.
#include <ptxlib/typed/family/bits.cuh>
