<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.breakeven.Breakeven</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later AND Apache-2.0</project_license>
  <name>Breakeven</name>
  <summary>Measure, tune and predict Kokkos kernels</summary>
  <description>
    <p>
      Breakeven is for people who port scientific code to GPUs. It sweeps kernels over your devices, verifies and times
      every config, learns what an unmeasured run will cost, and tells from which size offloading pays.
    </p>
    <p>It also advises on OpenMP loops, places pipelines on devices, and forecasts whole programs from small runs.</p>
  </description>
  <launchable type="desktop-id">org.breakeven.Breakeven.desktop</launchable>
  <provides>
    <binary>breakeven</binary>
    <binary>breakeven-gui</binary>
    <mediatype>application/x-breakeven-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
