// Written by `catalog gen` as include/ptxlib/typed/vmax.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vmax`.
#include <ptxlib/typed/family/video.cuh>
