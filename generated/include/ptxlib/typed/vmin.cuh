// Written by `catalog gen` as include/ptxlib/typed/vmin.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vmin`.
#include <ptxlib/typed/family/video.cuh>
