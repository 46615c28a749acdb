deck_library(pbs LINKS deck_scaling deck_diagnosis)
