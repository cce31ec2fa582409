// Written by `catalog gen` as include/ptxlib/typed/subc.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `subc`.
#include <ptxlib/typed/family/carry.cuh>
