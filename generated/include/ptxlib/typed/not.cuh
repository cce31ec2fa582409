// Written by `catalog gen` as include/ptxlib/typed/not.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `not`.
#include <ptxlib/typed/family/logic.cuh>
