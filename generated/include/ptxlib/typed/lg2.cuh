// Written by `catalog gen` as include/ptxlib/typed/lg2.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `lg2`.
#include <ptxlib/typed/family/approx.cuh>
