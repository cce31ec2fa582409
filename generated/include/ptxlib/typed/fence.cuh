// Written by `catalog gen` as include/ptxlib/typed/fence.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `fence`.
#include <ptxlib/typed/family/fence.cuh>
#include <ptxlib/typed/family/fence_ext.cuh>
