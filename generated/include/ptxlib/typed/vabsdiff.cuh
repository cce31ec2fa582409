// Written by `catalog gen` as include/ptxlib/typed/vabsdiff.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vabsdiff`.
#include <ptxlib/typed/family/video.cuh>
