deck_library(schedulers
    SOURCES Registry.cpp
            slurm/SlurmCommands.cpp slurm/SlurmJobs.cpp slurm/SlurmNodes.cpp slurm/SlurmQueues.cpp
            slurm/SlurmScheduler.cpp slurm/SlurmText.cpp
    LINKS deck_transport)
