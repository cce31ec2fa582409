// Written by `catalog gen` as include/ptxlib/typed/vshl.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vshl`.
#include <ptxlib/typed/family/video.cuh>
