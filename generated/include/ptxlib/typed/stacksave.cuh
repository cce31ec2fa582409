// Written by `catalog gen` as include/ptxlib/typed/stacksave.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `stacksave`.
#include <ptxlib/typed/family/stack.cuh>
