// Written by `catalog gen` as include/ptxlib/typed/testp.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `testp`.
#include <ptxlib/typed/family/float.cuh>
