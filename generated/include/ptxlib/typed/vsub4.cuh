// Written by `catalog gen` as include/ptxlib/typed/vsub4.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vsub4`.
#include <ptxlib/typed/family/video4.cuh>
