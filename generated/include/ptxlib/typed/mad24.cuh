// Written by `catalog gen` as include/ptxlib/typed/mad24.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `mad24`.
#include <ptxlib/typed/family/integer.cuh>
