// Written by `catalog gen` as include/ptxlib/typed/popc.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `popc`.
#include <ptxlib/typed/family/bits.cuh>
