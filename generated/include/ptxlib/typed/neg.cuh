// Written by `catalog gen` as include/ptxlib/typed/neg.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `neg`.
#include <ptxlib/typed/family/float.cuh>
#include <ptxlib/typed/family/half.cuh>
#include <ptxlib/typed/family/integer.cuh>
