// Written by `catalog gen` as include/ptxlib/typed/vsub.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vsub`.
#include <ptxlib/typed/family/video.cuh>
