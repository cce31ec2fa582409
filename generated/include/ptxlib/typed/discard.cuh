// Written by `catalog gen` as include/ptxlib/typed/discard.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `discard`.
#include <ptxlib/typed/family/discard.cuh>
