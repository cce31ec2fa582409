// Written by `catalog gen` as include/ptxlib/typed/setp.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `setp`.
#include <ptxlib/typed/family/setp.cuh>
