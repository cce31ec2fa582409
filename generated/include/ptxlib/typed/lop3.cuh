// Written by `catalog gen` as include/ptxlib/typed/lop3.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `lop3`.
#include <ptxlib/typed/family/logic.cuh>
