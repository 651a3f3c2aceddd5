<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name>AdviseDialogs</name>
    <message>
        <source>&amp;Compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;For the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gcc, for an NVIDIA GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;lags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after -O3 -march=native -fopenmp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Macros and values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders of &amp;headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different &amp;pointers never overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure the variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train for this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops of many kinds are generated, built and timed, on the CPU and on a GPU if there is one. Advice then comes from a model of those times. Leave the machine idle meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;oops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>../include, from the source&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This builds the file and runs its code. Each variant is verified against the original loop, and timed. The times become a study, and the model learns from them. With no GPU here, only the CPU gets a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the program, for the whole port and where a loop needs its data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Every loop and the whole port, and not only the loop on line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Compares its size with this trial, in place of the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>usable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not usable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a copy of the seismic example project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (for %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>knob</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the kernels, with their sizes and knobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the knobs that this device has (default openmp).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: breakeven COMMAND [options]

%1

Every command takes --help and --json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows predicted: %1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicts the cost of each row of a table of configs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with a column for each parameter, and one for the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets the same rows, with predicted_s, low_s and high_s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the studies of a project, one name a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. To go on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model (the default), random or grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained, but on too few trials to hold any out; its error is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(built in)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the devices of this machine, and those that its clusters had when last reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 trials are queued on %2 as job %3. To collect them: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No jobs are waiting to be collected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (interpolated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheaper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the study %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 trials the best runs at %2 of the recorded optimum&apos;s speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches a recorded space, seeing each time only after choosing its config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many (default 60; for grid, all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds the search (default 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results of the same kernel elsewhere, to start from; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the search once further gain is unlikely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes FILE for a project, and replays this study; a prior may then be another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no knob that chooses a variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the example that compares the stencils&apos; variants instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is built for %1. Its parameters: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1. To tune it: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a folder with a program to tune instead: matmul (C), nbody (Fortran) or lammps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1. Put your loop in it, and then: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the best config for each device and size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the best config of each variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dwarf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of the suite has been measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time did not reach for all trials. To go on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Until then it is taken as %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Give -D %2=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources written to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a C file for `advise` instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no example pipeline &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a file for `plan` instead: bouncing, migration or solver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a LAMMPS script for `trace` instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kokkos installations that were found:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This installs one for the GPU here:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Kokkos with CUDA, HIP or SYCL was found. If you have one, give its folder with --kokkos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no trials of its present code and setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the example that was measured on a GPU instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first is the study %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects the time of each row of a table of kernels&apos; counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile&apos;s name, or its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with flops and bytes, or cpu_s, for each call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its measurements on such a GPU narrow the projections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows projected: %1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These times are for one device of the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also says what limits each, which knobs mattered, and what to try next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the answer of each study, program, source and pipeline of a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds nothing yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep the values: %1
To run with them, put this before the command:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Pareto front:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faster | slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The intervals all hold together in 19 of 20 comparisons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each device and size that both have, their best configs and their defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;tie up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure in turn, if they are two builds that can run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the stored trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As compared on %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeviceDialogs</name>
    <message>
        <source>Add a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakeven uses your own ssh and asks for no password. The worker is built there, which takes CMake, a C++17 compiler and Kokkos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its devices will be NAME/openmp, NAME/cuda:0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work goes through Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a node of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a cluster %1 already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures are peaks, written as 3.35e12. Under another short name it becomes a new profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node, power and price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeviceEntries</name>
    <message>
        <source>%1 (not usable)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not usable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured by its own worker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been calibrated. That takes a few seconds, and gives the Roofline view its roofs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate to a profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect builds the worker there and finds its devices, which a study&apos;s setup then offers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings of %1 will be forgotten. Trials are kept, and nothing there is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker %1 will be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove yours…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your profile %1 will be deleted. If Breakeven came with one of that name, it returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured with each trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built from your Kokkos. It serves the devices here that it fits, and goes into bundles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a self-test bundle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device that is not here. It gives projected costs in the Offload view and on the Machines page.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GpuDialogs</name>
    <message>
        <source>Looking on CMake&apos;s paths, in Spack and in the modules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To install one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kokkos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to load for the build, if any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Kokkos with CUDA, HIP or SYCL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not for this machine: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a worker for a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by default its back end and architecture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for another machine&apos;s GPU, to put in a bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a self-test bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder that checks a GPU with this worker, on a machine with no Qt, no network and no Breakeven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passed its self-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed its self-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there already; give a new file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Kokkos with CUDA, HIP or SYCL, or give the folder into which one was installed. The worker and the kernels are built with its compiler, which takes minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Getting started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help on this &amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakeven %1 measures, tunes and predicts Kokkos kernels.

It uses Qt, Kokkos, LibTorch, SQLite and QCustomPlot. It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.

Its German and Chinese texts are machine-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ed&amp;it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, tuned</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RemoteDialogs</name>
    <message>
        <source>the first for its back end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder that measures this study, with its sizes and knobs, on a machine with no Qt, no network and no Breakeven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That machine&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources only, to be built there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a bundle&apos;s results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They join the study that the bundle was made from. Trials that it has already are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue as a job array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of the budget is planned now, and measured while Breakeven may be closed. Run, in contrast, holds one allocation and searches live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that share the trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepDialog</name>
    <message>
        <source>Add a call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;peat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Within the repeat that ends the pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its costs, in seconds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wr&amp;ites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;transfer of a new array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or name a kernel, whose costs come from the project:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Operands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SuiteDialog</name>
    <message>
        <source>Run the suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiny and small take a few minutes. Medium and large leave the caches, where GPUs gain, and take far longer. What is measured already is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trials each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At &amp;most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another machine&apos;s project, if this suite is to solve the same problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sizes as in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one kernel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no trial succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interquartile range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GB/s, %2 Gflop/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok, output verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the kernel&apos;s source has changed since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kokkos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2: %3
To run it again: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signal %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the unit of the column %1 with --unit: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no rows below its header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter cannot be named &quot;%1&quot;; rename the column, or leave it out with --ignore-columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a NumPy .npy file of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the shape %2, and %3 needs %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the type %2; save it as little-endian %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a column &quot;device&quot; must say which of %1 is meant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no trials on the device &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing, and the study has several values of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial sets %1, so the model cannot know its effect; sweep it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is no input of the model, and is only copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no header line with any of the columns %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study %1 has no ok trial to learn from; sweep it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored model is damaged; train it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trainer does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trainer ended with %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trainer failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training diverged: the model&apos;s weights are no longer numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin %1 does not load: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no worker was built with OpenMP; run scripts/build, or use a Kokkos that has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device %1 cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kernel &quot;%1&quot; for %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was built from different sources for %2 and for %3; build both again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its time is not a positive number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the worker ended at its start with %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the worker is of another version of Breakeven; build it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin of %1 has changed since it was loaded. Run again, to measure the new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its reference was not computed within %1; raise the timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not end within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the worker ended with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenMP gave %1 of the %2 threads; see OMP_THREAD_LIMIT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space is empty: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a word, and a number is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the constraint &quot;%1&quot;, at character %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a constraint has at most %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write == to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>abs takes one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is missing at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the quote is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no parameter &quot;%1&quot; (a word goes in quotes). %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is expected before &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sizes have more than %1 combinations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of the values given is legal on this device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every config breaks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a positive number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1, below 2^31</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;: it is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter name &quot;%1&quot; is no identifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter cannot be named &quot;%1&quot;, as a column of results is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; is declared twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 depends on %2, which is not declared before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default of %1 is not a legal value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a Breakeven project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no project %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only; work on a copy of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 is read-only; use a project in another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in the folder %1; the disk may be full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open in another window or sweep (%2, process %3 on %4); close that first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Breakeven project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full or failing (%2). The trials finished so far are kept; make room, and resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no study yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has several studies; choose one with --study: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no study &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Breakeven (project format %2; this one reads up to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no prediction has been checked yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model error %1 before measuring (roofline: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1× faster than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tie with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1 has been measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep %1: nothing was faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no comparison, because %1 has the status &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no strategy &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study %1 has no device &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>build failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measuring the finalists again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One run takes one value of %1; a sweep takes a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no operand &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The config is invalid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space is used up: every valid config has been measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configs that the kernel refused, and that cost no trial: %1 (the last: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can no longer run: %2. The trials so far are kept; resume when it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model failed, and the sweep goes on without it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep took %1, of which searching, training and storing took %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot run: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No valid config was found among the millions that were tried; loosen the constraints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pageable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sockets: %1, memory nodes: %2, cores: %3, hardware threads: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes, with a node of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2 of its samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended with %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must hold one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2 (%3 to %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins by %2× at %3 = %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins at every size from %2 = %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 stretches of sizes, the last %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 used %2 of the %3 cores that it had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is projected from the figures of %2, and was not measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 = %2 the problem does not fit its memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was throttled during some of these trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at 1 call per transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %L2 calls per transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one size was measured; sweep several to find a break-even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At some of those sizes the two are within the noise of each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers are scaled down by the bytes of what is already on the device: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caches were cold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caches were warm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have no range of %3 in common; measure both at the same sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>projected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has no ok trial at these sizes with a positive %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has no model yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link, each way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile %1 was written by a newer Breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile %1 needs &quot;%2&quot; as a positive number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile has no &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a number such as 1.5e12, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no profile &quot;%1&quot; of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a device of the study %2 nor a profile. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comparison needs two different devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Sweep several sizes, to see where one device overtakes another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study knows no operand &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a knob, not a size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ok trial at these sizes with a positive %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comparison takes at most %1 values of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has not learned %1 yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A projection needs the kernel&apos;s flops and bytes, which the study %1 does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %L1 trials can be planned at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left to measure there; raise the number of trials, or widen the space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no worker build &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has binaries, and the sources for a machine that they do not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It builds from its sources there, which takes CMake, a C++17 compiler and Kokkos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 planned trials. %3 Copy it over, run &quot;sh run.sh&quot; in it, and import the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there already; a bundle needs a new or empty folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as you type it after ssh; empty for Slurm on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file to use in place of ~/.ssh/config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one that all nodes see; by default ~/.breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shell lines, such as: module load gcc cuda cmake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kokkos there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its installation, unless a module sets it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by default your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by default the site&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as 1 or a100:2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as 16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as 30 or 2:00:00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for sbatch, such as --qos=debug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no cluster &quot;%1&quot;; add it on the Devices page, or with &quot;breakeven cluster&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster needs an SSH host, Slurm, or both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no host; put ports and other options in your SSH configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores are a whole number, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs are given as 1 or a100:2, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time limit is given as minutes, or as 2:00:00, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: job %2 could not be cancelled; it ends by itself after five idle minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the connection or the job has ended; going on with the trial that was running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again for ten minutes. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: preparing the worker; the first time, building it takes minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: job %2 is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: job %2 has ended (%3). The trials so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: job %2 is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no device. Devices are serial, openmp, cuda:0, hip:0, sycl:0 and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job array takes the devices of one cluster, such as mycluster/cuda:0, and no others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster %1 has no Slurm, so it has no queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study %1 has jobs on that cluster already; collect or cancel them first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, job %2: %3; %4 of %5 trials collected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue the study again for the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These results are of the kernel %1, and the study %2 is not; name another with --study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These results were written by a newer Breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no results. Run the bundle&apos;s run.sh first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New trials in the study %1: %2, of which failed: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured with other code than the study&apos;s, and so stale: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged lines that were left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2
&quot;ssh %3&quot; must work without a question. Accept the host&apos;s key in a terminal; for a password or a second factor, leave a master connection open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 ended with %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch gave no job id: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be calibrated. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its compute driver is not running; install that of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for architecture %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no worker yet; give a Kokkos with %1 to the Devices page, or to &quot;breakeven build-worker&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no Kokkos installation: it has no lib/cmake/Kokkos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a Kokkos with %2, and this one has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this Kokkos is built for %1, and %2 has the architecture %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU here could run it: %1. Give another Kokkos, or say that it is for another machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no worker build &quot;%1&quot; that can be removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now on other hardware. Run again, and its trials are kept apart from the earlier ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was lost %2 times during one trial. The trials so far are kept. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays can be loaded and saved only on this machine&apos;s devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caches are warm or cold, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study %1 was measured with %2 caches, and the two kinds are never pooled. Use another study for %3 ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither %1 nor %2 can be measured from this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot run it: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No transfers were recorded, so they count as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No transfers were recorded for %1 at %2, so they count as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only failed trials at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are within 5% of each other at %3 = %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other sizes grow with %1. Problems that do not follow them, and were left out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study %1 has no size that is a number. To import a table with one, name it with --size-columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constraint needs the GPU&apos;s own knobs: build a worker for it here or connect to its cluster first, or give lists of values instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel has no operand &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before measuring, median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples of the trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost against size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of the winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice through the best config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage of the intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replayed searches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>knob</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one column can be the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the column that holds the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which column of %1 is the time. Name one with --time-column: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Rows: %L2, of which failed trials: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that lie far outside what was measured, as the column far_outside says: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB, unpacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read to its end: it is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no T1 file: it has no ConfigurationSpace with TuningParameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T1 space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the parameter %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space has a parameter %1, which the results lack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are over %1 devices; is that the column of devices?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 is taken as words, because of line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 has over %2 different words, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns were taken as: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column %2 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the status &quot;%1&quot; is none of ok, success, failed and the like; rename that column, or leave it out with --ignore-columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no time, and its objective %1 is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry %1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tuner was interrupted; every entry was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tuner was interrupted, and its last entry is torn and left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no unit of time; give one with --unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Kernel Tuner cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T4 results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KTT results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list has at most %L1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range takes one to three numbers, and no step of 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no list, range or simple comprehension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log-linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1=%2 is far from the measured %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its last %1 trials gained less than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and no untried config is expected to gain %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prior %1 has no ok trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prior %1 has none of the knobs. It has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ok trial to replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped early for %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prior is another study of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variants over sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no example program &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok, output not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok, the check step passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok, the same output as the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok, the same output as the saved array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what %1 runs has not been accepted here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has trials of another machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the code of %1 is no longer as it was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails where %2 ran, in %3 of %4 comparisons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is slower than %2 in %3 of %4 comparisons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is faster than %2 in %3 of %4 comparisons, and slower in none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie: %1 and %2 differ by no more than the noise, or than %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each one&apos;s best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all that both have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be compared: %1 and %2 have no ok trials of the same size on the same device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be compared: one study has warm caches, and the other cold ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cannot be measured in turn, because %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both run the same build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both were measured now, in turn and in fresh processes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the stored trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the stored trials, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change in the machine&apos;s speed between the two counts as a difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be compared: %1 and %2 have too few samples for an interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no longer runs: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring both in turn, up to round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value of &quot;%1&quot; is of the wrong kind, or out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An imported study has no set-up to run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is no set-up, which has &quot;breakeven_setup&quot;: 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was written by a newer Breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it names no kernel, source or command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the measured time is taken to stay on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel was built, but does not load: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no kernel &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command&apos;s folder %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on the PATH; for the file in the folder, write ./%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no program %1 that can be run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the build step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time pattern matches nothing in its output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time pattern matched &quot;%1&quot;, which is no number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the check step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build of %1 ended with %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sources in %1 keep changing while they are built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel did not build:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no CMakeLists.txt, so it is no kernel&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The launcher of commands has stopped answering. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did not end within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not start %1 in %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command has no {%1}, so that parameter changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no template &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do as a kernel&apos;s name, which is that of a C++ function; try %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command has no device &quot;%1&quot;; give it one as NAME=COMMAND. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command uses %1, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than %2 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command names no program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time pattern is wrong at character %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time pattern needs parentheses around the time, as in &quot;took (\S+) s&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ends inside a quote or after a backslash: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a shell, and none reads a command. Put it in a script, or write sh -c &apos;... &quot;$1&quot;&apos; sh {name}; to pass it as it is, quote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{%1} has no values. Give it some as a knob or a size, or write {{%1}} to keep the braces. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This study would build or run the following, which you have not accepted yet:

%1

If you trust it, add --accept to the command, or press Run in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files to copy to %1 are above the limit of %2 MiB. Put them there, and name that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %2 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a number from 0 to %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one of %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name, an equals sign and a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a null character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a command, and there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a kernel, not for a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a kernel of your own, and no source is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;local&quot; is the command itself; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives %2, which is no amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program to tune, with {name} where a size or a knob goes. No shell reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter of the command that states the problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knob of the command. Its first value is the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern whose first group, in its last match, is the time (default: the wall clock).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of that time: s (the default), ms, us or ns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the command runs (default: here).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs before the command, whenever it differs from the last build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs after the command, and reads its output. A status other than 0 is a wrong result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for another command, or for environment variables to add to this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files it uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or folder that the command needs. An edit makes trials stale, and a cluster gets a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder on a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the command runs on a cluster, in place of a copy of its files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a projection: the flops of the part to offload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a projection: the bytes that it moves in memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a projection: the bytes that would go to the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a projection: the bytes that would come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a projection: that part&apos;s share of the run time (default 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a projection: float64 (the default) or float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel of your own, which is built for each device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile-time knobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A macro to tune; or FLAGS, or a compiler as CXX, CC or FC. The first value is the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives an operand the contents of a .npy file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifies an operand against a .npy file, or with &quot;default&quot; against the default config&apos;s output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value may be off by this share of the right one, plus the absolute tolerance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With neither tolerance, the kernel&apos;s own holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the kernel does not read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the kernel does not write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default config gave no output to compare with: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no trials of older code, so its prior must be another study of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caches can be emptied before a kernel&apos;s calls, but not inside a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code of %1 has changed since its trials. Sweep it again, or ask for the stored trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compared, since %1 has no trial there: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They take their times in different ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A projection needs the command&apos;s flops and bytes; declare them for the study %1, or measure two devices, such as local and a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the build step kept the program of other values; force it, as with make -B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended with %1, a shell&apos;s word for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build step names no source, so no edit will be noticed. List the files that it uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every earlier trial on %1 failed, so it starts afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code of %1 or the way to measure it has changed, so the earlier trials are stale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that share the folder %1 would overwrite each other&apos;s files; ask for one job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device whose transfers were not timed has no figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>~ marks problems of other sizes, compared by their work per second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row without that device is compared with its own first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured, tuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured, with default knobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with transfers (calls for each: %L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up over %1: %2; %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dwarf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner, and its lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ties with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; trials: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not timed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 a cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unavailable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets %1 so that the operands fit in L1, L2 or L3, or are four times L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no objective &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy-delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1× less energy than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1× less energy-delay than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep %1: nothing used less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy is measured only for kernels, with warm caches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no project, and as a table it has no column &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column of times with its unit, such as time_ms or time_median_us</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must have from 1 to %L2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is no number from 0 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 on %3 has a row already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has no time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no suite to take the sizes from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one device and one footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no kernel with footprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The suite has no kernel &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy is unavailable on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offloading pays from about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offloading pays at every size from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offloading pays at some sizes, but not above about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be offloaded as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be offloaded. Whether that pays depends on what is asked below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few nests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1, each held out once in %2 folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; nearest neighbour %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pick is slower than the fastest by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on average, over %L4 nests; nearest neighbour %2; the best fixed order %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not measured. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no profile or measured device &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offloading is projected from the profile of %1, and may be off by a factor of several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU&apos;s time is projected from its calibration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU&apos;s time is projected from assumed figures; calibrate it, or train a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model of %1 has learned from an imported table, and knows only loops like that table&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That table has no transfers, so they are projected from the profile of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This nest is far from all that the model of %1 has seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is this machine&apos;s CPU, and no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are from a sample of the iterations, since these have no closed form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrays do not fit into the memory of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds something other than numbers, so it cannot be filled or compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>element %2 of %1 is %3, and the original gives %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program reaches the loop with %1=%2, and it was analysed with %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no memory for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program never reached the loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its result is right, but it fell back to the host, so no time is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer this first, with -D %1=VALUE: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop has no iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work cannot be counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loop inside an &quot;omp %1&quot; region cannot be timed alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its indices or bounds depend on data, so the file needs a main() that runs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has a study &quot;%1&quot; of something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2, verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not measured. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no GPU to offload to, so only the CPU is measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A generated loop does not build: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the CPU is measured from here on. %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often does the condition on line %1 hold, from 0 to 1? It depends on data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many trips does the loop on line %1 make, on average? Its bounds do not tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the value of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source itself defines %1 as %2, which overrules -D.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long is %1, as a number or as in n * m? Its index on line %2 cannot be followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of %1 is copied, since its index on line %2 cannot be followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For want of values, dependences were judged with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a share, from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a dependence: %1 keeps a value from one iteration to another (line %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a possible dependence: the indices of %1 on lines %2 and %3 may meet in different iterations of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a dependence: different iterations of %4 write the same element of %1 (lines %2 and %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a dependence: one iteration of %4 writes an element of %1 (line %2) that another reads (line %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loop on line %1 has not the plain form that OpenMP can share out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is only one loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is code between the two outer loops, so they are not perfectly nested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a macro writes the loop on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bounds of the inner loop depend on the outer one, or on data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last value of %1 is used after the loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loop is inside an &quot;omp %1&quot; region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a macro writes the loop, or a member or container in it, so it cannot be rewritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a clause names the member %1; use a local variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not known how much of %1 to copy; give -D %2=LENGTH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop is marked as parallel, but there is %1. So the cpu variant runs on one thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cpu variant runs on one thread: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a number, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an integer, and cannot be %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a number, or names with + - * and /, and not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analyser ended with %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an expression that is too long to analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no for loop, outside of templates that it never uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No for loop begins on line %1 of %2. There are loops on the lines %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading source needs Clang&apos;s libraries, which were absent when Breakeven was built. Install them and build it again; on Debian they are libclang-19-dev, libclang-cpp19-dev, llvm-19-dev and libomp-19-dev.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a list of compile commands in JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no command for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not named as a C or C++ source is, such as loop.c or loop.cpp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not NAME=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not compile:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uses %1 in a function; a device would need it as an argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uses %1, whose rows lie apart; a device needs them in one block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writes the member %1; use a local variable in the loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls %1, whose body is not in sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls %1, which calls itself or takes any number of arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes a container to %1; a device would need a pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its calls followed, the loop around line %1 has over a million operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocates memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has something that is not analysed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has &quot;omp %1&quot;, which would not mean the same in teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaves the outer loop early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 lies within too many conditions to analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>begins a loop in which %1 comes to point into another array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (%1 of %2 rows)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A C++ source needs a C++ compiler, such as g++ or clang++.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work cannot be counted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its clause &quot;%1&quot; would not be kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source keeps arrays on the device, which may spare copies that are counted here. A variant that moves the loop keeps both copies up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uses %1, of which each thread has its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reaches memory through a pointer or an object that cannot be traced to an array; take a plain pointer before the loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tests for a null pointer, whose elements would be copied in any case; test it before the loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The suite of %1 has no sizes for %2; leave those kernels out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimal plan takes %1, by costs that are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best plan found takes %1, by costs that are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None can take less than %1, a gap of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy takes %1 longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy does as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheapest in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2), verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hybrid (calls at once)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optimal (best found)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a knob, and belongs in an implementation&apos;s &quot;config&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;arrays&quot; must say which array its operand %1 is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its operand %1 has %L2 bytes, and the array &quot;%3&quot; has %L4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be divided by %1, which is not the first extent of its operand %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing gives the cost of %1. Name a project that has a study of it, or add --measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; has no device: none has a cost for it, or conditions and pins rule out all that have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; fits no device: its arrays take %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; needs &quot;transfer_s&quot;, or else &quot;bytes&quot; and each device&apos;s &quot;link_bytes_per_s&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the first device, must have room for all arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrays that start or end on %1 do not fit there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has over %1 arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipeline has no call that is made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step &quot;%1&quot; to pin. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no key &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in square brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number from 0 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no device &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no array &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no parameter &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs from 1 to %1 devices, each with a name of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its cost on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be in the order low, likely, high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its implementation on %1 needs &quot;cost_s&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipeline has over %L1 calls; use repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repeat after &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeats must be whole numbers, at most %1 deep, with a product of at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime follows only plans that make one call at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker ended with %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plans did not end within %1; see --timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; names no kernel, so it cannot be run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no device of this machine, so nothing can be run on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run takes the CPU as its first device, and at most one GPU, with a memory of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plan &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A repeat does not settle into a pattern within %1 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plan runs with all threads throughout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a size, and belongs in &quot;sizes&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no device of this machine and no profile, and no step has a cost there. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array %1 has no &quot;bytes&quot;, so it takes no room in a memory that has a limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its condition gives the word &quot;%1&quot;, and neither true nor false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a kernel&apos;s arrays go in &quot;arrays&quot;, and those of any other step in &quot;reads&quot; and &quot;writes&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No array of a kernel has an &quot;end&quot;, so a run would have no result to verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imbalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured: %1 (median of %2). The forecast is %3 below that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured: %1 (median of %2). The forecast is %3 above that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting and ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for other ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MPI calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: projected to take %2 (90% interval: %3 to %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: predicted to take %2 (90% interval: %3 to %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest part, %1, is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out error on the longest runs: %1 (a plain power law: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few runs to hold any out, so the interval is wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The power law gives %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In MPI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a check; predicted %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecast against measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some of its pages are not in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project %1 is damaged: %2. To save its trials, choose File &gt; Recover a damaged project, or run: breakeven recover PROJECT NEW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value of the column %1 cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials recovered: %L1; traced runs: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no copy of this project, so what lay in its damaged parts is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy of %1 gave %L2 of the trials; later ones are there if they could still be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot recover %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trial %1 is ok but has no time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A traced run cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier runs do not count, because this has changed since: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has changed since the last trace, so trace again: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some runs failed, and are not learned from, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input %1 never varied: it was %2 in every run, so its effect is unknown. Trace at least three values of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few runs: a forecast needs at least %1 different inputs, and has %2. Trace more values, best four of each input, as in --set n=10,15,20,30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run of %1 has ended well. Mend the command, and trace it again. The last: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no input &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run had %1. Trace that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one number, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be above zero, as it was in every run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the number of ranks, which is whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too far from the traced runs to be forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projected: no run had more than %1 ranks, and the network between nodes was never seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had only two values, so its scaling is a guess. Trace a third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ran at only one value of %2, so its growth is unknown. Trace more where it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The traced views fit this CPU&apos;s cache, and the target&apos;s %1 do not, so it may well be slower. Trace a larger size for a few steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tracer&apos;s file is damaged; the program may have written over its own memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot put the tracer into %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A process left no trace. Is there room in %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program holds Kokkos, which never called the tracer, so no kernel was recorded. Build Kokkos with -DKokkos_ENABLE_LIBDL=ON, and make sure that the run uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither Kokkos nor MPI was seen, so only the wall time was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has another MPI than those that the tracer knows, so its calls were timed with no ranks and no bytes. To get those, build it with Open MPI, MPICH, or one that shares MPICH&apos;s binary interface, such as Intel&apos;s or Cray&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank called MPI through the tracer. Link MPI as a shared library, and let the ranks inherit LD_PRELOAD and BREAKEVEN_TRACE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of %2 ranks were traced. For other nodes, set TMPDIR to a folder that they share, and let them inherit LD_PRELOAD and BREAKEVEN_TRACE (mpirun -x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each process took itself for the only rank. The program was built with another MPI than that of %1; start it with its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other threads than the first ran kernels or called MPI. That is listed apart, and is in no skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has more regions than the tracer holds; the last are summed as &quot;others&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command to trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trace takes at most %1 inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input %1 is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command has no {%1}. Write it where the value goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the values of %1 is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would be more than %1 runs; give fewer values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been traced in this project. Run: breakeven trace PROJECT --set n=10,20,40 -- COMMAND {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several commands were traced; choose one with --study: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no trace &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the trace of another command or folder; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2, which does not fit the operand&apos;s type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this study&apos;s code?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study builds or runs the following, with all your rights on this machine and its clusters. Accept it only if you trust whoever wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept and run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do as a name: use up to 64 letters, digits, dots and dashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has %L1 columns or parameters, and at most %L2 can be read; each trial needs a row of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lists more than %L2 values in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more cells than the header, for which line %1 was taken from among the first %2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nest on line %1 has %2 loops whose bounds depend on each other, and at most %3 can be counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comma in its time, %1, could mark decimals or thousands; start the command with: env LC_ALL=C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could be one number or two; leave the comma out, or put a space after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was replaced after that copy was made, so only what both began with was taken from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the file could be compared with the copy; check that these are its studies: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s arrays are in pinned memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s arrays are in pageable memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pageable, %2 pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New trials in %1 studies: %2, of which refused or failed: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A self-test runs on this machine&apos;s devices. For another machine, make it a bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The self-test ended without a report. A worker of an earlier version must be built again. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no worker for %1 here. Give a Kokkos installation for it with --kokkos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker for %1 has no kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a CPU that runs the device code through SYCL; its times say nothing of a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from pinned memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from pageable memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no transfers from pinned memory. Choose pageable, or measure it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker for %1 was built without the kernel %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has none of CUDA, HIP and SYCL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has relocatable device code, which cannot be linked across plugins; install one with Kokkos_ENABLE_%1_RELOCATABLE_DEVICE_CODE=OFF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is compiled as a CMake language, and kernels are compiled as C++; install one with Kokkos_ENABLE_COMPILE_AS_CMAKE_LANGUAGE=OFF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Kokkos in %1 cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker for %1 cannot load its kernels; build it again. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host memory is pageable or pinned, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the costs&apos; intervals the best plan is the cheapest in %1 of cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its report.txt says: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not measured: it has no config with the values and constraints given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two are level at about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a copy in every call, offloading pays from about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a copy in every call, offloading pays at no size up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times as fast as the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times as slow as the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offload it as %1: %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it on the CPU: %1 is %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided: with its copies, %1 is %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands in a loop; if its arrays stay on the device, %1 takes %2, which is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such a ratio may be off by a factor of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified, but %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disturbed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so it may be faster than this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed its verification (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its iterations depend on each other: in another order, element %2 of %1 is %3 and not %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command needs the credential %1, which is never stored. Set that variable, or give the command again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a project, which would be lost. Name another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other work disturbed the trials of %1. Resume the sweeps when the machine is quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be timed, because %2. Try again when the machine is quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ok trial of its present code and setup, so nothing is tuned yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best config for %1 is not known, because other work disturbed its trials. Resume the sweep when the machine is quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a possible dependence at other values, in a source that keeps arrays on the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a possible dependence, which turns on the value of %1; give -D %1=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its iterations are known to be independent only where %1. The variants test what they need of that, and otherwise run the loop in sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out at %2, where other work disturbed its trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other work disturbed the trials on %1. Resume the sweep when the machine is quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other work disturbed every trial. Resume the sweep when the machine is quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left work in the background that did not end within %1; end that, or give a time pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no time of the present code of %1 on %2, so it is not used there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be calibrated, because %2. Try again when it is quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file system of %1 has no file locks, which a project needs. Keep it in another folder, such as your home, or have the file system mounted with locks (on Lustre: flock).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being written on another host; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial can be read from %1, and it has no backup that holds any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that process has died, its lock lapses after three minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another process used its GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its CPU quota ran out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host took time from this virtual machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other work ran on its cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undecided, because other work disturbed %1 of its trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for the machine to be quiet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier trials ran on other hardware, or with other cores, threads, GPUs or modules, so they are kept as another device&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time budget ended before the running trial did. Resume with more time to measure it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other work disturbed every run of some inputs, such as %1. Trace again when the machine is quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs cannot tell whether %1 costs %2 or %3. A run with %4 would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The region &quot;%1&quot; was never closed, so it is timed until the program&apos;s end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A region was closed before any had been opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the region &quot;%1&quot;, one more was closed than had been opened, so regions may have ended too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run with %1 stayed disturbed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, from line %2; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not JSON, on line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the key %2 twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the column %2 could be a fraction or thousands. Write it without grouping or with a fourth decimal, or import it with --decimal-mark point or comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no header line in its first %2 rows: a line of names above rows of numbers, with commas, semicolons, tabs, bars or spaces between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two columns are named %1; rename one, or delete it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not clear which columns these units are for; write - for the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has fewer cells than the header; write - for one that is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second table begins here; import one at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BabelStream&apos;s results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times are its averages, whereas its bandwidth is that of the fastest call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times are its averages, to 10 µs; with --csv it gives more digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google Benchmark&apos;s results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>summaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no unit of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the console rounded its time to 0; import the JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hyperfine&apos;s results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a signal ended it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it exited with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its JSON says whether a run failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the header of this format, and no times: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds several kernels. Import it, and choose one of its studies with --study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels, each with a study: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a space, with no results; give it with --space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no results of Google Benchmark, nvbench, hyperfine, Kernel Tuner or KTT, and is neither T1 nor T4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has the key &quot;%1&quot; twice in one object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of %1 is %2 times below all its neighbours&apos;; check its unit, and that the kernel ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repeats of a config take from %1 to %2 (%3); does the file lack what tells them apart?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time is over %1 times below all its neighbours&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvbench&apos;s results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the column %1, K is 1,024 and M is 1,048,576.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls of the API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copies and fills, which belong to no one kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its timestamp &quot;%1&quot; is no whole number; a spreadsheet may have rounded it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no durations. Profile with --metrics gpu__time_duration.sum, or with the section SpeedOfLight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no report of kernels, so these are times of calls or ranges on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no durations. Run rocprof with --timestamp on, or with --stats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each time is that of all the repetitions of one pass. Its file of kernel run data also has sizes and checksums.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RAJAPerf&apos;s results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a report of RAJAPerf that holds no times. Import its timing report, or its kernel run data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size %1 was taken to be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sizes %1 and %2 have other names and other values, so the devices cannot be compared along them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel %1 was taken to be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files have no kernel of the same name, so nothing pairs their times. Import each by itself, or keep one kernel in each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each column of times is a device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no unit, whereas other rows do; give one with --unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are over %L1 kernels, and each would be a study; export fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no parameter &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knobs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that repeat a config, and became further samples of its trial: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left out as %1: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more cells than the header, as when a name holds a comma; the tool&apos;s JSON has no such fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the column %1 has no unit of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty cells of %1 were filled from above, as merged cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a parameter that is neither a number nor a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its list of benchmarks is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its cache has no tune_params_keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undecided without repeats: %1 of the time of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value of %1 looks like a credential, and values are stored with the results. Write it into the command or set it in the environment, where it is masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is nvbench&apos;s report in Markdown. Import what --json or --csv writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials are exported as .csv or .json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no trials of its present code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cache holds one size and device, here %1. For another, give one of its trials with --trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model is exported as .pt (TorchScript), .onnx or .hpp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tuned values are exported as .hpp, .json or .cmake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plot&apos;s width in millimetres (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plot&apos;s font size in points (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves a plot&apos;s title out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a plot on a dark background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For accuracy: kernel (the default), transfer or total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For samples, the trial; otherwise any trial of the size and device to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For convergence: the trial to compare with, in place of the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For roofline and variants: the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For parts: the size (default: the one nearest to the break-even).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For heatmap, slice, residuals and growth: the parameter along the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For heatmap: the other parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For heatmap: measured (the default), predicted or uncertainty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For parallel: keeps the trials with these values; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For replay: the trials of each search (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For replay: how many searches of each strategy (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For replay: another study to start from; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is nothing that can be exported. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no trial has succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best configs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials: %1; %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To reproduce it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These times were imported, so Breakeven cannot measure them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best config alone:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report is exported as .html or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no trials of its present code and setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by Breakeven %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the pipeline&apos;s text first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipeline does not end with a repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--line takes the numbers of lines, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variant &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the loops of a C or C++ file, and says whether and how to offload each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A macro, the value of a variable, or the answer to a question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loops that begin on these lines (default: those marked for OpenMP).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your word that different pointers never overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicts from this project&apos;s times of loops, and keeps the advice and what --measure finds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile, or a device of the project (default: its first, or else %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures only these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the cpu variant (default: GCC).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the others, with the flags that name its target (default: GCC, for an NVIDIA GPU).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For both, after -O3 -march=native -fopenmp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains the model of `advise` on generated loops, and tests it on held-out ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First measures so many more loops on this machine; %1 is a good start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the loops and the folds (default 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests only these devices&apos; models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring generated loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no such times of loops. Give --generate, or import a table that has a column &quot;variant&quot; and these: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds a kernel of your own, and shows the compiler&apos;s errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device to build it for (default openmp); may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel, where the folder has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A compile-time knob, which takes its first value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the worker and the kernels for a GPU. With no option, lists the builds and your Kokkos installations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Kokkos installation with CUDA, HIP or SYCL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An environment module to load for the build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build&apos;s name (default: its back end and architecture).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for another machine&apos;s GPU, so those here need not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes a build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the worker and the kernels, which takes minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a folder that measures a study on a machine with no Breakeven; import takes the results back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the binaries out, so that it is built there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to call that machine (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU build to put in, where there are several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures devices&apos; bandwidths, peak arithmetic and latencies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device (default: all of this machine&apos;s); may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes the device&apos;s profile to this file, to share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile is of one device; give --device once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrating %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds, changes or shows a machine behind SSH or Slurm; its devices are NAME/openmp and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work goes through Slurm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work runs on the host itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for a node of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connects, builds the worker there, and lists its devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgets the cluster. Nothing there is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the state of queued jobs, and collects their results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on until they have ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends them, and keeps what they measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--stored and --measure exclude each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares two studies or builds, and exits with 3 if the second is slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given twice: the study to compare with, then the one to judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smaller change counts as a tie (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures both in turn, or fails; by default that is done for two builds that can both run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses the stored trials, and runs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rounds to measure (default: from 10 to 80, until it is clear).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --study twice: first the one to compare with, then the one to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicts the wall time of a traced program at other inputs, and where it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input of the target run (default: as in the longest run).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the formulas of every region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then runs the target, and stores its time beside the forecast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of that check (default 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decimal mark is point or comma, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a table, or the results of a benchmark, a profiler or a tuner, into new studies; several files become their devices. Or reads a bundle&apos;s results into theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new study&apos;s name (default: the file&apos;s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that name is taken, puts a number after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a study or a group %2 already; name another with --study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of times, or one for each device. By default it is guessed from the names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their unit, unless the header has it: s, ms, us, ns or min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns that state the problem; the others are knobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns or arguments that are knobs, whatever their names suggest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column of kernels, each of which gets a study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of devices (default device).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of upload times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of download times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column with a call&apos;s flops, for the roofline and for projections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column with the bytes that a call moves in memory, likewise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns to leave out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point or comma, where the numbers do not show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T1 file with the defaults and the constraints of these results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is not stored. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code of %1 has changed since these trials; sweep it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study, where the project has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows the commands and builds of a project or set-up that someone else wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends a trial after so many seconds (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the speed-ups and winners of a suite: a project&apos;s, or a table&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another project or table to put beside it; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device to compare with (default: the first).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes every cell to a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix is exported as .csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--output names %1 itself, which would be lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares the default configs, not the tuned ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the upload and the download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls for each upload and download (default 1); implies --transfers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a small project for a kernel of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s name (default: the folder&apos;s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kokkos (the default), or c or fortran to wrap a routine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells from which size one device is cheaper than another, transfers included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First measures both devices at this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes standard output one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is given twice for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option --%1 is required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1, so the project&apos;s copy of %2 is planned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places the calls of a pipeline on devices, and compares ways of doing so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its studies give the costs of kernels, and it keeps the pipeline and its plans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First tunes each kernel a little at its sizes, into that project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter of the pipeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds a step to a device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices or profiles in place of the file&apos;s, the host first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each of the CPU&apos;s devices a memory of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the exact search take so many times its usual work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs, verifies and times every plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of all runs together (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a plan as a header for the runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one to write (default: optimal).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--emit writes a header, such as plan.hpp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists, adds and edits the profiles of devices that are not here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this profile, with its sources. With --json, that is its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a figure of the named profile, or makes a new one; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the named profile as a copy of this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a profile&apos;s file, under its own name or --name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes your profile, or your changes to one that came with Breakeven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a profile %1 already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device that the code runs on now (default: a CPU).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device or the profile that it might move to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size that grows (default: the one with the most values).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of another size (default: where most was measured).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares the model&apos;s predictions, in place of the measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a new project from a damaged one and the copy that was kept of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifies and times one config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to run it (default openmp).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A size or a knob; the others take their defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes one sample; and for a command, the first of several values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes an operand to a .npy file after one call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect unless %2 is one of %3, so it keeps its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is for a self-test that runs here; a bundle keeps its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --kokkos, with its --module if it needs one, or the --device of a worker that is built already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a device of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks a device end to end: calibrates it, verifies every kernel and variant, and times three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes the report to this new file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the trials in this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a folder that runs the self-test on another machine, and runs nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a bundle: first builds the worker with this Kokkos installation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is for a bundle; add --bundle FOLDER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report needs a new file in a folder that can be written to, which %1 is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>testing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Such as: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--command and --source cannot be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues a study&apos;s trials as a Slurm job array, which runs while Breakeven is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many jobs share the trials (default 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no suite to resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures and tunes every dwarf at every footprint, and compares the devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only tiny and small, with %1 trials each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The devices (default: all of this machine).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernels (default: all that have footprints).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of tiny, small, medium and large (default: all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each kernel, footprint and device (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the suite after so many seconds (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the sizes from another project&apos;s suite, so that both solve the same problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on with the last suite, in the time that it has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--resume and --quick exclude each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures and tunes a kernel or a program, while a model learns its cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its code is in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel; it may be left out for a study that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set-up file, as export writes it; other options change what it says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device to measure on (default openmp); may be repeated. For a command, NAME=COMMAND or NAME=VARIABLE=VALUE defines one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of a size or knob. Other sizes take their defaults; other knobs are searched. A command&apos;s knob has its first value as the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constraint, such as &quot;32 &lt;= tile_x * tile_y &lt;= 1024&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model (the default), random or grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to find the least of: time (the default), energy or energy-delay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study&apos;s total of trials (default 60; for grid, all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the sweep after so many seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds the search and the model (default 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another study to start the search from, or this one for its stale trials; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the search once further gain is unlikely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishes the budget of the study&apos;s last sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warm (the default), or cold to empty them before each call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study is of a kernel or of a command, not of both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of --kernel, --source, --command and --setup is required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no study &quot;%1&quot; to resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study %1 is not of the kernel %2; name another with --study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was imported, so it has nothing to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prior is another study of the project; import one first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the command after --, as in: breakeven trace PROJECT --set n=10,20,40 -- ./solver {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a whole program over small inputs, and records its Kokkos kernels and MPI calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input&apos;s values, for {NAME} in the command; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of each combination (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it runs (default: here).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preloads nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives Kokkos no tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends a run after so many seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains the study&apos;s model afresh, and gives its held-out error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds the training (default: the study&apos;s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls of the kernel for each upload and download (default 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operand that is on the device already, and stays there; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What transfers copy from and to: pageable (the default) or pinned memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a trace: an input of the target run. For machines and report: a size of the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s comparison of machines is left out. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which machine should run the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 = %2 it is bound by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements in this project have narrowed the projection for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is predicted beyond %2 = %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 is %3× as fast at %4 = %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the projection&apos;s interval, the other could win at some of those sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger sizes can be predicted once two have been measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no flops or bytes, so nothing can be said of sizes that were not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ok trial of a problem like this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projections rest on the kernel&apos;s counts, and on its tuned time on a CPU (cores: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ok trial of its present code. Sweep it first, at sizes that fit this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 machines can be compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its speed-up over %1 is %2× (%3 to %4, %5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 calls of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 of memory, which none of these machines has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1, %2 takes %3 (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1, %2 is fastest, at %3 (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job does not fit %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the intervals, the fastest could also be: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job needs %1 of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The devices of %1 are taken to share the job evenly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile&apos;s energy is its rated power for the whole time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a profile your price to see the cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel is not here to ask, and no trials of %1 differ in %2 alone, so its work at %2 = %3 is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind: gpu or cpu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores of a CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its driver&apos;s name for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power of a device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power of the rest of the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price of a node by the hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price to buy a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Years of service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of the profile %1 is cpu or gpu, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile %1 needs &quot;%2&quot; as a whole number from 1 on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>launches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must lie between 0 and 1e30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>precision is float32 or float64, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>access is streaming, reduction, gather or empty, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>launches and cpu_cores are at least 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row needs flops, bytes or cpu_s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machines to compare: profiles, and devices of the study (default: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A size of the job (default: as in the largest that was measured).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the job was not measured, its counts follow the trend of the trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on to this size, with predictions beyond those that were measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work grows too steeply to be continued here; Machines asks the kernel for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projections rest on the kernel&apos;s counts alone, since no CPU has timed such a problem on a known number of cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its footprint is not known, so check that it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A footprint is one machine&apos;s; give %1 in its place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is neither ranked nor learned from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds another project&apos;s studies, trials and traces. Doing it again adds nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no trial %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renames, copies, annotates, deletes or restores a study, or excludes some of its trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives it this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a copy of this name, with its trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces its note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials, by UUID or number, that are no longer ranked or learned from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes excluded trials back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts it out of sight, until it is restored or purged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings a deleted study back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the deleted studies of that name for good, from the backup too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of --rename, --copy, --note, --exclude, --include, --delete, --restore and --purge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1 for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %1. It can be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials added: %L1; known already: %L2; traced runs added: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to a suite, a pipeline or advice, which finds it by that name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note has at most %L1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has jobs in the queue; collect or cancel them first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excluded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not measured yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not measured with its present code and setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no trial has succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best config: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launching takes %1 of its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves %1, which is %2 of the measured %3 bandwidth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It computes %1, which is %2 of the measured peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is above the roof, so its declared work is too large or the calibration too low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No roof is near: it waits for data, moves more than the least, or leaves cores or vector lanes idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its flops and bytes are not known, so it cannot be placed under a roof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was imported, and has no measured roofs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no measured roofs until it is calibrated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One upload and download take as long as %1 calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, the best trial cost %3× as much as with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single knob stands out in the trials of this size (%L1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in the compiler&apos;s report that the inner loop is vectorised, and that it walks memory in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that neighbouring threads read neighbouring addresses, and that the size fills the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each launch more work: a larger size, or several kernels fused into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knobs can gain little more. Move fewer bytes, by fusing loops or in a lower precision, or take a device with more bandwidth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knobs can gain little more. Save operations, lower the precision, or take a device with a higher peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other work disturbed the best trial. Measure again when the machine is quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the data on the device between calls, since transfers cost more than the kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a larger %1: %2 is the largest so far, and the best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a smaller %1: %2 is the smallest so far, and the best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare its flops and bytes, to see how far it is from the roofs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate %1, to see how far it is from the roofs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep more configs, if the space has any: few of this size have been tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What limits it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knobs that mattered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offload it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep it on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undecided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops to offload: %1; to keep on the CPU: %2; undecided or not possible: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The costs are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no plan yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best plan takes %1 and the greedy one %2, by costs that are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its run took %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two devices have run the same dwarf yet. Kernels: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dwarfs won, of %1 measured: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dwarfs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at the usual rates of earlier trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the tuned values as a header (.hpp, .json, .cmake), a study&apos;s report or the project&apos;s summary (.html, .pdf), the setup, trials (.csv, .json), t4, a Kernel Tuner cache, the model (.pt, .onnx, .hpp), a traced program&apos;s skeleton (.cpp), or a plot (.png, .svg, .pdf, .csv).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For overlay: another study to draw; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds nothing yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best config at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies overlaid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain neural network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also shows the seventeen counts that the model learns from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a study has trials to exclude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %1 from the project. It can be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A traced program, in place of a study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s advice on a source, in place of a study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s plans of a pipeline, in place of a study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is one line of at most %1 characters, with no space at its ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 is taken already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No &quot;%1&quot; has been deleted. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With that chosen well, %1 cost %3× as much as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its steps: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its command: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No loop of it has been judged; its page says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier run of the best plan of that time took %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a first look, since other work disturbed the trials. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To look for a break-even further out, type a larger %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aliasing: %1 and %2 point into the same array. If their parts never overlap, say so under Options, or with --no-alias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>possible aliasing: %1 and %2 may overlap. If they never do, declare them restrict, or say so under Options or with --no-alias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials that other work disturbed: %1. Resume the sweep when the machine is quiet, with Run or --resume, and they are measured again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With all kernels on %1 it is projected to take %2 (90% interval: %3 to %4), a speed-up of %5×. Of that time, %6 stays on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kokkos&apos;s own initialisations and copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was traced on a GPU, and these projections take its times for a CPU&apos;s, so they are too hopeful.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ranks share the one GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (launches: %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tuned program&apos;s values are exported as .txt to replay, or as .hpp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kokkos offers no larger tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it printed &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it printed %1 lines such as &quot;%2&quot;, and not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it printed &quot;%1&quot; in place of &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program fails with nothing tuned: %1
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot put the tuning tool into %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bytes of %1 differ from those of the first run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its check failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kokkos never called the tool, and the program declares no knob. Kokkos must be built with -DKokkos_ENABLE_TUNING=ON -DKokkos_ENABLE_LIBDL=ON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s Kokkos has no tuning interface. Build Kokkos with -DKokkos_ENABLE_TUNING=ON (in Spack, +tuning), and the program against it; its source stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program leaves nothing to tune: no MDRangePolicy without tiles, no TeamPolicy with Kokkos::AUTO, and no knob. &lt;breakeven/Tune.h&gt; declares one in a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running it untuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching, run %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the best again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kokkos&apos;s own tiles and teams are left as they are, since together they beat those that a tool can ask for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding its kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Kokkos seems to run each tile many times once a tool sets the tiles, as 3.4 and 4.6 do on a CPU. In its KokkosExp_MDRangePolicy.hpp, begin init_helper with &quot;m_num_tiles = 1;&quot;, and build the program again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With other tiles and teams than Kokkos&apos;s own, %1. If that is only rounding, give a larger --rtol, or a --check of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program prints no result, so a config that skips work would go unnoticed. Name the file that it writes with --output, or give a --check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has no kernel &quot;%1&quot; with anything to tune. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing whole runs, pair %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the best configs together, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole runs took %1 tuned and %2 untuned: a speed-up of %3× (90% interval: %4 to %5), measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is faster tuned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1, tuning is a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep %1 untuned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tuned run of %1 gave the right result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These kernels are %1 of an untuned run. Runs: %2; configs: %L3; ruled out by a crash or a wrong result: %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of each run&apos;s output that were compared with an untuned run&apos;s: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your check or its output files judged each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is slower with these values. As source, those of single kernels may still gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No kernel of %1 has values that gain and can be written into its source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds what no .npy file can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a structured array with a field &quot;%2&quot; (values in it: %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU on which the whole run is projected (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks machines for one job of a study&apos;s kernel or of a traced program, at any size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program makes its own calls and copies, so only --set and --on apply to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the machine that traced it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Kokkos kernel of %1 was traced, so nothing of it can be projected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each kernel is projected from its traced time, and what lies outside the kernels stays as it was traced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the name of its file or its program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result of tuning a program, in place of a study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of --study, --program, --tuning, --source and --pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunes the kernels inside a Kokkos program, and checks its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs in which configs are searched (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of whole runs, tuned and untuned, that give the gain (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spends the search on this kernel; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that it writes, to compare in place of what it prints; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By how much a number of its result may differ (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads what a run printed, and exits with 0 if that is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name in the project (default: the program&apos;s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the command after --, as in: breakeven tune PROJECT -- ./solver 200</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program has been tuned in this project. Run: breakeven tune PROJECT -- COMMAND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of the tuned programs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command holds a credential, which would travel with the bundle. Let the program read it from its environment there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compile-time knob %1 is a macro, and a header that the kernel includes uses that name. Rename it, say to KNOB_%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its views need %1, which one %2 does not have; the times below pretend that it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step counts only the copies that the program makes now; a port that is half done needs more. Kernels that declare no counts all get one ratio to the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken for times or for chance, and not compared, were numbers in lines such as: &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1 it is undecided: its runs were disturbed, or scatter too much. Try more pairs, on a quiet machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If its caller keeps the arrays on the device, %1 takes %2, which is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many calls of %1 are there for each copy of its arrays? Its caller is not in sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at least 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copies are shared among %L1 calls, so the caller must hold the arrays in a &quot;target data&quot; region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diff made no patch: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the program&apos;s data, and cannot be timed inside the program&apos;s own parallel region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no main(); name the program&apos;s compile_commands.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no target with memory of its own; install Clang and its OpenMP library, or name a compiler for a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the original does not build; give its other sources and libraries as flags.
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port does not build:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the original ends with %1; give its arguments.
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clang&apos;s host target, which is the CPU with memory of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port&apos;s result is the original&apos;s except in numbers below 1e-10, which may be rounding errors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port&apos;s result is not the original&apos;s: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its binary file %1 differs, which may be rounding or an error; print a checksum too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program gives no result to compare; print a checksum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole port gives the original&apos;s result (numbers compared: %L1; binary files: %2), built with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole port is not checked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing uses these answers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the device stay: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loop on line %1 inside one &quot;target data&quot; at line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loops on the lines %1 inside one &quot;target data&quot; at line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays can stay on the device for %1. Whether that pays depends on what is asked of those loops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It pays from step %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It pays at no number of steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, the speed-up is %2× for one step and %3× for many (projected). %4 For the steps, give -D trips:%5=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offload %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not pay to offload %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear that it pays to offload %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed-up is %1× (%2 to %3, projected)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %L2 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cannot stay on the device, and are copied for each loop that uses them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single elements are copied for the host&apos;s code on these lines: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loops on these lines stay on the CPU, and count on both sides: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loops on these lines stay on the CPU, and their time is not known: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until you answer, these loops are taken to make one trip: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until you answer, these conditions are taken to hold half of the time: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the file&apos;s flags, and the files that it calls or that call it, from this compile_commands.json or its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the whole source for each loop and variant, and the whole port, also as a patch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds, verifies and times each variant, and verifies the whole port. This runs the file&apos;s code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the program, for the whole port and where a loop needs its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the whole port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long is %1, as a number or as in n * m? Without that, the host reads its indices before each launch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is compiled with other macros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in another language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not read with it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more than %1 other files are read with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original races on %1, which its threads write with no atomic; so does every variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original races on %1, which no clause names. The variants add %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each thread has a %1 of its own, on which the result depends; declare it in the loop, or name it in a reduction clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its mark says that %1 and %2 never overlap. If they do, the original races, and no variant is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indices of %1 on lines %2 and %3 never meet at these values. If they do at others, the original races, and so does every variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its mark says that the indices of %1 on lines %2 and %3 never meet. If they do, the original races, and so does every variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original may race: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its template was read as the instance %1. Other instances are rewritten with it, and have other costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop is marked as parallel, but there is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No loop of %1 is marked with &quot;#pragma omp parallel for&quot;, &quot;omp for&quot; or &quot;omp target&quot;. Mark one, or choose one with --line. There are loops on the lines %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops are read from C and C++ only. A Fortran routine can be tuned and projected as a kernel (breakeven new --template fortran), and a whole Fortran program can be traced (breakeven trace).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid configs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid configs: at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not start from the project&apos;s other studies of the kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search starts from these studies of the same kernel: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has %1 configs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has over %1 configs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a budget of trials or time, or fewer values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise floor, median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A member is not followed. Copy it to a plain pointer before the loop, and use that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pointer into it is stored, moved or taken where it cannot be followed. Keep it in plain variables and arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no name at line %1. Allocate it before that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length cannot be named at line %1. Keep the size of its allocation in a variable that does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On line %1 it is allocated, freed or given to a call that goes on using it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 may leave the loop for code that reads it. Set a flag there, and leave after the loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At some values the loop on line %1 runs on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has a return, a goto, a label or a throw. A break would do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No array can stay on the device around line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole arrays are copied for the host&apos;s code on these lines: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loops on these lines can be marked, or chosen by their line, to join the region: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second objective, for a Pareto front: energy, memory, error or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The relative error that the best config may have; precision is then tuned too. 0 for no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1 the smaller size ranks configs otherwise, so its screens are set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, configs are screened at %2 before they get a trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was stopped after %1, as it could no longer be the fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %1 is unavailable: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default config&apos;s output is no reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error is measured only for kernels, against their reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study %1 has trials on %2 that were measured without %3. Use another study for this objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second objective is energy, memory or error, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error of %1 is not known: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the limit is %2, and the least is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial keeps the limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host uses it on line %1, where no update can stand. Make that use a statement of its own in the loop, on one thread, and with no default(none) around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On line %1 an inner or private variable hides its name, or one in its length. Rename that variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes that the best config may use, such as 2e9; 0 for no limit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TraceDialog</name>
    <message>
        <source>Trace a program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is neither changed nor rebuilt. Choose three or four values of each input, with runs of a few seconds at most; every combination is run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record &amp;MPI calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record &amp;Kokkos kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Tune a program&apos;s kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tiles, team sizes and declared knobs are tuned as it runs, with no edit of its source. Its Kokkos must be built with tuning on. Choose a run of a few seconds: it is run about twenty times, and each result is compared with an untuned run&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Result file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none: what it prints is compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own c&amp;heck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs to &amp;search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tolerance is a number from 0 to 1, such as 1e-6</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::AccuracyPlot</name>
    <message>
        <source>Measured kernel time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured transfer time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted beforehand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host devices transfer nothing. Choose the kernel time, or sweep a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial has been predicted yet. Press Run: from a device&apos;s second trial on, each is predicted before it is measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: each trial predicted, then measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported kernel time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted while held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Study &gt; Train afresh, to predict these trials while they are held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of imported trials, only the kernel time is predicted while they are held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: each trial predicted by a model that had not seen it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured cost, with transfers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Actions</name>
    <message>
        <source>&amp;New study…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a kernel to measure and tune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the seismic &amp;example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the sweep before opening another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is being opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project or make a study first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the sweep first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no trials yet; press Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No project is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sweep is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no study of a kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of it: ISO and TTI stencils, already measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the start page; all is saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a &amp;bundle&apos;s results…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a bundle measured on another machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has jobs in the queue already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the setup, choose only devices of a cluster with Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import timings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table, or the results of Kernel Tuner or KTT, as a study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;kernel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune a loop of your own, in Kokkos, C or Fortran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a kernel&apos;s folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study of a kernel that you have written already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any command, with knobs as arguments or variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .breakeven file or a set-up; you can also drop one here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakeven projects (*.breakeven);;Set-ups (*setup.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study is of no kernel of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study is of no code of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project needs two studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C and C++ (*.c *.cc *.cpp *.cxx *.h *.hpp);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reco&amp;ver a damaged project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new project from it and the copy that was kept of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakeven projects (*.breakeven);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language will change at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a study in the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has nothing to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this study &amp;only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep this study alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait after the present trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the sweep, or cancel the study&apos;s queued jobs; finished trials are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on all trials, and test on held-out ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code and &amp;data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study&apos;s command, compile-time knobs, input arrays and tolerances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B&amp;uild</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the kernel, and show the compiler&apos;s errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the folder of the study&apos;s code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mpare two studies…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is one study, or build, slower than another?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queue as a job array…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Slurm measure the study while Breakeven is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a &amp;bundle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder that measures the study on a machine with no Breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy sweep command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command that sweeps this study as it is set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the best trial again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summar&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer of each item of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study that was shown last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate devices, and add GPUs, clusters and profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank CPU nodes and GPUs for one job, at any size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which machine should run a job?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU nodes against GPUs, for the seismic example at any size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;uite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each device is good for, by the thirteen dwarfs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;haracterise this machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the suite of dwarfs on every device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether and how to offload the loops of a source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advise on a sou&amp;rce…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a C or C++ file, and judge its OpenMP loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pipelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a whole pipeline of calls on devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pro&amp;grams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a whole program small, and predict it large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forecast a program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write what this page has to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune a &amp;program&apos;s arguments…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune a program&apos;s k&amp;ernels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles, teams and knobs inside a Kokkos program, with no edit of its source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::AdvicePanel</name>
    <message>
        <source>Variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features, with operations for one outer iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Not %1:&lt;/b&gt; %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Now %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many trips does the loop on line %1 make?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often does the condition on line %1 hold, from 0 to 1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::AdviseController</name>
    <message>
        <source>Building and measuring the variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring generated loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources written to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Options, and name the folder of that header, or your compile_commands.json.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::AdvisePage</name>
    <message>
        <source>Open an e&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Measure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train for this machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the variant changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a C or C++ file, or drop one here. Each of its OpenMP loops gets a verdict: whether to offload it, in which way, and from which size.

Reading a file runs nothing of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a sou&amp;rce…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A double click on a loop, or Return, adds it to those that are analysed, or takes it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: this is the source as it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is being read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no loop yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a source first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macros, headers and compile_commands.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build, verify and time the variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure generated loops, and predict from them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit that makes the variant &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole &amp;port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole port, and a source for each loop and variant…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edits that make the whole port</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::BackgroundJobs</name>
    <message>
        <source>Calibrating %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building a worker, which takes minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker %1 is built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: replaying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time did not reach for all trials. Run goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::BestPanel</name>
    <message>
        <source>Best configs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command &quot;best&quot; lists all %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::BreakdownPlot</name>
    <message>
        <source>Where the time goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the best config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its bytes at %1 bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its flops at the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its launches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: one call, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: one call, %2; no roofs are known</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::CodeDialog</name>
    <message>
        <source>one a line: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps and devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result of the test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test runs it once, with the first value of each size and knob.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s folder is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before a port exists, declare the part that would move to a GPU. The Offload tab then projects it onto any GPU&apos;s profile.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ComparisonPlot</name>
    <message>
        <source>There is no comparison yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 call per transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 calls per transfer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ConvergencePlot</name>
    <message>
        <source>Best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials at this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial of this size has succeeded. Select one to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::CoveragePlot</name>
    <message>
        <source>Coverage of the intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>observed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::DevicesPage</name>
    <message>
        <source>Devices, clusters and profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build for a GPU…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::DiagnosisPanel</name>
    <message>
        <source>Calibrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is known once a trial has succeeded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures the device&apos;s roofs, which takes a few seconds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::DistributionPlot</name>
    <message>
        <source>Kernel time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a cell that has a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported: the table keeps only a summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured: each point is a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least, to mean plus deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::EvaluationPlot</name>
    <message>
        <source>%1: held-out sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: held-out trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has not been tested on held-out trials. Choose Study &gt; Train afresh.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ExportDialog</name>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON, with every sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TorchScript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG, 300 dpi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV of the plot&apos;s numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font &amp;size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++ header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T4 results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel Tuner cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMake definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTML, in one file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++ program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report of the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values to replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Exporter</name>
    <message>
        <source>Cannot export with %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::FileField</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path is missing; type it, or press Browse.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ForecastController</name>
    <message>
        <source>Tracing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ForecastPage</name>
    <message>
        <source>&amp;Trace a program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the &amp;example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace &amp;more…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check by running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a whole program at small sizes, and see what the large run will cost and which kernels it is spent in.

Any command will do. Kokkos and MPI are seen from inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target run:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Growing input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ormulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning from the runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no forecast yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command over small inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small Kokkos program that comes with Breakeven; it takes a few seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add runs of this command, with other values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the target once, and compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune this k&amp;ernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Porting order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a kernel of the program&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune its tiles, teams and knobs inside the program</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ForecastPlot</name>
    <message>
        <source>Forecast against measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured wall time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only held-out runs and checks are evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>learned from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::GrowthPlot</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the wall time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs an input that varied and is above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>largest traced</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Headline</name>
    <message>
        <source>%1 has not been measured yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no trial has succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, measured on another machine (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, measured on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, imported from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its trials are in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It describes a space of %1 parameters, and has no timings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model error %1 held out (nearest neighbour: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not been measured since its code changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run. The setup on the right can stay as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::HeatmapPlot</name>
    <message>
        <source>Best time in each cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubt: the 90% interval&apos;s reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heat map needs ok trials, and two different parameters that vary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial here has both parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model of this device yet. Choose Study &gt; Train afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted, around the best config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ImportDialog</name>
    <message>
        <source>Import timings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unit of the times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is being read…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roles are guesses. Sizes state the problem; among the trials of one size, the fastest knobs win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header does not tell the unit of %1; choose it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as the numbers show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times of the same kernels elsewhere, such as on a GPU, for the Offload view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Second device&apos;s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table, or the results of a benchmark, a profiler or a tuner. It may be gzipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as the file says</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::InfluencePlot</name>
    <message>
        <source>What matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical factor on the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No parameter varies among the trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: predicted, changing one at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Inspector</name>
    <message>
        <source>Pin as baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares the trials of this size with this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a trial that is ok can be the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no trial that can be run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run. The best trial appears here, or the one that you click.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial %1, the best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after one call, middle x-z plane; blue to orange is ±%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sensor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ItemEditor</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a &amp;note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xclude the trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted &amp;items…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge another project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakeven projects (*.breakeven);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %1 studies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit &gt; Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not restore it, but remove all of that name for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a study, a program, a source or a pipeline in the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What made it finds it by this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No project is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %1 from the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the name of its file or its program</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::JobForm</name>
    <message>
        <source>Edit or copy this p&amp;rofile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the kernel is called between one upload and one download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pageable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a profile in the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figures, the devices in a node, their power and your price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine that traced it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::JobRunner</name>
    <message>
        <source>%1: starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. Run goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: training and cross-validating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; Stop cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else is running; wait for it, or press Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is being opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No study has budget left. Select one, and Run adds trials to it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::KnobPlot</name>
    <message>
        <source>Through the best config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice needs an ok trial that has this parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::LearningPlot</name>
    <message>
        <source>Learning curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials learned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::MachinesController</name>
    <message>
        <source>Choose the machines to compare.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::MachinesPage</name>
    <message>
        <source>Open the seismic &amp;example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which machine should run your job, and how much faster would it be?

Sweep a kernel at sizes that fit this machine, and then compare CPU nodes and GPUs here at any size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no comparison yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the whole program</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::MachinesPlot</name>
    <message>
        <source>Time of the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no comparison yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2; 90% intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it does not fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::MainWindow</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 — Breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project, a set-up, a source or timings to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each trial, and the command for each step that you took</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Manual</name>
    <message>
        <source>Breakeven&apos;s manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::MatrixModel</name>
    <message>
        <source>Dwarf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::MatrixPanel</name>
    <message>
        <source>Speed-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;peed-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Winners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A winner needs two devices that have run the same kernel.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ModelView</name>
    <message>
        <source>No prediction has been checked yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals and coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train afresh to test it on held-out trials, beside the baselines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model yet. It learns while a sweep runs, or when you press Train afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::NewStudyDialog</name>
    <message>
        <source>New study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a kernel and a project file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::OffloadController</name>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::OffloadPlot</name>
    <message>
        <source>Cost against size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost, with transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2; 90% bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>break-even</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::OffloadView</name>
    <message>
        <source>Measure here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size to look at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the sweep first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures the best config at this size on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size to look at or to measure; one beyond the curves extends them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::OverlayPlot</name>
    <message>
        <source>Studies overlaid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best kernel time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best trial of each size and device (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::OverlayView</name>
    <message>
        <source>Studies to draw over this one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Page</name>
    <message>
        <source>There is nothing to run on this page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ParallelPlot</name>
    <message>
        <source>Parallel coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no ok trial yet. Press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2; %L3 of %L4 trials within the brushes, up to %5 drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fastest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ParameterChooser</name>
    <message>
        <source>Parameter across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter upwards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ParetoPlot</name>
    <message>
        <source>Energy of one call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unbeaten in both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CPU&apos;s energy is that of all its packages; a GPU&apos;s is its board&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel&apos;s memory is its operands and the scratch that it declares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error is the greatest difference from the reference, over its peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not read in these trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unavailable: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For another trade-off, choose Against in the setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::PartsPlot</name>
    <message>
        <source>projected at best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>projected at worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interpolated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted beforehand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>download</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::PipelineGraph</name>
    <message>
        <source>Pin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reads %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reads and writes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 writes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps and arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::PlanController</name>
    <message>
        <source>Measuring the pipeline&apos;s kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the plans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured on %1, as they were planned then: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its kernels have not been timed on this machine yet. Press Run to time them, and the plans appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::PlanPage</name>
    <message>
        <source>&amp;Add a call…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Measure its kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run the plans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate memories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free all &amp;pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pipeline is calls, the arrays that they share, and repeats. Choosing the fastest device call by call goes wrong when calls share data; a plan places them all together.

Open one, or begin with New.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An &amp;empty pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example: where &amp;greedy loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example: reverse time &amp;migration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example: a Runge-Kutta &amp;solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipelines (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipeline&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ring is a read, and a dot a write, in the colour of the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved as you type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the file; or, say, openmp, a100-sxm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each of the CPU&apos;s devices a memory of its own, so that copies really happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a pipeline first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plan yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step names a kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunes each a little at its sizes, which gives it a cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs, verifies and times every plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned host memor&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the host&apos;s arrays in page-locked memory, which a GPU copies faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipe&amp;line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen plan, as a header…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Plot</name>
    <message>
        <source>%1; %2 not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plot is exported as .png, .svg or .pdf, and its numbers as .csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plot would be empty. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::PlotView</name>
    <message>
        <source>Trial %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::PriorsButton</name>
    <message>
        <source>The project has no other study with trials of these knobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other studies of this kernel, from which the search starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose priors</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::QuestionBar</name>
    <message>
        <source>How often the kernel is called between one upload and one download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the model&apos;s predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already on the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows along the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (projected)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers from pageable memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers from pinned memory</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::QueueWatcher</name>
    <message>
        <source>%1, job %2: asking for its state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: submitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trials are queued. You can close Breakeven; the results are collected whenever this project is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cancelling its jobs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ReplayPlot</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replayed searches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the optimum&apos;s speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Replay to run each strategy against this study&apos;s recorded trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 seeds; mean and middle 80%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ReplayView</name>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no recorded trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each strategy sees a time only after choosing its config</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ResidualsPlot</name>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted / measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::RooflinePlot</name>
    <message>
        <source>Roofline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flops per byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: measured trials under measured roofs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: measured trials; it has no roofs until it is calibrated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ok trial whose flops and bytes are known. An imported table needs columns of flops and bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: imported trials, with no roofs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::RooflineView</name>
    <message>
        <source>Calibrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no trials yet; press Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no device of this machine or its clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures the device&apos;s roofs, which takes a few seconds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::SamplesPlot</name>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a trial that is ok has samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial %1: imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial %1: measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::ScalingPlot</name>
    <message>
        <source>There is no curve: it needs a variant that offloads, and bounds that are names with values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost against size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and the other sizes in proportion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost, with transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed: projected; solid: predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>break-even</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::SetupForm</name>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes, each measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knobs, searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values between commas, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only where %1 is one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a condition, if any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only configs for which this holds are measured, as in 32 &lt;= x * y &lt;= 1024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model chooses the configs that look most promising; Grid takes all, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study&apos;s total on this machine. With no budget: %1, or all for a grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trial that takes longer is ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all sizes and options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm and cold trials are never pooled; make another study for the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold empties the caches before each call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls per transfer: the search spends trials where the winner is in doubt for so many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the search once further gain is unlikely, and says why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the best config has the least of. Energy-delay is energy times time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise, unless priors are chosen, the search starts from the project&apos;s other studies of this kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second objective: the search seeks the configs that no other beats in both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max. error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative to the output&apos;s peak, such as 1e-6. Precision is then tuned too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max. memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In bytes, such as 2e9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit is a number above 0, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::SetupPanel</name>
    <message>
        <source>%1 valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over %1 valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, all measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The time is spent; Run spends it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The budget is spent; Run adds %2 trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, about %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the constraint: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop to change the setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been built yet. Run builds it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::SliceView</name>
    <message>
        <source>Slice of the output</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::SpaceView</name>
    <message>
        <source>Map and slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the colours show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along an axis to brush it; click it to clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::StartPage</name>
    <message>
        <source>None yet. The projects that you open are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not usable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See when seismic stencils pay on an H100, or tune a built-in kernel here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune it on each CPU and GPU, and learn from which size the GPU wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn which of its OpenMP loops to offload to a GPU, and how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timings, or a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a table, a benchmark or a GPU&apos;s profiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do you have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out whether your code pays on a GPU, from which size, and in which config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a GPU or a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a way to begin first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU was found here. Times on GPUs such as the H100 or the MI300A are projected from what your CPU measures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict a large run and its port to a GPU, or tune it as it stands.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::StoredButton</name>
    <message>
        <source>From the project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::StudyPage</name>
    <message>
        <source>Cost to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cost is predicted against measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sp&amp;ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Roofline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overla&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it is fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best of each size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has jobs in the queue; wait for them, or press Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops are measured on the page of their source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An imported study has no kernel to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep this study, then the others that have budget left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no trials yet; press Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data and model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep this study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kernel is tuned on the page of its program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fro&amp;nt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::SuitePage</name>
    <message>
        <source>Run the suite…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &amp;transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A suite measures and tunes kernels from all thirteen dwarfs on each device, and shows what each device is good for.

Run it here, or open another machine&apos;s project or a table of times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects and tables (*.breakeven *.csv *.tsv *.gz);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up &amp;over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is shown here, and would be lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no results yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls matter only with transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls for each upload and download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the other machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with another machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with the suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure the dwarfs on this machine&apos;s devices</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep every study that has budget left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no study to sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project holds nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is brought up to date when the present job has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project holds nothing yet. Choose New to add a study, a program or a source.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::TimelinePlot</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plan yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted; in a long repeat, a bar&apos;s height is its share of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::TrainingPlot</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials learned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model learns after each trial of a sweep. Press Run to watch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before measuring; median of %1 trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roofline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fit to seen trials</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::TrialModel</name>
    <message>
        <source>stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::TrialsPanel</name>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter: words such as blocked, or a condition such as n == 128 and tile_y &gt; 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trials yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::TuningController</name>
    <message>
        <source>Tuning %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::TuningPage</name>
    <message>
        <source>&amp;Tune more…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A double click on a kernel, or Return, shows its study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no tuned values yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune a program&apos;s kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, tuned in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no result yet. Press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is being tuned…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export writes these values as a file to replay, whose last line says how, or as source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search further, from the configs that are known</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::UserCodeController</name>
    <message>
        <source>&amp;Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a small kernel that works, and builds it. Put your own loop in it with any editor; Breakeven notices each edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kokkos, for CPUs and GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A C routine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Fortran routine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Written in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inside the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a kernel&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder&apos;s only one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is built. Edit it as you like, and press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: preparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code and data of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code of %1 has changed, and %2 of its trials are stale. Run measures it afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune a program&apos;s arguments</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::VariantsPlot</name>
    <message>
        <source>Variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This study has no knob that chooses a variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ok trial of any variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: each variant&apos;s fastest imported trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: each variant&apos;s fastest measured trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::WhatIfForm</name>
    <message>
        <source>There is no model to ask yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take care</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No prediction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::WinnerPlot</name>
    <message>
        <source>Which is cheaper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map needs several sizes. Give more in the setup, and press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Workspace</name>
    <message>
        <source>Opened %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
