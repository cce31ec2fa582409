// Written by `catalog gen` as include/ptxlib/typed/slct.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `slct`.
#include <ptxlib/typed/family/selp.cuh>
