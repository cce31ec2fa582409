// Written by `catalog gen` as include/ptxlib/typed/selp.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `selp`.
#include <ptxlib/typed/family/selp.cuh>
