// Written by `catalog gen` as include/ptxlib/typed/spdecompress.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `spdecompress`.
#include <ptxlib/typed/family/spcompress.cuh>
