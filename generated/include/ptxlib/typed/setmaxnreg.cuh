// Written by `catalog gen` as include/ptxlib/typed/setmaxnreg.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `setmaxnreg`.
#include <ptxlib/typed/family/setmaxnreg.cuh>
