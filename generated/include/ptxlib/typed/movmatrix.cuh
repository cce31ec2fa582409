// Written by `catalog gen` as include/ptxlib/typed/movmatrix.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `movmatrix`.
#include <ptxlib/typed/family/movmatrix.cuh>
