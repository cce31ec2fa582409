// Written by `catalog gen` as include/ptxlib/typed/bfi.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `bfi`.
#include <ptxlib/typed/family/bits.cuh>
