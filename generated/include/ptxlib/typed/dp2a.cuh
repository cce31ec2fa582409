// Written by `catalog gen` as include/ptxlib/typed/dp2a.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `dp2a`.
#include <ptxlib/typed/family/dp4a.cuh>
