// Written by `catalog gen` as include/ptxlib/typed/elect.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `elect`.
#include <ptxlib/typed/family/elect.cuh>
