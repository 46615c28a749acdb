<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clusterdeck.ClusterDeck</id>
  <name>ClusterDeck</name>
  <summary>Inspect and repair HPC clusters over SSH</summary>
  <summary xml:lang="de">HPC-Cluster über SSH untersuchen und reparieren</summary>
  <summary xml:lang="zh_CN">通过 SSH 检查和修复 HPC 集群</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      A console for those who run Slurm, Grid Engine, PBS, HPC Pack or Moab. It installs nothing on the cluster, and shows
      every change before making it, with the way back where there is one.
    </p>
    <p>
      Wizards find a bad node by bisection, explain waiting jobs, tune queues, clear job errors and size autoscaling
      groups. A local history backs charts and scheduled reports.
    </p>
  </description>
  <launchable type="desktop-id">org.clusterdeck.ClusterDeck.desktop</launchable>
  <provides>
    <binary>clusterdeck</binary>
    <binary>clusterdeck-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
