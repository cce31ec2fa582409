// Written by `catalog gen` as include/ptxlib/typed/div.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `div`.
#include <ptxlib/typed/family/approx.cuh>
#include <ptxlib/typed/family/float.cuh>
#include <ptxlib/typed/family/integer.cuh>
