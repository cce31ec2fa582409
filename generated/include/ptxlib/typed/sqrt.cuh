// Written by `catalog gen` as include/ptxlib/typed/sqrt.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `sqrt`.
#include <ptxlib/typed/family/approx.cuh>
#include <ptxlib/typed/family/float.cuh>
