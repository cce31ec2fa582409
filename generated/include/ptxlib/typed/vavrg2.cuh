// Written by `catalog gen` as include/ptxlib/typed/vavrg2.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vavrg2`.
#include <ptxlib/typed/family/video2.cuh>
