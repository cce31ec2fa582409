// Written by `catalog gen` as include/ptxlib/typed/vsub2.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vsub2`.
#include <ptxlib/typed/family/video2.cuh>
