// Written by `catalog gen` as include/ptxlib/typed/fns.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `fns`.
#include <ptxlib/typed/family/bits.cuh>
