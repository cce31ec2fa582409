// Written by `catalog gen` as include/ptxlib/typed/applypriority.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `applypriority`.
#include <ptxlib/typed/family/applypriority.cuh>
