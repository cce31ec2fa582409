// Written by `catalog gen` as include/ptxlib/typed/sured.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `sured`.
#include <ptxlib/typed/family/surface.cuh>
