// Written by `catalog gen` as include/ptxlib/typed/tanh.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `tanh`.
#include <ptxlib/typed/family/approx.cuh>
