// Written by `catalog gen` as include/ptxlib/typed/bar.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `bar`.
#include <ptxlib/typed/family/barrier.cuh>
