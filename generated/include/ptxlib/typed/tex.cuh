// Written by `catalog gen` as include/ptxlib/typed/tex.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `tex`.
#include <ptxlib/typed/family/tex.cuh>
