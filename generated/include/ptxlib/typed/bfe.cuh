// Written by `catalog gen` as include/ptxlib/typed/bfe.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `bfe`.
#include <ptxlib/typed/family/bits.cuh>
