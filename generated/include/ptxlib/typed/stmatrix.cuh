// Written by `catalog gen` as include/ptxlib/typed/stmatrix.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `stmatrix`.
#include <ptxlib/typed/family/stmatrix.cuh>
#include <ptxlib/typed/select/stmatrix.cuh>
#include <ptxlib/typed/select/stmatrix_m16n8.cuh>
