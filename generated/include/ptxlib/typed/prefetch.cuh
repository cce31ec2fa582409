// Written by `catalog gen` as include/ptxlib/typed/prefetch.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `prefetch`.
#include <ptxlib/typed/family/prefetch.cuh>
