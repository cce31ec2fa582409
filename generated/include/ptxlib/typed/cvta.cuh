// Written by `catalog gen` as include/ptxlib/typed/cvta.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `cvta`.
#include <ptxlib/typed/family/cvta.cuh>
