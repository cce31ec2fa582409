// Written by `catalog gen` as include/ptxlib/typed/copysign.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `copysign`.
#include <ptxlib/typed/family/float.cuh>
