// Written by `catalog gen` as include/ptxlib/typed/brkpt.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `brkpt`.
#include <ptxlib/typed/family/control.cuh>
