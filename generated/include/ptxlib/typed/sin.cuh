// Written by `catalog gen` as include/ptxlib/typed/sin.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `sin`.
#include <ptxlib/typed/family/approx.cuh>
