// Written by `catalog gen` as include/ptxlib/typed/addc.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `addc`.
#include <ptxlib/typed/family/carry.cuh>
