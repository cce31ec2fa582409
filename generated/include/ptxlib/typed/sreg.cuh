// Written by `catalog gen` as include/ptxlib/typed/sreg.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `sreg`.
#include <ptxlib/typed/family/sreg.cuh>
#include <ptxlib/typed/family/sreg_ext.cuh>
