// Written by `catalog gen` as include/ptxlib/typed/membar.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `membar`.
#include <ptxlib/typed/family/fence.cuh>
