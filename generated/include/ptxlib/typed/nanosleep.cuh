// Written by `catalog gen` as include/ptxlib/typed/nanosleep.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `nanosleep`.
#include <ptxlib/typed/family/control.cuh>
