// Written by `catalog gen` as include/ptxlib/typed/pmevent.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `pmevent`.
#include <ptxlib/typed/family/control.cuh>
