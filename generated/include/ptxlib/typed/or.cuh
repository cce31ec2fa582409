// Written by `catalog gen` as include/ptxlib/typed/or.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `or`.
#include <ptxlib/typed/family/logic.cuh>
