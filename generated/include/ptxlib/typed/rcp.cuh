// Written by `catalog gen` as include/ptxlib/typed/rcp.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `rcp`.
#include <ptxlib/typed/family/approx.cuh>
#include <ptxlib/typed/family/float.cuh>
