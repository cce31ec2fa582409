// Written by `catalog gen` as include/ptxlib/typed/vmax4.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vmax4`.
#include <ptxlib/typed/family/video4.cuh>
