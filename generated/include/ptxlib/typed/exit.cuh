// Written by `catalog gen` as include/ptxlib/typed/exit.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `exit`.
#include <ptxlib/typed/family/control.cuh>
