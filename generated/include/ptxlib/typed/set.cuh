// Written by `catalog gen` as include/ptxlib/typed/set.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `set`.
#include <ptxlib/typed/family/set.cuh>
