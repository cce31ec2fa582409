// Written by `catalog gen` as include/ptxlib/typed/bfind.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `bfind`.
#include <ptxlib/typed/family/bits.cuh>
