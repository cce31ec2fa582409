// Written by `catalog gen` as include/ptxlib/typed/trap.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `trap`.
#include <ptxlib/typed/family/control.cuh>
