// Written by `catalog gen` as include/ptxlib/typed/shf.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `shf`.
#include <ptxlib/typed/family/logic.cuh>
