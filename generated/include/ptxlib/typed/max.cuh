// Written by `catalog gen` as include/ptxlib/typed/max.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `max`.
#include <ptxlib/typed/family/float.cuh>
#include <ptxlib/typed/family/half.cuh>
#include <ptxlib/typed/family/integer.cuh>
