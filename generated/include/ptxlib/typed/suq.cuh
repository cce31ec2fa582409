// Written by `catalog gen` as include/ptxlib/typed/suq.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `suq`.
#include <ptxlib/typed/family/surface.cuh>
