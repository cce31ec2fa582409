// Written by `catalog gen` as include/ptxlib/typed/vadd.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vadd`.
#include <ptxlib/typed/family/video.cuh>
