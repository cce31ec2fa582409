// Written by `catalog gen` as include/ptxlib/typed/barrier.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `barrier`.
#include <ptxlib/typed/family/barrier.cuh>
