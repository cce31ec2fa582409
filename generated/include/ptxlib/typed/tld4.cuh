// Written by `catalog gen` as include/ptxlib/typed/tld4.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `tld4`.
#include <ptxlib/typed/family/tex.cuh>
