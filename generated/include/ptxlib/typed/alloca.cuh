// Written by `catalog gen` as include/ptxlib/typed/alloca.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `alloca`.
#include <ptxlib/typed/family/stack.cuh>
