// Written by `catalog gen` as include/ptxlib/typed/isspacep.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `isspacep`.
#include <ptxlib/typed/family/isspacep.cuh>
