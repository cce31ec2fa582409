// Written by `catalog gen` as include/ptxlib/typed/and.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `and`.
#include <ptxlib/typed/family/logic.cuh>
