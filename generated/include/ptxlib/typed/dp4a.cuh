// Written by `catalog gen` as include/ptxlib/typed/dp4a.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `dp4a`.
#include <ptxlib/typed/family/dp4a.cuh>
