// Written by `catalog gen` as include/ptxlib/typed/vset.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vset`.
#include <ptxlib/typed/family/video.cuh>
