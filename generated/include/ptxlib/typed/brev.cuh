// Written by `catalog gen` as include/ptxlib/typed/brev.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `brev`.
#include <ptxlib/typed/family/bits.cuh>
