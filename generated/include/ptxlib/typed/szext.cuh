// Written by `catalog gen` as include/ptxlib/typed/szext.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `szext`.
#include <ptxlib/typed/family/bits.cuh>
