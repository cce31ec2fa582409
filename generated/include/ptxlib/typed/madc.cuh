// Written by `catalog gen` as include/ptxlib/typed/madc.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `madc`.
#include <ptxlib/typed/family/carry.cuh>
