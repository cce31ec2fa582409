// Written by `catalog gen` as include/ptxlib/typed/bmsk.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `bmsk`.
#include <ptxlib/typed/family/bits.cuh>
