// Written by `catalog gen` as include/ptxlib/typed/clmad.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `clmad`.
#include <ptxlib/typed/family/integer.cuh>
