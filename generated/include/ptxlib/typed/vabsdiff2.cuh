// Written by `catalog gen` as include/ptxlib/typed/vabsdiff2.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vabsdiff2`.
#include <ptxlib/typed/family/video2.cuh>
