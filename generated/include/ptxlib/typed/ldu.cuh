// Written by `catalog gen` as include/ptxlib/typed/ldu.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `ldu`.
#include <ptxlib/typed/family/ldu.cuh>
