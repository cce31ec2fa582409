// Written by `catalog gen` as include/ptxlib/typed/shr.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `shr`.
#include <ptxlib/typed/family/logic.cuh>
