deck_library(schedulers
    SOURCES Registry.cpp Scheduler.cpp UnixScheduler.cpp
            gridengine/GridEngineAccounting.cpp slurm/SlurmAccounting.cpp gridengine/GridEngineCommands.cpp gridengine/GridEngineConfig.cpp gridengine/GridEngineHosts.cpp
            gridengine/GridEngineJobs.cpp gridengine/GridEngineScheduler.cpp gridengine/Xml.cpp
            slurm/PartitionLimits.cpp slurm/PartitionTuning.cpp slurm/SlurmCommands.cpp slurm/SlurmFaults.cpp
            slurm/SlurmJobs.cpp slurm/SlurmNodes.cpp slurm/SlurmQueues.cpp slurm/SlurmScheduler.cpp slurm/SlurmText.cpp
            thresholds/QueueConfig.cpp thresholds/Resource.cpp thresholds/ThresholdForecast.cpp
            thresholds/ThresholdTuning.cpp
    LINKS deck_transport)
