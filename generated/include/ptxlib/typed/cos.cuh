// Written by `catalog gen` as include/ptxlib/typed/cos.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `cos`.
#include <ptxlib/typed/family/approx.cuh>
