// Written by `catalog gen` as include/ptxlib/typed/vmin2.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vmin2`.
#include <ptxlib/typed/family/video2.cuh>
