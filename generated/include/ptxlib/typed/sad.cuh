// Written by `catalog gen` as include/ptxlib/typed/sad.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `sad`.
#include <ptxlib/typed/family/integer.cuh>
