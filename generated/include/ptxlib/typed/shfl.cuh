// Written by `catalog gen` as include/ptxlib/typed/shfl.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `shfl`.
#include <ptxlib/typed/family/shfl.cuh>
