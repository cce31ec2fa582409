// Written by `catalog gen` as include/ptxlib/typed/mul24.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `mul24`.
#include <ptxlib/typed/family/integer.cuh>
