// Written by `catalog gen` as include/ptxlib/typed/suld.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `suld`.
#include <ptxlib/typed/family/surface.cuh>
