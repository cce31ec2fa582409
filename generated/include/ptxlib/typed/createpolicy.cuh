// Written by `catalog gen` as include/ptxlib/typed/createpolicy.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `createpolicy`.
#include <ptxlib/typed/family/createpolicy.cuh>
