// Written by `catalog gen` as include/ptxlib/typed/sust.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `sust`.
#include <ptxlib/typed/family/surface.cuh>
