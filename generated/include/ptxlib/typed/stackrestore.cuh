// Written by `catalog gen` as include/ptxlib/typed/stackrestore.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `stackrestore`.
#include <ptxlib/typed/family/stack.cuh>
