// Written by `catalog gen` as include/ptxlib/typed/activemask.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `activemask`.
#include <ptxlib/typed/family/activemask.cuh>
