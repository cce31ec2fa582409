// Written by `catalog gen` as include/ptxlib/typed/mov.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `mov`.
#include <ptxlib/typed/family/mov.cuh>
