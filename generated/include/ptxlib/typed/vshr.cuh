// Written by `catalog gen` as include/ptxlib/typed/vshr.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vshr`.
#include <ptxlib/typed/family/video.cuh>
