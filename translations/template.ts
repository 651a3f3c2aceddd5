<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name>Cli</name>
    <message>
        <source>%1 has no trials of its present code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the fastest config for each device and size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares its size with this trial, in place of the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option --%1 is required</source>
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
        <source>The study, where the project has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends a trial after so many seconds (default %1).</source>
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
        <source>Lists the devices of this machine.</source>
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
        <source>Trials are exported as .csv or .json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model is exported as .pt (TorchScript) or .onnx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--cost is one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is nothing that can be exported. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes trials (.csv, .json), the model (.pt, .onnx), or a plot (.png, .svg, .pdf, .csv): %1.</source>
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
        <source>For samples, the trial; for convergence, any trial of the size and device to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For convergence: the trial to compare with, in place of the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a study %2 already; name another with --study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows imported: %1, of which failed trials: %2. They are the study %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a table of timings into a new study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new study&apos;s name (default: the file&apos;s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of times (default kernel_s, as in exported trials).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their unit: s, ms, us or ns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns that state the problem; the others are knobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of devices (default device).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns to leave out.</source>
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
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--output names the project itself, which would be lost</source>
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
        <source>%1 has no effect unless %2 is one of %3, so it keeps its default.</source>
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
        <source>Gives an operand the contents of a .npy file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes an operand to a .npy file after one call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the studies of a project, one name a line.</source>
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
        <source>A study needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. To go on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures and tunes a kernel, while a model learns its cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel; it may be left out for a study that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device to measure on (default openmp); may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of a size or knob. Other sizes take their defaults; other knobs are searched.</source>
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
        <source>Finishes the budget of the study&apos;s last sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained, but on too few trials to hold any out; its error is unknown.</source>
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
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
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
        <source>Getting started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the example or make a study, then press Run.

Sizes state the problem, and each is measured. Knobs never change the answer, and the fastest are searched for.

Click a point or a row to inspect its trial. The wheel zooms a plot, a double click resets it, and a right click exports it.

Everything is saved as it happens. The log shows the command for each step.</source>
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
        <source>Breakeven %1 measures, tunes and predicts Kokkos kernels.

It uses Qt, Kokkos, LibTorch, SQLite and QCustomPlot. QCustomPlot is under the GNU General Public License, version 3 or later.</source>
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
        <source>Median error</source>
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
        <source>In 90% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before measuring, second half</source>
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
        <source>Middle half</source>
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
        <source>Trial %1 (%2; %3)</source>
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
        <source>The column %1 has over %2 different words; leave it out with --ignore-columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time &quot;%1&quot; is not a number</source>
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
        <source>%1 is not UTF-8 text; save it as CSV in UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the column %2 could be a fraction or thousands; write it without grouping, or with a fourth decimal</source>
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
        <source>two columns are named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more cells than the header</source>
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
        <source>there is a GPU, but no worker for it; build one as docs/building.md shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device %1 cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot; on this machine. %2</source>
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
        <source>The project %1 is damaged: %2</source>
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
        <source>The project is damaged: trial %1 is ok but has no time</source>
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
        <source>The source of %1 has changed, so the earlier trials are stale and set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier trials ran on other hardware or another number of cores, so they are kept as another device&apos;s.</source>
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
        <source>Measured total cost</source>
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
        <source>within %1</source>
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
        <source>A .breakeven file; you can also drop one here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import a table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timings from a CSV file, as a study</source>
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
        <source>Breakeven projects (*.breakeven);;All files (*)</source>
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
        <source>An imported study has no kernel to run</source>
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
        <source>Sweep this study, then the others that have budget left</source>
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
        <source>End the sweep now; finished trials are kept</source>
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
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write plots, trials or the model to a file</source>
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
        <source>Kernel time</source>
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
</context>
<context>
    <name>breakeven::Headline</name>
    <message>
        <source>%1 has not been measured yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no study yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run. The setup on the left can stay as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose File &gt; New study.</source>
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
</context>
<context>
    <name>breakeven::ImportDialog</name>
    <message>
        <source>Import a table of timings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ime column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernel_s, as in exported trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as the column&apos;s name ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Size columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names between commas; the rest are knobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Device column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names between commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project</source>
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
</context>
<context>
    <name>breakeven::Inspector</name>
    <message>
        <source>Copy command to rerun</source>
        <translation type="unfinished"></translation>
    </message>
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
</context>
<context>
    <name>breakeven::MainWindow</name>
    <message>
        <source>A .breakeven file to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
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
</context>
<context>
    <name>breakeven::ModelView</name>
    <message>
        <source>No prediction has been checked yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model yet. It learns while a sweep runs: press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials learned: %1. Inputs that vary: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train afresh to also test it on held-out trials.</source>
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
</context>
<context>
    <name>breakeven::SliceView</name>
    <message>
        <source>Slice of the output</source>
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
        <source>Find a kernel&apos;s fastest config on each device, and what an unmeasured run will cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin</source>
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
</context>
<context>
    <name>breakeven::StudyList</name>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trials: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::StudyView</name>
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
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>breakeven::Sweeper</name>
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
        <source>Trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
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
    <name>breakeven::Workspace</name>
    <message>
        <source>Opened %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
