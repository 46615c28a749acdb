deck_library(slurm LINKS deck_scaling deck_diagnosis)

file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/slurm/*)
qt_add_resources(deck_slurm slurm PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})
