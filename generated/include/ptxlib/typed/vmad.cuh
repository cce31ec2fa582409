// Written by `catalog gen` as include/ptxlib/typed/vmad.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vmad`.
#include <ptxlib/typed/family/video.cuh>
