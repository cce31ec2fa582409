// Written by `catalog gen` as include/ptxlib/typed/rem.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `rem`.
#include <ptxlib/typed/family/integer.cuh>
