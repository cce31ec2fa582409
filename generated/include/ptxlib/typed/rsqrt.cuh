// Written by `catalog gen` as include/ptxlib/typed/rsqrt.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `rsqrt`.
#include <ptxlib/typed/family/approx.cuh>
