// Written by `catalog gen` as include/ptxlib/typed/istypep.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `istypep`.
#include <ptxlib/typed/family/tex.cuh>
