// Written by `catalog gen` as include/ptxlib/typed/shl.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `shl`.
#include <ptxlib/typed/family/logic.cuh>
