// Written by `catalog gen` as include/ptxlib/typed/ex2.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `ex2`.
#include <ptxlib/typed/family/approx.cuh>
