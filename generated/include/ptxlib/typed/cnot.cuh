// Written by `catalog gen` as include/ptxlib/typed/cnot.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `cnot`.
#include <ptxlib/typed/family/logic.cuh>
