<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AdviseDialogs</name>
    <message>
        <source>&amp;Compiler</source>
        <translation>编译器(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;For the device</source>
        <translation>设备编译器(&amp;F)</translation>
    </message>
    <message>
        <source>gcc, for an NVIDIA GPU</source>
        <translation>gcc，面向 NVIDIA GPU</translation>
    </message>
    <message>
        <source>F&amp;lags</source>
        <translation>编译选项(&amp;L)</translation>
    </message>
    <message>
        <source>after -O3 -march=native -fopenmp</source>
        <translation>加在 -O3 -march=native -fopenmp 之后</translation>
    </message>
    <message>
        <source>How to read the source</source>
        <translation>源代码的读取方式</translation>
    </message>
    <message>
        <source>&amp;Macros and values</source>
        <translation>宏和值(&amp;M)</translation>
    </message>
    <message>
        <source>Folders of &amp;headers</source>
        <translation>头文件文件夹(&amp;H)</translation>
    </message>
    <message>
        <source>Different &amp;pointers never overlap</source>
        <translation>不同指针绝不重叠(&amp;P)</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Measure the variants</source>
        <translation>测量各变体</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>参数(&amp;A)</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Train for this machine</source>
        <translation>针对本机训练</translation>
    </message>
    <message>
        <source>Loops of many kinds are generated, built and timed, on the CPU and on a GPU if there is one. Advice then comes from a model of those times. Leave the machine idle meanwhile.</source>
        <translation>将生成多种循环，并在处理器和 GPU（如有）上构建、计时。此后的建议将来自基于这些耗时的模型。在此期间请让机器保持空闲。</translation>
    </message>
    <message>
        <source>L&amp;oops</source>
        <translation>循环数(&amp;O)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>../include, from the source&apos;s folder</source>
        <translation>../include，相对于源文件所在文件夹</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>This builds the file and runs its code. Each variant is verified against the original loop, and timed. The times become a study, and the model learns from them. With no GPU here, only the CPU gets a time.</source>
        <translation>这会构建该文件并运行其代码。每个变体都对照原循环验证并计时。这些时间成为一项研究，模型从中学习。本机没有 GPU 时，只有 CPU 会得到时间。</translation>
    </message>
    <message>
        <source>of the program, for the whole port and where a loop needs its data</source>
        <translation>程序的参数，用于完整移植以及循环需要其数据时</translation>
    </message>
    <message>
        <source>&amp;Every loop and the whole port, and not only the loop on line %1</source>
        <translation>所有循环及完整移植，而不只是第 %1 行的循环(&amp;E)</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Compares its size with this trial, in place of the default.</source>
        <translation>在此试验的规模下，与此试验而非默认配置比较。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>not usable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Writes a copy of the seismic example project.</source>
        <translation>写出地震示例项目的副本。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>%1 (for %2)</source>
        <translation>%1（用于 %2）</translation>
    </message>
    <message>
        <source>knob</source>
        <translation>可调参数</translation>
    </message>
    <message>
        <source>size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Lists the kernels, with their sizes and knobs.</source>
        <translation>列出内核及其规模和可调参数。</translation>
    </message>
    <message>
        <source>Shows the knobs that this device has (default openmp).</source>
        <translation>显示此设备具有的可调参数（默认 openmp）。</translation>
    </message>
    <message>
        <source>Usage: breakeven COMMAND [options]

%1

Every command takes --help and --json.</source>
        <translation>用法：breakeven COMMAND [选项]

%1

所有命令都接受 --help 和 --json。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>没有命令“%1”。%2</translation>
    </message>
    <message>
        <source>Cannot write to standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>Rows predicted: %1, in %2</source>
        <translation>已预测 %1 行，写入 %2</translation>
    </message>
    <message>
        <source>Predicts the cost of each row of a table of configs.</source>
        <translation>预测配置表中每一行的开销。</translation>
    </message>
    <message>
        <source>A table with a column for each parameter, and one for the device.</source>
        <translation>一张表格，每个参数一列，设备一列。</translation>
    </message>
    <message>
        <source>Gets the same rows, with predicted_s, low_s and high_s.</source>
        <translation>写入相同的行，并附上 predicted_s、low_s 和 high_s。</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>可调参数</translation>
    </message>
    <message>
        <source>Lists the studies of a project, one name a line.</source>
        <translation>列出项目中的研究，每行一个名称。</translation>
    </message>
    <message>
        <source>Stopped. To go on: %1</source>
        <translation>已停止。如需继续：%1</translation>
    </message>
    <message>
        <source>model (the default), random or grid.</source>
        <translation>model（默认）、random 或 grid。</translation>
    </message>
    <message>
        <source>Trained, but on too few trials to hold any out; its error is unknown.</source>
        <translation>已训练，但试验太少，无法留出；误差未知。</translation>
    </message>
    <message>
        <source>Built %1</source>
        <translation>已构建 %1</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>工作进程</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>(built in)</source>
        <translation>（内置）</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>已移除 %1</translation>
    </message>
    <message>
        <source>Lists the devices of this machine, and those that its clusters had when last reached.</source>
        <translation>列出本机的设备，以及各集群上次连接时的设备。</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>集群：%1</translation>
    </message>
    <message>
        <source>%1 trials are queued on %2 as job %3. To collect them: %4</source>
        <translation>%1 次试验已在 %2 上排队，作业号为 %3。如需收集：%4</translation>
    </message>
    <message>
        <source>No jobs are waiting to be collected.</source>
        <translation>没有等待收集的作业。</translation>
    </message>
    <message>
        <source>%1 (interpolated)</source>
        <translation>%1（插值）</translation>
    </message>
    <message>
        <source>Cheaper</source>
        <translation>开销更低</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>设备档案</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>It is the study %1.</source>
        <translation>已存为研究 %1。</translation>
    </message>
    <message>
        <source>After %1 trials the best runs at %2 of the recorded optimum&apos;s speed.</source>
        <translation>经过 %1 次试验，最佳配置达到已记录最优速度的 %2。</translation>
    </message>
    <message>
        <source>Searches a recorded space, seeing each time only after choosing its config.</source>
        <translation>在已记录的搜索空间中搜索，选定配置后才能看到其耗时。</translation>
    </message>
    <message>
        <source>How many (default 60; for grid, all).</source>
        <translation>数量（默认 60；grid 为全部）。</translation>
    </message>
    <message>
        <source>Seeds the search (default 1).</source>
        <translation>搜索的随机种子（默认 1）。</translation>
    </message>
    <message>
        <source>Results of the same kernel elsewhere, to start from; may be repeated.</source>
        <translation>同一内核在别处的结果，用作起点；可重复指定。</translation>
    </message>
    <message>
        <source>Ends the search once further gain is unlikely.</source>
        <translation>不太可能再有提升时即结束搜索。</translation>
    </message>
    <message>
        <source>Takes FILE for a project, and replays this study; a prior may then be another.</source>
        <translation>将 FILE 视为项目并回放此研究；此时先验可以是另一项研究。</translation>
    </message>
    <message>
        <source>%1 has no knob that chooses a variant</source>
        <translation>%1 没有用于选择变体的可调参数</translation>
    </message>
    <message>
        <source>Writes the example that compares the stencils&apos; variants instead.</source>
        <translation>改为写出比较模板计算各变体的示例。</translation>
    </message>
    <message>
        <source>It is built for %1. Its parameters: %2</source>
        <translation>已为 %1 构建。其参数：%2</translation>
    </message>
    <message>
        <source>Wrote %1. To tune it: %2</source>
        <translation>已写入 %1。如需调优：%2</translation>
    </message>
    <message>
        <source>Writes a folder with a program to tune instead: matmul (C), nbody (Fortran) or lammps.</source>
        <translation>改为写出一个含待调优程序的文件夹：matmul（C）、nbody（Fortran）或 lammps。</translation>
    </message>
    <message>
        <source>Wrote %1. Put your loop in it, and then: %2</source>
        <translation>已写入 %1。请将您的循环放入其中，然后：%2</translation>
    </message>
    <message>
        <source>Shows the best config for each device and size.</source>
        <translation>显示每个设备和规模的最佳配置。</translation>
    </message>
    <message>
        <source>Shows the best config of each variant.</source>
        <translation>显示每个变体的最佳配置。</translation>
    </message>
    <message>
        <source>Dwarf</source>
        <translation>计算模式</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>内存占用</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Nothing of the suite has been measured.</source>
        <translation>测试套件尚无任何测量结果。</translation>
    </message>
    <message>
        <source>The time did not reach for all trials. To go on: %1</source>
        <translation>时间不足以完成全部试验。如需继续：%1</translation>
    </message>
    <message>
        <source>Not %1: %2.</source>
        <translation>不采用 %1：%2。</translation>
    </message>
    <message>
        <source> Until then it is taken as %L1.</source>
        <translation> 在此之前按 %L1 计。</translation>
    </message>
    <message>
        <source>%1 Give -D %2=VALUE.</source>
        <translation>%1 请指定 -D %2=VALUE。</translation>
    </message>
    <message>
        <source>Sources written to %1: %2</source>
        <translation>已写入 %1 的源文件：%2</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Writes a C file for `advise` instead.</source>
        <translation>改为写出供 `advise` 使用的 C 文件。</translation>
    </message>
    <message>
        <source>There is no example pipeline &quot;%1&quot;. %2</source>
        <translation>没有示例流水线“%1”。%2</translation>
    </message>
    <message>
        <source>Writes a file for `plan` instead: bouncing, migration or solver.</source>
        <translation>改为写出供 `plan` 使用的文件：bouncing、migration 或 solver。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Writes a LAMMPS script for `trace` instead.</source>
        <translation>改为写出供 `trace` 使用的 LAMMPS 脚本。</translation>
    </message>
    <message>
        <source>Kokkos installations that were found:</source>
        <translation>找到的 Kokkos 安装：</translation>
    </message>
    <message>
        <source>This installs one for the GPU here:</source>
        <translation>以下命令可为本机的 GPU 安装一个：</translation>
    </message>
    <message>
        <source>No Kokkos with CUDA, HIP or SYCL was found. If you have one, give its folder with --kokkos.</source>
        <translation>未找到支持 CUDA、HIP 或 SYCL 的 Kokkos。如果您已安装，请用 --kokkos 指定其文件夹。</translation>
    </message>
    <message>
        <source>%1 has no trials of its present code and setup.</source>
        <translation>%1 没有对应当前代码和设置的试验。</translation>
    </message>
    <message>
        <source>Writes the example that was measured on a GPU instead.</source>
        <translation>改为写出在 GPU 上测得的示例。</translation>
    </message>
    <message>
        <source>The first is the study %1.</source>
        <translation>第一个是研究 %1。</translation>
    </message>
    <message>
        <source>Projects the time of each row of a table of kernels&apos; counts.</source>
        <translation>根据内核计数表推算每一行的时间。</translation>
    </message>
    <message>
        <source>A profile&apos;s name, or its file.</source>
        <translation>设备档案的名称或其文件。</translation>
    </message>
    <message>
        <source>A table with flops and bytes, or cpu_s, for each call.</source>
        <translation>每次调用给出 flops 和 bytes，或 cpu_s 的表格。</translation>
    </message>
    <message>
        <source>Its measurements on such a GPU narrow the projections.</source>
        <translation>其在此类 GPU 上的测量会缩小推算区间。</translation>
    </message>
    <message>
        <source>Rows projected: %1, in %2</source>
        <translation>已推算的行数：%1，位于 %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>These times are for one device of the node.</source>
        <translation>这些时间针对节点中的一个设备。</translation>
    </message>
    <message>
        <source>Also says what limits each, which knobs mattered, and what to try next.</source>
        <translation>同时说明各自的瓶颈、哪些可调参数起作用以及下一步可尝试什么。</translation>
    </message>
    <message>
        <source>Gives the answer of each study, program, source and pipeline of a project.</source>
        <translation>给出项目中每个研究、程序、源文件和流水线的结论。</translation>
    </message>
    <message>
        <source>%1 holds nothing yet.</source>
        <translation>%1 还没有内容。</translation>
    </message>
    <message>
        <source>To keep the values: %1
To run with them, put this before the command:
%2</source>
        <translation>保存这些值：%1
要用它们运行，请在命令前加上：
%2</translation>
    </message>
    <message>
        <source>In %1. %2</source>
        <translation>在 %1 中。%2</translation>
    </message>
    <message>
        <source>The Pareto front:</source>
        <translation>帕累托前沿：</translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>faster | slower</source>
        <translation>更快 | 更慢</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>The intervals all hold together in 19 of 20 comparisons.</source>
        <translation>每 20 次比较中有 19 次，所有区间同时成立。</translation>
    </message>
    <message>
        <source>Compare two studies</source>
        <translation>比较两项研究</translation>
    </message>
    <message>
        <source>For each device and size that both have, their best configs and their defaults.</source>
        <translation>针对两者共有的每个设备和规模，比较其最佳配置和默认配置。</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>之前(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;After</source>
        <translation>之后(&amp;A)</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A &amp;tie up to</source>
        <translation>持平阈值(&amp;T)</translation>
    </message>
    <message>
        <source>Measure in turn, if they are two builds that can run</source>
        <translation>若为两个可运行的构建，则交替测量</translation>
    </message>
    <message>
        <source>Measure in turn</source>
        <translation>交替测量</translation>
    </message>
    <message>
        <source>Use the stored trials</source>
        <translation>使用已存储的试验</translation>
    </message>
    <message>
        <source>&amp;How</source>
        <translation>方式(&amp;H)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>As compared on %1.</source>
        <translation>比较于 %1。</translation>
    </message>
</context>
<context>
    <name>DeviceDialogs</name>
    <message>
        <source>Add a cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>Edit the cluster</source>
        <translation>编辑集群</translation>
    </message>
    <message>
        <source>Breakeven uses your own ssh and asks for no password. The worker is built there, which takes CMake, a C++17 compiler and Kokkos.</source>
        <translation>Breakeven 使用您自己的 ssh，不会询问密码。工作进程在集群上构建，需要 CMake、C++17 编译器和 Kokkos。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>its devices will be NAME/openmp, NAME/cuda:0</source>
        <translation>其设备将名为 NAME/openmp、NAME/cuda:0</translation>
    </message>
    <message>
        <source>Work goes through Slurm</source>
        <translation>任务通过 Slurm 运行</translation>
    </message>
    <message>
        <source>Ask for a node of its own</source>
        <translation>申请独占节点</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>There is a cluster %1 already</source>
        <translation>集群 %1 已存在</translation>
    </message>
    <message>
        <source>Edit the profile</source>
        <translation>编辑设备档案</translation>
    </message>
    <message>
        <source>Figures are peaks, written as 3.35e12. Under another short name it becomes a new profile.</source>
        <translation>数值均为峰值，写法如 3.35e12。改用其他简称即成为新的设备档案。</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>简称</translation>
    </message>
    <message>
        <source>Node, power and price</source>
        <translation>节点、功率和价格</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
</context>
<context>
    <name>DeviceEntries</name>
    <message>
        <source>%1 (not usable)</source>
        <translation>%1（不可用）</translation>
    </message>
    <message>
        <source>Not usable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>Measured by its own worker.</source>
        <translation>由其自己的工作进程测量。</translation>
    </message>
    <message>
        <source>It has not been calibrated. That takes a few seconds, and gives the Roofline view its roofs.</source>
        <translation>尚未校准。校准只需几秒，可为屋顶线视图提供性能上限。</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Calibrate to a profile…</source>
        <translation>校准并存为设备档案…</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Connect builds the worker there and finds its devices, which a study&apos;s setup then offers.</source>
        <translation>“连接”会在集群上构建工作进程并查找其设备，随后即可在研究的设置中选用。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>The settings of %1 will be forgotten. Trials are kept, and nothing there is deleted.</source>
        <translation>将清除 %1 的设置。试验会保留，集群上的内容不会被删除。</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The worker %1 will be deleted.</source>
        <translation>将删除工作进程 %1。</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>设备档案</translation>
    </message>
    <message>
        <source>Remove yours…</source>
        <translation>移除您的档案…</translation>
    </message>
    <message>
        <source>Your profile %1 will be deleted. If Breakeven came with one of that name, it returns.</source>
        <translation>将删除您的设备档案 %1。若 Breakeven 自带同名档案，则恢复为自带的档案。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>measured with each trial</source>
        <translation>随每次试验测量</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>自检</translation>
    </message>
    <message>
        <source>Device workers</source>
        <translation>设备工作进程</translation>
    </message>
    <message>
        <source>Built from your Kokkos. It serves the devices here that it fits, and goes into bundles.</source>
        <translation>用您的 Kokkos 构建。它服务于本机上与之匹配的设备，也会放入任务包。</translation>
    </message>
    <message>
        <source>Make a self-test bundle…</source>
        <translation>生成自检任务包…</translation>
    </message>
    <message>
        <source>A device that is not here. It gives projected costs in the Offload view and on the Machines page.</source>
        <translation>不在本机的设备。它在卸载视图和机器页面中给出推算成本。</translation>
    </message>
</context>
<context>
    <name>GpuDialogs</name>
    <message>
        <source>Looking on CMake&apos;s paths, in Spack and in the modules…</source>
        <translation>正在 CMake 的路径、Spack 和环境模块中查找…</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>To install one</source>
        <translation>安装方法</translation>
    </message>
    <message>
        <source>Kokkos</source>
        <translation>Kokkos</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>to load for the build, if any</source>
        <translation>构建时加载，可不填</translation>
    </message>
    <message>
        <source>No Kokkos with CUDA, HIP or SYCL</source>
        <translation>没有支持 CUDA、HIP 或 SYCL 的 Kokkos</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Not for this machine: %1</source>
        <translation>不适用于本机：%1</translation>
    </message>
    <message>
        <source>Build a worker for a GPU</source>
        <translation>为 GPU 构建工作进程</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>by default its back end and architecture</source>
        <translation>默认为其后端和架构</translation>
    </message>
    <message>
        <source>It is for another machine&apos;s GPU, to put in a bundle</source>
        <translation>用于另一台机器的 GPU，以便放入任务包</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Make a self-test bundle</source>
        <translation>生成自检任务包</translation>
    </message>
    <message>
        <source>A folder that checks a GPU with this worker, on a machine with no Qt, no network and no Breakeven.</source>
        <translation>一个用此工作进程检查 GPU 的文件夹，可在没有 Qt、网络和 Breakeven 的机器上运行。</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>Its device</source>
        <translation>其设备</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>自检</translation>
    </message>
    <message>
        <source>%1 passed its self-test</source>
        <translation>%1 通过了自检</translation>
    </message>
    <message>
        <source>%1 failed its self-test</source>
        <translation>%1 未通过自检</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>%1 is there already; give a new file</source>
        <translation>%1 已存在；请指定新文件</translation>
    </message>
    <message>
        <source>Choose a Kokkos with CUDA, HIP or SYCL, or give the folder into which one was installed. The worker and the kernels are built with its compiler, which takes minutes.</source>
        <translation>请选择支持 CUDA、HIP 或 SYCL 的 Kokkos，或指定其安装文件夹。将用它的编译器构建工作进程和内核，这需要几分钟。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Getting started</source>
        <translation>入门(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;About Breakeven</source>
        <translation>关于 Breakeven(&amp;A)</translation>
    </message>
    <message>
        <source>About Breakeven</source>
        <translation>关于 Breakeven</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Help on this &amp;view</source>
        <translation>当前视图的帮助(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Breakeven %1 measures, tunes and predicts Kokkos kernels.

It uses Qt, Kokkos, LibTorch, SQLite and QCustomPlot. It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.

Its German and Chinese texts are machine-translated.</source>
        <translation>Breakeven %1 用于测量、调优和预测 Kokkos 内核。

它使用了 Qt、Kokkos、LibTorch、SQLite 和 QCustomPlot。它是依据 GNU 通用公共许可证第 3 版或更高版本发布的自由软件，不提供任何担保。

其德文和中文文本由机器翻译。</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>Ed&amp;it</source>
        <translation>编辑(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>测试套件</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>%1, tuned</source>
        <translation>%1（已调优）</translation>
    </message>
</context>
<context>
    <name>RemoteDialogs</name>
    <message>
        <source>the first for its back end</source>
        <translation>对应后端的第一个</translation>
    </message>
    <message>
        <source>GPU worker</source>
        <translation>GPU 工作进程</translation>
    </message>
    <message>
        <source>Make a bundle</source>
        <translation>生成任务包</translation>
    </message>
    <message>
        <source>A folder that measures this study, with its sizes and knobs, on a machine with no Qt, no network and no Breakeven.</source>
        <translation>一个文件夹，可在没有 Qt、网络和 Breakeven 的机器上，按本研究的规模和可调参数进行测量。</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>That machine&apos;s name</source>
        <translation>目标机器的名称</translation>
    </message>
    <message>
        <source>Its devices</source>
        <translation>其设备</translation>
    </message>
    <message>
        <source>Trials there</source>
        <translation>在该机器上的试验数</translation>
    </message>
    <message>
        <source>Time limit, s</source>
        <translation>时限（s）</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Sources only, to be built there</source>
        <translation>仅含源代码，在目标机器上构建</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Import a bundle&apos;s results</source>
        <translation>导入任务包的结果</translation>
    </message>
    <message>
        <source>They join the study that the bundle was made from. Trials that it has already are left out.</source>
        <translation>结果将并入生成该任务包的研究。已有的试验会被略过。</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>任务包</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Queue as a job array</source>
        <translation>作为作业数组排队</translation>
    </message>
    <message>
        <source>The rest of the budget is planned now, and measured while Breakeven may be closed. Run, in contrast, holds one allocation and searches live.</source>
        <translation>现在就规划剩余的预算，测量期间可以关闭 Breakeven。而“运行”则会占用一份资源分配并实时搜索。</translation>
    </message>
    <message>
        <source>Jobs that share the trials</source>
        <translation>分担试验的作业数</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>排队</translation>
    </message>
</context>
<context>
    <name>StepDialog</name>
    <message>
        <source>Add a call</source>
        <translation>添加调用</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;peat</source>
        <translation>重复(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Within the repeat that ends the pipeline</source>
        <translation>放入流水线末尾的重复块内(&amp;W)</translation>
    </message>
    <message>
        <source>Give its costs, in seconds:</source>
        <translation>给出其开销，单位为秒：</translation>
    </message>
    <message>
        <source>&amp;Reads</source>
        <translation>读取(&amp;R)</translation>
    </message>
    <message>
        <source>Wr&amp;ites</source>
        <translation>写入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Costs</source>
        <translation>开销(&amp;C)</translation>
    </message>
    <message>
        <source>A &amp;transfer of a new array</source>
        <translation>新数组的传输开销(&amp;T)</translation>
    </message>
    <message>
        <source>Or name a kernel, whose costs come from the project:</source>
        <translation>或指定一个内核，其开销取自项目：</translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation>内核(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Sizes</source>
        <translation>规模(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Operands</source>
        <translation>操作数(&amp;O)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>SuiteDialog</name>
    <message>
        <source>Run the suite</source>
        <translation>运行测试套件</translation>
    </message>
    <message>
        <source>Tiny and small take a few minutes. Medium and large leave the caches, where GPUs gain, and take far longer. What is measured already is kept.</source>
        <translation>tiny 和 small 只需几分钟。medium 和 large 超出缓存容量，GPU 在此更具优势，但耗时长得多。已有的测量结果会保留。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>内存占用</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>&amp;Trials each</source>
        <translation>每项试验数(&amp;T)</translation>
    </message>
    <message>
        <source>At &amp;most</source>
        <translation>最长(&amp;M)</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Another machine&apos;s project, if this suite is to solve the same problems</source>
        <translation>另一台机器的项目（若要让本测试套件求解相同的问题）</translation>
    </message>
    <message>
        <source>&amp;Sizes as in</source>
        <translation>规模取自(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Choose at least one kernel</source>
        <translation>请至少选择一个内核</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>可调参数</translation>
    </message>
    <message>
        <source>no trial succeeded</source>
        <translation>没有成功的试验</translation>
    </message>
    <message>
        <source>%1 exists already; choose another name</source>
        <translation>%1 已存在；请另选名称</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Held-out sizes</source>
        <translation>留出的规模</translation>
    </message>
    <message>
        <source>Held-out trials</source>
        <translation>留出的试验</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Interquartile range</source>
        <translation>四分位距</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>%1 GB/s, %2 Gflop/s</source>
        <translation>%1 GB/s，%2 Gflop/s</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>ok, output verified</source>
        <translation>成功，输出已验证</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>the kernel&apos;s source has changed since</source>
        <translation>内核的源代码此后已更改</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation>90% 区间</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>Kokkos</source>
        <translation>Kokkos</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>%1: %2: %3
To run it again: %4</source>
        <translation>%1：%2：%3
如需再次运行：%4</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>signal %1 (%2)</source>
        <translation>信号 %1（%2）</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation>%1 超过了 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. %3</source>
        <translation>%1 中没有“%2”列。%3</translation>
    </message>
    <message>
        <source>Give the unit of the column %1 with --unit: %2</source>
        <translation>请用 --unit 指定 %1 列的单位：%2</translation>
    </message>
    <message>
        <source>%1 has no rows below its header</source>
        <translation>%1 的表头下方没有数据行</translation>
    </message>
    <message>
        <source>A parameter cannot be named &quot;%1&quot;; rename the column, or leave it out with --ignore-columns</source>
        <translation>参数不能命名为“%1”；请重命名该列，或用 --ignore-columns 忽略它</translation>
    </message>
    <message>
        <source>%1 is not a NumPy .npy file of numbers</source>
        <translation>%1 不是存放数值的 NumPy .npy 文件</translation>
    </message>
    <message>
        <source>%1 has the shape %2, and %3 needs %4</source>
        <translation>%1 的形状为 %2，而 %3 需要 %4</translation>
    </message>
    <message>
        <source>%1 is cut short</source>
        <translation>%1 不完整</translation>
    </message>
    <message>
        <source>%1 holds the type %2; save it as little-endian %3</source>
        <translation>%1 的数据类型为 %2；请保存为小端序的 %3</translation>
    </message>
    <message>
        <source>a column &quot;device&quot; must say which of %1 is meant</source>
        <translation>必须用“device”列指明是 %1 中的哪一个</translation>
    </message>
    <message>
        <source>the model has no trials on the device &quot;%1&quot;. %2</source>
        <translation>模型没有设备“%1”上的试验。%2</translation>
    </message>
    <message>
        <source>%1 is missing, and the study has several values of it</source>
        <translation>缺少 %1，而它在研究中有多个取值</translation>
    </message>
    <message>
        <source>No trial sets %1, so the model cannot know its effect; sweep it first</source>
        <translation>没有试验设置过 %1，模型无从得知其影响；请先对其扫描</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is no input of the model, and is only copied.</source>
        <translation>“%1”列不是模型的输入，仅原样复制。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 has no header line with any of the columns %2</source>
        <translation>%1 没有包含 %2 中任一列的表头行</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>有引号未闭合</translation>
    </message>
    <message>
        <source>The study %1 has no ok trial to learn from; sweep it first</source>
        <translation>研究 %1 没有可供学习的成功试验；请先扫描</translation>
    </message>
    <message>
        <source>The stored model is damaged; train it again</source>
        <translation>存储的模型已损坏；请重新训练</translation>
    </message>
    <message>
        <source>The trainer does not answer</source>
        <translation>训练进程无响应</translation>
    </message>
    <message>
        <source>The trainer ended with %1. %2</source>
        <translation>训练进程已结束，%1。%2</translation>
    </message>
    <message>
        <source>The trainer failed: %1</source>
        <translation>训练进程失败：%1</translation>
    </message>
    <message>
        <source>Training diverged: the model&apos;s weights are no longer numbers</source>
        <translation>训练发散：模型的权重已不再是有效数值</translation>
    </message>
    <message>
        <source>The plugin %1 does not load: %2</source>
        <translation>插件 %1 无法加载：%2</translation>
    </message>
    <message>
        <source>no worker was built with OpenMP; run scripts/build, or use a Kokkos that has it</source>
        <translation>没有支持 OpenMP 的工作进程构建；请运行 scripts/build，或使用支持 OpenMP 的 Kokkos</translation>
    </message>
    <message>
        <source>The device %1 cannot be used: %2</source>
        <translation>设备 %1 无法使用：%2</translation>
    </message>
    <message>
        <source>There is no kernel &quot;%1&quot; for %2. %3</source>
        <translation>没有适用于 %2 的内核“%1”。%3</translation>
    </message>
    <message>
        <source>Choose at least one device</source>
        <translation>请至少选择一个设备</translation>
    </message>
    <message>
        <source>%1 was built from different sources for %2 and for %3; build both again</source>
        <translation>%1 为 %2 和 %3 构建时所用的源代码不同；请重新构建两者</translation>
    </message>
    <message>
        <source>its time is not a positive number</source>
        <translation>其耗时不是正数</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>the worker ended at its start with %1. %2</source>
        <translation>工作进程刚启动即结束，%1。%2</translation>
    </message>
    <message>
        <source>the worker is of another version of Breakeven; build it again</source>
        <translation>工作进程属于另一版本的 Breakeven；请重新构建</translation>
    </message>
    <message>
        <source>The plugin of %1 has changed since it was loaded. Run again, to measure the new code.</source>
        <translation>%1 的插件在加载后已更改。请再次运行，以测量新代码。</translation>
    </message>
    <message>
        <source>its reference was not computed within %1; raise the timeout</source>
        <translation>未能在 %1 内算出参考结果；请增大超时时间</translation>
    </message>
    <message>
        <source>it did not end within %1</source>
        <translation>未在 %1 内结束</translation>
    </message>
    <message>
        <source>the worker ended with %1</source>
        <translation>工作进程已结束，%1</translation>
    </message>
    <message>
        <source>OpenMP gave %1 of the %2 threads; see OMP_THREAD_LIMIT</source>
        <translation>OpenMP 只提供了 %2 个线程中的 %1 个；请查看 OMP_THREAD_LIMIT</translation>
    </message>
    <message>
        <source>The space is empty: %1</source>
        <translation>搜索空间为空：%1</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1，其中 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a word, and a number is needed</source>
        <translation>“%1”是文本，而此处需要数字</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>In the constraint &quot;%1&quot;, at character %2: %3</source>
        <translation>约束“%1”的第 %2 个字符处：%3</translation>
    </message>
    <message>
        <source>a constraint has at most %1 characters</source>
        <translation>约束最多 %1 个字符</translation>
    </message>
    <message>
        <source>write == to compare</source>
        <translation>比较请写 ==</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here</source>
        <translation>此处不应出现“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>嵌套过深</translation>
    </message>
    <message>
        <source>abs takes one value</source>
        <translation>abs 只接受一个值</translation>
    </message>
    <message>
        <source>a value is missing at the end</source>
        <translation>末尾缺少一个值</translation>
    </message>
    <message>
        <source>the quote is not closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>there is no parameter &quot;%1&quot; (a word goes in quotes). %2</source>
        <translation>没有参数“%1”（文本须加引号）。%2</translation>
    </message>
    <message>
        <source>a value is expected before &quot;%1&quot;</source>
        <translation>“%1”之前应有一个值</translation>
    </message>
    <message>
        <source>The sizes have more than %1 combinations</source>
        <translation>规模的组合超过 %1 种</translation>
    </message>
    <message>
        <source>none of the values given is legal on this device</source>
        <translation>给出的值在此设备上均不合法</translation>
    </message>
    <message>
        <source>every config breaks %1</source>
        <translation>所有配置都违反 %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a positive number</source>
        <translation>正数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a whole number from %1, below 2^31</source>
        <translation>不小于 %1 且小于 2^31 的整数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;: it is %3</source>
        <translation>%1 不能为“%2”，应为：%3</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;. %2</source>
        <translation>没有参数“%1”。%2</translation>
    </message>
    <message>
        <source>The parameter name &quot;%1&quot; is no identifier</source>
        <translation>参数名“%1”不是标识符</translation>
    </message>
    <message>
        <source>A parameter cannot be named &quot;%1&quot;, as a column of results is</source>
        <translation>参数不能命名为“%1”，它与结果中的一列重名</translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; is declared twice</source>
        <translation>参数“%1”声明了两次</translation>
    </message>
    <message>
        <source>%1 depends on %2, which is not declared before it</source>
        <translation>%1 依赖于 %2，但后者未在它之前声明</translation>
    </message>
    <message>
        <source>The default of %1 is not a legal value</source>
        <translation>%1 的默认值不合法</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>您是指“%1”吗？</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>没有任何可选项。</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>可选项：%1。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a Breakeven project</source>
        <translation>%1 是文件夹，不是 Breakeven 项目</translation>
    </message>
    <message>
        <source>There is no project %1</source>
        <translation>项目 %1 不存在</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>%1 is read-only; work on a copy of it</source>
        <translation>%1 是只读的；请使用其副本</translation>
    </message>
    <message>
        <source>The folder %1 is read-only; use a project in another</source>
        <translation>文件夹 %1 是只读的；请使用其他文件夹中的项目</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1; the disk may be full</source>
        <translation>无法写入文件夹 %1；磁盘可能已满</translation>
    </message>
    <message>
        <source>%1 is open in another window or sweep (%2, process %3 on %4); close that first</source>
        <translation>%1 已在另一个窗口或扫描中打开（%2，%4 上的进程 %3）；请先将其关闭</translation>
    </message>
    <message>
        <source>%1 is not a Breakeven project</source>
        <translation>%1 不是 Breakeven 项目</translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full or failing (%2). The trials finished so far are kept; make room, and resume.</source>
        <translation>无法写入 %1：磁盘已满或出现故障（%2）。已完成的试验会保留；请腾出空间后继续。</translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2</source>
        <translation>无法使用项目 %1：%2</translation>
    </message>
    <message>
        <source>%1 has no study yet</source>
        <translation>%1 中还没有研究</translation>
    </message>
    <message>
        <source>%1 has several studies; choose one with --study: %2</source>
        <translation>%1 中有多项研究；请用 --study 选择一项：%2</translation>
    </message>
    <message>
        <source>%1 has no study &quot;%2&quot;. %3</source>
        <translation>%1 中没有研究“%2”。%3</translation>
    </message>
    <message>
        <source>%1 was written by a newer Breakeven (project format %2; this one reads up to %3)</source>
        <translation>%1 由更新版本的 Breakeven 写入（项目格式 %2；本版本最高支持 %3）</translation>
    </message>
    <message>
        <source>no prediction has been checked yet</source>
        <translation>尚未检验过任何预测</translation>
    </message>
    <message>
        <source>model error %1 before measuring (roofline: %2)</source>
        <translation>测量前的模型误差为 %1（屋顶线：%2）</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>%1× faster than %2</source>
        <translation>速度为 %2 的 %1×</translation>
    </message>
    <message>
        <source>a tie with %1</source>
        <translation>与 %1 持平</translation>
    </message>
    <message>
        <source>only %1 has been measured</source>
        <translation>只测量过 %1</translation>
    </message>
    <message>
        <source>keep %1: nothing was faster</source>
        <translation>保留 %1：没有更快的配置</translation>
    </message>
    <message>
        <source>no comparison, because %1 has the status &quot;%2&quot;</source>
        <translation>无法比较，因为 %1 的状态为“%2”</translation>
    </message>
    <message>
        <source>There is no strategy &quot;%1&quot;. %2</source>
        <translation>没有策略“%1”。%2</translation>
    </message>
    <message>
        <source>The study %1 has no device &quot;%2&quot;. %3</source>
        <translation>研究 %1 中没有设备“%2”。%3</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>已规划</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>build failed</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>已测量 %1</translation>
    </message>
    <message>
        <source>measuring the finalists again</source>
        <translation>正在复测入围配置</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>One run takes one value of %1; a sweep takes a list</source>
        <translation>单次运行只接受 %1 的一个值；扫描才接受列表</translation>
    </message>
    <message>
        <source>There is no operand &quot;%1&quot;. %2</source>
        <translation>没有操作数“%1”。%2</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>The config is invalid: %1</source>
        <translation>配置无效：%1</translation>
    </message>
    <message>
        <source>The space is used up: every valid config has been measured.</source>
        <translation>搜索空间已穷尽：所有有效配置均已测量。</translation>
    </message>
    <message>
        <source>Configs that the kernel refused, and that cost no trial: %1 (the last: %2)</source>
        <translation>被内核拒绝且未占用试验次数的配置：%1（最后一个：%2）</translation>
    </message>
    <message>
        <source>%1 can no longer run: %2. The trials so far are kept; resume when it can.</source>
        <translation>%1 已无法运行：%2。已有的试验会保留；待其可运行时再继续。</translation>
    </message>
    <message>
        <source>The model failed, and the sweep goes on without it. %1</source>
        <translation>模型出错，扫描将在没有模型的情况下继续。%1</translation>
    </message>
    <message>
        <source>The sweep took %1, of which searching, training and storing took %2.</source>
        <translation>扫描用时 %1，其中搜索、训练和存储用时 %2。</translation>
    </message>
    <message>
        <source>%1 cannot run: %2</source>
        <translation>%1 无法运行：%2</translation>
    </message>
    <message>
        <source>No valid config was found among the millions that were tried; loosen the constraints</source>
        <translation>尝试了数百万个配置，仍未找到有效的；请放宽约束</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>锁页内存</translation>
    </message>
    <message>
        <source>pageable</source>
        <translation>可分页内存</translation>
    </message>
    <message>
        <source>Upload, %1</source>
        <translation>上传，%1</translation>
    </message>
    <message>
        <source>Download, %1</source>
        <translation>下载，%1</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>sockets: %1, memory nodes: %2, cores: %3, hardware threads: %4</source>
        <translation>插槽：%1，内存节点：%2，核心：%3，硬件线程：%4</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，速率 %2</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>单精度</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>双精度</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1，之后为 %2</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>yes, with a node of its own</source>
        <translation>是，独占节点</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>%1, in %2 of its samples</source>
        <translation>%1，涉及 %2 个样本</translation>
    </message>
    <message>
        <source>%1 ended with %2. %3</source>
        <translation>%1 已结束，%2。%3</translation>
    </message>
    <message>
        <source>%1 must hold one JSON object</source>
        <translation>%1 必须包含单个 JSON 对象</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 或以下</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 或以上</translation>
    </message>
    <message>
        <source>%1 = %2 (%3 to %4)</source>
        <translation>%1 = %2（%3 至 %4）</translation>
    </message>
    <message>
        <source>%1 wins by %2× at %3 = %4</source>
        <translation>%3 = %4 时，%1 以 %2× 胜出</translation>
    </message>
    <message>
        <source>%1 wins at every size from %2 = %3 to %4</source>
        <translation>%1 在 %2 = %3 至 %4 的所有规模下胜出</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>%1 及以下</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 及以上</translation>
    </message>
    <message>
        <source>in %1 stretches of sizes, the last %2</source>
        <translation>共 %1 段规模区间，最后一段为 %2</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 胜出的范围：%2</translation>
    </message>
    <message>
        <source>%1 used %2 of the %3 cores that it had.</source>
        <translation>%1 使用了 %3 个可用核心中的 %2 个。</translation>
    </message>
    <message>
        <source>%1 is projected from the figures of %2, and was not measured.</source>
        <translation>%1 是根据 %2 的数值推算的，未经实测。</translation>
    </message>
    <message>
        <source>From %1 = %2 the problem does not fit its memory.</source>
        <translation>从 %1 = %2 起，其内存容纳不下该问题。</translation>
    </message>
    <message>
        <source>%1 was throttled during some of these trials.</source>
        <translation>%1 在其中一些试验期间发生了降频。</translation>
    </message>
    <message>
        <source>%1 at 1 call per transfer</source>
        <translation>%1（每次传输对应 1 次调用）</translation>
    </message>
    <message>
        <source>%1 at %L2 calls per transfer</source>
        <translation>%1（每次传输对应 %L2 次调用）</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，其中 %2</translation>
    </message>
    <message>
        <source>Projected: %1</source>
        <translation>推算：%1</translation>
    </message>
    <message>
        <source>Only one size was measured; sweep several to find a break-even.</source>
        <translation>只测量了一种规模；请扫描多种规模以找到平衡点。</translation>
    </message>
    <message>
        <source>At some of those sizes the two are within the noise of each other.</source>
        <translation>在其中某些规模下，两者的差异在噪声范围内。</translation>
    </message>
    <message>
        <source>Transfers are scaled down by the bytes of what is already on the device: %1.</source>
        <translation>传输开销已按设备上已有数据的字节数相应缩减：%1。</translation>
    </message>
    <message>
        <source>Caches were cold.</source>
        <translation>测量时为冷缓存。</translation>
    </message>
    <message>
        <source>Caches were warm.</source>
        <translation>测量时为热缓存。</translation>
    </message>
    <message>
        <source>%1 and %2 have no range of %3 in common; measure both at the same sizes</source>
        <translation>%1 和 %2 没有共同的 %3 范围；请在相同规模下测量两者</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>projected</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>The study has no ok trial at these sizes with a positive %1</source>
        <translation>该研究在这些规模下没有 %1 为正值的成功试验</translation>
    </message>
    <message>
        <source>The study has no model yet</source>
        <translation>该研究还没有模型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>内存带宽</translation>
    </message>
    <message>
        <source>Link to the host</source>
        <translation>到主机的链路</translation>
    </message>
    <message>
        <source>Link, each way</source>
        <translation>链路（单向）</translation>
    </message>
    <message>
        <source>The profile %1 was written by a newer Breakeven</source>
        <translation>设备档案 %1 由更新版本的 Breakeven 写入</translation>
    </message>
    <message>
        <source>The profile %1 needs &quot;%2&quot; as a positive number</source>
        <translation>设备档案 %1 的“%2”必须为正数</translation>
    </message>
    <message>
        <source>A profile has no &quot;%1&quot;. %2</source>
        <translation>设备档案没有“%1”这一项。%2</translation>
    </message>
    <message>
        <source>%1 takes a number such as 1.5e12, not &quot;%2&quot;</source>
        <translation>%1 应为 1.5e12 这样的数，而不是“%2”</translation>
    </message>
    <message>
        <source>You have no profile &quot;%1&quot; of your own</source>
        <translation>您没有自己的设备档案“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2</source>
        <translation>“%1”可能指 %2 中的任何一个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a device of the study %2 nor a profile. %3</source>
        <translation>“%1”既不是研究 %2 的设备，也不是设备档案。%3</translation>
    </message>
    <message>
        <source>A comparison needs two different devices</source>
        <translation>比较需要两个不同的设备</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Sweep several sizes, to see where one device overtakes another.</source>
        <translation>尚无任何测量结果。请扫描多种规模，以查看一个设备在何处超过另一个。</translation>
    </message>
    <message>
        <source>The study knows no operand &quot;%1&quot;. %2</source>
        <translation>该研究中没有操作数“%1”。%2</translation>
    </message>
    <message>
        <source>%1 is a knob, not a size</source>
        <translation>%1 是可调参数，不是规模</translation>
    </message>
    <message>
        <source>%1 has no ok trial at these sizes with a positive %2</source>
        <translation>%1 在这些规模下没有 %2 为正值的成功试验</translation>
    </message>
    <message>
        <source>A comparison takes at most %1 values of %2</source>
        <translation>一次比较最多接受 %2 的 %1 个值</translation>
    </message>
    <message>
        <source>The model has not learned %1 yet</source>
        <translation>模型尚未学习 %1</translation>
    </message>
    <message>
        <source>A projection needs the kernel&apos;s flops and bytes, which the study %1 does not have</source>
        <translation>推算需要内核的浮点运算数和字节数，而研究 %1 没有这些数据</translation>
    </message>
    <message>
        <source>At most %L1 trials can be planned at once</source>
        <translation>一次最多可规划 %L1 次试验</translation>
    </message>
    <message>
        <source>Nothing is left to measure there; raise the number of trials, or widen the space</source>
        <translation>那里已没有可测量的内容；请增加试验次数或扩大搜索空间</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>无法复制 %1：%2</translation>
    </message>
    <message>
        <source>There is no worker build &quot;%1&quot;</source>
        <translation>没有工作进程构建“%1”</translation>
    </message>
    <message>
        <source>It has binaries, and the sources for a machine that they do not fit.</source>
        <translation>其中含有二进制文件，并附有源代码，供二进制文件不适用的机器使用。</translation>
    </message>
    <message>
        <source>It builds from its sources there, which takes CMake, a C++17 compiler and Kokkos.</source>
        <translation>它将在目标机器上从源代码构建，需要 CMake、C++17 编译器和 Kokkos。</translation>
    </message>
    <message>
        <source>%1 holds %2 planned trials. %3 Copy it over, run &quot;sh run.sh&quot; in it, and import the folder.</source>
        <translation>%1 含有 %2 次已规划的试验。%3 请将其复制过去，在其中运行“sh run.sh”，再导入该文件夹。</translation>
    </message>
    <message>
        <source>%1 is there already; a bundle needs a new or empty folder</source>
        <translation>%1 已存在；任务包需要新文件夹或空文件夹</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write to %1</source>
        <translation>无法写入 %1</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH 主机</translation>
    </message>
    <message>
        <source>as you type it after ssh; empty for Slurm on this machine</source>
        <translation>即在 ssh 之后输入的内容；使用本机的 Slurm 时留空</translation>
    </message>
    <message>
        <source>SSH configuration</source>
        <translation>SSH 配置</translation>
    </message>
    <message>
        <source>a file to use in place of ~/.ssh/config</source>
        <translation>用于代替 ~/.ssh/config 的文件</translation>
    </message>
    <message>
        <source>Folder there</source>
        <translation>远程文件夹</translation>
    </message>
    <message>
        <source>one that all nodes see; by default ~/.breakeven</source>
        <translation>须对所有节点可见；默认为 ~/.breakeven</translation>
    </message>
    <message>
        <source>Module lines</source>
        <translation>模块命令</translation>
    </message>
    <message>
        <source>shell lines, such as: module load gcc cuda cmake</source>
        <translation>shell 命令行，例如：module load gcc cuda cmake</translation>
    </message>
    <message>
        <source>Kokkos there</source>
        <translation>远程 Kokkos</translation>
    </message>
    <message>
        <source>its installation, unless a module sets it</source>
        <translation>其安装目录，已由模块设置则无需填写</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>by default your own</source>
        <translation>默认为您自己的账户</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>by default the site&apos;s</source>
        <translation>默认为站点的默认分区</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>such as 1 or a100:2</source>
        <translation>例如 1 或 a100:2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心数</translation>
    </message>
    <message>
        <source>such as 16</source>
        <translation>例如 16</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>such as 30 or 2:00:00</source>
        <translation>例如 30 或 2:00:00</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>for sbatch, such as --qos=debug</source>
        <translation>用于 sbatch，例如 --qos=debug</translation>
    </message>
    <message>
        <source>There is no cluster &quot;%1&quot;; add it on the Devices page, or with &quot;breakeven cluster&quot;. %2</source>
        <translation>没有集群“%1”；请在“设备”页面或用“breakeven cluster”添加。%2</translation>
    </message>
    <message>
        <source>A cluster needs an SSH host, Slurm, or both</source>
        <translation>集群需要 SSH 主机、Slurm 或两者兼有</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no host; put ports and other options in your SSH configuration</source>
        <translation>“%1”不是主机；请将端口和其他选项写入您的 SSH 配置</translation>
    </message>
    <message>
        <source>Cores are a whole number, not &quot;%1&quot;</source>
        <translation>核心数应为整数，而不是“%1”</translation>
    </message>
    <message>
        <source>GPUs are given as 1 or a100:2, not &quot;%1&quot;</source>
        <translation>GPU 应写成 1 或 a100:2 的形式，而不是“%1”</translation>
    </message>
    <message>
        <source>A time limit is given as minutes, or as 2:00:00, not &quot;%1&quot;</source>
        <translation>时限应为分钟数或 2:00:00 的形式，而不是“%1”</translation>
    </message>
    <message>
        <source>%1: job %2 could not be cancelled; it ends by itself after five idle minutes</source>
        <translation>%1：无法取消作业 %2；它将在空闲五分钟后自行结束</translation>
    </message>
    <message>
        <source>%1: connecting</source>
        <translation>%1：正在连接</translation>
    </message>
    <message>
        <source>%1: the connection or the job has ended; going on with the trial that was running</source>
        <translation>%1：连接或作业已结束；将从刚才运行的试验继续</translation>
    </message>
    <message>
        <source>Trying again for ten minutes. %1</source>
        <translation>将在十分钟内持续重试。%1</translation>
    </message>
    <message>
        <source>%1: preparing the worker; the first time, building it takes minutes</source>
        <translation>%1：正在准备工作进程；首次构建需要几分钟</translation>
    </message>
    <message>
        <source>%1: job %2 is running</source>
        <translation>%1：作业 %2 正在运行</translation>
    </message>
    <message>
        <source>%1: connected</source>
        <translation>%1：已连接</translation>
    </message>
    <message>
        <source>%1: job %2 has ended (%3). The trials so far are kept.</source>
        <translation>%1：作业 %2 已结束（%3）。已有的试验会保留。</translation>
    </message>
    <message>
        <source>%1: job %2 is %3</source>
        <translation>%1：作业 %2 的状态为 %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no device. Devices are serial, openmp, cuda:0, hip:0, sycl:0 and so on.</source>
        <translation>“%1”不是设备。设备名如 serial、openmp、cuda:0、hip:0、sycl:0 等。</translation>
    </message>
    <message>
        <source>The connection to %1 has ended</source>
        <translation>与 %1 的连接已断开</translation>
    </message>
    <message>
        <source>A job array takes the devices of one cluster, such as mycluster/cuda:0, and no others</source>
        <translation>作业数组只能使用同一个集群的设备，如 mycluster/cuda:0</translation>
    </message>
    <message>
        <source>The cluster %1 has no Slurm, so it has no queue</source>
        <translation>集群 %1 没有 Slurm，因此没有队列</translation>
    </message>
    <message>
        <source>The study %1 has jobs on that cluster already; collect or cancel them first</source>
        <translation>研究 %1 在该集群上已有作业；请先收集或取消</translation>
    </message>
    <message>
        <source>%1, job %2: %3; %4 of %5 trials collected.</source>
        <translation>%1，作业 %2：%3；已收集 %4/%5 次试验。</translation>
    </message>
    <message>
        <source>%1 could not be used: %2.</source>
        <translation>%1 无法使用：%2。</translation>
    </message>
    <message>
        <source>Queue the study again for the rest.</source>
        <translation>请再次将研究排队，以完成其余部分。</translation>
    </message>
    <message>
        <source>These results are of the kernel %1, and the study %2 is not; name another with --study</source>
        <translation>这些结果属于内核 %1，而研究 %2 并非针对该内核；请用 --study 指定其他研究</translation>
    </message>
    <message>
        <source>These results were written by a newer Breakeven</source>
        <translation>这些结果由更新版本的 Breakeven 写入</translation>
    </message>
    <message>
        <source>%1 holds no results. Run the bundle&apos;s run.sh first.</source>
        <translation>%1 中没有结果。请先运行任务包的 run.sh。</translation>
    </message>
    <message>
        <source>New trials in the study %1: %2, of which failed: %3.</source>
        <translation>研究 %1 新增试验：%2，其中失败：%3。</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>已存在：%1。</translation>
    </message>
    <message>
        <source>Measured with other code than the study&apos;s, and so stale: %1.</source>
        <translation>所测代码与研究的不同，因而过期：%1。</translation>
    </message>
    <message>
        <source>Damaged lines that were left out: %1.</source>
        <translation>因损坏而略过的行：%1。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2
&quot;ssh %3&quot; must work without a question. Accept the host&apos;s key in a terminal; for a password or a second factor, leave a master connection open.</source>
        <translation>无法连接 %1：%2
“ssh %3”必须无需交互即可成功。请在终端中接受主机密钥；如需密码或双因素验证，请保持一个主连接处于打开状态。</translation>
    </message>
    <message>
        <source>On %1, %2 ended with %3. %4</source>
        <translation>在 %1 上，%2 已结束，%3。%4</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>sbatch gave no job id: %1</source>
        <translation>sbatch 未返回作业号：%1</translation>
    </message>
    <message>
        <source>%1 could not be calibrated. %2</source>
        <translation>无法校准 %1。%2</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. %2</source>
        <translation>没有设备“%1”。%2</translation>
    </message>
    <message>
        <source>its compute driver is not running; install that of %1</source>
        <translation>其计算驱动未运行；请安装 %1 的驱动</translation>
    </message>
    <message>
        <source>%1 for architecture %2</source>
        <translation>%1（%2 架构）</translation>
    </message>
    <message>
        <source>it has no worker yet; give a Kokkos with %1 to the Devices page, or to &quot;breakeven build-worker&quot;</source>
        <translation>它还没有工作进程；请在“设备”页面或向“breakeven build-worker”提供支持 %1 的 Kokkos</translation>
    </message>
    <message>
        <source>%1 is no Kokkos installation: it has no lib/cmake/Kokkos</source>
        <translation>%1 不是 Kokkos 安装目录：其中没有 lib/cmake/Kokkos</translation>
    </message>
    <message>
        <source>%1 needs a Kokkos with %2, and this one has %3</source>
        <translation>%1 需要支持 %2 的 Kokkos，而这个 Kokkos 支持的是 %3</translation>
    </message>
    <message>
        <source>this Kokkos is built for %1, and %2 has the architecture %3</source>
        <translation>此 Kokkos 是为 %1 构建的，而 %2 的架构为 %3</translation>
    </message>
    <message>
        <source>No GPU here could run it: %1. Give another Kokkos, or say that it is for another machine.</source>
        <translation>本机没有能运行它的 GPU：%1。请提供另一个 Kokkos，或指明它用于另一台机器。</translation>
    </message>
    <message>
        <source>There is no worker build &quot;%1&quot; that can be removed</source>
        <translation>没有可移除的工作进程构建“%1”</translation>
    </message>
    <message>
        <source>%1 is now on other hardware. Run again, and its trials are kept apart from the earlier ones.</source>
        <translation>%1 现在位于其他硬件上。请再次运行，其试验将与先前的分开保存。</translation>
    </message>
    <message>
        <source>%1 was lost %2 times during one trial. The trials so far are kept. %3</source>
        <translation>%1 在一次试验中断开了 %2 次。已有的试验会保留。%3</translation>
    </message>
    <message>
        <source>Arrays can be loaded and saved only on this machine&apos;s devices</source>
        <translation>只能在本机的设备上加载和保存数组</translation>
    </message>
    <message>
        <source>Caches are warm or cold, not &quot;%1&quot;</source>
        <translation>缓存应为 warm 或 cold，而不是“%1”</translation>
    </message>
    <message>
        <source>The study %1 was measured with %2 caches, and the two kinds are never pooled. Use another study for %3 ones.</source>
        <translation>研究 %1 是在 %2 缓存下测量的，两种缓存状态的结果不会合并。如需 %3 缓存，请使用另一项研究。</translation>
    </message>
    <message>
        <source>Neither %1 nor %2 can be measured from this machine</source>
        <translation>%1 和 %2 都无法从本机测量</translation>
    </message>
    <message>
        <source>%1 cannot run it: %2</source>
        <translation>%1 无法运行它：%2</translation>
    </message>
    <message>
        <source>No transfers were recorded, so they count as 0.</source>
        <translation>未记录传输，因此按 0 计。</translation>
    </message>
    <message>
        <source>No transfers were recorded for %1 at %2, so they count as 0.</source>
        <translation>未记录 %1 在 %2 时的传输，因此按 0 计。</translation>
    </message>
    <message>
        <source>%1 has only failed trials at %2.</source>
        <translation>%1 在 %2 时只有失败的试验。</translation>
    </message>
    <message>
        <source>%1 and %2 are within 5% of each other at %3 = %4</source>
        <translation>%3 = %4 时，%1 与 %2 相差不超过 5%</translation>
    </message>
    <message>
        <source>The other sizes grow with %1. Problems that do not follow them, and were left out: %2.</source>
        <translation>其他规模随 %1 增长。不符合此规律而被略过的问题：%2。</translation>
    </message>
    <message>
        <source>The study %1 has no size that is a number. To import a table with one, name it with --size-columns.</source>
        <translation>研究 %1 没有数值型的规模。如需导入含此类规模的表格，请用 --size-columns 指定该列。</translation>
    </message>
    <message>
        <source>A constraint needs the GPU&apos;s own knobs: build a worker for it here or connect to its cluster first, or give lists of values instead</source>
        <translation>约束需要 GPU 自身的可调参数：请先在本机为其构建工作进程或连接其集群，或改为给出取值列表</translation>
    </message>
    <message>
        <source>state unknown</source>
        <translation>状态未知</translation>
    </message>
    <message>
        <source>The kernel has no operand &quot;%1&quot;</source>
        <translation>该内核没有操作数“%1”</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>In interval</source>
        <translation>落在区间内</translation>
    </message>
    <message>
        <source>Before measuring, median</source>
        <translation>测量前，中位数</translation>
    </message>
    <message>
        <source>%1, median</source>
        <translation>%1，中位数</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1，平均值</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>预测与实测对比</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>当前最佳</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Samples of the trial</source>
        <translation>试验的样本</translation>
    </message>
    <message>
        <source>Cost against size</source>
        <translation>开销随规模的变化</translation>
    </message>
    <message>
        <source>Parts of the cost</source>
        <translation>开销构成</translation>
    </message>
    <message>
        <source>Map of the winner</source>
        <translation>胜出者分布图</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Slice through the best config</source>
        <translation>过最佳配置的切片</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>平行坐标</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Coverage of the intervals</source>
        <translation>区间覆盖率</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>影响因素</translation>
    </message>
    <message>
        <source>Replayed searches</source>
        <translation>回放的搜索</translation>
    </message>
    <message>
        <source>knob</source>
        <translation>可调参数</translation>
    </message>
    <message>
        <source>size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>flops</source>
        <translation>浮点运算数</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Only one column can be the %1</source>
        <translation>只能有一列用作“%1”</translation>
    </message>
    <message>
        <source>Choose the column that holds the time</source>
        <translation>请选择耗时所在的列</translation>
    </message>
    <message>
        <source>It is not clear which column of %1 is the time. Name one with --time-column: %2</source>
        <translation>无法确定 %1 中哪一列是耗时。请用 --time-column 指定：%2</translation>
    </message>
    <message>
        <source>%1. Rows: %L2, of which failed trials: %L3.</source>
        <translation>%1。行数：%L2，其中失败的试验：%L3。</translation>
    </message>
    <message>
        <source>Rows that lie far outside what was measured, as the column far_outside says: %1.</source>
        <translation>远超出实测范围的行（见 far_outside 列）：%1。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB, unpacked</source>
        <translation>%1 解压后超过了 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>%1 cannot be read to its end: it is cut short or damaged</source>
        <translation>无法完整读取 %1：文件不完整或已损坏</translation>
    </message>
    <message>
        <source>it has no values</source>
        <translation>它没有任何取值</translation>
    </message>
    <message>
        <source>%1 is no T1 file: it has no ConfigurationSpace with TuningParameters</source>
        <translation>%1 不是 T1 文件：其中没有包含 TuningParameters 的 ConfigurationSpace</translation>
    </message>
    <message>
        <source>A T1 space</source>
        <translation>T1 搜索空间</translation>
    </message>
    <message>
        <source>%1, the parameter %2: %3</source>
        <translation>%1，参数 %2：%3</translation>
    </message>
    <message>
        <source>The space has a parameter %1, which the results lack</source>
        <translation>搜索空间中有参数 %1，而结果中没有</translation>
    </message>
    <message>
        <source>there are over %1 devices; is that the column of devices?</source>
        <translation>设备超过 %1 个；这确实是设备列吗？</translation>
    </message>
    <message>
        <source>The column %1 is taken as words, because of line %2.</source>
        <translation>由于第 %2 行的内容，%1 列被视为文本。</translation>
    </message>
    <message>
        <source>The column %1 has over %2 different words, and is left out.</source>
        <translation>%1 列有超过 %2 种不同的文本，已被忽略。</translation>
    </message>
    <message>
        <source>Columns were taken as: %1.</source>
        <translation>各列被识别为：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column %2 is not a number</source>
        <translation>%2 列中的“%1”不是数字</translation>
    </message>
    <message>
        <source>the status &quot;%1&quot; is none of ok, success, failed and the like; rename that column, or leave it out with --ignore-columns</source>
        <translation>状态“%1”不是 ok、success、failed 之类的值；请重命名该列，或用 --ignore-columns 忽略它</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>it has no time, and its objective %1 is none</source>
        <translation>它没有耗时，其目标 %1 也不是耗时</translation>
    </message>
    <message>
        <source>entry %1 cannot be read: %2</source>
        <translation>无法读取条目 %1：%2</translation>
    </message>
    <message>
        <source>The tuner was interrupted; every entry was read.</source>
        <translation>调优器曾被中断；所有条目均已读取。</translation>
    </message>
    <message>
        <source>The tuner was interrupted, and its last entry is torn and left out.</source>
        <translation>调优器曾被中断，其最后一个条目不完整，已略过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no unit of time; give one with --unit</source>
        <translation>“%1”不是时间单位；请用 --unit 指定</translation>
    </message>
    <message>
        <source>A Kernel Tuner cache</source>
        <translation>Kernel Tuner 缓存</translation>
    </message>
    <message>
        <source>T4 results</source>
        <translation>T4 结果</translation>
    </message>
    <message>
        <source>KTT results</source>
        <translation>KTT 结果</translation>
    </message>
    <message>
        <source>a list has at most %L1 values</source>
        <translation>列表最多 %L1 个值</translation>
    </message>
    <message>
        <source>range takes one to three numbers, and no step of 0</source>
        <translation>range 接受一到三个数，且步长不能为 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no list, range or simple comprehension</source>
        <translation>“%1”不是列表、range 或简单的推导式</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Log-linear</source>
        <translation>对数线性</translation>
    </message>
    <message>
        <source>%1=%2 is far from the measured %3 to %4</source>
        <translation>%1=%2 远离实测范围 %3 至 %4</translation>
    </message>
    <message>
        <source>its last %1 trials gained less than %2</source>
        <translation>其最近 %1 次试验的提升不足 %2</translation>
    </message>
    <message>
        <source>%1, and no untried config is expected to gain %2</source>
        <translation>%1，且预计没有未尝试的配置能提升 %2</translation>
    </message>
    <message>
        <source>The prior %1 has no ok trial</source>
        <translation>先验 %1 没有成功的试验</translation>
    </message>
    <message>
        <source>The prior %1 has none of the knobs. It has: %2.</source>
        <translation>先验 %1 不含任何这些可调参数。它含有：%2。</translation>
    </message>
    <message>
        <source>%1 has no ok trial to replay</source>
        <translation>%1 没有可回放的成功试验</translation>
    </message>
    <message>
        <source>Stopped early for %1: %2.</source>
        <translation>%1 已提前停止：%2。</translation>
    </message>
    <message>
        <source>A prior is another study of the project</source>
        <translation>先验应为项目中的另一项研究</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Variants over sizes</source>
        <translation>各规模下的变体</translation>
    </message>
    <message>
        <source>There is no example program &quot;%1&quot;. %2</source>
        <translation>没有示例程序“%1”。%2</translation>
    </message>
    <message>
        <source>ok, output not checked</source>
        <translation>成功，输出未检查</translation>
    </message>
    <message>
        <source>ok, the check step passed</source>
        <translation>成功，检查步骤已通过</translation>
    </message>
    <message>
        <source>ok, the same output as the default</source>
        <translation>成功，输出与默认配置相同</translation>
    </message>
    <message>
        <source>ok, the same output as the saved array</source>
        <translation>成功，输出与保存的数组相同</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>匹配内容</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>%1 was imported</source>
        <translation>%1 是导入的</translation>
    </message>
    <message>
        <source>what %1 runs has not been accepted here</source>
        <translation>%1 要运行的内容尚未在本机获得许可</translation>
    </message>
    <message>
        <source>%1 has trials of another machine</source>
        <translation>%1 含有另一台机器的试验</translation>
    </message>
    <message>
        <source>the code of %1 is no longer as it was</source>
        <translation>%1 的代码已发生变化</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>too few samples</source>
        <translation>样本太少</translation>
    </message>
    <message>
        <source>%1 fails where %2 ran, in %3 of %4 comparisons</source>
        <translation>在 %4 项比较中的 %3 项里，%2 能运行而 %1 失败</translation>
    </message>
    <message>
        <source>%1 is slower than %2 in %3 of %4 comparisons</source>
        <translation>在 %4 项比较中的 %3 项里，%1 比 %2 慢</translation>
    </message>
    <message>
        <source>%1 is faster than %2 in %3 of %4 comparisons, and slower in none</source>
        <translation>在 %4 项比较中的 %3 项里，%1 比 %2 快，且没有一项更慢</translation>
    </message>
    <message>
        <source>A tie: %1 and %2 differ by no more than the noise, or than %3</source>
        <translation>持平：%1 与 %2 的差异不超过噪声或 %3</translation>
    </message>
    <message>
        <source>each one&apos;s best</source>
        <translation>各自的最佳配置</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>all that both have</source>
        <translation>两者共有的全部配置</translation>
    </message>
    <message>
        <source>Configs</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Nothing can be compared: %1 and %2 have no ok trials of the same size on the same device</source>
        <translation>无法比较：%1 和 %2 没有同一设备上相同规模的成功试验</translation>
    </message>
    <message>
        <source>Nothing can be compared: one study has warm caches, and the other cold ones</source>
        <translation>无法比较：一项研究用热缓存，另一项用冷缓存</translation>
    </message>
    <message>
        <source>They cannot be measured in turn, because %1</source>
        <translation>无法交替测量，因为 %1</translation>
    </message>
    <message>
        <source>both run the same build</source>
        <translation>两者运行的是同一个构建</translation>
    </message>
    <message>
        <source>Both were measured now, in turn and in fresh processes.</source>
        <translation>两者均为刚才在新进程中交替测得。</translation>
    </message>
    <message>
        <source>These are the stored trials.</source>
        <translation>这些是已存储的试验。</translation>
    </message>
    <message>
        <source>These are the stored trials, because %1.</source>
        <translation>这些是已存储的试验，因为 %1。</translation>
    </message>
    <message>
        <source>A change in the machine&apos;s speed between the two counts as a difference.</source>
        <translation>两次测量之间机器速度的变化也会计入差异。</translation>
    </message>
    <message>
        <source>Nothing can be compared: %1 and %2 have too few samples for an interval</source>
        <translation>无法比较：%1 和 %2 的样本太少，无法得出区间</translation>
    </message>
    <message>
        <source>%1 no longer runs: %2</source>
        <translation>%1 已无法运行：%2</translation>
    </message>
    <message>
        <source>Measuring both in turn, up to round %1</source>
        <translation>正在交替测量两者，最多到第 %1 轮</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;. %2</source>
        <translation>没有设置项“%1”。%2</translation>
    </message>
    <message>
        <source>the value of &quot;%1&quot; is of the wrong kind, or out of range</source>
        <translation>“%1”的值类型错误或超出范围</translation>
    </message>
    <message>
        <source>An imported study has no set-up to run again</source>
        <translation>导入的研究没有可再次运行的设置</translation>
    </message>
    <message>
        <source>it is no set-up, which has &quot;breakeven_setup&quot;: 1</source>
        <translation>这不是设置文件，设置文件应含有 &quot;breakeven_setup&quot;: 1</translation>
    </message>
    <message>
        <source>it was written by a newer Breakeven</source>
        <translation>它由更新版本的 Breakeven 写入</translation>
    </message>
    <message>
        <source>it names no kernel, source or command</source>
        <translation>它未指定内核、源代码或命令</translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>%1 of the measured time is taken to stay on the CPU.</source>
        <translation>假定实测耗时的 %1 仍留在处理器上。</translation>
    </message>
    <message>
        <source>The kernel was built, but does not load: %1</source>
        <translation>内核已构建，但无法加载：%1</translation>
    </message>
    <message>
        <source>%1 has no kernel &quot;%2&quot;. %3</source>
        <translation>%1 中没有内核“%2”。%3</translation>
    </message>
    <message>
        <source>The command&apos;s folder %1 does not exist</source>
        <translation>命令的文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>%1 is not on the PATH; for the file in the folder, write ./%1</source>
        <translation>%1 不在 PATH 中；如指文件夹中的文件，请写成 ./%1</translation>
    </message>
    <message>
        <source>There is no program %1 that can be run</source>
        <translation>没有可运行的程序 %1</translation>
    </message>
    <message>
        <source>the build step %1</source>
        <translation>构建步骤%1</translation>
    </message>
    <message>
        <source>it %1</source>
        <translation>命令%1</translation>
    </message>
    <message>
        <source>the time pattern matches nothing in its output</source>
        <translation>耗时模式在其输出中没有匹配项</translation>
    </message>
    <message>
        <source>the time pattern matched &quot;%1&quot;, which is no number</source>
        <translation>耗时模式匹配到的“%1”不是数字</translation>
    </message>
    <message>
        <source>the check step %1</source>
        <translation>检查步骤%1</translation>
    </message>
    <message>
        <source>The build of %1 ended with %2. %3</source>
        <translation>%1 的构建已结束，%2。%3</translation>
    </message>
    <message>
        <source>The sources in %1 keep changing while they are built</source>
        <translation>%1 中的源代码在构建期间不断变化</translation>
    </message>
    <message>
        <source>The kernel did not build:
%1</source>
        <translation>内核构建失败：
%1</translation>
    </message>
    <message>
        <source>%1 has no CMakeLists.txt, so it is no kernel&apos;s folder</source>
        <translation>%1 中没有 CMakeLists.txt，因此不是内核的文件夹</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>正在构建 %1</translation>
    </message>
    <message>
        <source>The launcher of commands has stopped answering. %1</source>
        <translation>命令启动器已停止响应。%1</translation>
    </message>
    <message>
        <source>did not end within %1</source>
        <translation>未在 %1 内结束</translation>
    </message>
    <message>
        <source>could not start %1 in %2: %3</source>
        <translation>无法在 %2 中启动 %1：%3</translation>
    </message>
    <message>
        <source>ended with %1</source>
        <translation>已结束，%1</translation>
    </message>
    <message>
        <source>The command has no {%1}, so that parameter changes nothing.</source>
        <translation>命令中没有 {%1}，因此该参数不起作用。</translation>
    </message>
    <message>
        <source>There is no template &quot;%1&quot;. %2</source>
        <translation>没有模板“%1”。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do as a kernel&apos;s name, which is that of a C++ function; try %2</source>
        <translation>“%1”不能用作内核名称，因为它同时是 C++ 函数名；可试试 %2</translation>
    </message>
    <message>
        <source>The command has no device &quot;%1&quot;; give it one as NAME=COMMAND. %2</source>
        <translation>该命令没有设备“%1”；请以 NAME=COMMAND 的形式定义。%2</translation>
    </message>
    <message>
        <source>The command uses %1, which does not exist</source>
        <translation>命令用到的 %1 不存在</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files</source>
        <translation>%1 含有超过 %2 个文件</translation>
    </message>
    <message>
        <source>The command names no program</source>
        <translation>命令未指定程序</translation>
    </message>
    <message>
        <source>The time pattern is wrong at character %1: %2</source>
        <translation>时间匹配模式在第 %1 个字符处有误：%2</translation>
    </message>
    <message>
        <source>The time pattern needs parentheses around the time, as in &quot;took (\S+) s&quot;</source>
        <translation>时间匹配模式需要用括号括起时间，例如“took (\S+) s”</translation>
    </message>
    <message>
        <source>This ends inside a quote or after a backslash: %1</source>
        <translation>以下内容在引号内或反斜杠后结束：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a shell, and none reads a command. Put it in a script, or write sh -c &apos;... &quot;$1&quot;&apos; sh {name}; to pass it as it is, quote it.</source>
        <translation>“%1”需要 shell，但命令不经 shell 解析。请将其放入脚本，或写成 sh -c &apos;... &quot;$1&quot;&apos; sh {name}；若要原样传递，请加引号。</translation>
    </message>
    <message>
        <source>{%1} has no values. Give it some as a knob or a size, or write {{%1}} to keep the braces. %2</source>
        <translation>{%1} 没有取值。请将其设为可调参数或规模并给出取值，或写成 {{%1}} 以保留花括号。%2</translation>
    </message>
    <message>
        <source>This study would build or run the following, which you have not accepted yet:

%1

If you trust it, add --accept to the command, or press Run in the window.</source>
        <translation>此研究将构建或运行以下内容，而您尚未接受：

%1

如果信任这些内容，请在命令中加上 --accept，或在窗口中点击“运行”。</translation>
    </message>
    <message>
        <source>The files to copy to %1 are above the limit of %2 MiB. Put them there, and name that folder.</source>
        <translation>要复制到 %1 的文件超过了 %2 MiB 的上限。请自行将文件放到那里，并指定该文件夹。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 必须是 %2</translation>
    </message>
    <message>
        <source>%1 has more than %2 values</source>
        <translation>%1 的取值超过 %2 个</translation>
    </message>
    <message>
        <source>%1 is a number from 0 to %2, not &quot;%3&quot;</source>
        <translation>%1 应为 0 到 %2 之间的数，而不是“%3”</translation>
    </message>
    <message>
        <source>%1 is one of %2, not &quot;%3&quot;</source>
        <translation>%1 应为 %2 之一，而不是“%3”</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 被指定了两次</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name, an equals sign and a value</source>
        <translation>“%1”必须由名称、等号和值组成</translation>
    </message>
    <message>
        <source>%1 holds a null character</source>
        <translation>%1 含有空字符</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a command, and there is none</source>
        <translation>“%1”用于命令，但未给出命令</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a kernel, not for a command</source>
        <translation>“%1”用于内核，不适用于命令</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for a kernel of your own, and no source is given</source>
        <translation>“%1”用于自定义内核，但未给出源代码</translation>
    </message>
    <message>
        <source>The device &quot;local&quot; is the command itself; choose another name</source>
        <translation>设备“local”指命令本身；请另选名称</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives %2, which is no amount</source>
        <translation>“%1”的结果为 %2，不是有效的数量</translation>
    </message>
    <message>
        <source>A program to tune, with {name} where a size or a knob goes. No shell reads it.</source>
        <translation>要调优的程序，在填入规模或可调参数的位置写 {name}。不经 shell 解析。</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>A parameter of the command that states the problem.</source>
        <translation>命令中用于描述问题的参数。</translation>
    </message>
    <message>
        <source>A knob of the command. Its first value is the default.</source>
        <translation>命令的可调参数。第一个值为默认值。</translation>
    </message>
    <message>
        <source>Time pattern</source>
        <translation>时间匹配模式</translation>
    </message>
    <message>
        <source>A pattern whose first group, in its last match, is the time (default: the wall clock).</source>
        <translation>一个匹配模式，其最后一次匹配的第一个分组即为时间（默认：总耗时）。</translation>
    </message>
    <message>
        <source>Its unit</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>The unit of that time: s (the default), ms, us or ns.</source>
        <translation>该时间的单位：s（默认）、ms、us 或 ns。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Where the command runs (default: here).</source>
        <translation>命令的运行位置（默认：此处）。</translation>
    </message>
    <message>
        <source>Build step</source>
        <translation>构建步骤</translation>
    </message>
    <message>
        <source>Runs before the command, whenever it differs from the last build.</source>
        <translation>只要与上次构建不同，就在命令之前运行。</translation>
    </message>
    <message>
        <source>Check step</source>
        <translation>检查步骤</translation>
    </message>
    <message>
        <source>Runs after the command, and reads its output. A status other than 0 is a wrong result.</source>
        <translation>在命令之后运行，并读取其输出。退出状态非 0 表示结果错误。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>A name for another command, or for environment variables to add to this one.</source>
        <translation>为另一条命令命名，或为附加到此命令的一组环境变量命名。</translation>
    </message>
    <message>
        <source>Files it uses</source>
        <translation>所用文件</translation>
    </message>
    <message>
        <source>A file or folder that the command needs. An edit makes trials stale, and a cluster gets a copy.</source>
        <translation>命令所需的文件或文件夹。修改后试验会过期；集群会得到一份副本。</translation>
    </message>
    <message>
        <source>Folder on a cluster</source>
        <translation>集群上的文件夹</translation>
    </message>
    <message>
        <source>Where the command runs on a cluster, in place of a copy of its files.</source>
        <translation>命令在集群上的运行位置，指定后不再复制其文件。</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>浮点运算次数</translation>
    </message>
    <message>
        <source>For a projection: the flops of the part to offload.</source>
        <translation>用于推算：待卸载部分的浮点运算次数。</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>For a projection: the bytes that it moves in memory.</source>
        <translation>用于推算：该部分在内存中搬运的字节数。</translation>
    </message>
    <message>
        <source>For a projection: the bytes that would go to the GPU.</source>
        <translation>用于推算：将传到 GPU 的字节数。</translation>
    </message>
    <message>
        <source>For a projection: the bytes that would come back.</source>
        <translation>用于推算：将传回的字节数。</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>For a projection: that part&apos;s share of the run time (default 1).</source>
        <translation>用于推算：该部分占运行时间的比例（默认为 1）。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>For a projection: float64 (the default) or float32.</source>
        <translation>用于推算：float64（默认）或 float32。</translation>
    </message>
    <message>
        <source>Kernel&apos;s folder</source>
        <translation>内核文件夹</translation>
    </message>
    <message>
        <source>A kernel of your own, which is built for each device.</source>
        <translation>自定义内核，将针对每个设备分别构建。</translation>
    </message>
    <message>
        <source>Compile-time knobs</source>
        <translation>编译期可调参数</translation>
    </message>
    <message>
        <source>A macro to tune; or FLAGS, or a compiler as CXX, CC or FC. The first value is the default.</source>
        <translation>要调优的宏；也可以是 FLAGS，或以 CXX、CC、FC 指定的编译器。第一个值为默认值。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Gives an operand the contents of a .npy file.</source>
        <translation>用 .npy 文件的内容填充操作数。</translation>
    </message>
    <message>
        <source>Right outputs</source>
        <translation>正确输出</translation>
    </message>
    <message>
        <source>Verifies an operand against a .npy file, or with &quot;default&quot; against the default config&apos;s output.</source>
        <translation>对照 .npy 文件验证操作数；若写“default”，则对照默认配置的输出。</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>相对容差</translation>
    </message>
    <message>
        <source>A value may be off by this share of the right one, plus the absolute tolerance.</source>
        <translation>允许的偏差为正确值乘以此比例，再加上绝对容差。</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>绝对容差</translation>
    </message>
    <message>
        <source>With neither tolerance, the kernel&apos;s own holds.</source>
        <translation>两种容差都未给出时，使用内核自带的容差。</translation>
    </message>
    <message>
        <source>the kernel does not read %1</source>
        <translation>内核不读取 %1</translation>
    </message>
    <message>
        <source>the kernel does not write %1</source>
        <translation>内核不写入 %1</translation>
    </message>
    <message>
        <source>the default config gave no output to compare with: %1</source>
        <translation>默认配置未产生可供比较的输出：%1</translation>
    </message>
    <message>
        <source>%1 has no trials of older code, so its prior must be another study of the project</source>
        <translation>%1 没有旧版代码的试验，因此其先验必须是项目中的另一项研究</translation>
    </message>
    <message>
        <source>Caches can be emptied before a kernel&apos;s calls, but not inside a command</source>
        <translation>可以在调用内核之前清空缓存，但无法在命令内部清空</translation>
    </message>
    <message>
        <source>The code of %1 has changed since its trials. Sweep it again, or ask for the stored trials</source>
        <translation>%1 的代码在试验之后已更改。请重新扫描，或指定使用已存储的试验</translation>
    </message>
    <message>
        <source>Not compared, since %1 has no trial there: %2.</source>
        <translation>以下各项因 %1 没有相应试验而未比较：%2。</translation>
    </message>
    <message>
        <source>They take their times in different ways.</source>
        <translation>两者的计时方式不同。</translation>
    </message>
    <message>
        <source>A projection needs the command&apos;s flops and bytes; declare them for the study %1, or measure two devices, such as local and a port</source>
        <translation>推算需要命令的浮点运算次数和字节数；请为研究 %1 声明这些值，或测量两个设备，例如 local 和一个移植版本</translation>
    </message>
    <message>
        <source>the build step kept the program of other values; force it, as with make -B</source>
        <translation>构建步骤保留了按其他取值构建的程序；请强制重新构建，例如使用 make -B</translation>
    </message>
    <message>
        <source>ended with %1, a shell&apos;s word for %2</source>
        <translation>以 %1 结束，在 shell 中表示 %2</translation>
    </message>
    <message>
        <source>The build step names no source, so no edit will be noticed. List the files that it uses.</source>
        <translation>构建步骤未指定源文件，因此无法察觉修改。请列出它使用的文件。</translation>
    </message>
    <message>
        <source>Every earlier trial on %1 failed, so it starts afresh.</source>
        <translation>%1 上先前的试验全部失败，因此重新开始。</translation>
    </message>
    <message>
        <source>The code of %1 or the way to measure it has changed, so the earlier trials are stale.</source>
        <translation>%1 的代码或测量方式已更改，因此先前的试验已过期。</translation>
    </message>
    <message>
        <source>Trial %1 (%2)</source>
        <translation>试验 %1（%2）</translation>
    </message>
    <message>
        <source>Jobs that share the folder %1 would overwrite each other&apos;s files; ask for one job</source>
        <translation>共用文件夹 %1 的作业会互相覆盖文件；请只申请一个作业</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>A device whose transfers were not timed has no figure.</source>
        <translation>传输未计时的设备没有数值。</translation>
    </message>
    <message>
        <source>~ marks problems of other sizes, compared by their work per second.</source>
        <translation>~ 表示规模不同的问题，按每秒工作量比较。</translation>
    </message>
    <message>
        <source>A row without that device is compared with its own first.</source>
        <translation>没有该设备的行以本行的第一个设备为比较对象。</translation>
    </message>
    <message>
        <source>measured, tuned</source>
        <translation>实测，已调优</translation>
    </message>
    <message>
        <source>measured, with default knobs</source>
        <translation>实测，可调参数取默认值</translation>
    </message>
    <message>
        <source>%1, and imported</source>
        <translation>%1，含导入数据</translation>
    </message>
    <message>
        <source>with transfers (calls for each: %L1)</source>
        <translation>含传输（每次传输的调用次数：%L1）</translation>
    </message>
    <message>
        <source>without transfers</source>
        <translation>不含传输</translation>
    </message>
    <message>
        <source>Speed-up over %1: %2; %3.</source>
        <translation>相对于 %1 的加速比：%2；%3。</translation>
    </message>
    <message>
        <source>Dwarf</source>
        <translation>计算模式</translation>
    </message>
    <message>
        <source>Winner, and its lead</source>
        <translation>胜者及领先幅度</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（导入）</translation>
    </message>
    <message>
        <source>%1 ties with %2</source>
        <translation>%1 与 %2 持平</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>已调优</translation>
    </message>
    <message>
        <source>%1; trials: %2</source>
        <translation>%1；试验数：%2</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>not timed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>With transfers</source>
        <translation>含传输</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1（相对于 %2）</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期数</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>缓存未命中</translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation>分支预测失败</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，功率 %2</translation>
    </message>
    <message>
        <source>%1, %2 a cycle</source>
        <translation>%1，每周期 %2</translation>
    </message>
    <message>
        <source>unavailable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Sets %1 so that the operands fit in L1, L2 or L3, or are four times L3</source>
        <translation>设置 %1，使操作数能放入 L1、L2 或 L3，或为 L3 的四倍</translation>
    </message>
    <message>
        <source>There is no objective &quot;%1&quot;. %2</source>
        <translation>没有优化目标“%1”。%2</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>内核时间</translation>
    </message>
    <message>
        <source>Energy-delay</source>
        <translation>能耗延迟积</translation>
    </message>
    <message>
        <source>%1× less energy than %2</source>
        <translation>能耗降至 %2 的 1/%1</translation>
    </message>
    <message>
        <source>%1× less energy-delay than %2</source>
        <translation>能耗延迟积降至 %2 的 1/%1</translation>
    </message>
    <message>
        <source>keep %1: nothing used less</source>
        <translation>保留 %1：没有消耗更低的</translation>
    </message>
    <message>
        <source>Energy is measured only for kernels, with warm caches</source>
        <translation>仅对热缓存下的内核测量能耗</translation>
    </message>
    <message>
        <source>%1 holds no suite</source>
        <translation>%1 不含测试套件</translation>
    </message>
    <message>
        <source>%1 is no project, and as a table it has no column &quot;%2&quot;</source>
        <translation>%1 不是项目，作为表格又缺少“%2”列</translation>
    </message>
    <message>
        <source>%1 has no column of times with its unit, such as time_ms or time_median_us</source>
        <translation>%1 没有带单位的时间列，例如 time_ms 或 time_median_us</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %L2 rows</source>
        <translation>%1 必须有 1 到 %L2 行</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is no number from 0 up</source>
        <translation>%1 为“%2”，不是非负数</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>%1 is 0</source>
        <translation>%1 为 0</translation>
    </message>
    <message>
        <source>%1, %2 on %3 has a row already</source>
        <translation>%3 上的 %1（%2）已有一行</translation>
    </message>
    <message>
        <source>there are more than %1 devices</source>
        <translation>设备超过 %1 个</translation>
    </message>
    <message>
        <source>the table has no time</source>
        <translation>表格中没有时间</translation>
    </message>
    <message>
        <source>%1 holds no suite to take the sizes from</source>
        <translation>%1 不含可从中获取规模的测试套件</translation>
    </message>
    <message>
        <source>Choose at least one device and one footprint</source>
        <translation>请至少选择一个设备和一种内存占用</translation>
    </message>
    <message>
        <source>%1 has no kernel with footprints</source>
        <translation>%1 没有定义了内存占用的内核</translation>
    </message>
    <message>
        <source>The suite has no kernel &quot;%1&quot;. %2</source>
        <translation>测试套件中没有内核“%1”。%2</translation>
    </message>
    <message>
        <source>Energy is unavailable on %1: %2</source>
        <translation>无法获取 %1 上的能耗：%2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Offloading pays from about %1.</source>
        <translation>从约 %1 起，卸载划算。</translation>
    </message>
    <message>
        <source>Offloading pays at every size from %1.</source>
        <translation>从 %1 起，所有规模下卸载都划算。</translation>
    </message>
    <message>
        <source>Offloading pays at some sizes, but not above about %1.</source>
        <translation>卸载在部分规模下划算，但超过约 %1 后不划算。</translation>
    </message>
    <message>
        <source>Line %1, in %2</source>
        <translation>第 %1 行，位于 %2</translation>
    </message>
    <message>
        <source>It cannot be offloaded as it is.</source>
        <translation>按现状无法卸载。</translation>
    </message>
    <message>
        <source>It can be offloaded. Whether that pays depends on what is asked below.</source>
        <translation>可以卸载。是否划算取决于下列问题的答案。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算量</translation>
    </message>
    <message>
        <source>To the device</source>
        <translation>传到设备</translation>
    </message>
    <message>
        <source>From it</source>
        <translation>从设备传回</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>子句</translation>
    </message>
    <message>
        <source>too few nests</source>
        <translation>循环嵌套太少</translation>
    </message>
    <message>
        <source>Nests</source>
        <translation>循环嵌套</translation>
    </message>
    <message>
        <source>%L1, each held out once in %2 folds</source>
        <translation>%L1 个，分 %2 折，每个留出一次</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>误差中位数</translation>
    </message>
    <message>
        <source>%1; nearest neighbour %2</source>
        <translation>%1；最近邻 %2</translation>
    </message>
    <message>
        <source>Its pick is slower than the fastest by</source>
        <translation>所选变体比最快者慢</translation>
    </message>
    <message>
        <source>%1 on average, over %L4 nests; nearest neighbour %2; the best fixed order %3</source>
        <translation>%L4 个循环嵌套上平均 %1；最近邻 %2；最佳固定顺序 %3</translation>
    </message>
    <message>
        <source>Line %1 is not measured. %2</source>
        <translation>第 %1 行未测量。%2</translation>
    </message>
    <message>
        <source>Line %1, %2: %3.</source>
        <translation>第 %1 行，%2：%3。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>There is no profile or measured device &quot;%1&quot;. %2</source>
        <translation>没有名为“%1”的设备档案或已测量设备。%2</translation>
    </message>
    <message>
        <source>Offloading is projected from the profile of %1, and may be off by a factor of several.</source>
        <translation>卸载结果根据 %1 的设备档案推算，可能相差数倍。</translation>
    </message>
    <message>
        <source>The CPU&apos;s time is projected from its calibration.</source>
        <translation>处理器时间根据其校准结果推算。</translation>
    </message>
    <message>
        <source>The CPU&apos;s time is projected from assumed figures; calibrate it, or train a model.</source>
        <translation>处理器时间根据假定数值推算；请校准处理器，或训练模型。</translation>
    </message>
    <message>
        <source>The model of %1 has learned from an imported table, and knows only loops like that table&apos;s.</source>
        <translation>%1 的模型学习自导入的表格，只了解与该表格中类似的循环。</translation>
    </message>
    <message>
        <source>That table has no transfers, so they are projected from the profile of %1.</source>
        <translation>该表格不含传输，因此传输根据 %1 的设备档案推算。</translation>
    </message>
    <message>
        <source>This nest is far from all that the model of %1 has seen.</source>
        <translation>此循环嵌套与 %1 的模型见过的都相差很远。</translation>
    </message>
    <message>
        <source>%1 is this machine&apos;s CPU, and no GPU.</source>
        <translation>%1 是本机的处理器，不是 GPU。</translation>
    </message>
    <message>
        <source>The counts are from a sample of the iterations, since these have no closed form.</source>
        <translation>迭代次数没有解析表达式，因此计数来自对迭代的抽样。</translation>
    </message>
    <message>
        <source>The arrays do not fit into the memory of %1.</source>
        <translation>%1 的内存容纳不下这些数组。</translation>
    </message>
    <message>
        <source>%1 holds something other than numbers, so it cannot be filled or compared</source>
        <translation>%1 含有非数值内容，因此无法填充或比较</translation>
    </message>
    <message>
        <source>element %2 of %1 is %3, and the original gives %4</source>
        <translation>%1 的元素 %2 为 %3，而原始代码的结果为 %4</translation>
    </message>
    <message>
        <source>the program reaches the loop with %1=%2, and it was analysed with %3</source>
        <translation>程序执行到该循环时 %1=%2，而分析时用的是 %3</translation>
    </message>
    <message>
        <source>there is no memory for %1</source>
        <translation>没有足够的内存存放 %1</translation>
    </message>
    <message>
        <source>the program never reached the loop</source>
        <translation>程序从未执行到该循环</translation>
    </message>
    <message>
        <source>its result is right, but it fell back to the host, so no time is kept</source>
        <translation>结果正确，但回退到了主机上运行，因此不保留时间</translation>
    </message>
    <message>
        <source>Answer this first, with -D %1=VALUE: %2</source>
        <translation>请先用 -D %1=VALUE 回答此问题：%2</translation>
    </message>
    <message>
        <source>The loop has no iterations</source>
        <translation>该循环没有迭代</translation>
    </message>
    <message>
        <source>Its work cannot be counted</source>
        <translation>无法统计其工作量</translation>
    </message>
    <message>
        <source>A loop inside an &quot;omp %1&quot; region cannot be timed alone</source>
        <translation>“omp %1”区域内的循环无法单独计时</translation>
    </message>
    <message>
        <source>Its indices or bounds depend on data, so the file needs a main() that runs it</source>
        <translation>其下标或边界取决于数据，因此文件中需要有运行它的 main()</translation>
    </message>
    <message>
        <source>The project has a study &quot;%1&quot; of something else</source>
        <translation>项目中已有研究“%1”，但研究的是其他内容</translation>
    </message>
    <message>
        <source>%1 on %2, verified</source>
        <translation>在 %2 上耗时 %1，已验证</translation>
    </message>
    <message>
        <source>%1 is not measured. %2</source>
        <translation>%1 未测量。%2</translation>
    </message>
    <message>
        <source>There is no GPU to offload to, so only the CPU is measured.</source>
        <translation>没有可供卸载的 GPU，因此只测量处理器。</translation>
    </message>
    <message>
        <source>A generated loop does not build: %1</source>
        <translation>生成的某个循环无法构建：%1</translation>
    </message>
    <message>
        <source>Only the CPU is measured from here on. %1: %2</source>
        <translation>此后只测量处理器。%1：%2</translation>
    </message>
    <message>
        <source>How often does the condition on line %1 hold, from 0 to 1? It depends on data.</source>
        <translation>第 %1 行的条件成立的频率是多少（0 到 1）？这取决于数据。</translation>
    </message>
    <message>
        <source>How many trips does the loop on line %1 make, on average? Its bounds do not tell.</source>
        <translation>第 %1 行的循环平均迭代多少次？从其边界无法得知。</translation>
    </message>
    <message>
        <source>What is the value of %1?</source>
        <translation>%1 的值是多少？</translation>
    </message>
    <message>
        <source>The source itself defines %1 as %2, which overrules -D.</source>
        <translation>源代码本身将 %1 定义为 %2，其优先级高于 -D。</translation>
    </message>
    <message>
        <source>How long is %1, as a number or as in n * m? Its index on line %2 cannot be followed.</source>
        <translation>%1 有多长（填数字或 n * m 这样的表达式）？无法分析它在第 %2 行的下标。</translation>
    </message>
    <message>
        <source>All of %1 is copied, since its index on line %2 cannot be followed.</source>
        <translation>无法分析 %1 在第 %2 行的下标，因此将其整个复制。</translation>
    </message>
    <message>
        <source>For want of values, dependences were judged with %1.</source>
        <translation>由于缺少取值，依赖关系是按 %1 判断的。</translation>
    </message>
    <message>
        <source>%1 is a share, from 0 to 1</source>
        <translation>%1 是比例，应在 0 到 1 之间</translation>
    </message>
    <message>
        <source>%1 cannot be negative</source>
        <translation>%1 不能为负</translation>
    </message>
    <message>
        <source>a dependence: %1 keeps a value from one iteration to another (line %2)</source>
        <translation>依赖：%1 将值从一次迭代带到另一次迭代（第 %2 行）</translation>
    </message>
    <message>
        <source>a possible dependence: the indices of %1 on lines %2 and %3 may meet in different iterations of %4</source>
        <translation>可能的依赖：%1 在第 %2 行和第 %3 行的下标可能在 %4 的不同迭代中重合</translation>
    </message>
    <message>
        <source>a dependence: different iterations of %4 write the same element of %1 (lines %2 and %3)</source>
        <translation>依赖：%4 的不同迭代写入 %1 的同一元素（第 %2 行和第 %3 行）</translation>
    </message>
    <message>
        <source>a dependence: one iteration of %4 writes an element of %1 (line %2) that another reads (line %3)</source>
        <translation>依赖：%4 的某次迭代写入 %1 的元素（第 %2 行），而另一次迭代读取该元素（第 %3 行）</translation>
    </message>
    <message>
        <source>the loop</source>
        <translation>该循环</translation>
    </message>
    <message>
        <source>the loop on line %1 has not the plain form that OpenMP can share out</source>
        <translation>第 %1 行的循环不是 OpenMP 能够划分的规范形式</translation>
    </message>
    <message>
        <source>there is only one loop</source>
        <translation>只有一层循环</translation>
    </message>
    <message>
        <source>there is code between the two outer loops, so they are not perfectly nested</source>
        <translation>最外两层循环之间有代码，因此不是完美嵌套</translation>
    </message>
    <message>
        <source>a macro writes the loop on line %1</source>
        <translation>第 %1 行的循环由宏生成</translation>
    </message>
    <message>
        <source>the bounds of the inner loop depend on the outer one, or on data</source>
        <translation>内层循环的边界取决于外层循环或数据</translation>
    </message>
    <message>
        <source>the last value of %1 is used after the loop</source>
        <translation>%1 的最终值在循环之后被使用</translation>
    </message>
    <message>
        <source>the loop is inside an &quot;omp %1&quot; region</source>
        <translation>该循环位于“omp %1”区域内</translation>
    </message>
    <message>
        <source>a macro writes the loop, or a member or container in it, so it cannot be rewritten</source>
        <translation>该循环或其中的成员、容器由宏生成，因此无法改写</translation>
    </message>
    <message>
        <source>a clause names the member %1; use a local variable</source>
        <translation>某个子句引用了成员 %1；请使用局部变量</translation>
    </message>
    <message>
        <source>it is not known how much of %1 to copy; give -D %2=LENGTH</source>
        <translation>不知道 %1 需要复制多少；请指定 -D %2=LENGTH</translation>
    </message>
    <message>
        <source>The loop is marked as parallel, but there is %1. So the cpu variant runs on one thread.</source>
        <translation>该循环被标记为并行，但存在%1。因此 cpu 变体以单线程运行。</translation>
    </message>
    <message>
        <source>The cpu variant runs on one thread: %1.</source>
        <translation>cpu 变体以单线程运行：%1。</translation>
    </message>
    <message>
        <source>%1 takes a number, not &quot;%2&quot;</source>
        <translation>%1 需要数字，而不是“%2”</translation>
    </message>
    <message>
        <source>%1 is an integer, and cannot be %2</source>
        <translation>%1 是整数，不能为 %2</translation>
    </message>
    <message>
        <source>%1 takes a number, or names with + - * and /, and not &quot;%2&quot;</source>
        <translation>%1 需要数字，或用 + - * 和 / 连接的名称，而不是“%2”</translation>
    </message>
    <message>
        <source>The analyser ended with %1. %2</source>
        <translation>分析器以 %1 结束。%2</translation>
    </message>
    <message>
        <source>%1 has an expression that is too long to analyse</source>
        <translation>%1 中有表达式过长，无法分析</translation>
    </message>
    <message>
        <source>%1 has no for loop, outside of templates that it never uses</source>
        <translation>除从未使用的模板外，%1 中没有 for 循环</translation>
    </message>
    <message>
        <source>No for loop begins on line %1 of %2. There are loops on the lines %3</source>
        <translation>%2 的第 %1 行不是 for 循环的起始行。以下各行有循环：%3</translation>
    </message>
    <message>
        <source>Reading source needs Clang&apos;s libraries, which were absent when Breakeven was built. Install them and build it again; on Debian they are libclang-19-dev, libclang-cpp19-dev, llvm-19-dev and libomp-19-dev.</source>
        <translation>读取源代码需要 Clang 的库，但构建 Breakeven 时缺少这些库。请安装后重新构建；在 Debian 上，它们是 libclang-19-dev、libclang-cpp19-dev、llvm-19-dev 和 libomp-19-dev。</translation>
    </message>
    <message>
        <source>%1 is not a list of compile commands in JSON</source>
        <translation>%1 不是 JSON 格式的编译命令列表</translation>
    </message>
    <message>
        <source>%1 has no command for %2</source>
        <translation>%1 中没有针对 %2 的命令</translation>
    </message>
    <message>
        <source>%1 is not named as a C or C++ source is, such as loop.c or loop.cpp</source>
        <translation>%1 不是 C 或 C++ 源文件的名称（例如 loop.c 或 loop.cpp）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not NAME=VALUE</source>
        <translation>“%1”不是 NAME=VALUE 的形式</translation>
    </message>
    <message>
        <source>%1 does not compile:
%2</source>
        <translation>%1 无法编译：
%2</translation>
    </message>
    <message>
        <source>uses %1 in a function; a device would need it as an argument</source>
        <translation>在函数中使用了 %1；设备需要将其作为参数传入</translation>
    </message>
    <message>
        <source>uses %1, whose rows lie apart; a device needs them in one block</source>
        <translation>使用了 %1，其各行分散存放；设备需要它们位于一块连续内存中</translation>
    </message>
    <message>
        <source>writes the member %1; use a local variable in the loop</source>
        <translation>写入了成员 %1；请在循环中使用局部变量</translation>
    </message>
    <message>
        <source>calls %1, whose body is not in sight</source>
        <translation>调用了 %1，但其函数体不可见</translation>
    </message>
    <message>
        <source>calls %1, which calls itself or takes any number of arguments</source>
        <translation>调用了 %1，而它是递归函数或接受可变数量的参数</translation>
    </message>
    <message>
        <source>passes a container to %1; a device would need a pointer</source>
        <translation>向 %1 传递了容器；设备需要的是指针</translation>
    </message>
    <message>
        <source>With its calls followed, the loop around line %1 has over a million operations</source>
        <translation>展开调用后，第 %1 行所在的循环有超过一百万个操作</translation>
    </message>
    <message>
        <source>allocates memory</source>
        <translation>分配了内存</translation>
    </message>
    <message>
        <source>has something that is not analysed (%1)</source>
        <translation>含有不予分析的内容（%1）</translation>
    </message>
    <message>
        <source>line %1 %2</source>
        <translation>第 %1 行%2</translation>
    </message>
    <message>
        <source>has &quot;omp %1&quot;, which would not mean the same in teams</source>
        <translation>含有“omp %1”，它在 teams 中含义会不同</translation>
    </message>
    <message>
        <source>leaves the outer loop early</source>
        <translation>提前退出了外层循环</translation>
    </message>
    <message>
        <source>Line %1 lies within too many conditions to analyse</source>
        <translation>第 %1 行外层的条件过多，无法分析</translation>
    </message>
    <message>
        <source>begins a loop in which %1 comes to point into another array</source>
        <translation>开始的循环中，%1 会转而指向另一个数组</translation>
    </message>
    <message>
        <source> (%1 of %2 rows)</source>
        <translation> （%2 行中的 %1 行）</translation>
    </message>
    <message>
        <source>A C++ source needs a C++ compiler, such as g++ or clang++.</source>
        <translation>C++ 源文件需要 C++ 编译器，例如 g++ 或 clang++。</translation>
    </message>
    <message>
        <source>The work cannot be counted: %1.</source>
        <translation>无法统计工作量：%1。</translation>
    </message>
    <message>
        <source>its clause &quot;%1&quot; would not be kept</source>
        <translation>其子句“%1”将无法保留</translation>
    </message>
    <message>
        <source>The source keeps arrays on the device, which may spare copies that are counted here. A variant that moves the loop keeps both copies up to date.</source>
        <translation>源代码将数组保留在设备上，可能省去此处计入的部分复制。改变循环执行位置的变体会使两份副本保持同步。</translation>
    </message>
    <message>
        <source>uses %1, of which each thread has its own</source>
        <translation>使用了 %1，而每个线程各有一份</translation>
    </message>
    <message>
        <source>reaches memory through a pointer or an object that cannot be traced to an array; take a plain pointer before the loop</source>
        <translation>通过无法追溯到数组的指针或对象访问内存；请在循环之前取得普通指针</translation>
    </message>
    <message>
        <source>tests for a null pointer, whose elements would be copied in any case; test it before the loop</source>
        <translation>检查了空指针，但其元素无论如何都会被复制；请在循环之前检查</translation>
    </message>
    <message>
        <source>The suite of %1 has no sizes for %2; leave those kernels out</source>
        <translation>%1 的测试套件没有 %2 的规模；请排除这些内核</translation>
    </message>
    <message>
        <source>given</source>
        <translation>给定</translation>
    </message>
    <message>
        <source>The optimal plan takes %1, by costs that are %2.</source>
        <translation>最优规划耗时 %1，开销来源：%2。</translation>
    </message>
    <message>
        <source>The best plan found takes %1, by costs that are %2.</source>
        <translation>找到的最佳规划耗时 %1，开销来源：%2。</translation>
    </message>
    <message>
        <source>None can take less than %1, a gap of %2.</source>
        <translation>任何规划的耗时都不会低于 %1，差距为 %2。</translation>
    </message>
    <message>
        <source>Greedy takes %1 longer.</source>
        <translation>贪心规划多耗时 %1。</translation>
    </message>
    <message>
        <source>Greedy does as well.</source>
        <translation>贪心规划同样好。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Cheapest in</source>
        <translation>开销最低的概率</translation>
    </message>
    <message>
        <source>%1 (%2), verified</source>
        <translation>%1（%2），已验证</translation>
    </message>
    <message>
        <source>hybrid (calls at once)</source>
        <translation>混合（同时调用）</translation>
    </message>
    <message>
        <source>optimal (best found)</source>
        <translation>最优（已找到的最佳）</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 次，耗时 %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot;</source>
        <translation>步骤“%1”</translation>
    </message>
    <message>
        <source>%1 is a knob, and belongs in an implementation&apos;s &quot;config&quot;</source>
        <translation>%1 是可调参数，应写在实现的 &quot;config&quot; 中</translation>
    </message>
    <message>
        <source>&quot;arrays&quot; must say which array its operand %1 is</source>
        <translation>&quot;arrays&quot; 必须指明其操作数 %1 是哪个数组</translation>
    </message>
    <message>
        <source>its operand %1 has %L2 bytes, and the array &quot;%3&quot; has %L4</source>
        <translation>其操作数 %1 为 %L2 字节，而数组“%3”为 %L4 字节</translation>
    </message>
    <message>
        <source>it cannot be divided by %1, which is not the first extent of its operand %2</source>
        <translation>无法按 %1 划分，因为它不是操作数 %2 的第一维长度</translation>
    </message>
    <message>
        <source>nothing gives the cost of %1. Name a project that has a study of it, or add --measure</source>
        <translation>无从得知 %1 的开销。请指定含有其研究的项目，或加上 --measure</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; has no device: none has a cost for it, or conditions and pins rule out all that have</source>
        <translation>步骤“%1”没有可用设备：所有设备都没有它的开销，或有开销的设备都被条件和固定排除了</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; fits no device: its arrays take %2</source>
        <translation>没有设备能容纳步骤“%1”：其数组占用 %2</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; needs &quot;transfer_s&quot;, or else &quot;bytes&quot; and each device&apos;s &quot;link_bytes_per_s&quot;</source>
        <translation>数组“%1”需要 &quot;transfer_s&quot;，或者 &quot;bytes&quot; 加上每个设备的 &quot;link_bytes_per_s&quot;</translation>
    </message>
    <message>
        <source>%1, the first device, must have room for all arrays</source>
        <translation>第一个设备 %1 必须能容纳所有数组</translation>
    </message>
    <message>
        <source>The arrays that start or end on %1 do not fit there</source>
        <translation>%1 容纳不下起始或结束于其上的数组</translation>
    </message>
    <message>
        <source>The pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>it has over %1 arrays</source>
        <translation>其数组超过 %1 个</translation>
    </message>
    <message>
        <source>The pipeline has no call that is made</source>
        <translation>流水线中没有实际执行的调用</translation>
    </message>
    <message>
        <source>There is no step &quot;%1&quot; to pin. %2</source>
        <translation>没有可固定的步骤“%1”。%2</translation>
    </message>
    <message>
        <source>there is no key &quot;%1&quot;. %2</source>
        <translation>没有键“%1”。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in braces</source>
        <translation>“%1”必须是用花括号括起的对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in square brackets</source>
        <translation>“%1”必须是用方括号括起的列表</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 为负数</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 up</source>
        <translation>%1 必须是非负数</translation>
    </message>
    <message>
        <source>there is no device &quot;%1&quot;.</source>
        <translation>没有设备“%1”。</translation>
    </message>
    <message>
        <source>there is no array &quot;%1&quot;.</source>
        <translation>没有数组“%1”。</translation>
    </message>
    <message>
        <source>there is no parameter &quot;%1&quot;. %2</source>
        <translation>没有参数“%1”。%2</translation>
    </message>
    <message>
        <source>it needs from 1 to %1 devices, each with a name of its own</source>
        <translation>需要 1 到 %1 个设备，且名称各不相同</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot;</source>
        <translation>设备“%1”</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot;</source>
        <translation>数组“%1”</translation>
    </message>
    <message>
        <source>its cost on %1</source>
        <translation>其在 %1 上的开销</translation>
    </message>
    <message>
        <source>%1 must be in the order low, likely, high</source>
        <translation>%1 必须按下限、最可能值、上限的顺序排列</translation>
    </message>
    <message>
        <source>its implementation on %1 needs &quot;cost_s&quot;</source>
        <translation>其在 %1 上的实现需要 &quot;cost_s&quot;</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The pipeline has over %L1 calls; use repeats</source>
        <translation>流水线的调用超过 %L1 个；请使用重复</translation>
    </message>
    <message>
        <source>The first repeat</source>
        <translation>第一个重复</translation>
    </message>
    <message>
        <source>The repeat after &quot;%1&quot;</source>
        <translation>“%1”之后的重复</translation>
    </message>
    <message>
        <source>repeats must be whole numbers, at most %1 deep, with a product of at most %2</source>
        <translation>重复次数必须是整数，最多嵌套 %1 层，乘积不超过 %2</translation>
    </message>
    <message>
        <source>The runtime follows only plans that make one call at a time</source>
        <translation>运行时只能执行每次仅进行一个调用的规划</translation>
    </message>
    <message>
        <source>The worker ended with %1. %2</source>
        <translation>工作进程以 %1 结束。%2</translation>
    </message>
    <message>
        <source>The plans did not end within %1; see --timeout</source>
        <translation>各规划未在 %1 内结束；请参阅 --timeout</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; names no kernel, so it cannot be run</source>
        <translation>步骤“%1”未指定内核，因此无法运行</translation>
    </message>
    <message>
        <source>%1 is no device of this machine, so nothing can be run on it</source>
        <translation>%1 不是本机的设备，因此无法在其上运行</translation>
    </message>
    <message>
        <source>A run takes the CPU as its first device, and at most one GPU, with a memory of its own</source>
        <translation>运行时须以处理器为第一个设备，另外最多使用一个有独立内存的 GPU</translation>
    </message>
    <message>
        <source>There is no plan &quot;%1&quot;. %2</source>
        <translation>没有规划“%1”。%2</translation>
    </message>
    <message>
        <source>A repeat does not settle into a pattern within %1 times</source>
        <translation>某个重复在 %1 次之内未形成稳定模式</translation>
    </message>
    <message>
        <source>a plan runs with all threads throughout</source>
        <translation>规划全程使用所有线程运行</translation>
    </message>
    <message>
        <source>%1 is a size, and belongs in &quot;sizes&quot;</source>
        <translation>%1 是规模，应写在 &quot;sizes&quot; 中</translation>
    </message>
    <message>
        <source>%1 is no device of this machine and no profile, and no step has a cost there. %2</source>
        <translation>%1 既不是本机的设备，也不是设备档案，且没有步骤给出在其上的开销。%2</translation>
    </message>
    <message>
        <source>The array %1 has no &quot;bytes&quot;, so it takes no room in a memory that has a limit.</source>
        <translation>数组 %1 没有 &quot;bytes&quot;，因此在有容量上限的内存中不占空间。</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;: %2</source>
        <translation>在“%1”中：%2</translation>
    </message>
    <message>
        <source>its condition gives the word &quot;%1&quot;, and neither true nor false</source>
        <translation>其条件的结果是单词“%1”，既非真也非假</translation>
    </message>
    <message>
        <source>a kernel&apos;s arrays go in &quot;arrays&quot;, and those of any other step in &quot;reads&quot; and &quot;writes&quot;</source>
        <translation>内核的数组应写在 &quot;arrays&quot; 中，其他步骤的数组应写在 &quot;reads&quot; 和 &quot;writes&quot; 中</translation>
    </message>
    <message>
        <source>No array of a kernel has an &quot;end&quot;, so a run would have no result to verify</source>
        <translation>内核的数组都没有 &quot;end&quot;，因此运行后没有可验证的结果</translation>
    </message>
    <message>
        <source>start-up</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>computation</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>imbalance</source>
        <translation>负载不均衡</translation>
    </message>
    <message>
        <source>region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>allocation</source>
        <translation>内存分配</translation>
    </message>
    <message>
        <source>link traffic</source>
        <translation>链路流量</translation>
    </message>
    <message>
        <source>other thread</source>
        <translation>其他线程</translation>
    </message>
    <message>
        <source>Measured: %1 (median of %2). The forecast is %3 below that.</source>
        <translation>实测：%1（%2 次的中位数）。预估比实测低 %3。</translation>
    </message>
    <message>
        <source>Measured: %1 (median of %2). The forecast is %3 above that.</source>
        <translation>实测：%1（%2 次的中位数）。预估比实测高 %3。</translation>
    </message>
    <message>
        <source>starting and ending</source>
        <translation>启动和结束</translation>
    </message>
    <message>
        <source>waiting for other ranks</source>
        <translation>等待其他进程</translation>
    </message>
    <message>
        <source>MPI calls</source>
        <translation>MPI 调用</translation>
    </message>
    <message>
        <source>the whole run</source>
        <translation>整次运行</translation>
    </message>
    <message>
        <source>%1: projected to take %2 (90% interval: %3 to %4).</source>
        <translation>%1：推算耗时 %2（90% 区间：%3 至 %4）。</translation>
    </message>
    <message>
        <source>%1: predicted to take %2 (90% interval: %3 to %4).</source>
        <translation>%1：预测耗时 %2（90% 区间：%3 至 %4）。</translation>
    </message>
    <message>
        <source>The largest part, %1, is %2.</source>
        <translation>最大的部分是 %2，占 %1。</translation>
    </message>
    <message>
        <source>Held-out error on the longest runs: %1 (a plain power law: %2).</source>
        <translation>最长几次运行的留出误差：%1（简单幂律：%2）。</translation>
    </message>
    <message>
        <source>There are too few runs to hold any out, so the interval is wide.</source>
        <translation>运行次数太少，无法留出，因此区间较宽。</translation>
    </message>
    <message>
        <source>The power law gives %1.</source>
        <translation>幂律给出的结果为 %1。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Seconds each</source>
        <translation>每次秒数</translation>
    </message>
    <message>
        <source>Bytes each</source>
        <translation>每次字节数</translation>
    </message>
    <message>
        <source>Runs if</source>
        <translation>运行条件</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>不运行</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>复制量</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>进程数</translation>
    </message>
    <message>
        <source>In kernels</source>
        <translation>内核耗时</translation>
    </message>
    <message>
        <source>In MPI</source>
        <translation>MPI 耗时</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>发送量</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>a check; predicted %1</source>
        <translation>检验运行；预测为 %1</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>时间花在何处</translation>
    </message>
    <message>
        <source>Forecast against measured</source>
        <translation>预估与实测对比</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>some of its pages are not in order</source>
        <translation>部分页面异常</translation>
    </message>
    <message>
        <source>The project %1 is damaged: %2. To save its trials, choose File &gt; Recover a damaged project, or run: breakeven recover PROJECT NEW</source>
        <translation>项目 %1 已损坏：%2。要挽救其中的试验，请选择“文件 &gt; 恢复损坏的项目”，或运行：breakeven recover PROJECT NEW</translation>
    </message>
    <message>
        <source>a value of the column %1 cannot be read</source>
        <translation>无法读取 %1 列中的某个值</translation>
    </message>
    <message>
        <source>Trials recovered: %L1; traced runs: %L2.</source>
        <translation>已恢复的试验：%L1；跟踪的运行：%L2。</translation>
    </message>
    <message>
        <source>There was no copy of this project, so what lay in its damaged parts is missing.</source>
        <translation>此项目没有副本，因此损坏部分中的内容已丢失。</translation>
    </message>
    <message>
        <source>The copy of %1 gave %L2 of the trials; later ones are there if they could still be read.</source>
        <translation>其中 %L2 次试验来自 %1 的副本；之后的试验只要仍可读取，也已恢复。</translation>
    </message>
    <message>
        <source>Cannot recover %1: %2</source>
        <translation>无法恢复 %1：%2</translation>
    </message>
    <message>
        <source>trial %1 is ok but has no time</source>
        <translation>试验 %1 状态为成功，却没有时间</translation>
    </message>
    <message>
        <source>A traced run cannot be read</source>
        <translation>无法读取某次跟踪的运行</translation>
    </message>
    <message>
        <source>Earlier runs do not count, because this has changed since: %1.</source>
        <translation>先前的运行不再计入，因为以下内容此后已更改：%1。</translation>
    </message>
    <message>
        <source>This has changed since the last trace, so trace again: %1.</source>
        <translation>以下内容自上次跟踪后已更改，请重新跟踪：%1。</translation>
    </message>
    <message>
        <source>Some runs failed, and are not learned from, such as %1.</source>
        <translation>部分运行失败，未用于学习，例如 %1。</translation>
    </message>
    <message>
        <source>The input %1 never varied: it was %2 in every run, so its effect is unknown. Trace at least three values of it.</source>
        <translation>输入 %1 从未变化：每次运行都是 %2，因此其影响未知。请至少跟踪它的三个取值。</translation>
    </message>
    <message>
        <source>Too few runs: a forecast needs at least %1 different inputs, and has %2. Trace more values, best four of each input, as in --set n=10,15,20,30.</source>
        <translation>运行次数太少：预估至少需要 %1 组不同的输入，目前只有 %2 组。请跟踪更多取值，最好每个输入四个，例如 --set n=10,15,20,30。</translation>
    </message>
    <message>
        <source>No run of %1 has ended well. Mend the command, and trace it again. The last: %2</source>
        <translation>%1 没有一次运行正常结束。请修正命令后重新跟踪。最后一次：%2</translation>
    </message>
    <message>
        <source>There is no input &quot;%1&quot;. %2</source>
        <translation>没有输入“%1”。%2</translation>
    </message>
    <message>
        <source>No run had %1. Trace that first.</source>
        <translation>没有使用 %1 的运行。请先对其跟踪。</translation>
    </message>
    <message>
        <source>%1 takes one number, not &quot;%2&quot;</source>
        <translation>%1 需要一个数字，而不是“%2”</translation>
    </message>
    <message>
        <source>%1 must be above zero, as it was in every run</source>
        <translation>%1 必须大于零，与此前每次运行一样</translation>
    </message>
    <message>
        <source>%1 is the number of ranks, which is whole</source>
        <translation>%1 是进程数，必须是整数</translation>
    </message>
    <message>
        <source>%1 is too far from the traced runs to be forecast</source>
        <translation>%1 与已跟踪的运行相差太远，无法预估</translation>
    </message>
    <message>
        <source>Projected: no run had more than %1 ranks, and the network between nodes was never seen.</source>
        <translation>推算：所有运行的进程数都不超过 %1，且从未观测过节点间的网络。</translation>
    </message>
    <message>
        <source>%1 had only two values, so its scaling is a guess. Trace a third.</source>
        <translation>%1 只有两个取值，因此其规律只是猜测。请再跟踪第三个取值。</translation>
    </message>
    <message>
        <source>%1 ran at only one value of %2, so its growth is unknown. Trace more where it runs.</source>
        <translation>%1 只在 %2 的一个取值下运行过，因此其增长规律未知。请在它会运行的范围内跟踪更多取值。</translation>
    </message>
    <message>
        <source>The traced views fit this CPU&apos;s cache, and the target&apos;s %1 do not, so it may well be slower. Trace a larger size for a few steps.</source>
        <translation>跟踪到的视图能放入此处理器的缓存，而目标运行的 %1 放不下，因此很可能更慢。请用更大的规模跟踪几步。</translation>
    </message>
    <message>
        <source>The tracer&apos;s file is damaged; the program may have written over its own memory</source>
        <translation>跟踪器的文件已损坏；程序可能误写了自身的内存</translation>
    </message>
    <message>
        <source>at times</source>
        <translation>有时</translation>
    </message>
    <message>
        <source>Cannot put the tracer into %1</source>
        <translation>无法将跟踪器放入 %1</translation>
    </message>
    <message>
        <source>A process left no trace. Is there room in %1?</source>
        <translation>某个进程未留下跟踪记录。%1 中还有空间吗？</translation>
    </message>
    <message>
        <source>The program holds Kokkos, which never called the tracer, so no kernel was recorded. Build Kokkos with -DKokkos_ENABLE_LIBDL=ON, and make sure that the run uses it.</source>
        <translation>程序包含 Kokkos，但它从未调用跟踪器，因此未记录任何内核。请用 -DKokkos_ENABLE_LIBDL=ON 构建 Kokkos，并确保运行时使用该版本。</translation>
    </message>
    <message>
        <source>Neither Kokkos nor MPI was seen, so only the wall time was recorded.</source>
        <translation>未检测到 Kokkos 或 MPI，因此只记录了总耗时。</translation>
    </message>
    <message>
        <source>The program has another MPI than those that the tracer knows, so its calls were timed with no ranks and no bytes. To get those, build it with Open MPI, MPICH, or one that shares MPICH&apos;s binary interface, such as Intel&apos;s or Cray&apos;s.</source>
        <translation>跟踪器不识别程序所用的 MPI，因此只对其调用计时，没有进程和字节数信息。要获得这些信息，请用 Open MPI、MPICH 或与 MPICH 二进制接口兼容的 MPI（如 Intel 或 Cray 的实现）构建程序。</translation>
    </message>
    <message>
        <source>No rank called MPI through the tracer. Link MPI as a shared library, and let the ranks inherit LD_PRELOAD and BREAKEVEN_TRACE.</source>
        <translation>没有进程通过跟踪器调用 MPI。请以共享库方式链接 MPI，并让各进程继承 LD_PRELOAD 和 BREAKEVEN_TRACE。</translation>
    </message>
    <message>
        <source>Only %1 of %2 ranks were traced. For other nodes, set TMPDIR to a folder that they share, and let them inherit LD_PRELOAD and BREAKEVEN_TRACE (mpirun -x).</source>
        <translation>%2 个进程中只跟踪到 %1 个。对于其他节点，请将 TMPDIR 设为各节点共享的文件夹，并让它们继承 LD_PRELOAD 和 BREAKEVEN_TRACE（mpirun -x）。</translation>
    </message>
    <message>
        <source>Each process took itself for the only rank. The program was built with another MPI than that of %1; start it with its own.</source>
        <translation>每个进程都以为自己是唯一的进程。构建程序所用的 MPI 与 %1 所属的不同；请用配套的启动器启动。</translation>
    </message>
    <message>
        <source>Other threads than the first ran kernels or called MPI. That is listed apart, and is in no skeleton.</source>
        <translation>第一个线程以外的线程运行了内核或调用了 MPI。这部分单独列出，不包含在骨架程序中。</translation>
    </message>
    <message>
        <source>The program has more regions than the tracer holds; the last are summed as &quot;others&quot;.</source>
        <translation>程序的区域数超过了跟踪器的容量；靠后的区域合计为“others”。</translation>
    </message>
    <message>
        <source>There is no command to trace</source>
        <translation>没有要跟踪的命令</translation>
    </message>
    <message>
        <source>A trace takes at most %1 inputs</source>
        <translation>一次跟踪最多接受 %1 个输入</translation>
    </message>
    <message>
        <source>The input %1 is given twice</source>
        <translation>输入 %1 被指定了两次</translation>
    </message>
    <message>
        <source>The command has no {%1}. Write it where the value goes.</source>
        <translation>命令中没有 {%1}。请将它写在要填入值的位置。</translation>
    </message>
    <message>
        <source>One of the values of %1 is empty</source>
        <translation>%1 的某个取值为空</translation>
    </message>
    <message>
        <source>That would be more than %1 runs; give fewer values</source>
        <translation>运行将超过 %1 次；请减少取值</translation>
    </message>
    <message>
        <source>Nothing has been traced in this project. Run: breakeven trace PROJECT --set n=10,20,40 -- COMMAND {n}</source>
        <translation>此项目中尚未进行跟踪。请运行：breakeven trace PROJECT --set n=10,20,40 -- COMMAND {n}</translation>
    </message>
    <message>
        <source>Several commands were traced; choose one with --study: %1</source>
        <translation>跟踪过多条命令；请用 --study 选择一条：%1</translation>
    </message>
    <message>
        <source>There is no trace &quot;%1&quot;. %2</source>
        <translation>没有跟踪“%1”。%2</translation>
    </message>
    <message>
        <source>%1 is the trace of another command or folder; choose another name</source>
        <translation>%1 是另一条命令或另一个文件夹的跟踪；请另选名称</translation>
    </message>
    <message>
        <source>%1 holds %2, which does not fit the operand&apos;s type</source>
        <translation>%1 含有 %2，超出了操作数类型的范围</translation>
    </message>
    <message>
        <source>Run this study&apos;s code?</source>
        <translation>要运行此研究的代码吗？</translation>
    </message>
    <message>
        <source>The study builds or runs the following, with all your rights on this machine and its clusters. Accept it only if you trust whoever wrote it.</source>
        <translation>此研究将以您在本机及其集群上的全部权限构建或运行以下内容。请仅在信任其作者时接受。</translation>
    </message>
    <message>
        <source>Accept and run</source>
        <translation>接受并运行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do as a name: use up to 64 letters, digits, dots and dashes</source>
        <translation>“%1”不能用作名称：请使用最多 64 个字母、数字、点和连字符</translation>
    </message>
    <message>
        <source>The file has %L1 columns or parameters, and at most %L2 can be read; each trial needs a row of its own</source>
        <translation>文件有 %L1 个列或参数，最多只能读取 %L2 个；每次试验须单独占一行</translation>
    </message>
    <message>
        <source>%1 lists more than %L2 values in all</source>
        <translation>%1 列出的值总共超过 %L2 个</translation>
    </message>
    <message>
        <source>it has more cells than the header, for which line %1 was taken from among the first %2 rows</source>
        <translation>它的单元格多于表头；表头是从前 %2 行中选出的第 %1 行</translation>
    </message>
    <message>
        <source>The nest on line %1 has %2 loops whose bounds depend on each other, and at most %3 can be counted</source>
        <translation>第 %1 行的循环嵌套有 %2 个边界相互依赖的循环，最多只能统计 %3 个</translation>
    </message>
    <message>
        <source>the comma in its time, %1, could mark decimals or thousands; start the command with: env LC_ALL=C</source>
        <translation>其时间 %1 中的逗号可能是小数点，也可能是千位分隔符；请在命令前加上：env LC_ALL=C</translation>
    </message>
    <message>
        <source>%1 could be one number or two; leave the comma out, or put a space after it</source>
        <translation>%1 可能是一个数，也可能是两个；请去掉逗号，或在逗号后加一个空格</translation>
    </message>
    <message>
        <source>The file was replaced after that copy was made, so only what both began with was taken from it.</source>
        <translation>该副本生成后文件已被替换，因此只从副本中取用了两者共同的开头部分。</translation>
    </message>
    <message>
        <source>Nothing in the file could be compared with the copy; check that these are its studies: %1.</source>
        <translation>文件中没有可与副本比对的内容；请确认以下是它的研究：%1。</translation>
    </message>
    <message>
        <source>The host&apos;s arrays are in pinned memory.</source>
        <translation>主机的数组位于锁页内存中。</translation>
    </message>
    <message>
        <source>The host&apos;s arrays are in pageable memory.</source>
        <translation>主机的数组位于可分页内存中。</translation>
    </message>
    <message>
        <source>%1 pageable, %2 pinned</source>
        <translation>可分页内存 %1，锁页内存 %2</translation>
    </message>
    <message>
        <source>New trials in %1 studies: %2, of which refused or failed: %3.</source>
        <translation>%1 个研究中的新试验：%2，其中被拒绝或失败：%3。</translation>
    </message>
    <message>
        <source>A self-test runs on this machine&apos;s devices. For another machine, make it a bundle.</source>
        <translation>自检在本机的设备上运行。若要用于另一台机器，请生成任务包。</translation>
    </message>
    <message>
        <source>The self-test ended without a report. A worker of an earlier version must be built again. %1</source>
        <translation>自检结束但没有报告。早期版本的工作进程必须重新构建。%1</translation>
    </message>
    <message>
        <source>There is no worker for %1 here. Give a Kokkos installation for it with --kokkos.</source>
        <translation>本机没有用于 %1 的工作进程。请用 --kokkos 为其指定 Kokkos 安装。</translation>
    </message>
    <message>
        <source>The worker for %1 has no kernels</source>
        <translation>%1 的工作进程没有内核</translation>
    </message>
    <message>
        <source>%1 is a CPU that runs the device code through SYCL; its times say nothing of a GPU.</source>
        <translation>%1 是通过 SYCL 运行设备代码的 CPU；其时间不能代表 GPU。</translation>
    </message>
    <message>
        <source>%1 from pinned memory</source>
        <translation>%1（锁页内存）</translation>
    </message>
    <message>
        <source>%1 from pageable memory</source>
        <translation>%1（可分页内存）</translation>
    </message>
    <message>
        <source>%1 has no transfers from pinned memory. Choose pageable, or measure it again.</source>
        <translation>%1 没有锁页内存的传输数据。请选择可分页内存，或重新测量。</translation>
    </message>
    <message>
        <source>The worker for %1 was built without the kernel %2</source>
        <translation>%1 的工作进程构建时未包含内核 %2</translation>
    </message>
    <message>
        <source>it has none of CUDA, HIP and SYCL</source>
        <translation>它不支持 CUDA、HIP 和 SYCL 中的任何一种</translation>
    </message>
    <message>
        <source>it has relocatable device code, which cannot be linked across plugins; install one with Kokkos_ENABLE_%1_RELOCATABLE_DEVICE_CODE=OFF</source>
        <translation>它使用可重定位设备代码，无法跨插件链接；请安装一个设置了 Kokkos_ENABLE_%1_RELOCATABLE_DEVICE_CODE=OFF 的版本</translation>
    </message>
    <message>
        <source>it is compiled as a CMake language, and kernels are compiled as C++; install one with Kokkos_ENABLE_COMPILE_AS_CMAKE_LANGUAGE=OFF</source>
        <translation>它作为 CMake 语言编译，而内核按 C++ 编译；请安装一个设置了 Kokkos_ENABLE_COMPILE_AS_CMAKE_LANGUAGE=OFF 的版本</translation>
    </message>
    <message>
        <source>The Kokkos in %1 cannot be used: %2</source>
        <translation>%1 中的 Kokkos 无法使用：%2</translation>
    </message>
    <message>
        <source>The worker for %1 cannot load its kernels; build it again. %2</source>
        <translation>%1 的工作进程无法加载其内核；请重新构建。%2</translation>
    </message>
    <message>
        <source>Host memory is pageable or pinned, not &quot;%1&quot;</source>
        <translation>主机内存只能是 pageable 或 pinned，而不是“%1”</translation>
    </message>
    <message>
        <source>Within the costs&apos; intervals the best plan is the cheapest in %1 of cases.</source>
        <translation>在各项开销的区间内，最佳计划在 %1 的情况下开销最低。</translation>
    </message>
    <message>
        <source>Its report.txt says: %1.</source>
        <translation>其 report.txt 的结论：%1。</translation>
    </message>
    <message>
        <source>%1 was not measured: it has no config with the values and constraints given.</source>
        <translation>未测量 %1：它没有符合给定取值和约束的配置。</translation>
    </message>
    <message>
        <source>The two are level at about %1.</source>
        <translation>两者在约 %1 处持平。</translation>
    </message>
    <message>
        <source>With a copy in every call, offloading pays from about %1.</source>
        <translation>若每次调用都复制，从约 %1 起卸载划算。</translation>
    </message>
    <message>
        <source>With a copy in every call, offloading pays at no size up to %1.</source>
        <translation>若每次调用都复制，直到 %1，任何规模下卸载都不划算。</translation>
    </message>
    <message>
        <source>%1 times as fast as the CPU</source>
        <translation>速度是 CPU 的 %1 倍</translation>
    </message>
    <message>
        <source>%1 times as slow as the CPU</source>
        <translation>耗时是 CPU 的 %1 倍</translation>
    </message>
    <message>
        <source>Offload it as %1: %2 (%3).</source>
        <translation>以 %1 方式卸载：%2（%3）。</translation>
    </message>
    <message>
        <source>Keep it on the CPU: %1 is %2 (%3).</source>
        <translation>保留在 CPU 上：%1 的%2（%3）。</translation>
    </message>
    <message>
        <source>Undecided: with its copies, %1 is %2 (%3).</source>
        <translation>无法判定：计入复制后，%1 的%2（%3）。</translation>
    </message>
    <message>
        <source>It stands in a loop; if its arrays stay on the device, %1 takes %2, which is %3.</source>
        <translation>它位于另一个循环内；若其数组常驻设备，%1 耗时 %2，即%3。</translation>
    </message>
    <message>
        <source>Such a ratio may be off by a factor of %1.</source>
        <translation>这样的比值可能相差 %1 倍。</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>受干扰</translation>
    </message>
    <message>
        <source>verified, but %1</source>
        <translation>已验证，但%1</translation>
    </message>
    <message>
        <source>Disturbed</source>
        <translation>受干扰</translation>
    </message>
    <message>
        <source>%1, so it may be faster than this</source>
        <translation>%1，因此实际可能更快</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>%1 failed its verification (%2)</source>
        <translation>%1 未通过验证（%2）</translation>
    </message>
    <message>
        <source>its iterations depend on each other: in another order, element %2 of %1 is %3 and not %4</source>
        <translation>各次迭代相互依赖：换一种顺序后，%1 的第 %2 个元素是 %3 而不是 %4</translation>
    </message>
    <message>
        <source>The command needs the credential %1, which is never stored. Set that variable, or give the command again.</source>
        <translation>该命令需要凭据 %1，而凭据从不保存。请设置该变量，或重新给出命令。</translation>
    </message>
    <message>
        <source>%1 is a project, which would be lost. Name another file.</source>
        <translation>%1 是一个项目，写入会使其丢失。请指定其他文件。</translation>
    </message>
    <message>
        <source>Other work disturbed the trials of %1. Resume the sweeps when the machine is quiet.</source>
        <translation>其他任务干扰了 %1 的试验。请在机器空闲时继续扫描。</translation>
    </message>
    <message>
        <source>%1 cannot be timed, because %2. Try again when the machine is quiet.</source>
        <translation>无法为 %1 计时，因为%2。请在机器空闲时重试。</translation>
    </message>
    <message>
        <source>%1 has no ok trial of its present code and setup, so nothing is tuned yet</source>
        <translation>%1 没有对应当前代码和设置的成功试验，因此尚无调优结果</translation>
    </message>
    <message>
        <source>The best config for %1 is not known, because other work disturbed its trials. Resume the sweep when the machine is quiet.</source>
        <translation>%1 的最佳配置未知，因为其他任务干扰了它的试验。请在机器空闲时继续扫描。</translation>
    </message>
    <message>
        <source>a possible dependence at other values, in a source that keeps arrays on the device</source>
        <translation>取其他值时可能存在依赖，而该源码将数组保留在设备上</translation>
    </message>
    <message>
        <source>a possible dependence, which turns on the value of %1; give -D %1=VALUE</source>
        <translation>可能存在依赖，取决于 %1 的值；请给出 -D %1=VALUE</translation>
    </message>
    <message>
        <source>Its iterations are known to be independent only where %1. The variants test what they need of that, and otherwise run the loop in sequence.</source>
        <translation>仅当 %1 时才能确定各次迭代相互独立。各变体会检查所需的条件，否则顺序执行该循环。</translation>
    </message>
    <message>
        <source>%1 is left out at %2, where other work disturbed its trials.</source>
        <translation>%1 在 %2 处被略去，其试验在该处受到其他任务干扰。</translation>
    </message>
    <message>
        <source>Other work disturbed the trials on %1. Resume the sweep when the machine is quiet.</source>
        <translation>其他任务干扰了 %1 上的试验。请在机器空闲时继续扫描。</translation>
    </message>
    <message>
        <source>Other work disturbed every trial. Resume the sweep when the machine is quiet.</source>
        <translation>所有试验都受到其他任务干扰。请在机器空闲时继续扫描。</translation>
    </message>
    <message>
        <source>left work in the background that did not end within %1; end that, or give a time pattern</source>
        <translation>在后台留下的任务未在 %1 内结束；请结束它，或给出时间匹配模式</translation>
    </message>
    <message>
        <source>The project has no time of the present code of %1 on %2, so it is not used there.</source>
        <translation>项目中没有 %1 的当前代码在 %2 上的时间，因此不在那里使用它。</translation>
    </message>
    <message>
        <source>%1 could not be calibrated, because %2. Try again when it is quiet.</source>
        <translation>无法校准 %1，因为%2。请在空闲时重试。</translation>
    </message>
    <message>
        <source>The file system of %1 has no file locks, which a project needs. Keep it in another folder, such as your home, or have the file system mounted with locks (on Lustre: flock).</source>
        <translation>%1 所在的文件系统不支持文件锁，而项目需要它。请将项目放在其他文件夹（如主目录）中，或以支持锁的方式挂载该文件系统（Lustre：flock）。</translation>
    </message>
    <message>
        <source>%1 is being written on another host; try again</source>
        <translation>%1 正在另一台主机上被写入；请重试</translation>
    </message>
    <message>
        <source>No trial can be read from %1, and it has no backup that holds any</source>
        <translation>无法从 %1 读出任何试验，也没有含试验的备份</translation>
    </message>
    <message>
        <source>If that process has died, its lock lapses after three minutes.</source>
        <translation>若该进程已终止，其锁将在三分钟后失效。</translation>
    </message>
    <message>
        <source>another process used its GPU</source>
        <translation>另一个进程占用了它的 GPU</translation>
    </message>
    <message>
        <source>its CPU quota ran out</source>
        <translation>它的 CPU 配额已用尽</translation>
    </message>
    <message>
        <source>the host took time from this virtual machine</source>
        <translation>宿主机占用了这台虚拟机的时间</translation>
    </message>
    <message>
        <source>other work ran on its cores</source>
        <translation>其他任务在它的核心上运行</translation>
    </message>
    <message>
        <source>undecided, because other work disturbed %1 of its trials</source>
        <translation>无法判定，因为其他任务干扰了其中 %1 次试验</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>waiting for the machine to be quiet</source>
        <translation>正在等待机器空闲</translation>
    </message>
    <message>
        <source>Earlier trials ran on other hardware, or with other cores, threads, GPUs or modules, so they are kept as another device&apos;s.</source>
        <translation>先前的试验是在其他硬件上，或以不同的核心、线程、GPU 或模块运行的，因此作为另一个设备的试验保留。</translation>
    </message>
    <message>
        <source>The time budget ended before the running trial did. Resume with more time to measure it.</source>
        <translation>时间预算在当前试验结束前用尽。请增加时间后继续，以完成测量。</translation>
    </message>
    <message>
        <source>Other work disturbed every run of some inputs, such as %1. Trace again when the machine is quiet.</source>
        <translation>某些输入（如 %1）的每次运行都受到其他任务干扰。请在机器空闲时重新跟踪。</translation>
    </message>
    <message>
        <source>The runs cannot tell whether %1 costs %2 or %3. A run with %4 would.</source>
        <translation>现有运行无法判断 %1 的开销是 %2 还是 %3。以 %4 再运行一次即可判断。</translation>
    </message>
    <message>
        <source>The region &quot;%1&quot; was never closed, so it is timed until the program&apos;s end.</source>
        <translation>区域“%1”从未关闭，因此计时到程序结束为止。</translation>
    </message>
    <message>
        <source>A region was closed before any had been opened.</source>
        <translation>在打开任何区域之前就关闭了一个区域。</translation>
    </message>
    <message>
        <source>After the region &quot;%1&quot;, one more was closed than had been opened, so regions may have ended too early.</source>
        <translation>在区域“%1”之后，关闭的区域比打开的多一个，因此某些区域可能结束得过早。</translation>
    </message>
    <message>
        <source>The run with %1 stayed disturbed: %2.</source>
        <translation>以 %1 进行的运行始终受到干扰：%2。</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, from line %2; save it as UTF-8</source>
        <translation>%1 从第 %2 行起不是 UTF-8 文本；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1 is not JSON, on line %2: %3</source>
        <translation>%1 不是 JSON，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 has the key %2 twice</source>
        <translation>%1 中的键 %2 出现了两次</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>%1 in the column %2 could be a fraction or thousands. Write it without grouping or with a fourth decimal, or import it with --decimal-mark point or comma</source>
        <translation>列 %2 中的 %1 既可能是小数也可能带千位分隔符。请去掉分隔符或写出第四位小数，或在导入时给出 --decimal-mark point 或 comma</translation>
    </message>
    <message>
        <source>%1 has no header line in its first %2 rows: a line of names above rows of numbers, with commas, semicolons, tabs, bars or spaces between them</source>
        <translation>%1 的前 %2 行中没有表头，即位于数字行上方的一行名称，以逗号、分号、制表符、竖线或空格分隔</translation>
    </message>
    <message>
        <source>two columns are named %1; rename one, or delete it</source>
        <translation>有两列都名为 %1；请重命名或删除其中一列</translation>
    </message>
    <message>
        <source>it is not clear which columns these units are for; write - for the others</source>
        <translation>不清楚这些单位属于哪些列；其余列请写 -</translation>
    </message>
    <message>
        <source>it has fewer cells than the header; write - for one that is empty</source>
        <translation>该行的单元格少于表头；空单元格请写 -</translation>
    </message>
    <message>
        <source>a second table begins here; import one at a time</source>
        <translation>此处开始第二张表；请逐张导入</translation>
    </message>
    <message>
        <source>BabelStream&apos;s results</source>
        <translation>BabelStream 的结果</translation>
    </message>
    <message>
        <source>The times are its averages, whereas its bandwidth is that of the fastest call.</source>
        <translation>时间取其平均值，而它给出的带宽对应最快的一次调用。</translation>
    </message>
    <message>
        <source>The times are its averages, to 10 µs; with --csv it gives more digits.</source>
        <translation>时间取其平均值，精确到 10 µs；使用 --csv 可得到更多位数。</translation>
    </message>
    <message>
        <source>Google Benchmark&apos;s results</source>
        <translation>Google Benchmark 的结果</translation>
    </message>
    <message>
        <source>summaries</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no unit of time</source>
        <translation>“%1”不是时间单位</translation>
    </message>
    <message>
        <source>the console rounded its time to 0; import the JSON</source>
        <translation>控制台把时间舍入成了 0；请导入 JSON</translation>
    </message>
    <message>
        <source>hyperfine&apos;s results</source>
        <translation>hyperfine 的结果</translation>
    </message>
    <message>
        <source>a signal ended it</source>
        <translation>被信号终止</translation>
    </message>
    <message>
        <source>it exited with %1</source>
        <translation>退出码为 %1</translation>
    </message>
    <message>
        <source>Only its JSON says whether a run failed.</source>
        <translation>只有其 JSON 才记录运行是否失败。</translation>
    </message>
    <message>
        <source>%1 has the header of this format, and no times: %2</source>
        <translation>%1 有此格式的表头，但没有时间：%2</translation>
    </message>
    <message>
        <source>%1 holds several kernels. Import it, and choose one of its studies with --study</source>
        <translation>%1 含有多个内核。请先导入，再用 --study 选择其中一个研究</translation>
    </message>
    <message>
        <source>Kernels, each with a study: %L1.</source>
        <translation>内核数（各有一个研究）：%L1。</translation>
    </message>
    <message>
        <source>%1 is a space, with no results; give it with --space</source>
        <translation>%1 是不含结果的搜索空间；请用 --space 给出</translation>
    </message>
    <message>
        <source>it has no results of Google Benchmark, nvbench, hyperfine, Kernel Tuner or KTT, and is neither T1 nor T4</source>
        <translation>其中没有 Google Benchmark、nvbench、hyperfine、Kernel Tuner 或 KTT 的结果，也不是 T1 或 T4</translation>
    </message>
    <message>
        <source>it has the key &quot;%1&quot; twice in one object</source>
        <translation>同一对象中的键“%1”出现了两次</translation>
    </message>
    <message>
        <source>The time of %1 is %2 times below all its neighbours&apos;; check its unit, and that the kernel ran.</source>
        <translation>%1 的时间比所有相邻配置低 %2 倍；请检查其单位，以及内核是否确实运行。</translation>
    </message>
    <message>
        <source>The repeats of a config take from %1 to %2 (%3); does the file lack what tells them apart?</source>
        <translation>某个配置的各次重复耗时从 %1 到 %2（%3）；文件是否缺少区分它们的信息？</translation>
    </message>
    <message>
        <source>Its time is over %1 times below all its neighbours&apos;</source>
        <translation>其时间比所有相邻配置低 %1 倍以上</translation>
    </message>
    <message>
        <source>nvbench&apos;s results</source>
        <translation>nvbench 的结果</translation>
    </message>
    <message>
        <source>it was skipped</source>
        <translation>已被跳过</translation>
    </message>
    <message>
        <source>In the column %1, K is 1,024 and M is 1,048,576.</source>
        <translation>在列 %1 中，K 为 1,024，M 为 1,048,576。</translation>
    </message>
    <message>
        <source>calls of the API</source>
        <translation>API 调用</translation>
    </message>
    <message>
        <source>copies and fills, which belong to no one kernel</source>
        <translation>不属于任何单个内核的复制和填充</translation>
    </message>
    <message>
        <source>its timestamp &quot;%1&quot; is no whole number; a spreadsheet may have rounded it</source>
        <translation>时间戳“%1”不是整数；可能被电子表格舍入了</translation>
    </message>
    <message>
        <source>A profile by %1</source>
        <translation>%1 的性能分析结果</translation>
    </message>
    <message>
        <source>%1 has no durations. Profile with --metrics gpu__time_duration.sum, or with the section SpeedOfLight.</source>
        <translation>%1 中没有耗时。请使用 --metrics gpu__time_duration.sum 或 SpeedOfLight 部分进行分析。</translation>
    </message>
    <message>
        <source>It has no report of kernels, so these are times of calls or ranges on the CPU.</source>
        <translation>其中没有内核报告，因此这些是 CPU 上调用或区间的时间。</translation>
    </message>
    <message>
        <source>%1 has no durations. Run rocprof with --timestamp on, or with --stats.</source>
        <translation>%1 中没有耗时。请以 --timestamp on 或 --stats 运行 rocprof。</translation>
    </message>
    <message>
        <source>Each time is that of all the repetitions of one pass. Its file of kernel run data also has sizes and checksums.</source>
        <translation>每个时间是一遍中所有重复的总时间。其内核运行数据文件还包含规模和校验和。</translation>
    </message>
    <message>
        <source>RAJAPerf&apos;s results</source>
        <translation>RAJAPerf 的结果</translation>
    </message>
    <message>
        <source>%1 is a report of RAJAPerf that holds no times. Import its timing report, or its kernel run data.</source>
        <translation>%1 是 RAJAPerf 不含时间的报告。请导入其计时报告或内核运行数据。</translation>
    </message>
    <message>
        <source>The size %1 was taken to be %2.</source>
        <translation>规模 %1 被视为 %2。</translation>
    </message>
    <message>
        <source>The sizes %1 and %2 have other names and other values, so the devices cannot be compared along them.</source>
        <translation>规模 %1 与 %2 的名称和取值都不同，因此无法沿它们比较设备。</translation>
    </message>
    <message>
        <source>The kernel %1 was taken to be %2.</source>
        <translation>内核 %1 被视为 %2。</translation>
    </message>
    <message>
        <source>The files have no kernel of the same name, so nothing pairs their times. Import each by itself, or keep one kernel in each.</source>
        <translation>这些文件没有同名的内核，因此无法配对它们的时间。请分别导入，或在每个文件中只保留一个内核。</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Each column of times is a device.</source>
        <translation>每个时间列对应一个设备。</translation>
    </message>
    <message>
        <source>%1 has no unit, whereas other rows do; give one with --unit</source>
        <translation>%1 没有单位，而其他行有；请用 --unit 给出</translation>
    </message>
    <message>
        <source>there are over %L1 kernels, and each would be a study; export fewer</source>
        <translation>内核超过 %L1 个，而每个都会成为一个研究；请减少导出的数量</translation>
    </message>
    <message>
        <source>%1 has no parameter &quot;%2&quot;. %3</source>
        <translation>%1 没有参数“%2”。%3</translation>
    </message>
    <message>
        <source>Sizes: %1.</source>
        <translation>规模：%1。</translation>
    </message>
    <message>
        <source>Knobs: %1.</source>
        <translation>可调参数：%1。</translation>
    </message>
    <message>
        <source>Rows that repeat a config, and became further samples of its trial: %L1.</source>
        <translation>重复某个配置并成为其试验更多样本的行：%L1。</translation>
    </message>
    <message>
        <source>Rows left out as %1: %L2.</source>
        <translation>作为%1略去的行：%L2。</translation>
    </message>
    <message>
        <source>it has more cells than the header, as when a name holds a comma; the tool&apos;s JSON has no such fault</source>
        <translation>该行的单元格多于表头，例如名称中含有逗号；该工具的 JSON 没有这个问题</translation>
    </message>
    <message>
        <source>the column %1 has no unit of time</source>
        <translation>列 %1 没有时间单位</translation>
    </message>
    <message>
        <source>Empty cells of %1 were filled from above, as merged cells.</source>
        <translation>%1 的空单元格已按合并单元格从上方填充。</translation>
    </message>
    <message>
        <source>remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>other metrics</source>
        <translation>其他指标</translation>
    </message>
    <message>
        <source>it has a parameter that is neither a number nor a word</source>
        <translation>它有一个既不是数字也不是单词的参数</translation>
    </message>
    <message>
        <source>its list of benchmarks is empty</source>
        <translation>其基准测试列表为空</translation>
    </message>
    <message>
        <source>its cache has no tune_params_keys</source>
        <translation>其缓存没有 tune_params_keys</translation>
    </message>
    <message>
        <source>undecided without repeats: %1 of the time of %2</source>
        <translation>没有重复测量，无法判定：耗时为%2的 %1</translation>
    </message>
    <message>
        <source>A value of %1 looks like a credential, and values are stored with the results. Write it into the command or set it in the environment, where it is masked.</source>
        <translation>%1 的某个值看起来是凭据，而取值会随结果一起保存。请把它写进命令或设在环境变量中，那里它会被遮蔽。</translation>
    </message>
    <message>
        <source>%1 is nvbench&apos;s report in Markdown. Import what --json or --csv writes.</source>
        <translation>%1 是 nvbench 的 Markdown 报告。请导入 --json 或 --csv 写出的文件。</translation>
    </message>
    <message>
        <source>Trials are exported as .csv or .json</source>
        <translation>试验只能导出为 .csv 或 .json</translation>
    </message>
    <message>
        <source>%1 has no trials of its present code.</source>
        <translation>%1 没有当前代码的试验。</translation>
    </message>
    <message>
        <source>A cache holds one size and device, here %1. For another, give one of its trials with --trial.</source>
        <translation>一个缓存只含一种规模和一个设备，此处为 %1。如需其他组合，请用 --trial 指定它的一次试验。</translation>
    </message>
    <message>
        <source>A model is exported as .pt (TorchScript), .onnx or .hpp</source>
        <translation>模型只能导出为 .pt（TorchScript）、.onnx 或 .hpp</translation>
    </message>
    <message>
        <source>The tuned values are exported as .hpp, .json or .cmake</source>
        <translation>调优值只能导出为 .hpp、.json 或 .cmake</translation>
    </message>
    <message>
        <source>--%1 is one of %2</source>
        <translation>--%1 应为以下之一：%2</translation>
    </message>
    <message>
        <source>replaying</source>
        <translation>正在回放</translation>
    </message>
    <message>
        <source>A plot&apos;s width in millimetres (default %1).</source>
        <translation>图表宽度，单位为毫米（默认 %1）。</translation>
    </message>
    <message>
        <source>A plot&apos;s font size in points (default %1).</source>
        <translation>图表字号，单位为磅（默认 %1）。</translation>
    </message>
    <message>
        <source>Leaves a plot&apos;s title out.</source>
        <translation>省略图表标题。</translation>
    </message>
    <message>
        <source>Draws a plot on a dark background.</source>
        <translation>在深色背景上绘制图表。</translation>
    </message>
    <message>
        <source>For accuracy: kernel (the default), transfer or total.</source>
        <translation>用于 accuracy：kernel（默认）、transfer 或 total。</translation>
    </message>
    <message>
        <source>For samples, the trial; otherwise any trial of the size and device to show.</source>
        <translation>用于 samples 时为该试验；否则为要显示的规模和设备的任一试验。</translation>
    </message>
    <message>
        <source>For convergence: the trial to compare with, in place of the default.</source>
        <translation>用于 convergence：代替默认配置作为比较对象的试验。</translation>
    </message>
    <message>
        <source>For roofline and variants: the device.</source>
        <translation>用于 roofline 和 variants：设备。</translation>
    </message>
    <message>
        <source>For parts: the size (default: the one nearest to the break-even).</source>
        <translation>用于 parts：规模（默认：最接近平衡点的规模）。</translation>
    </message>
    <message>
        <source>For heatmap, slice, residuals and growth: the parameter along the bottom.</source>
        <translation>用于 heatmap、slice、residuals 和 growth：横轴的参数。</translation>
    </message>
    <message>
        <source>For heatmap: the other parameter.</source>
        <translation>用于 heatmap：另一个参数。</translation>
    </message>
    <message>
        <source>For heatmap: measured (the default), predicted or uncertainty.</source>
        <translation>用于 heatmap：measured（默认）、predicted 或 uncertainty。</translation>
    </message>
    <message>
        <source>For parallel: keeps the trials with these values; may be repeated.</source>
        <translation>用于 parallel：保留具有这些值的试验；可重复指定。</translation>
    </message>
    <message>
        <source>For replay: the trials of each search (default %1).</source>
        <translation>用于 replay：每次搜索的试验数（默认 %1）。</translation>
    </message>
    <message>
        <source>For replay: how many searches of each strategy (default %1).</source>
        <translation>用于 replay：每种策略的搜索次数（默认 %1）。</translation>
    </message>
    <message>
        <source>For replay: another study to start from; may be repeated.</source>
        <translation>用于 replay：作为起点的另一项研究；可重复指定。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is nothing that can be exported. %2</source>
        <translation>“%1”不是可导出的内容。%2</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>共 %2 行，显示前 %1 行。</translation>
    </message>
    <message>
        <source>no trial has succeeded</source>
        <translation>尚无成功的试验</translation>
    </message>
    <message>
        <source>The best configs</source>
        <translation>最佳配置</translation>
    </message>
    <message>
        <source>Trials: %1; %2.</source>
        <translation>试验：%1；%2。</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>To reproduce it</source>
        <translation>复现方法</translation>
    </message>
    <message>
        <source>These times were imported, so Breakeven cannot measure them again.</source>
        <translation>这些耗时是导入的，Breakeven 无法重新测量。</translation>
    </message>
    <message>
        <source>The best config alone:</source>
        <translation>仅运行最佳配置：</translation>
    </message>
    <message>
        <source>A report is exported as .html or .pdf</source>
        <translation>报告只能导出为 .html 或 .pdf</translation>
    </message>
    <message>
        <source>%1 has no trials of its present code and setup.</source>
        <translation>%1 没有对应当前代码和设置的试验。</translation>
    </message>
    <message>
        <source>Made by Breakeven %1.</source>
        <translation>由 Breakeven %1 生成。</translation>
    </message>
    <message>
        <source>Mend the pipeline&apos;s text first</source>
        <translation>请先修正流水线的文本</translation>
    </message>
    <message>
        <source>The pipeline does not end with a repeat</source>
        <translation>流水线未以重复块结尾</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. %2</source>
        <translation>没有设备档案“%1”。%2</translation>
    </message>
    <message>
        <source>--line takes the numbers of lines, not &quot;%1&quot;</source>
        <translation>--line 应为行号，而不是“%1”</translation>
    </message>
    <message>
        <source>There is no variant &quot;%1&quot;</source>
        <translation>没有变体“%1”</translation>
    </message>
    <message>
        <source>Reads the loops of a C or C++ file, and says whether and how to offload each.</source>
        <translation>读取 C 或 C++ 文件中的循环，逐一说明是否应卸载以及如何卸载。</translation>
    </message>
    <message>
        <source>A macro, the value of a variable, or the answer to a question.</source>
        <translation>宏、变量的值或某个问题的答案。</translation>
    </message>
    <message>
        <source>A folder of headers.</source>
        <translation>头文件所在的文件夹。</translation>
    </message>
    <message>
        <source>The loops that begin on these lines (default: those marked for OpenMP).</source>
        <translation>从这些行开始的循环（默认：带 OpenMP 标记的循环）。</translation>
    </message>
    <message>
        <source>Your word that different pointers never overlap.</source>
        <translation>由您保证不同指针绝不重叠。</translation>
    </message>
    <message>
        <source>Predicts from this project&apos;s times of loops, and keeps the advice and what --measure finds.</source>
        <translation>根据此项目中的循环耗时进行预测，并保存建议和 --measure 的结果。</translation>
    </message>
    <message>
        <source>A profile, or a device of the project (default: its first, or else %1).</source>
        <translation>设备档案或项目中的设备（默认：项目的第一个设备，否则为 %1）。</translation>
    </message>
    <message>
        <source>Measures only these.</source>
        <translation>只测量这些。</translation>
    </message>
    <message>
        <source>Builds the cpu variant (default: GCC).</source>
        <translation>用于构建 cpu 变体（默认：GCC）。</translation>
    </message>
    <message>
        <source>Builds the others, with the flags that name its target (default: GCC, for an NVIDIA GPU).</source>
        <translation>用于构建其他变体，需附带指定目标的编译选项（默认：GCC，面向 NVIDIA GPU）。</translation>
    </message>
    <message>
        <source>For both, after -O3 -march=native -fopenmp.</source>
        <translation>两者共用，加在 -O3 -march=native -fopenmp 之后。</translation>
    </message>
    <message>
        <source>Trains the model of `advise` on generated loops, and tests it on held-out ones.</source>
        <translation>用生成的循环训练 `advise` 的模型，并在留出的循环上测试。</translation>
    </message>
    <message>
        <source>First measures so many more loops on this machine; %1 is a good start.</source>
        <translation>先在本机上再测量这么多循环；建议从 %1 开始。</translation>
    </message>
    <message>
        <source>Of the loops and the folds (default 1).</source>
        <translation>循环和交叉验证划分的随机种子（默认 1）。</translation>
    </message>
    <message>
        <source>Tests only these devices&apos; models.</source>
        <translation>只测试这些设备的模型。</translation>
    </message>
    <message>
        <source>Measuring generated loops</source>
        <translation>正在测量生成的循环</translation>
    </message>
    <message>
        <source>The project has no such times of loops. Give --generate, or import a table that has a column &quot;variant&quot; and these: %1</source>
        <translation>项目中没有此类循环耗时。请指定 --generate，或导入含有“variant”列及以下各列的表格：%1</translation>
    </message>
    <message>
        <source>Builds a kernel of your own, and shows the compiler&apos;s errors.</source>
        <translation>构建您自己的内核，并显示编译器的错误。</translation>
    </message>
    <message>
        <source>A device to build it for (default openmp); may be repeated.</source>
        <translation>构建的目标设备（默认 openmp）；可重复指定。</translation>
    </message>
    <message>
        <source>The kernel, where the folder has several.</source>
        <translation>文件夹含多个内核时，指定其中一个。</translation>
    </message>
    <message>
        <source>A compile-time knob, which takes its first value.</source>
        <translation>一个编译期可调参数，取其第一个值。</translation>
    </message>
    <message>
        <source>Builds the worker and the kernels for a GPU. With no option, lists the builds and your Kokkos installations.</source>
        <translation>为 GPU 构建工作进程和内核。不带选项时，列出各个构建和您的 Kokkos 安装。</translation>
    </message>
    <message>
        <source>A Kokkos installation with CUDA, HIP or SYCL.</source>
        <translation>支持 CUDA、HIP 或 SYCL 的 Kokkos 安装目录。</translation>
    </message>
    <message>
        <source>An environment module to load for the build.</source>
        <translation>构建时要加载的环境模块。</translation>
    </message>
    <message>
        <source>The build&apos;s name (default: its back end and architecture).</source>
        <translation>构建的名称（默认：其后端和架构）。</translation>
    </message>
    <message>
        <source>It is for another machine&apos;s GPU, so those here need not fit.</source>
        <translation>用于另一台机器的 GPU，因此无需与本机的 GPU 匹配。</translation>
    </message>
    <message>
        <source>Removes a build.</source>
        <translation>移除一个构建。</translation>
    </message>
    <message>
        <source>Building the worker and the kernels, which takes minutes</source>
        <translation>正在构建工作进程和内核，需要几分钟</translation>
    </message>
    <message>
        <source>Makes a folder that measures a study on a machine with no Breakeven; import takes the results back.</source>
        <translation>生成一个文件夹，用于在没有 Breakeven 的机器上测量研究；用 import 取回结果。</translation>
    </message>
    <message>
        <source>Leaves the binaries out, so that it is built there.</source>
        <translation>不包含二进制文件，改在那台机器上构建。</translation>
    </message>
    <message>
        <source>What to call that machine (default %1).</source>
        <translation>为那台机器取的名称（默认 %1）。</translation>
    </message>
    <message>
        <source>The GPU build to put in, where there are several.</source>
        <translation>有多个 GPU 构建时，指定要放入的一个。</translation>
    </message>
    <message>
        <source>Measures devices&apos; bandwidths, peak arithmetic and latencies.</source>
        <translation>测量设备的带宽、峰值算力和延迟。</translation>
    </message>
    <message>
        <source>A device (default: all of this machine&apos;s); may be repeated.</source>
        <translation>一个设备（默认：本机全部设备）；可重复指定。</translation>
    </message>
    <message>
        <source>Also writes the device&apos;s profile to this file, to share.</source>
        <translation>同时将设备档案写入此文件，以便分享。</translation>
    </message>
    <message>
        <source>A profile is of one device; give --device once</source>
        <translation>一份设备档案只对应一个设备；--device 只能指定一次</translation>
    </message>
    <message>
        <source>Calibrating %1</source>
        <translation>正在校准 %1</translation>
    </message>
    <message>
        <source>Adds, changes or shows a machine behind SSH or Slurm; its devices are NAME/openmp and so on.</source>
        <translation>添加、更改或显示通过 SSH 或 Slurm 访问的机器；其设备名为 NAME/openmp 等。</translation>
    </message>
    <message>
        <source>Its work goes through Slurm.</source>
        <translation>其任务通过 Slurm 运行。</translation>
    </message>
    <message>
        <source>Its work runs on the host itself.</source>
        <translation>其任务直接在主机上运行。</translation>
    </message>
    <message>
        <source>Asks for a node of its own.</source>
        <translation>申请独占节点。</translation>
    </message>
    <message>
        <source>Shares the node.</source>
        <translation>共享节点。</translation>
    </message>
    <message>
        <source>Connects, builds the worker there, and lists its devices.</source>
        <translation>连接集群，在其上构建工作进程，并列出其设备。</translation>
    </message>
    <message>
        <source>Forgets the cluster. Nothing there is deleted.</source>
        <translation>移除该集群的记录。不会删除集群上的任何内容。</translation>
    </message>
    <message>
        <source>Shows the state of queued jobs, and collects their results.</source>
        <translation>显示已排队作业的状态，并收集其结果。</translation>
    </message>
    <message>
        <source>Goes on until they have ended.</source>
        <translation>持续等待，直到作业结束。</translation>
    </message>
    <message>
        <source>Ends them, and keeps what they measured.</source>
        <translation>结束作业，并保留已测得的结果。</translation>
    </message>
    <message>
        <source>--stored and --measure exclude each other</source>
        <translation>--stored 和 --measure 不能同时使用</translation>
    </message>
    <message>
        <source>Compares two studies or builds, and exits with 3 if the second is slower.</source>
        <translation>比较两项研究或两个构建；若第二个更慢，则以状态 3 退出。</translation>
    </message>
    <message>
        <source>Given twice: the study to compare with, then the one to judge.</source>
        <translation>指定两次：先是作为参照的研究，再是要评判的研究。</translation>
    </message>
    <message>
        <source>A smaller change counts as a tie (default %1).</source>
        <translation>小于此值的变化视为持平（默认 %1）。</translation>
    </message>
    <message>
        <source>Measures both in turn, or fails; by default that is done for two builds that can both run.</source>
        <translation>交替测量两者，否则报错；对两个都能运行的构建，默认即如此测量。</translation>
    </message>
    <message>
        <source>Uses the stored trials, and runs nothing.</source>
        <translation>使用已存储的试验，不运行任何内容。</translation>
    </message>
    <message>
        <source>The rounds to measure (default: from 10 to 80, until it is clear).</source>
        <translation>测量的轮数（默认：10 到 80 轮，直到结论明确）。</translation>
    </message>
    <message>
        <source>Give --study twice: first the one to compare with, then the one to judge</source>
        <translation>请指定两次 --study：先是作为参照的研究，再是要评判的研究</translation>
    </message>
    <message>
        <source>Predicts the wall time of a traced program at other inputs, and where it goes.</source>
        <translation>预测被跟踪程序在其他输入下的总耗时及其分布。</translation>
    </message>
    <message>
        <source>An input of the target run (default: as in the longest run).</source>
        <translation>目标运行的一个输入（默认：与最长的那次运行相同）。</translation>
    </message>
    <message>
        <source>Shows the formulas of every region.</source>
        <translation>显示每个区域的公式。</translation>
    </message>
    <message>
        <source>Then runs the target, and stores its time beside the forecast.</source>
        <translation>随后运行目标，并将其耗时与预估一并保存。</translation>
    </message>
    <message>
        <source>Runs of that check (default 1).</source>
        <translation>该项检验的运行次数（默认 1）。</translation>
    </message>
    <message>
        <source>The decimal mark is point or comma, not &quot;%1&quot;</source>
        <translation>小数点符号应为 point 或 comma，而不是“%1”</translation>
    </message>
    <message>
        <source>Reads a table, or the results of a benchmark, a profiler or a tuner, into new studies; several files become their devices. Or reads a bundle&apos;s results into theirs.</source>
        <translation>将表格或基准测试、性能分析器、调优器的结果读入新研究；多个文件成为其中的不同设备。也可将任务包的结果读入其所属研究。</translation>
    </message>
    <message>
        <source>The new study&apos;s name (default: the file&apos;s).</source>
        <translation>新研究的名称（默认：文件名）。</translation>
    </message>
    <message>
        <source>If that name is taken, puts a number after it.</source>
        <translation>若该名称已被占用，则在其后加上编号。</translation>
    </message>
    <message>
        <source>importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>%1 has a study or a group %2 already; name another with --study</source>
        <translation>%1 已有名为 %2 的研究或分组；请用 --study 另取名称</translation>
    </message>
    <message>
        <source>The column of times, or one for each device. By default it is guessed from the names.</source>
        <translation>时间所在的列，或每个设备一列。默认根据列名推测。</translation>
    </message>
    <message>
        <source>Their unit, unless the header has it: s, ms, us, ns or min.</source>
        <translation>耗时的单位（表头未注明时）：s、ms、us、ns 或 min。</translation>
    </message>
    <message>
        <source>The columns that state the problem; the others are knobs.</source>
        <translation>描述问题的列；其余列为可调参数。</translation>
    </message>
    <message>
        <source>Columns or arguments that are knobs, whatever their names suggest.</source>
        <translation>无论名称如何都作为可调参数的列或参数。</translation>
    </message>
    <message>
        <source>A column of kernels, each of which gets a study.</source>
        <translation>内核所在的列，每个内核各得一个研究。</translation>
    </message>
    <message>
        <source>The column of devices (default device).</source>
        <translation>设备所在的列（默认 device）。</translation>
    </message>
    <message>
        <source>The column of upload times.</source>
        <translation>上传耗时所在的列。</translation>
    </message>
    <message>
        <source>The column of download times.</source>
        <translation>下载耗时所在的列。</translation>
    </message>
    <message>
        <source>The column with a call&apos;s flops, for the roofline and for projections.</source>
        <translation>每次调用的浮点运算数所在的列，用于屋顶线和推算。</translation>
    </message>
    <message>
        <source>The column with the bytes that a call moves in memory, likewise.</source>
        <translation>每次调用的访存字节数所在的列，用途同上。</translation>
    </message>
    <message>
        <source>Columns to leave out.</source>
        <translation>要忽略的列。</translation>
    </message>
    <message>
        <source>point or comma, where the numbers do not show it.</source>
        <translation>point 或 comma，用于无法从数字看出的情况。</translation>
    </message>
    <message>
        <source>A T1 file with the defaults and the constraints of these results.</source>
        <translation>含有这些结果的默认值和约束的 T1 文件。</translation>
    </message>
    <message>
        <source>The result is not stored. %1</source>
        <translation>结果未保存。%1</translation>
    </message>
    <message>
        <source>The code of %1 has changed since these trials; sweep it again.</source>
        <translation>%1 的代码在这些试验之后已更改；请重新扫描。</translation>
    </message>
    <message>
        <source>The study, where the project has several.</source>
        <translation>项目含多项研究时，指定其中一项。</translation>
    </message>
    <message>
        <source>Allows the commands and builds of a project or set-up that someone else wrote.</source>
        <translation>允许执行他人编写的项目或设置中的命令和构建。</translation>
    </message>
    <message>
        <source>Accepted:
%1</source>
        <translation>已接受：
%1</translation>
    </message>
    <message>
        <source>Ends a trial after so many seconds (default %1).</source>
        <translation>超过此秒数后结束试验（默认 %1）。</translation>
    </message>
    <message>
        <source>Shows the speed-ups and winners of a suite: a project&apos;s, or a table&apos;s.</source>
        <translation>显示项目或表格中测试套件的加速比和胜出者。</translation>
    </message>
    <message>
        <source>Another project or table to put beside it; may be repeated.</source>
        <translation>并列显示的另一个项目或表格；可重复指定。</translation>
    </message>
    <message>
        <source>The device to compare with (default: the first).</source>
        <translation>作为参照的设备（默认：第一个）。</translation>
    </message>
    <message>
        <source>Also writes every cell to a table.</source>
        <translation>同时将所有单元格写入表格。</translation>
    </message>
    <message>
        <source>The matrix is exported as .csv</source>
        <translation>矩阵只能导出为 .csv</translation>
    </message>
    <message>
        <source>--output names %1 itself, which would be lost</source>
        <translation>--output 指向 %1 本身，会导致其丢失</translation>
    </message>
    <message>
        <source>Compares the default configs, not the tuned ones.</source>
        <translation>比较默认配置，而非调优后的配置。</translation>
    </message>
    <message>
        <source>Counts the upload and the download.</source>
        <translation>计入上传和下载。</translation>
    </message>
    <message>
        <source>The calls for each upload and download (default 1); implies --transfers.</source>
        <translation>每次上传和下载对应的调用次数（默认 1）；隐含 --transfers。</translation>
    </message>
    <message>
        <source>Writes a small project for a kernel of your own.</source>
        <translation>为您自己的内核写出一个小项目。</translation>
    </message>
    <message>
        <source>The kernel&apos;s name (default: the folder&apos;s).</source>
        <translation>内核的名称（默认：文件夹名）。</translation>
    </message>
    <message>
        <source>kokkos (the default), or c or fortran to wrap a routine.</source>
        <translation>kokkos（默认），或用 c、fortran 封装一个例程。</translation>
    </message>
    <message>
        <source>Tells from which size one device is cheaper than another, transfers included.</source>
        <translation>给出从多大规模起一个设备的开销（含传输）低于另一个设备。</translation>
    </message>
    <message>
        <source>First measures both devices at this size.</source>
        <translation>先在此规模下测量两个设备。</translation>
    </message>
    <message>
        <source>Makes standard output one JSON object.</source>
        <translation>使标准输出为单个 JSON 对象。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>用法：%1 [选项]</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 应为 %2 到 %3 之间的数，而不是“%4”</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;</source>
        <translation>--%1 应为整数，而不是“%2”</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &quot;%2&quot;</source>
        <translation>--%1 应为 NAME=VALUE，而不是“%2”</translation>
    </message>
    <message>
        <source>--%1 is given twice for %2</source>
        <translation>为 %2 指定了两次 --%1</translation>
    </message>
    <message>
        <source>The option --%1 is required</source>
        <translation>必须提供选项 --%1</translation>
    </message>
    <message>
        <source>There is no file %1, so the project&apos;s copy of %2 is planned.</source>
        <translation>文件 %1 不存在，因此对项目中 %2 的副本进行规划。</translation>
    </message>
    <message>
        <source>Places the calls of a pipeline on devices, and compares ways of doing so.</source>
        <translation>将流水线的各个调用分配到设备上，并比较不同的分配方式。</translation>
    </message>
    <message>
        <source>Its studies give the costs of kernels, and it keeps the pipeline and its plans.</source>
        <translation>其中的研究提供内核的开销，并保存流水线及其规划。</translation>
    </message>
    <message>
        <source>First tunes each kernel a little at its sizes, into that project.</source>
        <translation>先在各自的规模下对每个内核稍作调优，结果存入该项目。</translation>
    </message>
    <message>
        <source>A parameter of the pipeline.</source>
        <translation>流水线的一个参数。</translation>
    </message>
    <message>
        <source>Holds a step to a device.</source>
        <translation>将某个步骤固定到某个设备。</translation>
    </message>
    <message>
        <source>Devices or profiles in place of the file&apos;s, the host first.</source>
        <translation>用于替代文件中所列设备的设备或设备档案，主机排在最前。</translation>
    </message>
    <message>
        <source>Gives each of the CPU&apos;s devices a memory of its own.</source>
        <translation>让处理器上的每个设备各有独立的内存。</translation>
    </message>
    <message>
        <source>Lets the exact search take so many times its usual work.</source>
        <translation>允许精确搜索的工作量达到通常的这么多倍。</translation>
    </message>
    <message>
        <source>Runs, verifies and times every plan.</source>
        <translation>运行、验证每个规划并计时。</translation>
    </message>
    <message>
        <source>Of all runs together (default %1).</source>
        <translation>所有运行合计的时限（默认 %1）。</translation>
    </message>
    <message>
        <source>Writes a plan as a header for the runtime.</source>
        <translation>将规划写为供运行时使用的头文件。</translation>
    </message>
    <message>
        <source>The one to write (default: optimal).</source>
        <translation>要写出的规划（默认：optimal）。</translation>
    </message>
    <message>
        <source>--emit writes a header, such as plan.hpp</source>
        <translation>--emit 写出的是头文件，如 plan.hpp</translation>
    </message>
    <message>
        <source>Lists, adds and edits the profiles of devices that are not here.</source>
        <translation>列出、添加和编辑本机没有的设备的档案。</translation>
    </message>
    <message>
        <source>Shows this profile, with its sources. With --json, that is its file.</source>
        <translation>显示此设备档案及其数据来源。加上 --json 时输出的就是其文件。</translation>
    </message>
    <message>
        <source>Changes a figure of the named profile, or makes a new one; may be repeated.</source>
        <translation>更改指定设备档案的一项数值，或新建一份档案；可重复指定。</translation>
    </message>
    <message>
        <source>Makes the named profile as a copy of this one.</source>
        <translation>以此设备档案的副本创建指定名称的设备档案。</translation>
    </message>
    <message>
        <source>Adds a profile&apos;s file, under its own name or --name.</source>
        <translation>添加设备档案文件，使用其自带的名称或 --name。</translation>
    </message>
    <message>
        <source>Removes your profile, or your changes to one that came with Breakeven.</source>
        <translation>移除您的设备档案，或您对 Breakeven 自带档案所做的更改。</translation>
    </message>
    <message>
        <source>There is a profile %1 already</source>
        <translation>设备档案 %1 已存在</translation>
    </message>
    <message>
        <source>The device that the code runs on now (default: a CPU).</source>
        <translation>代码目前运行所在的设备（默认：处理器）。</translation>
    </message>
    <message>
        <source>The device or the profile that it might move to.</source>
        <translation>可能迁往的设备或设备档案。</translation>
    </message>
    <message>
        <source>The size that grows (default: the one with the most values).</source>
        <translation>逐渐增大的规模（默认：取值最多的那个）。</translation>
    </message>
    <message>
        <source>The value of another size (default: where most was measured).</source>
        <translation>另一个规模的值（默认：测量最多的值）。</translation>
    </message>
    <message>
        <source>Compares the model&apos;s predictions, in place of the measurements.</source>
        <translation>比较模型的预测值，而非实测值。</translation>
    </message>
    <message>
        <source>Writes a new project from a damaged one and the copy that was kept of it.</source>
        <translation>根据损坏的项目及其保留的副本写出新项目。</translation>
    </message>
    <message>
        <source>Verifies and times one config.</source>
        <translation>验证一个配置并计时。</translation>
    </message>
    <message>
        <source>The kernel to run.</source>
        <translation>要运行的内核。</translation>
    </message>
    <message>
        <source>Where to run it (default openmp).</source>
        <translation>在何处运行（默认 openmp）。</translation>
    </message>
    <message>
        <source>A size or a knob; the others take their defaults.</source>
        <translation>一个规模或可调参数；其余取默认值。</translation>
    </message>
    <message>
        <source>Takes one sample; and for a command, the first of several values.</source>
        <translation>只取一个样本；对于命令，有多个值时取第一个。</translation>
    </message>
    <message>
        <source>Writes an operand to a .npy file after one call.</source>
        <translation>调用一次后将操作数写入 .npy 文件。</translation>
    </message>
    <message>
        <source>%1 has no effect unless %2 is one of %3, so it keeps its default.</source>
        <translation>%1 仅在 %2 为 %3 之一时生效，因此保持默认值。</translation>
    </message>
    <message>
        <source>--%1 is for a self-test that runs here; a bundle keeps its own</source>
        <translation>--%1 用于在本机运行的自检；任务包会保存自己的结果</translation>
    </message>
    <message>
        <source>Give --kokkos, with its --module if it needs one, or the --device of a worker that is built already</source>
        <translation>请指定 --kokkos（需要时加上 --module），或已构建的工作进程的 --device</translation>
    </message>
    <message>
        <source>%1 is not a device of %2</source>
        <translation>%1 不是 %2 的设备</translation>
    </message>
    <message>
        <source>Checks a device end to end: calibrates it, verifies every kernel and variant, and times three.</source>
        <translation>全面检查一个设备：校准它，验证每个内核和变体，并对其中三个计时。</translation>
    </message>
    <message>
        <source>The device to check.</source>
        <translation>要检查的设备。</translation>
    </message>
    <message>
        <source>Also writes the report to this new file.</source>
        <translation>同时把报告写入这个新文件。</translation>
    </message>
    <message>
        <source>Keeps the trials in this project.</source>
        <translation>把试验保存在这个项目中。</translation>
    </message>
    <message>
        <source>Makes a folder that runs the self-test on another machine, and runs nothing here.</source>
        <translation>生成一个在另一台机器上运行自检的文件夹，本机不运行任何内容。</translation>
    </message>
    <message>
        <source>For a bundle: first builds the worker with this Kokkos installation.</source>
        <translation>用于任务包：先用这个 Kokkos 安装构建工作进程。</translation>
    </message>
    <message>
        <source>--%1 is for a bundle; add --bundle FOLDER</source>
        <translation>--%1 用于任务包；请加上 --bundle FOLDER</translation>
    </message>
    <message>
        <source>The report needs a new file in a folder that can be written to, which %1 is not</source>
        <translation>报告需要位于可写文件夹中的新文件，而 %1 不是</translation>
    </message>
    <message>
        <source>testing %1</source>
        <translation>正在测试 %1</translation>
    </message>
    <message>
        <source>%1 Such as: %2</source>
        <translation>%1 例如：%2</translation>
    </message>
    <message>
        <source>--command and --source cannot be empty</source>
        <translation>--command 和 --source 不能为空</translation>
    </message>
    <message>
        <source>Queues a study&apos;s trials as a Slurm job array, which runs while Breakeven is closed.</source>
        <translation>将研究的试验作为 Slurm 作业数组排队，Breakeven 关闭时也能运行。</translation>
    </message>
    <message>
        <source>How many jobs share the trials (default 1).</source>
        <translation>分担试验的作业数（默认 1）。</translation>
    </message>
    <message>
        <source>%1 has no suite to resume</source>
        <translation>%1 没有可继续的测试套件</translation>
    </message>
    <message>
        <source>Measures and tunes every dwarf at every footprint, and compares the devices.</source>
        <translation>在每种内存占用下测量并调优每种计算模式，并比较各设备。</translation>
    </message>
    <message>
        <source>Only tiny and small, with %1 trials each.</source>
        <translation>仅 tiny 和 small，各 %1 次试验。</translation>
    </message>
    <message>
        <source>The devices (default: all of this machine).</source>
        <translation>设备（默认：本机全部设备）。</translation>
    </message>
    <message>
        <source>The kernels (default: all that have footprints).</source>
        <translation>内核（默认：所有定义了内存占用的内核）。</translation>
    </message>
    <message>
        <source>Of tiny, small, medium and large (default: all).</source>
        <translation>从 tiny、small、medium 和 large 中选择（默认：全部）。</translation>
    </message>
    <message>
        <source>For each kernel, footprint and device (default %1).</source>
        <translation>每种内核、内存占用和设备组合的试验数（默认 %1）。</translation>
    </message>
    <message>
        <source>Ends the suite after so many seconds (default %1).</source>
        <translation>超过此秒数后结束测试套件（默认 %1）。</translation>
    </message>
    <message>
        <source>Takes the sizes from another project&apos;s suite, so that both solve the same problems.</source>
        <translation>采用另一个项目的测试套件的规模，使两者求解相同的问题。</translation>
    </message>
    <message>
        <source>Goes on with the last suite, in the time that it has left.</source>
        <translation>在剩余时间内继续上次的测试套件。</translation>
    </message>
    <message>
        <source>--resume and --quick exclude each other</source>
        <translation>--resume 和 --quick 不能同时使用</translation>
    </message>
    <message>
        <source>Measures and tunes a kernel or a program, while a model learns its cost.</source>
        <translation>测量并调优内核或程序，同时由模型学习其开销。</translation>
    </message>
    <message>
        <source>Its code is in %1</source>
        <translation>其代码位于 %1</translation>
    </message>
    <message>
        <source>The kernel; it may be left out for a study that exists.</source>
        <translation>内核；对已有的研究可省略。</translation>
    </message>
    <message>
        <source>A set-up file, as export writes it; other options change what it says.</source>
        <translation>由 export 写出的设置文件；其他选项会覆盖其中的内容。</translation>
    </message>
    <message>
        <source>A device to measure on (default openmp); may be repeated. For a command, NAME=COMMAND or NAME=VARIABLE=VALUE defines one.</source>
        <translation>用于测量的设备（默认 openmp）；可重复指定。对于命令，可用 NAME=COMMAND 或 NAME=VARIABLE=VALUE 定义设备。</translation>
    </message>
    <message>
        <source>Values of a size or knob. Other sizes take their defaults; other knobs are searched. A command&apos;s knob has its first value as the default.</source>
        <translation>规模或可调参数的取值。其他规模取默认值，其他可调参数参与搜索。命令的可调参数以第一个值为默认值。</translation>
    </message>
    <message>
        <source>A constraint, such as &quot;32 &lt;= tile_x * tile_y &lt;= 1024&quot;.</source>
        <translation>一个约束，如 &quot;32 &lt;= tile_x * tile_y &lt;= 1024&quot;。</translation>
    </message>
    <message>
        <source>model (the default), random or grid.</source>
        <translation>model（默认）、random 或 grid。</translation>
    </message>
    <message>
        <source>What to find the least of: time (the default), energy or energy-delay.</source>
        <translation>最小化的目标：time（默认）、energy 或 energy-delay。</translation>
    </message>
    <message>
        <source>The study&apos;s total of trials (default 60; for grid, all).</source>
        <translation>研究的试验总数（默认 60；grid 为全部）。</translation>
    </message>
    <message>
        <source>Ends the sweep after so many seconds.</source>
        <translation>超过此秒数后结束扫描。</translation>
    </message>
    <message>
        <source>Seeds the search and the model (default 1).</source>
        <translation>搜索和模型的随机种子（默认 1）。</translation>
    </message>
    <message>
        <source>Another study to start the search from, or this one for its stale trials; may be repeated.</source>
        <translation>作为搜索起点的另一项研究，也可指定本研究以利用其过期试验；可重复指定。</translation>
    </message>
    <message>
        <source>Ends the search once further gain is unlikely.</source>
        <translation>不太可能再有提升时即结束搜索。</translation>
    </message>
    <message>
        <source>Finishes the budget of the study&apos;s last sweep.</source>
        <translation>完成该研究上次扫描的剩余预算。</translation>
    </message>
    <message>
        <source>warm (the default), or cold to empty them before each call.</source>
        <translation>warm（默认），或 cold（每次调用前清空缓存）。</translation>
    </message>
    <message>
        <source>A study is of a kernel or of a command, not of both</source>
        <translation>一项研究只能针对内核或命令之一，不能兼有</translation>
    </message>
    <message>
        <source>One of --kernel, --source, --command and --setup is required</source>
        <translation>必须提供 --kernel、--source、--command 和 --setup 之一</translation>
    </message>
    <message>
        <source>A study needs a name</source>
        <translation>研究需要名称</translation>
    </message>
    <message>
        <source>There is no study &quot;%1&quot; to resume</source>
        <translation>没有可继续的研究“%1”</translation>
    </message>
    <message>
        <source>The study %1 is not of the kernel %2; name another with --study</source>
        <translation>研究 %1 不是针对内核 %2 的；请用 --study 指定其他研究</translation>
    </message>
    <message>
        <source>%1 was imported, so it has nothing to run</source>
        <translation>%1 是导入的，没有可运行的内容</translation>
    </message>
    <message>
        <source>A prior is another study of the project; import one first</source>
        <translation>先验应为项目中的另一项研究；请先导入一项</translation>
    </message>
    <message>
        <source>Give the command after --, as in: breakeven trace PROJECT --set n=10,20,40 -- ./solver {n}</source>
        <translation>请在 -- 之后给出命令，例如：breakeven trace PROJECT --set n=10,20,40 -- ./solver {n}</translation>
    </message>
    <message>
        <source>Runs a whole program over small inputs, and records its Kokkos kernels and MPI calls.</source>
        <translation>用小输入运行整个程序，并记录其 Kokkos 内核和 MPI 调用。</translation>
    </message>
    <message>
        <source>An input&apos;s values, for {NAME} in the command; may be repeated.</source>
        <translation>某个输入的取值，对应命令中的 {NAME}；可重复指定。</translation>
    </message>
    <message>
        <source>Runs of each combination (default %1).</source>
        <translation>每种组合的运行次数（默认 %1）。</translation>
    </message>
    <message>
        <source>Where it runs (default: here).</source>
        <translation>在何处运行（默认：本机）。</translation>
    </message>
    <message>
        <source>Preloads nothing.</source>
        <translation>不预加载任何库。</translation>
    </message>
    <message>
        <source>Gives Kokkos no tool.</source>
        <translation>不向 Kokkos 提供工具。</translation>
    </message>
    <message>
        <source>Ends a run after so many seconds.</source>
        <translation>超过此秒数后结束一次运行。</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>已运行 %1/%2 次</translation>
    </message>
    <message>
        <source>Trains the study&apos;s model afresh, and gives its held-out error.</source>
        <translation>重新训练研究的模型，并给出其留出误差。</translation>
    </message>
    <message>
        <source>Seeds the training (default: the study&apos;s).</source>
        <translation>训练的随机种子（默认：研究的种子）。</translation>
    </message>
    <message>
        <source>Calls of the kernel for each upload and download (default 1).</source>
        <translation>每次上传和下载对应的内核调用次数（默认 1）。</translation>
    </message>
    <message>
        <source>An operand that is on the device already, and stays there; may be repeated.</source>
        <translation>已在设备上且一直留在设备上的操作数；可重复指定。</translation>
    </message>
    <message>
        <source>What transfers copy from and to: pageable (the default) or pinned memory.</source>
        <translation>传输所用的主机内存：pageable（可分页内存，默认）或 pinned（锁页内存）。</translation>
    </message>
    <message>
        <source>For a trace: an input of the target run. For machines and report: a size of the job.</source>
        <translation>对于跟踪：目标运行的一个输入。对于 machines 和 report：任务的一个规模。</translation>
    </message>
    <message>
        <source>The project&apos;s comparison of machines is left out. %1</source>
        <translation>已略去项目中的机器比较。%1</translation>
    </message>
    <message>
        <source>Which machine should run the job</source>
        <translation>该任务应在哪台机器上运行</translation>
    </message>
    <message>
        <source>Time of the job</source>
        <translation>任务用时</translation>
    </message>
    <message>
        <source>At %1 = %2 it is bound by %3.</source>
        <translation>在 %1 = %2 时，瓶颈是%3。</translation>
    </message>
    <message>
        <source>Measurements in this project have narrowed the projection for %1.</source>
        <translation>本项目中的测量已缩小 %1 的推算区间。</translation>
    </message>
    <message>
        <source>%1 is predicted beyond %2 = %3.</source>
        <translation>%1 在 %2 = %3 之外为预测值。</translation>
    </message>
    <message>
        <source>%1; %2 is %3× as fast at %4 = %5</source>
        <translation>%1；在 %4 = %5 时，%2 的速度为 %3 倍</translation>
    </message>
    <message>
        <source>Within the projection&apos;s interval, the other could win at some of those sizes.</source>
        <translation>在推算区间内，另一方可能在其中某些规模上胜出。</translation>
    </message>
    <message>
        <source>Larger sizes can be predicted once two have been measured.</source>
        <translation>测量两个规模之后，即可预测更大的规模。</translation>
    </message>
    <message>
        <source>%1 has no flops or bytes, so nothing can be said of sizes that were not measured</source>
        <translation>%1 没有浮点运算数或字节数，因此无法判断未测量的规模</translation>
    </message>
    <message>
        <source>%1 has no ok trial of a problem like this one</source>
        <translation>%1 没有此类问题的成功试验</translation>
    </message>
    <message>
        <source>Projections rest on the kernel&apos;s counts, and on its tuned time on a CPU (cores: %1).</source>
        <translation>推算基于内核的计数及其在 CPU 上调优后的时间（核数：%1）。</translation>
    </message>
    <message>
        <source>%1 has no ok trial of its present code. Sweep it first, at sizes that fit this machine.</source>
        <translation>%1 没有当前代码的成功试验。请先用适合本机的规模扫描。</translation>
    </message>
    <message>
        <source>At most %1 machines can be compared</source>
        <translation>最多可比较 %1 台机器</translation>
    </message>
    <message>
        <source>Its speed-up over %1 is %2× (%3 to %4, %5).</source>
        <translation>相对于 %1 的加速比为 %2 倍（%3 至 %4，%5）。</translation>
    </message>
    <message>
        <source>%L1 calls of %2</source>
        <translation>%2 的 %L1 次调用</translation>
    </message>
    <message>
        <source>%1 needs %2 of memory, which none of these machines has.</source>
        <translation>%1 需要 %2 内存，这些机器都不够。</translation>
    </message>
    <message>
        <source>For %1, %2 takes %3 (%4).</source>
        <translation>对于 %1，%2 用时 %3（%4）。</translation>
    </message>
    <message>
        <source>For %1, %2 is fastest, at %3 (%4).</source>
        <translation>对于 %1，%2 最快，用时 %3（%4）。</translation>
    </message>
    <message>
        <source>The job does not fit %1.</source>
        <translation>%1 容纳不下该任务。</translation>
    </message>
    <message>
        <source>Within the intervals, the fastest could also be: %1.</source>
        <translation>在区间范围内，最快的也可能是：%1。</translation>
    </message>
    <message>
        <source>The job needs %1 of memory.</source>
        <translation>该任务需要 %1 内存。</translation>
    </message>
    <message>
        <source>The devices of %1 are taken to share the job evenly.</source>
        <translation>假定 %1 的各设备平均分担任务。</translation>
    </message>
    <message>
        <source>A profile&apos;s energy is its rated power for the whole time.</source>
        <translation>设备档案的能耗按其额定功率乘以全部时间计算。</translation>
    </message>
    <message>
        <source>Give a profile your price to see the cost.</source>
        <translation>在设备档案中填入您的价格即可看到费用。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>可容纳</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>The kernel is not here to ask, and no trials of %1 differ in %2 alone, so its work at %2 = %3 is not known</source>
        <translation>本机没有该内核，且 %1 没有仅 %2 不同的试验，因此其在 %2 = %3 时的工作量未知</translation>
    </message>
    <message>
        <source>Kind: gpu or cpu</source>
        <translation>类型：gpu 或 cpu</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Cores of a CPU</source>
        <translation>CPU 核数</translation>
    </message>
    <message>
        <source>Last cache</source>
        <translation>末级缓存</translation>
    </message>
    <message>
        <source>Its driver&apos;s name for it</source>
        <translation>驱动程序中的名称</translation>
    </message>
    <message>
        <source>Devices per node</source>
        <translation>每节点设备数</translation>
    </message>
    <message>
        <source>Power of a device</source>
        <translation>单个设备的功率</translation>
    </message>
    <message>
        <source>Power of the rest of the node</source>
        <translation>节点其余部分的功率</translation>
    </message>
    <message>
        <source>Price of a node by the hour</source>
        <translation>节点每小时价格</translation>
    </message>
    <message>
        <source>Price to buy a node</source>
        <translation>节点购买价格</translation>
    </message>
    <message>
        <source>Years of service</source>
        <translation>使用年限</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>每千瓦时电价</translation>
    </message>
    <message>
        <source>The kind of the profile %1 is cpu or gpu, not &quot;%2&quot;</source>
        <translation>设备档案 %1 的类型应为 cpu 或 gpu，而不是“%2”</translation>
    </message>
    <message>
        <source>The profile %1 needs &quot;%2&quot; as a whole number from 1 on</source>
        <translation>设备档案 %1 的“%2”须为不小于 1 的整数</translation>
    </message>
    <message>
        <source>launches</source>
        <translation>内核启动</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>%1 must lie between 0 and 1e30</source>
        <translation>%1 须在 0 和 1e30 之间</translation>
    </message>
    <message>
        <source>precision is float32 or float64, not &quot;%1&quot;</source>
        <translation>precision 应为 float32 或 float64，而不是“%1”</translation>
    </message>
    <message>
        <source>access is streaming, reduction, gather or empty, not &quot;%1&quot;</source>
        <translation>access 应为 streaming、reduction、gather 或留空，而不是“%1”</translation>
    </message>
    <message>
        <source>launches and cpu_cores are at least 1</source>
        <translation>launches 和 cpu_cores 至少为 1</translation>
    </message>
    <message>
        <source>a row needs flops, bytes or cpu_s</source>
        <translation>每行需要 flops、bytes 或 cpu_s</translation>
    </message>
    <message>
        <source>The machines to compare: profiles, and devices of the study (default: %1).</source>
        <translation>要比较的机器：设备档案和研究中的设备（默认：%1）。</translation>
    </message>
    <message>
        <source>A size of the job (default: as in the largest that was measured).</source>
        <translation>任务的一个规模（默认：与测量过的最大问题相同）。</translation>
    </message>
    <message>
        <source>Where the job was not measured, its counts follow the trend of the trials.</source>
        <translation>任务未经测量时，其计数按试验的趋势推得。</translation>
    </message>
    <message>
        <source>Goes on to this size, with predictions beyond those that were measured.</source>
        <translation>延伸到此规模，超出已测量规模的部分为预测值。</translation>
    </message>
    <message>
        <source>Its work grows too steeply to be continued here; Machines asks the kernel for it.</source>
        <translation>其工作量增长过快，无法在此外推；机器页面会向内核查询。</translation>
    </message>
    <message>
        <source>Projections rest on the kernel&apos;s counts alone, since no CPU has timed such a problem on a known number of cores.</source>
        <translation>推算仅基于内核的计数，因为没有 CPU 以已知核数测量过此类问题。</translation>
    </message>
    <message>
        <source>Its footprint is not known, so check that it fits.</source>
        <translation>其内存占用未知，请自行确认能否容纳。</translation>
    </message>
    <message>
        <source>A footprint is one machine&apos;s; give %1 in its place</source>
        <translation>footprint 只针对某一台机器；请改为给出 %1</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>it is neither ranked nor learned from</source>
        <translation>不参与排名，也不用于学习</translation>
    </message>
    <message>
        <source>Adds another project&apos;s studies, trials and traces. Doing it again adds nothing.</source>
        <translation>添加另一个项目的研究、试验和跟踪。重复执行不会再添加。</translation>
    </message>
    <message>
        <source>%1 has no trial %2</source>
        <translation>%1 没有试验 %2</translation>
    </message>
    <message>
        <source>Renames, copies, annotates, deletes or restores a study, or excludes some of its trials.</source>
        <translation>重命名、复制、注释、删除或恢复研究，或排除其部分试验。</translation>
    </message>
    <message>
        <source>Gives it this name.</source>
        <translation>将其改为此名称。</translation>
    </message>
    <message>
        <source>Makes a copy of this name, with its trials.</source>
        <translation>以此名称创建副本，包括其试验。</translation>
    </message>
    <message>
        <source>Replaces its note.</source>
        <translation>替换其备注。</translation>
    </message>
    <message>
        <source>Trials, by UUID or number, that are no longer ranked or learned from.</source>
        <translation>不再参与排名或学习的试验，以 UUID 或编号给出。</translation>
    </message>
    <message>
        <source>Takes excluded trials back.</source>
        <translation>重新纳入已排除的试验。</translation>
    </message>
    <message>
        <source>Puts it out of sight, until it is restored or purged.</source>
        <translation>将其隐藏，直到恢复或彻底清除。</translation>
    </message>
    <message>
        <source>Brings a deleted study back.</source>
        <translation>恢复已删除的研究。</translation>
    </message>
    <message>
        <source>Removes the deleted studies of that name for good, from the backup too.</source>
        <translation>彻底清除该名称的已删除研究，包括备份中的。</translation>
    </message>
    <message>
        <source>Give one of --rename, --copy, --note, --exclude, --include, --delete, --restore and --purge</source>
        <translation>请给出 --rename、--copy、--note、--exclude、--include、--delete、--restore 和 --purge 之一</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>已恢复 %1。</translation>
    </message>
    <message>
        <source>Removed %1 for good.</source>
        <translation>已彻底清除 %1。</translation>
    </message>
    <message>
        <source>Deleted %1. It can be restored.</source>
        <translation>已删除 %1，可以恢复。</translation>
    </message>
    <message>
        <source>Stored %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Trials added: %L1; known already: %L2; traced runs added: %L3.</source>
        <translation>新增试验：%L1；已有：%L2；新增跟踪运行：%L3。</translation>
    </message>
    <message>
        <source>%1 belongs to a suite, a pipeline or advice, which finds it by that name</source>
        <translation>%1 属于某个套件、流水线或建议，后者按此名称查找它</translation>
    </message>
    <message>
        <source>A note has at most %L1 characters</source>
        <translation>备注最多 %L1 个字符</translation>
    </message>
    <message>
        <source>%1 has jobs in the queue; collect or cancel them first</source>
        <translation>%1 有排队中的作业；请先收取或取消</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Not measured yet.</source>
        <translation>尚未测量。</translation>
    </message>
    <message>
        <source>Not measured with its present code and setup.</source>
        <translation>尚未用当前代码和设置测量。</translation>
    </message>
    <message>
        <source>%1: no trial has succeeded</source>
        <translation>%1：没有成功的试验</translation>
    </message>
    <message>
        <source>The best config: %1.</source>
        <translation>最佳配置：%1。</translation>
    </message>
    <message>
        <source>Launching takes %1 of its time.</source>
        <translation>启动占其时间的 %1。</translation>
    </message>
    <message>
        <source>It moves %1, which is %2 of the measured %3 bandwidth.</source>
        <translation>数据速率为 %1，是实测%3带宽的 %2。</translation>
    </message>
    <message>
        <source>It computes %1, which is %2 of the measured peak.</source>
        <translation>计算速率为 %1，是实测峰值的 %2。</translation>
    </message>
    <message>
        <source>That is above the roof, so its declared work is too large or the calibration too low.</source>
        <translation>这高于上限，说明声明的工作量偏大或校准值偏低。</translation>
    </message>
    <message>
        <source>No roof is near: it waits for data, moves more than the least, or leaves cores or vector lanes idle.</source>
        <translation>离各上限都较远：它在等待数据、搬运了多余数据，或让核心或向量通道空闲。</translation>
    </message>
    <message>
        <source>Its flops and bytes are not known, so it cannot be placed under a roof.</source>
        <translation>其浮点运算数和字节数未知，因此无法与上限比较。</translation>
    </message>
    <message>
        <source>%1 was imported, and has no measured roofs.</source>
        <translation>%1 是导入的，没有实测上限。</translation>
    </message>
    <message>
        <source>%1 has no measured roofs until it is calibrated.</source>
        <translation>%1 校准后才有实测上限。</translation>
    </message>
    <message>
        <source>One upload and download take as long as %1 calls.</source>
        <translation>一次上传和下载的时间相当于 %1 次调用。</translation>
    </message>
    <message>
        <source>With %1, the best trial cost %3× as much as with %2.</source>
        <translation>取 %1 时，最佳试验的代价是取 %2 时的 %3×。</translation>
    </message>
    <message>
        <source>No single knob stands out in the trials of this size (%L1).</source>
        <translation>在此规模的试验（%L1 个）中，没有哪个可调参数特别突出。</translation>
    </message>
    <message>
        <source>Check in the compiler&apos;s report that the inner loop is vectorised, and that it walks memory in order.</source>
        <translation>请在编译器报告中确认内层循环已向量化，且按顺序访问内存。</translation>
    </message>
    <message>
        <source>Check that neighbouring threads read neighbouring addresses, and that the size fills the GPU.</source>
        <translation>请确认相邻线程读取相邻地址，且规模足以占满 GPU。</translation>
    </message>
    <message>
        <source>Give each launch more work: a larger size, or several kernels fused into one.</source>
        <translation>让每次启动做更多工作：增大规模，或把多个内核融合为一个。</translation>
    </message>
    <message>
        <source>Knobs can gain little more. Move fewer bytes, by fusing loops or in a lower precision, or take a device with more bandwidth.</source>
        <translation>调参的余地已很小。请通过融合循环或降低精度减少字节数，或改用带宽更高的设备。</translation>
    </message>
    <message>
        <source>Knobs can gain little more. Save operations, lower the precision, or take a device with a higher peak.</source>
        <translation>调参的余地已很小。请减少运算、降低精度，或改用峰值更高的设备。</translation>
    </message>
    <message>
        <source>Other work disturbed the best trial. Measure again when the machine is quiet.</source>
        <translation>其他任务干扰了最佳试验。请在机器空闲时重新测量。</translation>
    </message>
    <message>
        <source>Keep the data on the device between calls, since transfers cost more than the kernel.</source>
        <translation>传输的代价高于内核，请在各次调用之间把数据留在设备上。</translation>
    </message>
    <message>
        <source>Try a larger %1: %2 is the largest so far, and the best.</source>
        <translation>请尝试更大的 %1：%2 是目前最大的值，也是最好的。</translation>
    </message>
    <message>
        <source>Try a smaller %1: %2 is the smallest so far, and the best.</source>
        <translation>请尝试更小的 %1：%2 是目前最小的值，也是最好的。</translation>
    </message>
    <message>
        <source>Declare its flops and bytes, to see how far it is from the roofs.</source>
        <translation>请声明其浮点运算数和字节数，以了解它离上限有多远。</translation>
    </message>
    <message>
        <source>Calibrate %1, to see how far it is from the roofs.</source>
        <translation>请校准 %1，以了解它离上限有多远。</translation>
    </message>
    <message>
        <source>Sweep more configs, if the space has any: few of this size have been tried.</source>
        <translation>如果还有其他配置，请继续扫描：此规模只试过少数几个。</translation>
    </message>
    <message>
        <source>What limits it</source>
        <translation>瓶颈所在</translation>
    </message>
    <message>
        <source>The knobs that mattered</source>
        <translation>起作用的可调参数</translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation>下一步可尝试</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>offload it</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>keep it on the CPU</source>
        <translation>留在 CPU 上</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>代价最低</translation>
    </message>
    <message>
        <source>Loops to offload: %1; to keep on the CPU: %2; undecided or not possible: %3.</source>
        <translation>应卸载的循环：%1；应留在 CPU 上：%2；未定或不可行：%3。</translation>
    </message>
    <message>
        <source>The costs are %1.</source>
        <translation>代价来源：%1。</translation>
    </message>
    <message>
        <source>It has no plan yet.</source>
        <translation>还没有方案。</translation>
    </message>
    <message>
        <source>The best plan takes %1 and the greedy one %2, by costs that are %3.</source>
        <translation>最佳方案耗时 %1，贪心方案耗时 %2；代价来源：%3。</translation>
    </message>
    <message>
        <source>Its run took %1.</source>
        <translation>实际运行耗时 %1。</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>No two devices have run the same dwarf yet. Kernels: %1.</source>
        <translation>还没有两个设备运行过同一个 dwarf。内核：%1。</translation>
    </message>
    <message>
        <source>Dwarfs won, of %1 measured: %2.</source>
        <translation>在已测的 %1 个 dwarf 中获胜：%2。</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>截至 %1。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>The dwarfs</source>
        <translation>各 dwarf</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>测试套件</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Simple guess</source>
        <translation>粗略估计</translation>
    </message>
    <message>
        <source>%1, at the usual rates of earlier trials</source>
        <translation>%1，按先前试验的常见速率</translation>
    </message>
    <message>
        <source>Writes the tuned values as a header (.hpp, .json, .cmake), a study&apos;s report or the project&apos;s summary (.html, .pdf), the setup, trials (.csv, .json), t4, a Kernel Tuner cache, the model (.pt, .onnx, .hpp), a traced program&apos;s skeleton (.cpp), or a plot (.png, .svg, .pdf, .csv).</source>
        <translation>写出调优值头文件（.hpp、.json、.cmake）、研究报告或项目摘要（.html、.pdf）、设置、试验（.csv、.json）、t4、Kernel Tuner 缓存、模型（.pt、.onnx、.hpp）、被跟踪程序的骨架（.cpp）或图表（.png、.svg、.pdf、.csv）。</translation>
    </message>
    <message>
        <source>For overlay: another study to draw; may be repeated.</source>
        <translation>用于 overlay：要绘制的另一个研究；可重复。</translation>
    </message>
    <message>
        <source>%1 holds nothing yet.</source>
        <translation>%1 还没有内容。</translation>
    </message>
    <message>
        <source>The best config at %1</source>
        <translation>%1 的最佳配置</translation>
    </message>
    <message>
        <source>Studies overlaid</source>
        <translation>研究叠加</translation>
    </message>
    <message>
        <source>Plain neural network</source>
        <translation>普通神经网络</translation>
    </message>
    <message>
        <source>Also shows the seventeen counts that the model learns from.</source>
        <translation>同时显示模型用于学习的十七项计数。</translation>
    </message>
    <message>
        <source>Only a study has trials to exclude</source>
        <translation>只有研究才有可排除的试验</translation>
    </message>
    <message>
        <source>Deleted %1 from the project. It can be restored.</source>
        <translation>已从项目中删除 %1，可以恢复。</translation>
    </message>
    <message>
        <source>A traced program, in place of a study.</source>
        <translation>被跟踪的程序，代替研究。</translation>
    </message>
    <message>
        <source>The project&apos;s advice on a source, in place of a study.</source>
        <translation>项目中对某个源文件的建议，代替研究。</translation>
    </message>
    <message>
        <source>The project&apos;s plans of a pipeline, in place of a study.</source>
        <translation>项目中某条流水线的方案，代替研究。</translation>
    </message>
    <message>
        <source>%1 holds no &quot;%2&quot;. %3</source>
        <translation>%1 中没有“%2”。%3</translation>
    </message>
    <message>
        <source>A name is one line of at most %1 characters, with no space at its ends</source>
        <translation>名称须为一行，最多 %1 个字符，两端不能有空格</translation>
    </message>
    <message>
        <source>The name %1 is taken already</source>
        <translation>名称 %1 已被使用</translation>
    </message>
    <message>
        <source>No &quot;%1&quot; has been deleted. %2</source>
        <translation>没有已删除的“%1”。%2</translation>
    </message>
    <message>
        <source>With that chosen well, %1 cost %3× as much as %2.</source>
        <translation>在此基础上，取 %1 的代价是取 %2 的 %3×。</translation>
    </message>
    <message>
        <source>Its steps: %1.</source>
        <translation>其步骤：%1。</translation>
    </message>
    <message>
        <source>Its command: %1</source>
        <translation>其命令：%1</translation>
    </message>
    <message>
        <source>No loop of it has been judged; its page says why.</source>
        <translation>其中没有循环得到判断；原因见其页面。</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>在 CPU 上</translation>
    </message>
    <message>
        <source>An earlier run of the best plan of that time took %1.</source>
        <translation>当时最佳方案的一次较早运行用时 %1。</translation>
    </message>
    <message>
        <source>Only a first look, since other work disturbed the trials. %1</source>
        <translation>仅供初步参考，因为其他任务干扰了试验。%1</translation>
    </message>
    <message>
        <source>To look for a break-even further out, type a larger %1.</source>
        <translation>要在更远处寻找盈亏平衡点，请输入更大的 %1。</translation>
    </message>
    <message>
        <source>aliasing: %1 and %2 point into the same array. If their parts never overlap, say so under Options, or with --no-alias</source>
        <translation>别名：%1 和 %2 指向同一数组。若它们的部分从不重叠，请在“选项”中或用 --no-alias 说明</translation>
    </message>
    <message>
        <source>possible aliasing: %1 and %2 may overlap. If they never do, declare them restrict, or say so under Options or with --no-alias</source>
        <translation>可能存在别名：%1 和 %2 可能重叠。若从不重叠，请将其声明为 restrict，或在“选项”中或用 --no-alias 说明</translation>
    </message>
    <message>
        <source>Trials that other work disturbed: %1. Resume the sweep when the machine is quiet, with Run or --resume, and they are measured again.</source>
        <translation>受其他任务干扰的试验：%1。请在机器空闲时用“运行”或 --resume 继续扫描，它们会被重新测量。</translation>
    </message>
    <message>
        <source>With all kernels on %1 it is projected to take %2 (90% interval: %3 to %4), a speed-up of %5×. Of that time, %6 stays on the host.</source>
        <translation>所有内核都在 %1 上时，推算用时 %2（90% 区间：%3 至 %4），加速 %5×。其中 %6 的时间留在主机上。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>在 GPU 上</translation>
    </message>
    <message>
        <source>Speed-up so far</source>
        <translation>至此的加速比</translation>
    </message>
    <message>
        <source>Kokkos&apos;s own initialisations and copies</source>
        <translation>Kokkos 自身的初始化和复制</translation>
    </message>
    <message>
        <source>It was traced on a GPU, and these projections take its times for a CPU&apos;s, so they are too hopeful.</source>
        <translation>它是在 GPU 上跟踪的，而这些推算把其时间当作 CPU 的时间，因此过于乐观。</translation>
    </message>
    <message>
        <source>All ranks share the one GPU.</source>
        <translation>所有进程共用这一个 GPU。</translation>
    </message>
    <message>
        <source>Tuned program</source>
        <translation>已调优的程序</translation>
    </message>
    <message>
        <source>%1: %2 (launches: %3)</source>
        <translation>%1：%2（启动次数：%3）</translation>
    </message>
    <message>
        <source>A tuned program&apos;s values are exported as .txt to replay, or as .hpp</source>
        <translation>已调优程序的值可导出为用于回放的 .txt，或 .hpp</translation>
    </message>
    <message>
        <source>Kokkos offers no larger tile</source>
        <translation>Kokkos 不提供更大的分块</translation>
    </message>
    <message>
        <source>it printed &quot;%1&quot;</source>
        <translation>它输出了“%1”</translation>
    </message>
    <message>
        <source>it printed %1 lines such as &quot;%2&quot;, and not %3</source>
        <translation>它输出了 %1 行类似“%2”的内容，而不是 %3 行</translation>
    </message>
    <message>
        <source>it printed &quot;%1&quot; in place of &quot;%2&quot;</source>
        <translation>它输出了“%1”而不是“%2”</translation>
    </message>
    <message>
        <source>The program fails with nothing tuned: %1
%2</source>
        <translation>程序在未调优时就失败了：%1
%2</translation>
    </message>
    <message>
        <source>Cannot put the tuning tool into %1</source>
        <translation>无法将调优工具放入 %1</translation>
    </message>
    <message>
        <source>it did not write %1</source>
        <translation>它没有写入 %1</translation>
    </message>
    <message>
        <source>the bytes of %1 differ from those of the first run</source>
        <translation>%1 的字节与第一次运行不同</translation>
    </message>
    <message>
        <source>its check failed: %1</source>
        <translation>其检查失败：%1</translation>
    </message>
    <message>
        <source>Kokkos never called the tool, and the program declares no knob. Kokkos must be built with -DKokkos_ENABLE_TUNING=ON -DKokkos_ENABLE_LIBDL=ON.</source>
        <translation>Kokkos 从未调用该工具，程序也没有声明可调参数。Kokkos 必须以 -DKokkos_ENABLE_TUNING=ON -DKokkos_ENABLE_LIBDL=ON 构建。</translation>
    </message>
    <message>
        <source>The program&apos;s Kokkos has no tuning interface. Build Kokkos with -DKokkos_ENABLE_TUNING=ON (in Spack, +tuning), and the program against it; its source stays as it is.</source>
        <translation>该程序的 Kokkos 没有调优接口。请以 -DKokkos_ENABLE_TUNING=ON（Spack 中为 +tuning）构建 Kokkos，再用它构建程序；源代码无需改动。</translation>
    </message>
    <message>
        <source>The program leaves nothing to tune: no MDRangePolicy without tiles, no TeamPolicy with Kokkos::AUTO, and no knob. &lt;breakeven/Tune.h&gt; declares one in a line.</source>
        <translation>程序没有可调优之处：没有未指定分块的 MDRangePolicy，没有使用 Kokkos::AUTO 的 TeamPolicy，也没有可调参数。用 &lt;breakeven/Tune.h&gt; 一行即可声明一个。</translation>
    </message>
    <message>
        <source>Running it untuned</source>
        <translation>正在以未调优方式运行</translation>
    </message>
    <message>
        <source>Searching, run %1 of %2</source>
        <translation>正在搜索，第 %1 次运行，共 %2 次</translation>
    </message>
    <message>
        <source>Measuring the best again</source>
        <translation>正在重新测量最佳配置</translation>
    </message>
    <message>
        <source>Kokkos&apos;s own tiles and teams are left as they are, since together they beat those that a tool can ask for.</source>
        <translation>Kokkos 自己的分块和线程组保持不变，因为它们合起来优于工具所能请求的。</translation>
    </message>
    <message>
        <source>Finding its kernels</source>
        <translation>正在查找其内核</translation>
    </message>
    <message>
        <source>Its Kokkos seems to run each tile many times once a tool sets the tiles, as 3.4 and 4.6 do on a CPU. In its KokkosExp_MDRangePolicy.hpp, begin init_helper with &quot;m_num_tiles = 1;&quot;, and build the program again.</source>
        <translation>一旦由工具设置分块，其 Kokkos 似乎会多次执行每个分块，3.4 和 4.6 在 CPU 上即是如此。请在其 KokkosExp_MDRangePolicy.hpp 的 init_helper 开头加上 &quot;m_num_tiles = 1;&quot;，然后重新构建程序。</translation>
    </message>
    <message>
        <source>With other tiles and teams than Kokkos&apos;s own, %1. If that is only rounding, give a larger --rtol, or a --check of your own.</source>
        <translation>使用不同于 Kokkos 默认的分块和线程组时，%1。若只是舍入误差，请给出更大的 --rtol 或您自己的 --check。</translation>
    </message>
    <message>
        <source>The program prints no result, so a config that skips work would go unnoticed. Name the file that it writes with --output, or give a --check.</source>
        <translation>程序不输出结果，因此跳过计算的配置不会被发现。请用 --output 指定它写入的文件，或给出 --check。</translation>
    </message>
    <message>
        <source>The program has no kernel &quot;%1&quot; with anything to tune. %2</source>
        <translation>程序中没有可调优的内核“%1”。%2</translation>
    </message>
    <message>
        <source>Comparing whole runs, pair %1 of %2</source>
        <translation>正在比较完整运行，第 %1 对，共 %2 对</translation>
    </message>
    <message>
        <source>With the best configs together, %1.</source>
        <translation>同时使用各最佳配置时，%1。</translation>
    </message>
    <message>
        <source>Whole runs took %1 tuned and %2 untuned: a speed-up of %3× (90% interval: %4 to %5), measured.</source>
        <translation>完整运行调优后用时 %1，未调优用时 %2：加速 %3×（90% 区间：%4 至 %5），为实测值。</translation>
    </message>
    <message>
        <source>%1 is faster tuned.</source>
        <translation>%1 调优后更快。</translation>
    </message>
    <message>
        <source>For %1, tuning is a tie.</source>
        <translation>对 %1 而言，调优前后持平。</translation>
    </message>
    <message>
        <source>Keep %1 untuned.</source>
        <translation>请保持 %1 不调优。</translation>
    </message>
    <message>
        <source>No tuned run of %1 gave the right result.</source>
        <translation>%1 的调优运行都没有给出正确结果。</translation>
    </message>
    <message>
        <source>These kernels are %1 of an untuned run. Runs: %2; configs: %L3; ruled out by a crash or a wrong result: %L4.</source>
        <translation>这些内核占未调优运行的 %1。运行次数：%2；配置数：%L3；因崩溃或结果错误而排除：%L4。</translation>
    </message>
    <message>
        <source>Values of each run&apos;s output that were compared with an untuned run&apos;s: %L1.</source>
        <translation>每次运行的输出中与未调优运行比较过的值：%L1。</translation>
    </message>
    <message>
        <source>Your check or its output files judged each run.</source>
        <translation>每次运行由您的检查或其输出文件判定。</translation>
    </message>
    <message>
        <source>Untuned</source>
        <translation>未调优</translation>
    </message>
    <message>
        <source>%1 is slower with these values. As source, those of single kernels may still gain.</source>
        <translation>%1 使用这些值更慢。写入源代码后，个别内核的值仍可能有收益。</translation>
    </message>
    <message>
        <source>No kernel of %1 has values that gain and can be written into its source.</source>
        <translation>%1 没有内核具有既有收益又能写入源代码的值。</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>%1 holds what no .npy file can</source>
        <translation>%1 的内容无法存入 .npy 文件</translation>
    </message>
    <message>
        <source>%1 must be a structured array with a field &quot;%2&quot; (values in it: %3)</source>
        <translation>%1 必须是带有字段“%2”的结构化数组（其中的值个数：%3）</translation>
    </message>
    <message>
        <source>The GPU on which the whole run is projected (default %1).</source>
        <translation>用于推算整个运行的 GPU（默认 %1）。</translation>
    </message>
    <message>
        <source>Ranks machines for one job of a study&apos;s kernel or of a traced program, at any size.</source>
        <translation>针对研究的内核或已跟踪程序的一个作业，在任意规模下对机器排名。</translation>
    </message>
    <message>
        <source>A program makes its own calls and copies, so only --set and --on apply to it</source>
        <translation>程序自行调用和复制，因此只有 --set 和 --on 适用</translation>
    </message>
    <message>
        <source>the machine that traced it</source>
        <translation>跟踪它的那台机器</translation>
    </message>
    <message>
        <source>No Kokkos kernel of %1 was traced, so nothing of it can be projected</source>
        <translation>没有跟踪到 %1 的任何 Kokkos 内核，因此无法推算</translation>
    </message>
    <message>
        <source>Each kernel is projected from its traced time, and what lies outside the kernels stays as it was traced.</source>
        <translation>每个内核由其跟踪到的时间推算，内核之外的部分保持跟踪时的样子。</translation>
    </message>
    <message>
        <source>%1 has the name of its file or its program</source>
        <translation>%1 的名称取自其文件或程序</translation>
    </message>
    <message>
        <source>The result of tuning a program, in place of a study.</source>
        <translation>程序的调优结果，代替研究。</translation>
    </message>
    <message>
        <source>Give only one of --study, --program, --tuning, --source and --pipeline</source>
        <translation>--study、--program、--tuning、--source 和 --pipeline 只能给出一个</translation>
    </message>
    <message>
        <source>Tunes the kernels inside a Kokkos program, and checks its result.</source>
        <translation>调优 Kokkos 程序内部的内核，并检查其结果。</translation>
    </message>
    <message>
        <source>Runs in which configs are searched (default %1).</source>
        <translation>用于搜索配置的运行次数（默认 %1）。</translation>
    </message>
    <message>
        <source>Pairs of whole runs, tuned and untuned, that give the gain (default %1).</source>
        <translation>用于得出收益的完整运行对数，调优与未调优各一（默认 %1）。</translation>
    </message>
    <message>
        <source>Spends the search on this kernel; may be repeated.</source>
        <translation>将搜索用于此内核；可重复。</translation>
    </message>
    <message>
        <source>A file that it writes, to compare in place of what it prints; may be repeated.</source>
        <translation>它写入的文件，用来代替其输出进行比较；可重复。</translation>
    </message>
    <message>
        <source>By how much a number of its result may differ (default %1).</source>
        <translation>其结果中的数允许的偏差（默认 %1）。</translation>
    </message>
    <message>
        <source>Reads what a run printed, and exits with 0 if that is right.</source>
        <translation>读取一次运行的输出，正确时以 0 退出。</translation>
    </message>
    <message>
        <source>Its name in the project (default: the program&apos;s).</source>
        <translation>它在项目中的名称（默认：程序的名称）。</translation>
    </message>
    <message>
        <source>Give the command after --, as in: breakeven tune PROJECT -- ./solver 200</source>
        <translation>请在 -- 之后给出命令，例如：breakeven tune PROJECT -- ./solver 200</translation>
    </message>
    <message>
        <source>No program has been tuned in this project. Run: breakeven tune PROJECT -- COMMAND</source>
        <translation>此项目中尚未调优任何程序。请运行：breakeven tune PROJECT -- COMMAND</translation>
    </message>
    <message>
        <source>Name one of the tuned programs: %1</source>
        <translation>请指定一个已调优的程序：%1</translation>
    </message>
    <message>
        <source>The command holds a credential, which would travel with the bundle. Let the program read it from its environment there.</source>
        <translation>命令中含有凭据，它会随任务包一起带走。请让程序在那边从环境变量中读取。</translation>
    </message>
    <message>
        <source>The compile-time knob %1 is a macro, and a header that the kernel includes uses that name. Rename it, say to KNOB_%1.</source>
        <translation>编译期可调参数 %1 是一个宏，而内核包含的某个头文件使用了这个名称。请改名，例如改为 KNOB_%1。</translation>
    </message>
    <message>
        <source>Its views need %1, which one %2 does not have; the times below pretend that it does.</source>
        <translation>其视图需要 %1，而一块 %2 没有这么多；下面的时间假定它有。</translation>
    </message>
    <message>
        <source>A step counts only the copies that the program makes now; a port that is half done needs more. Kernels that declare no counts all get one ratio to the CPU.</source>
        <translation>每一步只计入程序现在所做的复制；移植到一半时需要更多。未声明计数的内核都采用同一个相对 CPU 的比值。</translation>
    </message>
    <message>
        <source>Taken for times or for chance, and not compared, were numbers in lines such as: &quot;%1&quot;.</source>
        <translation>如下各行中的数字被视为时间或随机值，未作比较：“%1”。</translation>
    </message>
    <message>
        <source>For %1 it is undecided: its runs were disturbed, or scatter too much. Try more pairs, on a quiet machine.</source>
        <translation>%1 尚无定论：其运行受到干扰，或过于分散。请在空闲的机器上多运行几对。</translation>
    </message>
    <message>
        <source>If its caller keeps the arrays on the device, %1 takes %2, which is %3.</source>
        <translation>如果调用方把数组留在设备上，%1 耗时 %2，即%3。</translation>
    </message>
    <message>
        <source>How many calls of %1 are there for each copy of its arrays? Its caller is not in sight.</source>
        <translation>每复制一次数组，%1 被调用多少次？看不到它的调用方。</translation>
    </message>
    <message>
        <source>%1 is at least 1</source>
        <translation>%1 至少为 1</translation>
    </message>
    <message>
        <source>The copies are shared among %L1 calls, so the caller must hold the arrays in a &quot;target data&quot; region.</source>
        <translation>复制由 %L1 次调用分摊，因此调用方必须把数组保留在“target data”区域中。</translation>
    </message>
    <message>
        <source>diff made no patch: %1</source>
        <translation>diff 未生成补丁：%1</translation>
    </message>
    <message>
        <source>It needs the program&apos;s data, and cannot be timed inside the program&apos;s own parallel region</source>
        <translation>它需要程序的数据，且无法在程序自己的并行区域内计时</translation>
    </message>
    <message>
        <source>the file has no main(); name the program&apos;s compile_commands.json</source>
        <translation>该文件没有 main()；请指定程序的 compile_commands.json</translation>
    </message>
    <message>
        <source>there is no target with memory of its own; install Clang and its OpenMP library, or name a compiler for a GPU</source>
        <translation>没有带独立内存的目标；请安装 Clang 及其 OpenMP 库，或指定用于 GPU 的编译器</translation>
    </message>
    <message>
        <source>the original does not build; give its other sources and libraries as flags.
%1</source>
        <translation>原程序无法构建；请在编译选项中给出其他源文件和库。
%1</translation>
    </message>
    <message>
        <source>The port does not build:
%1</source>
        <translation>移植版本无法构建：
%1</translation>
    </message>
    <message>
        <source>the original ends with %1; give its arguments.
%2</source>
        <translation>原程序以 %1 结束；请给出它的参数。
%2</translation>
    </message>
    <message>
        <source>Clang&apos;s host target, which is the CPU with memory of its own</source>
        <translation>Clang 的主机目标（即带独立内存的 CPU）</translation>
    </message>
    <message>
        <source>The port&apos;s result is the original&apos;s except in numbers below 1e-10, which may be rounding errors: %1</source>
        <translation>除小于 1e-10 的数（可能是舍入误差）外，移植版本的结果与原程序相同：%1</translation>
    </message>
    <message>
        <source>The port&apos;s result is not the original&apos;s: %1</source>
        <translation>移植版本的结果与原程序不同：%1</translation>
    </message>
    <message>
        <source>its binary file %1 differs, which may be rounding or an error; print a checksum too</source>
        <translation>二进制文件 %1 不同，可能是舍入，也可能是错误；请同时打印校验和</translation>
    </message>
    <message>
        <source>the program gives no result to compare; print a checksum</source>
        <translation>程序没有可比较的结果；请打印校验和</translation>
    </message>
    <message>
        <source>The whole port gives the original&apos;s result (numbers compared: %L1; binary files: %2), built with %3.</source>
        <translation>完整移植得到与原程序相同的结果（比较的数：%L1；二进制文件：%2），使用 %3 构建。</translation>
    </message>
    <message>
        <source>The whole port is not checked: %1</source>
        <translation>完整移植未经检查：%1</translation>
    </message>
    <message>
        <source>Nothing uses these answers: %1.</source>
        <translation>这些回答未被使用：%1。</translation>
    </message>
    <message>
        <source>On the device stay: %1.</source>
        <translation>留在设备上的有：%1。</translation>
    </message>
    <message>
        <source>the loop on line %1 inside one &quot;target data&quot; at line %2</source>
        <translation>第 %1 行的循环（置于第 %2 行的一个“target data”内）</translation>
    </message>
    <message>
        <source>the loops on the lines %1 inside one &quot;target data&quot; at line %2</source>
        <translation>第 %1 行的各循环（置于第 %2 行的一个“target data”内）</translation>
    </message>
    <message>
        <source>Arrays can stay on the device for %1. Whether that pays depends on what is asked of those loops.</source>
        <translation>对于%1，数组可以留在设备上。是否划算取决于对这些循环所提问题的回答。</translation>
    </message>
    <message>
        <source>It pays from step %L1.</source>
        <translation>从第 %L1 步起划算。</translation>
    </message>
    <message>
        <source>It pays at no number of steps.</source>
        <translation>无论多少步都不划算。</translation>
    </message>
    <message>
        <source>With %1, the speed-up is %2× for one step and %3× for many (projected). %4 For the steps, give -D trips:%5=VALUE.</source>
        <translation>对于%1，一步的加速比为 %2×，多步为 %3×（推算）。%4 请用 -D trips:%5=值 给出步数。</translation>
    </message>
    <message>
        <source>Offload %1.</source>
        <translation>卸载%1。</translation>
    </message>
    <message>
        <source>It does not pay to offload %1.</source>
        <translation>卸载%1不划算。</translation>
    </message>
    <message>
        <source>It is not clear that it pays to offload %1.</source>
        <translation>尚不清楚卸载%1是否划算。</translation>
    </message>
    <message>
        <source>The speed-up is %1× (%2 to %3, projected)</source>
        <translation>加速比为 %1×（%2 至 %3，推算）</translation>
    </message>
    <message>
        <source>%1 for %L2 steps.</source>
        <translation>%1，共 %L2 步。</translation>
    </message>
    <message>
        <source>These cannot stay on the device, and are copied for each loop that uses them: %1.</source>
        <translation>这些数组无法留在设备上，每个用到它们的循环都要复制：%1。</translation>
    </message>
    <message>
        <source>Single elements are copied for the host&apos;s code on these lines: %1.</source>
        <translation>这些行的主机代码只复制单个元素：%1。</translation>
    </message>
    <message>
        <source>The loops on these lines stay on the CPU, and count on both sides: %1.</source>
        <translation>这些行的循环留在 CPU 上，并在两边都计入：%1。</translation>
    </message>
    <message>
        <source>The loops on these lines stay on the CPU, and their time is not known: %1.</source>
        <translation>这些行的循环留在 CPU 上，其耗时未知：%1。</translation>
    </message>
    <message>
        <source>Until you answer, these loops are taken to make one trip: %1.</source>
        <translation>在你回答之前，假定这些循环只迭代一次：%1。</translation>
    </message>
    <message>
        <source>Until you answer, these conditions are taken to hold half of the time: %1.</source>
        <translation>在你回答之前，假定这些条件有一半的时候成立：%1。</translation>
    </message>
    <message>
        <source>Takes the file&apos;s flags, and the files that it calls or that call it, from this compile_commands.json or its folder.</source>
        <translation>从这个 compile_commands.json 或其文件夹获取该文件的编译选项，以及它调用的和调用它的文件。</translation>
    </message>
    <message>
        <source>Writes the whole source for each loop and variant, and the whole port, also as a patch.</source>
        <translation>为每个循环和变体写出完整源码，并写出完整移植及其补丁。</translation>
    </message>
    <message>
        <source>Builds, verifies and times each variant, and verifies the whole port. This runs the file&apos;s code.</source>
        <translation>构建、验证并计时每个变体，并验证完整移植。这会运行该文件的代码。</translation>
    </message>
    <message>
        <source>Of the program, for the whole port and where a loop needs its data.</source>
        <translation>程序的参数，用于完整移植以及循环需要其数据时。</translation>
    </message>
    <message>
        <source>Checking the whole port</source>
        <translation>正在检查完整移植</translation>
    </message>
    <message>
        <source>How long is %1, as a number or as in n * m? Without that, the host reads its indices before each launch.</source>
        <translation>%1 有多长（数字，或形如 n * m）？若不给出，主机会在每次启动前读取其下标。</translation>
    </message>
    <message>
        <source>it is compiled with other macros</source>
        <translation>它使用不同的宏编译</translation>
    </message>
    <message>
        <source>it is in another language</source>
        <translation>它使用另一种语言</translation>
    </message>
    <message>
        <source>%1 is not read with it: %2.</source>
        <translation>未一并读取 %1：%2。</translation>
    </message>
    <message>
        <source>No more than %1 other files are read with it.</source>
        <translation>最多一并读取 %1 个其他文件。</translation>
    </message>
    <message>
        <source>The original races on %1, which its threads write with no atomic; so does every variant.</source>
        <translation>原程序在 %1 上存在数据竞争：各线程写它时没有用 atomic；每个变体也是如此。</translation>
    </message>
    <message>
        <source>The original races on %1, which no clause names. The variants add %2.</source>
        <translation>原程序在 %1 上存在数据竞争，没有子句提到它。各变体添加了 %2。</translation>
    </message>
    <message>
        <source>each thread has a %1 of its own, on which the result depends; declare it in the loop, or name it in a reduction clause</source>
        <translation>每个线程有自己的 %1，而结果依赖于它；请在循环内声明它，或把它写入 reduction 子句</translation>
    </message>
    <message>
        <source>Only its mark says that %1 and %2 never overlap. If they do, the original races, and no variant is right.</source>
        <translation>只有它的标记表明 %1 和 %2 从不重叠。若重叠，原程序存在数据竞争，且没有变体是正确的。</translation>
    </message>
    <message>
        <source>The indices of %1 on lines %2 and %3 never meet at these values. If they do at others, the original races, and so does every variant.</source>
        <translation>在当前取值下，%1 在第 %2 行和第 %3 行的下标从不相同。若在其他取值下相同，原程序和每个变体都存在数据竞争。</translation>
    </message>
    <message>
        <source>Only its mark says that the indices of %1 on lines %2 and %3 never meet. If they do, the original races, and so does every variant.</source>
        <translation>只有它的标记表明 %1 在第 %2 行和第 %3 行的下标从不相同。若相同，原程序和每个变体都存在数据竞争。</translation>
    </message>
    <message>
        <source>The original may race: %1.</source>
        <translation>原程序可能存在数据竞争：%1。</translation>
    </message>
    <message>
        <source>Its template was read as the instance %1. Other instances are rewritten with it, and have other costs.</source>
        <translation>其模板按实例 %1 读取。其他实例会一同改写，但开销不同。</translation>
    </message>
    <message>
        <source>The loop is marked as parallel, but there is %1.</source>
        <translation>该循环被标记为并行，但存在%1。</translation>
    </message>
    <message>
        <source>No loop of %1 is marked with &quot;#pragma omp parallel for&quot;, &quot;omp for&quot; or &quot;omp target&quot;. Mark one, or choose one with --line. There are loops on the lines %2</source>
        <translation>%1 中没有循环带有“#pragma omp parallel for”、“omp for”或“omp target”标记。请标记一个，或用 --line 选择。循环位于第 %2 行</translation>
    </message>
    <message>
        <source>Loops are read from C and C++ only. A Fortran routine can be tuned and projected as a kernel (breakeven new --template fortran), and a whole Fortran program can be traced (breakeven trace).</source>
        <translation>只能从 C 和 C++ 读取循环。Fortran 例程可以作为内核来调优和推算（breakeven new --template fortran），整个 Fortran 程序可以跟踪（breakeven trace）。</translation>
    </message>
    <message>
        <source>Valid configs: %1.</source>
        <translation>有效配置：%1。</translation>
    </message>
    <message>
        <source>Valid configs: at least %1.</source>
        <translation>有效配置：至少 %1。</translation>
    </message>
    <message>
        <source>Does not start from the project&apos;s other studies of the kernel.</source>
        <translation>不以项目中该内核的其他研究为起点。</translation>
    </message>
    <message>
        <source>The search starts from these studies of the same kernel: %1.</source>
        <translation>搜索以同一内核的这些研究为起点：%1。</translation>
    </message>
    <message>
        <source>The grid has %1 configs.</source>
        <translation>网格有 %1 个配置。</translation>
    </message>
    <message>
        <source>The grid has over %1 configs.</source>
        <translation>网格有超过 %1 个配置。</translation>
    </message>
    <message>
        <source>Give it a budget of trials or time, or fewer values.</source>
        <translation>请给出试验次数或时间预算，或减少取值。</translation>
    </message>
    <message>
        <source>Noise floor, median</source>
        <translation>噪声下限，中位数</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>A member is not followed. Copy it to a plain pointer before the loop, and use that.</source>
        <translation>不跟踪成员。请在循环前把它复制到普通指针，并使用该指针。</translation>
    </message>
    <message>
        <source>A pointer into it is stored, moved or taken where it cannot be followed. Keep it in plain variables and arguments.</source>
        <translation>指向它的指针被存储、移动或取用到无法跟踪之处。请只把它放在普通变量和参数中。</translation>
    </message>
    <message>
        <source>It has no name at line %1. Allocate it before that.</source>
        <translation>它在第 %1 行没有名字。请在此之前分配它。</translation>
    </message>
    <message>
        <source>Its length cannot be named at line %1. Keep the size of its allocation in a variable that does not change.</source>
        <translation>在第 %1 行无法写出它的长度。请把分配的大小保存在不变的变量中。</translation>
    </message>
    <message>
        <source>On line %1 it is allocated, freed or given to a call that goes on using it.</source>
        <translation>它在第 %1 行被分配、释放，或交给会继续使用它的调用。</translation>
    </message>
    <message>
        <source>Line %1 may leave the loop for code that reads it. Set a flag there, and leave after the loop.</source>
        <translation>第 %1 行可能离开循环，转到会读取它的代码。请在那里设置标志，循环结束后再离开。</translation>
    </message>
    <message>
        <source>At some values the loop on line %1 runs on the host.</source>
        <translation>在某些取值下，第 %1 行的循环在主机上运行。</translation>
    </message>
    <message>
        <source>Line %1 has a return, a goto, a label or a throw. A break would do.</source>
        <translation>第 %1 行有 return、goto、标号或 throw。可以改用 break。</translation>
    </message>
    <message>
        <source>No array can stay on the device around line %1.</source>
        <translation>在第 %1 行周围，没有数组能留在设备上。</translation>
    </message>
    <message>
        <source>Whole arrays are copied for the host&apos;s code on these lines: %1.</source>
        <translation>为这些行的主机代码复制整个数组：%1。</translation>
    </message>
    <message>
        <source>The loops on these lines can be marked, or chosen by their line, to join the region: %1.</source>
        <translation>可以标记这些行的循环，或按行号选择它们，使其加入该区域：%1。</translation>
    </message>
    <message>
        <source>A second objective, for a Pareto front: energy, memory, error or none.</source>
        <translation>第二个目标，用于帕累托前沿：energy、memory、error 或 none。</translation>
    </message>
    <message>
        <source>The relative error that the best config may have; precision is then tuned too. 0 for no limit.</source>
        <translation>最佳配置允许的相对误差；此时也会调优 precision。0 表示不限。</translation>
    </message>
    <message>
        <source>On %1 the smaller size ranks configs otherwise, so its screens are set aside.</source>
        <translation>在 %1 上，较小规模对配置的排序不同，因此弃用筛选结果。</translation>
    </message>
    <message>
        <source>On %1, configs are screened at %2 before they get a trial.</source>
        <translation>在 %1 上，配置先在 %2 下筛选，然后才进行试验。</translation>
    </message>
    <message>
        <source>it was stopped after %1, as it could no longer be the fastest</source>
        <translation>它已不可能最快，因此在 %1 后被停止</translation>
    </message>
    <message>
        <source>its %1 is unavailable: %2</source>
        <translation>其 %1 不可用：%2</translation>
    </message>
    <message>
        <source>the default config&apos;s output is no reference</source>
        <translation>默认配置的输出不是参考值</translation>
    </message>
    <message>
        <source>The error is measured only for kernels, against their reference</source>
        <translation>误差只对内核测量，以其参考值为准</translation>
    </message>
    <message>
        <source>The study %1 has trials on %2 that were measured without %3. Use another study for this objective.</source>
        <translation>研究 %1 在 %2 上有未测量 %3 的试验。请为此目标使用另一个研究。</translation>
    </message>
    <message>
        <source>A second objective is energy, memory or error, not &quot;%1&quot;</source>
        <translation>第二个目标应为 energy、memory 或 error，而不是“%1”</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>The error of %1 is not known: %2</source>
        <translation>%1 的误差未知：%2</translation>
    </message>
    <message>
        <source>%1: the limit is %2, and the least is %3.</source>
        <translation>%1：限制为 %2，最小值为 %3。</translation>
    </message>
    <message>
        <source>No trial keeps the limits.</source>
        <translation>没有试验满足限制。</translation>
    </message>
    <message>
        <source>The host uses it on line %1, where no update can stand. Make that use a statement of its own in the loop, on one thread, and with no default(none) around it.</source>
        <translation>主机在第 %1 行使用它，而那里无法插入更新。请把这次使用写成循环中单独的语句，由一个线程执行，且外层没有 default(none)。</translation>
    </message>
    <message>
        <source>On line %1 an inner or private variable hides its name, or one in its length. Rename that variable.</source>
        <translation>在第 %1 行，内层或私有变量遮蔽了它的名字或其长度中的名字。请重命名该变量。</translation>
    </message>
    <message>
        <source>The bytes that the best config may use, such as 2e9; 0 for no limit.</source>
        <translation>最佳配置允许使用的字节数，例如 2e9；0 表示不限。</translation>
    </message>
</context>
<context>
    <name>TraceDialog</name>
    <message>
        <source>Trace a program</source>
        <translation>跟踪程序</translation>
    </message>
    <message>
        <source>The program is neither changed nor rebuilt. Choose three or four values of each input, with runs of a few seconds at most; every combination is run.</source>
        <translation>程序不会被修改或重新构建。请为每个输入选择三到四个取值，使每次运行最多耗时几秒；每种组合都会运行。</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation>输入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Repeats</source>
        <translation>重复次数(&amp;R)</translation>
    </message>
    <message>
        <source>Record &amp;MPI calls</source>
        <translation>记录 MPI 调用(&amp;M)</translation>
    </message>
    <message>
        <source>Record &amp;Kokkos kernels</source>
        <translation>记录 Kokkos 内核(&amp;K)</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Tune a program&apos;s kernels</source>
        <translation>调优程序的内核</translation>
    </message>
    <message>
        <source>Its tiles, team sizes and declared knobs are tuned as it runs, with no edit of its source. Its Kokkos must be built with tuning on. Choose a run of a few seconds: it is run about twenty times, and each result is compared with an untuned run&apos;s.</source>
        <translation>在运行时调优其分块、线程组大小和声明的可调参数，无需修改源代码。其 Kokkos 必须在构建时启用调优。请选择几秒钟的运行：它会运行约二十次，每次的结果都与未调优的运行比较。</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Result file</source>
        <translation>结果文件(&amp;R)</translation>
    </message>
    <message>
        <source>none: what it prints is compared</source>
        <translation>无：比较其输出</translation>
    </message>
    <message>
        <source>&amp;Tolerance</source>
        <translation>容差(&amp;T)</translation>
    </message>
    <message>
        <source>Your own c&amp;heck</source>
        <translation>您自己的检查(&amp;H)</translation>
    </message>
    <message>
        <source>Runs to &amp;search</source>
        <translation>搜索的运行次数(&amp;S)</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>The tolerance is a number from 0 to 1, such as 1e-6</source>
        <translation>容差是 0 到 1 之间的数，例如 1e-6</translation>
    </message>
</context>
<context>
    <name>breakeven::AccuracyPlot</name>
    <message>
        <source>Measured kernel time</source>
        <translation>实测内核时间</translation>
    </message>
    <message>
        <source>Measured transfer time</source>
        <translation>实测传输时间</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>预测与实测对比</translation>
    </message>
    <message>
        <source>Predicted beforehand</source>
        <translation>事先预测值</translation>
    </message>
    <message>
        <source>Host devices transfer nothing. Choose the kernel time, or sweep a GPU.</source>
        <translation>主机设备没有传输。请选择内核时间，或扫描 GPU。</translation>
    </message>
    <message>
        <source>No trial has been predicted yet. Press Run: from a device&apos;s second trial on, each is predicted before it is measured.</source>
        <translation>尚未预测任何试验。请点击“运行”：从设备的第二次试验起，每次都先预测再测量。</translation>
    </message>
    <message>
        <source>%1: each trial predicted, then measured</source>
        <translation>%1：每次试验先预测，后测量</translation>
    </message>
    <message>
        <source>Imported kernel time</source>
        <translation>导入的内核时间</translation>
    </message>
    <message>
        <source>Predicted while held out</source>
        <translation>留出时的预测值</translation>
    </message>
    <message>
        <source>Choose Study &gt; Train afresh, to predict these trials while they are held out.</source>
        <translation>请选择“研究 &gt; 重新训练”，以留出方式预测这些试验。</translation>
    </message>
    <message>
        <source>Of imported trials, only the kernel time is predicted while they are held out.</source>
        <translation>对于导入的试验，留出时只预测内核时间。</translation>
    </message>
    <message>
        <source>%1: each trial predicted by a model that had not seen it</source>
        <translation>%1：每次试验均由未见过它的模型预测</translation>
    </message>
    <message>
        <source>Measured cost, with transfers</source>
        <translation>实测代价（含传输）</translation>
    </message>
</context>
<context>
    <name>breakeven::Actions</name>
    <message>
        <source>&amp;New study…</source>
        <translation>新建研究(&amp;N)…</translation>
    </message>
    <message>
        <source>Choose a kernel to measure and tune</source>
        <translation>选择要测量和调优的内核</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the seismic &amp;example</source>
        <translation>打开地震波示例(&amp;E)</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Stop the sweep before opening another file.</source>
        <translation>请先停止扫描，再打开其他文件。</translation>
    </message>
    <message>
        <source>Already running</source>
        <translation>已在运行</translation>
    </message>
    <message>
        <source>The project is being opened</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>Open a project or make a study first</source>
        <translation>请先打开项目或新建研究</translation>
    </message>
    <message>
        <source>Stop the sweep first</source>
        <translation>请先停止扫描</translation>
    </message>
    <message>
        <source>There are no trials yet; press Run</source>
        <translation>尚无试验；请点击“运行”</translation>
    </message>
    <message>
        <source>Looking for kernels</source>
        <translation>正在查找内核</translation>
    </message>
    <message>
        <source>No project is open</source>
        <translation>未打开项目</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>No sweep is running</source>
        <translation>没有正在运行的扫描</translation>
    </message>
    <message>
        <source>There is no study of a kernel</source>
        <translation>没有针对内核的研究</translation>
    </message>
    <message>
        <source>No trial is selected</source>
        <translation>未选择试验</translation>
    </message>
    <message>
        <source>A copy of it: ISO and TTI stencils, already measured</source>
        <translation>示例的副本：已测量的 ISO 和 TTI 模板计算</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>Go back to the start page; all is saved</source>
        <translation>返回起始页；所有内容均已保存</translation>
    </message>
    <message>
        <source>Import a &amp;bundle&apos;s results…</source>
        <translation>导入任务包的结果(&amp;B)…</translation>
    </message>
    <message>
        <source>What a bundle measured on another machine</source>
        <translation>任务包在另一台机器上测得的结果</translation>
    </message>
    <message>
        <source>The study has jobs in the queue already</source>
        <translation>此研究已有作业在队列中</translation>
    </message>
    <message>
        <source>In the setup, choose only devices of a cluster with Slurm</source>
        <translation>请在设置中只选择使用 Slurm 的集群上的设备</translation>
    </message>
    <message>
        <source>&amp;Import timings…</source>
        <translation>导入计时数据(&amp;I)…</translation>
    </message>
    <message>
        <source>A table, or the results of Kernel Tuner or KTT, as a study</source>
        <translation>将表格或 Kernel Tuner、KTT 的结果导入为研究</translation>
    </message>
    <message>
        <source>New &amp;kernel…</source>
        <translation>新建内核(&amp;K)…</translation>
    </message>
    <message>
        <source>Tune a loop of your own, in Kokkos, C or Fortran</source>
        <translation>调优您自己用 Kokkos、C 或 Fortran 编写的循环</translation>
    </message>
    <message>
        <source>&amp;Add a kernel&apos;s folder…</source>
        <translation>添加内核文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>A study of a kernel that you have written already</source>
        <translation>为已写好的内核创建研究</translation>
    </message>
    <message>
        <source>Any command, with knobs as arguments or variables</source>
        <translation>任意命令，可调参数通过命令行参数或变量传入</translation>
    </message>
    <message>
        <source>A .breakeven file or a set-up; you can also drop one here</source>
        <translation>.breakeven 文件或设置文件；也可以拖放到此处</translation>
    </message>
    <message>
        <source>Breakeven projects (*.breakeven);;Set-ups (*setup.json);;All files (*)</source>
        <translation>Breakeven 项目 (*.breakeven);;设置 (*setup.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The study is of no kernel of your own</source>
        <translation>此研究的对象不是自定义内核</translation>
    </message>
    <message>
        <source>The study is of no code of your own</source>
        <translation>此研究的对象不是您自己的代码</translation>
    </message>
    <message>
        <source>The project needs two studies</source>
        <translation>项目中需要有两项研究</translation>
    </message>
    <message>
        <source>Open a source</source>
        <translation>打开源文件</translation>
    </message>
    <message>
        <source>C and C++ (*.c *.cc *.cpp *.cxx *.h *.hpp);;All files (*)</source>
        <translation>C 和 C++ (*.c *.cc *.cpp *.cxx *.h *.hpp);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Reco&amp;ver a damaged project…</source>
        <translation>恢复损坏的项目(&amp;V)…</translation>
    </message>
    <message>
        <source>Make a new project from it and the copy that was kept of it</source>
        <translation>根据该项目及其保留的副本创建新项目</translation>
    </message>
    <message>
        <source>Breakeven projects (*.breakeven);;All files (*)</source>
        <translation>Breakeven 项目 (*.breakeven);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>正在恢复 %1</translation>
    </message>
    <message>
        <source>The language will change at the next start.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>Select a study in the tree</source>
        <translation>请在树中选择一个研究</translation>
    </message>
    <message>
        <source>This page has nothing to export</source>
        <translation>本页没有可导出的内容</translation>
    </message>
    <message>
        <source>Run this study &amp;only</source>
        <translation>仅运行此研究(&amp;O)</translation>
    </message>
    <message>
        <source>Sweep this study alone</source>
        <translation>只扫描此研究</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Wait after the present trial</source>
        <translation>当前试验结束后暂停</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>End the sweep, or cancel the study&apos;s queued jobs; finished trials are kept</source>
        <translation>结束扫描，或取消此研究排队中的作业；已完成的试验会保留</translation>
    </message>
    <message>
        <source>&amp;Train afresh</source>
        <translation>重新训练(&amp;T)</translation>
    </message>
    <message>
        <source>Train on all trials, and test on held-out ones</source>
        <translation>用所有试验训练，并用留出的试验测试</translation>
    </message>
    <message>
        <source>Code and &amp;data…</source>
        <translation>代码和数据(&amp;D)…</translation>
    </message>
    <message>
        <source>The study&apos;s command, compile-time knobs, input arrays and tolerances</source>
        <translation>研究的命令、编译期可调参数、输入数组和容差</translation>
    </message>
    <message>
        <source>B&amp;uild</source>
        <translation>构建(&amp;U)</translation>
    </message>
    <message>
        <source>Build the kernel, and show the compiler&apos;s errors</source>
        <translation>构建内核，并显示编译器错误</translation>
    </message>
    <message>
        <source>Open &amp;folder</source>
        <translation>打开文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Open the folder of the study&apos;s code</source>
        <translation>打开研究代码所在的文件夹</translation>
    </message>
    <message>
        <source>Co&amp;mpare two studies…</source>
        <translation>比较两项研究(&amp;M)…</translation>
    </message>
    <message>
        <source>Is one study, or build, slower than another?</source>
        <translation>某项研究或某次构建是否比另一个慢？</translation>
    </message>
    <message>
        <source>&amp;Queue as a job array…</source>
        <translation>作为作业数组排队(&amp;Q)…</translation>
    </message>
    <message>
        <source>Let Slurm measure the study while Breakeven is closed</source>
        <translation>让 Slurm 在 Breakeven 关闭期间测量此研究</translation>
    </message>
    <message>
        <source>Make a &amp;bundle…</source>
        <translation>创建任务包(&amp;B)…</translation>
    </message>
    <message>
        <source>A folder that measures the study on a machine with no Breakeven</source>
        <translation>一个文件夹，可在没有 Breakeven 的机器上测量此研究</translation>
    </message>
    <message>
        <source>&amp;Copy sweep command</source>
        <translation>复制扫描命令(&amp;C)</translation>
    </message>
    <message>
        <source>The command that sweeps this study as it is set up</source>
        <translation>按当前设置扫描此研究的命令</translation>
    </message>
    <message>
        <source>C&amp;lear selection</source>
        <translation>清除选择(&amp;L)</translation>
    </message>
    <message>
        <source>Show the best trial again</source>
        <translation>重新显示最佳试验</translation>
    </message>
    <message>
        <source>Summar&amp;y</source>
        <translation>摘要(&amp;Y)</translation>
    </message>
    <message>
        <source>The answer of each item of the project</source>
        <translation>项目中每一项的结论</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>The study that was shown last</source>
        <translation>上次显示的研究</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Calibrate devices, and add GPUs, clusters and profiles</source>
        <translation>校准设备，添加 GPU、集群和设备档案</translation>
    </message>
    <message>
        <source>&amp;Machines</source>
        <translation>机器(&amp;M)</translation>
    </message>
    <message>
        <source>Rank CPU nodes and GPUs for one job, at any size</source>
        <translation>针对任意规模的任务为 CPU 节点和 GPU 排名</translation>
    </message>
    <message>
        <source>Which machine should run a job?</source>
        <translation>任务该在哪台机器上运行？</translation>
    </message>
    <message>
        <source>CPU nodes against GPUs, for the seismic example at any size</source>
        <translation>以任意规模的地震波示例比较 CPU 节点和 GPU</translation>
    </message>
    <message>
        <source>S&amp;uite</source>
        <translation>测试套件(&amp;U)</translation>
    </message>
    <message>
        <source>What each device is good for, by the thirteen dwarfs</source>
        <translation>按十三种计算模式，了解各设备擅长什么</translation>
    </message>
    <message>
        <source>C&amp;haracterise this machine…</source>
        <translation>评测本机特性(&amp;H)…</translation>
    </message>
    <message>
        <source>Run the suite of dwarfs on every device</source>
        <translation>在每个设备上运行计算模式测试套件</translation>
    </message>
    <message>
        <source>S&amp;ources</source>
        <translation>源文件(&amp;O)</translation>
    </message>
    <message>
        <source>Whether and how to offload the loops of a source</source>
        <translation>是否以及如何卸载源文件中的循环</translation>
    </message>
    <message>
        <source>Advise on a sou&amp;rce…</source>
        <translation>为源文件提供建议(&amp;R)…</translation>
    </message>
    <message>
        <source>Read a C or C++ file, and judge its OpenMP loops</source>
        <translation>读取 C 或 C++ 文件，并评判其中的 OpenMP 循环</translation>
    </message>
    <message>
        <source>&amp;Pipelines</source>
        <translation>流水线(&amp;P)</translation>
    </message>
    <message>
        <source>Place a whole pipeline of calls on devices</source>
        <translation>将整条调用流水线分配到各设备</translation>
    </message>
    <message>
        <source>Pro&amp;grams</source>
        <translation>程序(&amp;G)</translation>
    </message>
    <message>
        <source>Trace a whole program small, and predict it large</source>
        <translation>以小规模跟踪整个程序，预测其大规模运行</translation>
    </message>
    <message>
        <source>&amp;Forecast a program…</source>
        <translation>预测程序(&amp;F)…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Write what this page has to a file</source>
        <translation>把本页的内容写入文件</translation>
    </message>
    <message>
        <source>Tune a &amp;program&apos;s arguments…</source>
        <translation>调优程序的参数(&amp;P)…</translation>
    </message>
    <message>
        <source>Tune a program&apos;s k&amp;ernels…</source>
        <translation>调优程序的内核(&amp;E)…</translation>
    </message>
    <message>
        <source>Tiles, teams and knobs inside a Kokkos program, with no edit of its source</source>
        <translation>Kokkos 程序内部的分块、线程组和可调参数，无需修改源代码</translation>
    </message>
</context>
<context>
    <name>breakeven::AdvicePanel</name>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Features, with operations for one outer iteration</source>
        <translation>特征（操作数量按一次外层迭代计）</translation>
    </message>
    <message>
        <source>&lt;b&gt;Not %1:&lt;/b&gt; %2.</source>
        <translation>&lt;b&gt;不采用 %1：&lt;/b&gt;%2。</translation>
    </message>
    <message>
        <source> Now %L1.</source>
        <translation> 当前为 %L1。</translation>
    </message>
    <message>
        <source>How many trips does the loop on line %1 make?</source>
        <translation>第 %1 行的循环迭代多少次？</translation>
    </message>
    <message>
        <source>How often does the condition on line %1 hold, from 0 to 1?</source>
        <translation>第 %1 行的条件成立的比例是多少（0 到 1）？</translation>
    </message>
</context>
<context>
    <name>breakeven::AdviseController</name>
    <message>
        <source>Building and measuring the variants</source>
        <translation>正在构建和测量变体</translation>
    </message>
    <message>
        <source>Measuring generated loops</source>
        <translation>正在测量生成的循环</translation>
    </message>
    <message>
        <source>Sources written to %1: %2</source>
        <translation>已写入 %1 的源文件：%2</translation>
    </message>
    <message>
        <source>Press Options, and name the folder of that header, or your compile_commands.json.</source>
        <translation>请按“选项”，并指定该头文件所在的文件夹或您的 compile_commands.json。</translation>
    </message>
</context>
<context>
    <name>breakeven::AdvisePage</name>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>选项(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Measure…</source>
        <translation>测量(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Train for this machine…</source>
        <translation>针对本机训练(&amp;T)…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>What the variant changes</source>
        <translation>变体所做的更改</translation>
    </message>
    <message>
        <source>Open a C or C++ file, or drop one here. Each of its OpenMP loops gets a verdict: whether to offload it, in which way, and from which size.

Reading a file runs nothing of it.</source>
        <translation>打开 C 或 C++ 文件，或将其拖放到此处。其中每个 OpenMP 循环都会得到结论：是否卸载、以何种方式卸载、从多大规模起卸载。

读取文件不会运行其中的任何代码。</translation>
    </message>
    <message>
        <source>Open a sou&amp;rce…</source>
        <translation>打开源文件(&amp;R)…</translation>
    </message>
    <message>
        <source>A double click on a loop, or Return, adds it to those that are analysed, or takes it out</source>
        <translation>双击循环或按回车键，可将其加入或移出分析范围</translation>
    </message>
    <message>
        <source>Nothing: this is the source as it stands.</source>
        <translation>无更改：这就是源代码的原样。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Advise</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>The source is being read</source>
        <translation>正在读取源文件</translation>
    </message>
    <message>
        <source>There is no loop yet</source>
        <translation>尚无循环</translation>
    </message>
    <message>
        <source>Open a source first</source>
        <translation>请先打开源文件</translation>
    </message>
    <message>
        <source>Macros, headers and compile_commands.json</source>
        <translation>宏、头文件和 compile_commands.json</translation>
    </message>
    <message>
        <source>Build, verify and time the variants</source>
        <translation>构建并验证各变体，为其计时</translation>
    </message>
    <message>
        <source>Measure generated loops, and predict from them</source>
        <translation>测量生成的循环，并据此预测</translation>
    </message>
    <message>
        <source>The edit that makes the variant &quot;%1&quot;</source>
        <translation>得到变体“%1”所需的修改</translation>
    </message>
    <message>
        <source>Show the whole &amp;port</source>
        <translation>显示完整移植(&amp;P)</translation>
    </message>
    <message>
        <source>The whole port, and a source for each loop and variant…</source>
        <translation>完整移植，以及每个循环和变体的源码…</translation>
    </message>
    <message>
        <source>The edits that make the whole port</source>
        <translation>构成完整移植的修改</translation>
    </message>
</context>
<context>
    <name>breakeven::BackgroundJobs</name>
    <message>
        <source>Calibrating %1</source>
        <translation>正在校准 %1</translation>
    </message>
    <message>
        <source>Building a worker, which takes minutes</source>
        <translation>正在构建工作进程，需要几分钟</translation>
    </message>
    <message>
        <source>The worker %1 is built.</source>
        <translation>工作进程 %1 已构建完成。</translation>
    </message>
    <message>
        <source>%1: connecting</source>
        <translation>%1：正在连接</translation>
    </message>
    <message>
        <source>%1 can be used.</source>
        <translation>%1 可以使用。</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 无法使用：%2。</translation>
    </message>
    <message>
        <source>Making a bundle</source>
        <translation>正在创建任务包</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>%1: replaying</source>
        <translation>%1：正在回放</translation>
    </message>
    <message>
        <source>The time did not reach for all trials. Run goes on from here.</source>
        <translation>时间不足以完成所有试验。点击“运行”可从此处继续。</translation>
    </message>
    <message>
        <source>Starting the suite</source>
        <translation>正在启动测试套件</translation>
    </message>
    <message>
        <source>Testing %1</source>
        <translation>正在测试 %1</translation>
    </message>
</context>
<context>
    <name>breakeven::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>breakeven::BestPanel</name>
    <message>
        <source>Best configs</source>
        <translation>最佳配置</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>The command &quot;best&quot; lists all %L1</source>
        <translation>命令“best”可列出全部 %L1 项</translation>
    </message>
</context>
<context>
    <name>breakeven::BreakdownPlot</name>
    <message>
        <source>Where the time goes</source>
        <translation>时间花在何处</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>尚未进行任何测量。请点击“运行”。</translation>
    </message>
    <message>
        <source>the best config</source>
        <translation>最佳配置</translation>
    </message>
    <message>
        <source>its bytes at %1 bandwidth</source>
        <translation>其字节数按%1带宽</translation>
    </message>
    <message>
        <source>its flops at the peak</source>
        <translation>其浮点运算按峰值</translation>
    </message>
    <message>
        <source>its launches</source>
        <translation>其启动</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>%1: one call, %2</source>
        <translation>%1：一次调用，%2</translation>
    </message>
    <message>
        <source>%1: one call, %2; no roofs are known</source>
        <translation>%1：一次调用，%2；上限未知</translation>
    </message>
</context>
<context>
    <name>breakeven::CodeDialog</name>
    <message>
        <source>one a line: %1</source>
        <translation>每行一个：%1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Steps and devices</source>
        <translation>步骤和设备</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Result of the test</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>Test runs it once, with the first value of each size and knob.</source>
        <translation>“测试”会用每个规模和可调参数的第一个值运行一次。</translation>
    </message>
    <message>
        <source>The command is missing.</source>
        <translation>缺少命令。</translation>
    </message>
    <message>
        <source>The kernel&apos;s folder is missing.</source>
        <translation>缺少内核文件夹。</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Before a port exists, declare the part that would move to a GPU. The Offload tab then projects it onto any GPU&apos;s profile.</source>
        <translation>在移植之前，可先声明将要移到 GPU 的部分。“卸载”选项卡随后可按任意 GPU 的设备档案进行推算。</translation>
    </message>
</context>
<context>
    <name>breakeven::ComparisonPlot</name>
    <message>
        <source>There is no comparison yet.</source>
        <translation>尚无比较结果。</translation>
    </message>
    <message>
        <source>1 call per transfer</source>
        <translation>每次传输调用 1 次</translation>
    </message>
    <message>
        <source>%L1 calls per transfer</source>
        <translation>每次传输调用 %L1 次</translation>
    </message>
</context>
<context>
    <name>breakeven::ConvergencePlot</name>
    <message>
        <source>Best so far</source>
        <translation>当前最佳</translation>
    </message>
    <message>
        <source>Trials at this size</source>
        <translation>此规模下的试验</translation>
    </message>
    <message>
        <source>No trial of this size has succeeded. Select one to see why.</source>
        <translation>此规模下没有成功的试验。选择一次试验可查看原因。</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>尚未进行任何测量。请点击“运行”。</translation>
    </message>
    <message>
        <source>%1: imported</source>
        <translation>%1：导入</translation>
    </message>
    <message>
        <source>%1: measured</source>
        <translation>%1：实测</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>试验 %1</translation>
    </message>
</context>
<context>
    <name>breakeven::CoveragePlot</name>
    <message>
        <source>Coverage of the intervals</source>
        <translation>区间覆盖率</translation>
    </message>
    <message>
        <source>Stated</source>
        <translation>标称值</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>as stated</source>
        <translation>与标称一致</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>观测值</translation>
    </message>
</context>
<context>
    <name>breakeven::DevicesPage</name>
    <message>
        <source>Devices, clusters and profiles</source>
        <translation>设备、集群和设备档案</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Add a cluster…</source>
        <translation>添加集群…</translation>
    </message>
    <message>
        <source>Build for a GPU…</source>
        <translation>为 GPU 构建…</translation>
    </message>
    <message>
        <source>Add a profile…</source>
        <translation>添加设备档案…</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>设备档案 (*.json)</translation>
    </message>
</context>
<context>
    <name>breakeven::DiagnosisPanel</name>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Compare machines</source>
        <translation>比较机器</translation>
    </message>
    <message>
        <source>It is known once a trial has succeeded.</source>
        <translation>有试验成功后即可得知。</translation>
    </message>
    <message>
        <source>Measures the device&apos;s roofs, which takes a few seconds</source>
        <translation>测量设备的屋顶线，需要几秒</translation>
    </message>
</context>
<context>
    <name>breakeven::DistributionPlot</name>
    <message>
        <source>Kernel time</source>
        <translation>内核时间</translation>
    </message>
    <message>
        <source>Choose a cell that has a time.</source>
        <translation>请选择有时间数据的单元格。</translation>
    </message>
    <message>
        <source>Imported: the table keeps only a summary</source>
        <translation>导入：表格中只有汇总数据</translation>
    </message>
    <message>
        <source>Measured: each point is a sample</source>
        <translation>实测：每个点是一个样本</translation>
    </message>
    <message>
        <source>least, to mean plus deviation</source>
        <translation>最小值至均值加标准差</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>已调优</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
</context>
<context>
    <name>breakeven::EvaluationPlot</name>
    <message>
        <source>%1: held-out sizes</source>
        <translation>%1：留出的规模</translation>
    </message>
    <message>
        <source>%1: held-out trials</source>
        <translation>%1：留出的试验</translation>
    </message>
    <message>
        <source>The model has not been tested on held-out trials. Choose Study &gt; Train afresh.</source>
        <translation>模型尚未用留出的试验测试。请选择“研究 &gt; 重新训练”。</translation>
    </message>
</context>
<context>
    <name>breakeven::ExportDialog</name>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>JSON, with every sample</source>
        <translation>JSON，含所有样本</translation>
    </message>
    <message>
        <source>ONNX</source>
        <translation>ONNX</translation>
    </message>
    <message>
        <source>TorchScript</source>
        <translation>TorchScript</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>PNG, 300 dpi</source>
        <translation>PNG，300 dpi</translation>
    </message>
    <message>
        <source>CSV of the plot&apos;s numbers</source>
        <translation>图表数据的 CSV</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Font &amp;size</source>
        <translation>字号(&amp;S)</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark background</source>
        <translation>深色背景(&amp;D)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Name a file</source>
        <translation>请指定文件</translation>
    </message>
    <message>
        <source>C++ header</source>
        <translation>C++ 头文件</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>T4 results</source>
        <translation>T4 结果</translation>
    </message>
    <message>
        <source>Kernel Tuner cache</source>
        <translation>Kernel Tuner 缓存</translation>
    </message>
    <message>
        <source>CMake definitions</source>
        <translation>CMake 定义</translation>
    </message>
    <message>
        <source>HTML, in one file</source>
        <translation>HTML，单个文件</translation>
    </message>
    <message>
        <source>Tuned values</source>
        <translation>调优值</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>C++ program</source>
        <translation>C++ 程序</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骨架程序</translation>
    </message>
    <message>
        <source>Report of the study</source>
        <translation>研究报告</translation>
    </message>
    <message>
        <source>Report of the project</source>
        <translation>项目报告</translation>
    </message>
    <message>
        <source>Values to replay</source>
        <translation>用于回放的值</translation>
    </message>
</context>
<context>
    <name>breakeven::Exporter</name>
    <message>
        <source>Cannot export with %1: %2</source>
        <translation>无法用 %1 导出：%2</translation>
    </message>
</context>
<context>
    <name>breakeven::FileField</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>A path is missing; type it, or press Browse.</source>
        <translation>缺少路径；请输入路径，或点击“浏览”。</translation>
    </message>
</context>
<context>
    <name>breakeven::ForecastController</name>
    <message>
        <source>Tracing %1</source>
        <translation>正在跟踪 %1</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>正在运行 %1</translation>
    </message>
</context>
<context>
    <name>breakeven::ForecastPage</name>
    <message>
        <source>&amp;Trace a program…</source>
        <translation>跟踪程序(&amp;T)…</translation>
    </message>
    <message>
        <source>Trace the &amp;example</source>
        <translation>跟踪示例(&amp;E)</translation>
    </message>
    <message>
        <source>Trace &amp;more…</source>
        <translation>跟踪更多(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Check by running</source>
        <translation>运行检验(&amp;C)</translation>
    </message>
    <message>
        <source>Trace a whole program at small sizes, and see what the large run will cost and which kernels it is spent in.

Any command will do. Kokkos and MPI are seen from inside.</source>
        <translation>以小规模跟踪整个程序，了解大规模运行的开销，以及时间花在哪些内核上。

任何命令均可。对 Kokkos 和 MPI 还能观测其内部情况。</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预估</translation>
    </message>
    <message>
        <source>Target run:</source>
        <translation>目标运行：</translation>
    </message>
    <message>
        <source>&amp;Growing input</source>
        <translation>增长的输入(&amp;G)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>设备档案</translation>
    </message>
    <message>
        <source>F&amp;ormulas</source>
        <translation>公式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>运行记录(&amp;R)</translation>
    </message>
    <message>
        <source>Learning from the runs…</source>
        <translation>正在从运行记录中学习…</translation>
    </message>
    <message>
        <source>There is no forecast yet</source>
        <translation>尚无预估</translation>
    </message>
    <message>
        <source>Run a command over small inputs</source>
        <translation>用一组小规模输入运行命令</translation>
    </message>
    <message>
        <source>A small Kokkos program that comes with Breakeven; it takes a few seconds</source>
        <translation>Breakeven 自带的小型 Kokkos 程序；只需几秒</translation>
    </message>
    <message>
        <source>Add runs of this command, with other values</source>
        <translation>用其他取值为此命令添加运行</translation>
    </message>
    <message>
        <source>Run the target once, and compare</source>
        <translation>运行一次目标并比较</translation>
    </message>
    <message>
        <source>Tune this k&amp;ernel</source>
        <translation>调优此内核(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Porting order</source>
        <translation>移植顺序(&amp;P)</translation>
    </message>
    <message>
        <source>Select a kernel of the program&apos;s</source>
        <translation>请选择程序的一个内核</translation>
    </message>
    <message>
        <source>Tune its tiles, teams and knobs inside the program</source>
        <translation>在程序内部调优其分块、线程组和可调参数</translation>
    </message>
</context>
<context>
    <name>breakeven::ForecastPlot</name>
    <message>
        <source>Forecast against measured</source>
        <translation>预估与实测对比</translation>
    </message>
    <message>
        <source>Measured wall time</source>
        <translation>实测总耗时</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Only held-out runs and checks are evidence</source>
        <translation>只有留出的运行和检验运行可作为证据</translation>
    </message>
    <message>
        <source>learned from</source>
        <translation>用于学习</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>已检验</translation>
    </message>
</context>
<context>
    <name>breakeven::GrowthPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>时间花在何处</translation>
    </message>
    <message>
        <source>Share of the wall time</source>
        <translation>占总耗时的比例</translation>
    </message>
    <message>
        <source>It needs an input that varied and is above zero.</source>
        <translation>需要一个有变化且大于零的输入。</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>largest traced</source>
        <translation>已跟踪的最大值</translation>
    </message>
</context>
<context>
    <name>breakeven::Headline</name>
    <message>
        <source>%1 has not been measured yet</source>
        <translation>%1 尚未测量</translation>
    </message>
    <message>
        <source>%1: no trial has succeeded</source>
        <translation>%1：没有成功的试验</translation>
    </message>
    <message>
        <source>%1, measured on another machine (%2)</source>
        <translation>%1，在另一台机器（%2）上实测</translation>
    </message>
    <message>
        <source>%1, measured on %2</source>
        <translation>%1，在 %2 上实测</translation>
    </message>
    <message>
        <source>%1, imported from %2</source>
        <translation>%1，导入自 %2</translation>
    </message>
    <message>
        <source>Its trials are in the queue.</source>
        <translation>其试验正在排队。</translation>
    </message>
    <message>
        <source>It describes a space of %1 parameters, and has no timings.</source>
        <translation>它描述了含 %1 个参数的搜索空间，没有计时数据。</translation>
    </message>
    <message>
        <source>model error %1 held out (nearest neighbour: %2)</source>
        <translation>模型留出误差 %1（最近邻：%2）</translation>
    </message>
    <message>
        <source>%1 has not been measured since its code changed</source>
        <translation>%1 自代码更改后尚未测量</translation>
    </message>
    <message>
        <source>%1 is being read</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Press Run. The setup on the right can stay as it is.</source>
        <translation>请按“运行”。右侧的设置可保持不变。</translation>
    </message>
</context>
<context>
    <name>breakeven::HeatmapPlot</name>
    <message>
        <source>Best time in each cell</source>
        <translation>各单元格中的最佳时间</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预测时间</translation>
    </message>
    <message>
        <source>Doubt: the 90% interval&apos;s reach</source>
        <translation>不确定性：90% 区间的幅度</translation>
    </message>
    <message>
        <source>A heat map needs ok trials, and two different parameters that vary.</source>
        <translation>热力图需要成功的试验，以及两个不同且有变化的参数。</translation>
    </message>
    <message>
        <source>No trial here has both parameters.</source>
        <translation>这里没有同时含这两个参数的试验。</translation>
    </message>
    <message>
        <source>There is no model of this device yet. Choose Study &gt; Train afresh.</source>
        <translation>此设备尚无模型。请选择“研究 &gt; 重新训练”。</translation>
    </message>
    <message>
        <source>predicted, around the best config</source>
        <translation>预测，最佳配置附近</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>breakeven::ImportDialog</name>
    <message>
        <source>Import timings</source>
        <translation>导入计时数据</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unit of the times</source>
        <translation>时间单位(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The file is being read…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的角色</translation>
    </message>
    <message>
        <source>The roles are guesses. Sizes state the problem; among the trials of one size, the fastest knobs win.</source>
        <translation>各列的角色是猜测的。规模用于描述问题；在同一规模的试验中，最快的可调参数取值胜出。</translation>
    </message>
    <message>
        <source>The header does not tell the unit of %1; choose it</source>
        <translation>表头未说明 %1 的单位；请选择</translation>
    </message>
    <message>
        <source>as the numbers show</source>
        <translation>由数字判断</translation>
    </message>
    <message>
        <source>point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Times of the same kernels elsewhere, such as on a GPU, for the Offload view</source>
        <translation>同样的内核在别处（如 GPU 上）的时间，供卸载视图使用</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>小数点符号(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Second device&apos;s file</source>
        <translation>第二个设备的文件(&amp;S)</translation>
    </message>
    <message>
        <source>Choose a table, or the results of a benchmark, a profiler or a tuner. It may be gzipped.</source>
        <translation>请选择表格，或基准测试、性能分析器、调优器的结果。可以是 gzip 压缩文件。</translation>
    </message>
    <message>
        <source>as the file says</source>
        <translation>以文件为准</translation>
    </message>
</context>
<context>
    <name>breakeven::InfluencePlot</name>
    <message>
        <source>What matters</source>
        <translation>影响因素</translation>
    </message>
    <message>
        <source>Typical factor on the time</source>
        <translation>对时间的典型影响倍数</translation>
    </message>
    <message>
        <source>No parameter varies among the trials.</source>
        <translation>各试验之间没有参数变化。</translation>
    </message>
    <message>
        <source>%1: predicted, changing one at a time</source>
        <translation>%1：预测，每次只改变一个参数</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>breakeven::Inspector</name>
    <message>
        <source>Pin as baseline</source>
        <translation>固定为基线</translation>
    </message>
    <message>
        <source>Compares the trials of this size with this one</source>
        <translation>将此规模下的试验与该试验比较</translation>
    </message>
    <message>
        <source>Only a trial that is ok can be the baseline</source>
        <translation>只有成功的试验才能作为基线</translation>
    </message>
    <message>
        <source>There is no trial that can be run again</source>
        <translation>没有可重新运行的试验</translation>
    </message>
    <message>
        <source>No trial yet</source>
        <translation>尚无试验</translation>
    </message>
    <message>
        <source>Press Run. The best trial appears here, or the one that you click.</source>
        <translation>请点击“运行”。此处将显示最佳试验或您点击的试验。</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>Trial %1, the best so far</source>
        <translation>试验 %1，目前最佳</translation>
    </message>
    <message>
        <source>%1 after one call, middle x-z plane; blue to orange is ±%2</source>
        <translation>调用一次后的 %1，中间 x-z 平面；蓝色到橙色对应 ±%2</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>No sensor</source>
        <translation>无传感器</translation>
    </message>
</context>
<context>
    <name>breakeven::ItemEditor</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Copy…</source>
        <translation>复制(&amp;C)…</translation>
    </message>
    <message>
        <source>Write a &amp;note…</source>
        <translation>写备注(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>E&amp;xclude the trial</source>
        <translation>排除试验(&amp;X)</translation>
    </message>
    <message>
        <source>Deleted &amp;items…</source>
        <translation>已删除的项(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Merge another project…</source>
        <translation>合并另一个项目(&amp;M)…</translation>
    </message>
    <message>
        <source>Breakeven projects (*.breakeven);;All files (*)</source>
        <translation>Breakeven 项目 (*.breakeven);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Changing %1</source>
        <translation>正在修改 %1</translation>
    </message>
    <message>
        <source>Deleted %1 studies.</source>
        <translation>已删除 %1 个研究。</translation>
    </message>
    <message>
        <source>Edit &gt; Undo takes that back.</source>
        <translation>可用“编辑 &gt; 撤销”恢复。</translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation>正在合并 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项</translation>
    </message>
    <message>
        <source>Do not restore it, but remove all of that name for good</source>
        <translation>不恢复，而是彻底清除所有同名研究</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation>永久移除</translation>
    </message>
    <message>
        <source>Select a study, a program, a source or a pipeline in the tree</source>
        <translation>请在树中选择研究、程序、源文件或流水线</translation>
    </message>
    <message>
        <source>What made it finds it by this name</source>
        <translation>创建它的功能要靠这个名称找到它</translation>
    </message>
    <message>
        <source>No trial is selected</source>
        <translation>未选择试验</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>没有可撤销的操作</translation>
    </message>
    <message>
        <source>Nothing has been deleted</source>
        <translation>没有已删除的内容</translation>
    </message>
    <message>
        <source>No project is open</source>
        <translation>未打开项目</translation>
    </message>
    <message>
        <source>Deleted %1 from the project.</source>
        <translation>已从项目中删除 %1。</translation>
    </message>
    <message>
        <source>It has the name of its file or its program</source>
        <translation>其名称取自其文件或程序</translation>
    </message>
</context>
<context>
    <name>breakeven::JobForm</name>
    <message>
        <source>Edit or copy this p&amp;rofile…</source>
        <translation>编辑或复制此设备档案(&amp;R)…</translation>
    </message>
    <message>
        <source>How often the kernel is called between one upload and one download</source>
        <translation>一次上传和一次下载之间调用内核的次数</translation>
    </message>
    <message>
        <source>pageable</source>
        <translation>可分页内存</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>锁页内存</translation>
    </message>
    <message>
        <source>Machines to compare</source>
        <translation>要比较的机器</translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation>每次传输的调用次数</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Select a profile in the list</source>
        <translation>请在列表中选择一个设备档案</translation>
    </message>
    <message>
        <source>Its figures, the devices in a node, their power and your price</source>
        <translation>其参数、节点内的设备数、功率和您的价格</translation>
    </message>
    <message>
        <source>The machine that traced it</source>
        <translation>跟踪它的那台机器</translation>
    </message>
</context>
<context>
    <name>breakeven::JobRunner</name>
    <message>
        <source>%1: starting</source>
        <translation>%1：正在启动</translation>
    </message>
    <message>
        <source>Stopped. Run goes on from here.</source>
        <translation>已停止。点击“运行”可从此处继续。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>%1: training and cross-validating</source>
        <translation>%1：正在训练和交叉验证</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>%1; Stop cancels</source>
        <translation>%1；点击“停止”可取消</translation>
    </message>
    <message>
        <source>Something else is running; wait for it, or press Stop</source>
        <translation>有其他任务正在运行；请等待其完成，或点击“停止”</translation>
    </message>
    <message>
        <source>The project is being opened</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>No study has budget left. Select one, and Run adds trials to it.</source>
        <translation>没有研究还有剩余预算。选择一个研究后，“运行”会为它增加试验。</translation>
    </message>
</context>
<context>
    <name>breakeven::KnobPlot</name>
    <message>
        <source>Through the best config</source>
        <translation>经过最佳配置</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>内核时间</translation>
    </message>
    <message>
        <source>A slice needs an ok trial that has this parameter.</source>
        <translation>切片需要含此参数的成功试验。</translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation>90% 区间</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
</context>
<context>
    <name>breakeven::LearningPlot</name>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Trials learned</source>
        <translation>已学习的试验数</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>误差中位数</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>breakeven::MachinesController</name>
    <message>
        <source>Choose the machines to compare.</source>
        <translation>请选择要比较的机器。</translation>
    </message>
</context>
<context>
    <name>breakeven::MachinesPage</name>
    <message>
        <source>Open the seismic &amp;example</source>
        <translation>打开地震波示例(&amp;E)</translation>
    </message>
    <message>
        <source>Which machine should run your job, and how much faster would it be?

Sweep a kernel at sizes that fit this machine, and then compare CPU nodes and GPUs here at any size.</source>
        <translation>您的任务该在哪台机器上运行，能快多少？

先用适合本机的规模扫描内核，再在此按任意规模比较 CPU 节点和 GPU。</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>There is no comparison yet.</source>
        <translation>尚无比较结果。</translation>
    </message>
    <message>
        <source>%1, the whole program</source>
        <translation>%1（整个程序）</translation>
    </message>
</context>
<context>
    <name>breakeven::MachinesPlot</name>
    <message>
        <source>Time of the job</source>
        <translation>任务用时</translation>
    </message>
    <message>
        <source>There is no comparison yet.</source>
        <translation>尚无比较结果。</translation>
    </message>
    <message>
        <source>%1: %2; 90% intervals</source>
        <translation>%1：%2；90% 区间</translation>
    </message>
    <message>
        <source>%1, but it does not fit</source>
        <translation>%1，但容纳不下</translation>
    </message>
</context>
<context>
    <name>breakeven::MainWindow</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>%1 — Breakeven</source>
        <translation>%1 — Breakeven</translation>
    </message>
    <message>
        <source>A project, a set-up, a source or timings to open.</source>
        <translation>要打开的项目、设置、源文件或计时数据。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>Each trial, and the command for each step that you took</source>
        <translation>每个试验，以及每步操作对应的命令</translation>
    </message>
</context>
<context>
    <name>breakeven::Manual</name>
    <message>
        <source>Breakeven&apos;s manual</source>
        <translation>Breakeven 手册</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目录(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
</context>
<context>
    <name>breakeven::MatrixModel</name>
    <message>
        <source>Dwarf</source>
        <translation>计算模式</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>内存占用</translation>
    </message>
</context>
<context>
    <name>breakeven::MatrixPanel</name>
    <message>
        <source>Speed-ups</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>S&amp;peed-ups</source>
        <translation>加速比(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Winners</source>
        <translation>胜者(&amp;W)</translation>
    </message>
    <message>
        <source>A winner needs two devices that have run the same kernel.</source>
        <translation>需要两个设备运行过同一内核才能决出胜者。</translation>
    </message>
</context>
<context>
    <name>breakeven::ModelView</name>
    <message>
        <source>No prediction has been checked yet.</source>
        <translation>尚未检验任何预测。</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Residuals and coverage</source>
        <translation>残差和覆盖率</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Train afresh to test it on held-out trials, beside the baselines.</source>
        <translation>重新训练，即可用留出的试验测试模型，并与基线对比。</translation>
    </message>
    <message>
        <source>There is no model yet. It learns while a sweep runs, or when you press Train afresh.</source>
        <translation>尚无模型。模型会在扫描运行期间或您点击“重新训练”时学习。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>breakeven::NewStudyDialog</name>
    <message>
        <source>New study</source>
        <translation>新建研究</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation>内核(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>Choose a kernel and a project file</source>
        <translation>请选择内核和项目文件</translation>
    </message>
</context>
<context>
    <name>breakeven::OffloadController</name>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
</context>
<context>
    <name>breakeven::OffloadPlot</name>
    <message>
        <source>Cost against size</source>
        <translation>开销随规模的变化</translation>
    </message>
    <message>
        <source>Cost, with transfers</source>
        <translation>开销（含传输）</translation>
    </message>
    <message>
        <source>%1: %2; 90% bands</source>
        <translation>%1：%2；90% 区间带</translation>
    </message>
    <message>
        <source>break-even</source>
        <translation>平衡点</translation>
    </message>
</context>
<context>
    <name>breakeven::OffloadView</name>
    <message>
        <source>Measure here</source>
        <translation>在此处测量</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>构成</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Size to look at</source>
        <translation>要查看的规模</translation>
    </message>
    <message>
        <source>Stop the sweep first</source>
        <translation>请先停止扫描</translation>
    </message>
    <message>
        <source>Measures the best config at this size on %1</source>
        <translation>在 %1 上测量此规模下的最佳配置</translation>
    </message>
    <message>
        <source>The size to look at or to measure; one beyond the curves extends them</source>
        <translation>要查看或测量的规模；超出曲线范围时会延长曲线</translation>
    </message>
</context>
<context>
    <name>breakeven::OverlayPlot</name>
    <message>
        <source>Studies overlaid</source>
        <translation>研究叠加</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Best kernel time</source>
        <translation>最佳内核时间</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>尚未进行任何测量。请点击“运行”。</translation>
    </message>
    <message>
        <source>The best trial of each size and device (%1).</source>
        <translation>各规模和设备的最佳试验（%1）。</translation>
    </message>
    <message>
        <source>Only the first %1 are drawn.</source>
        <translation>只绘制前 %1 个。</translation>
    </message>
</context>
<context>
    <name>breakeven::OverlayView</name>
    <message>
        <source>Studies to draw over this one</source>
        <translation>要叠加在此研究上的研究</translation>
    </message>
</context>
<context>
    <name>breakeven::Page</name>
    <message>
        <source>There is nothing to run on this page</source>
        <translation>本页没有可运行的内容</translation>
    </message>
</context>
<context>
    <name>breakeven::ParallelPlot</name>
    <message>
        <source>Parallel coordinates</source>
        <translation>平行坐标</translation>
    </message>
    <message>
        <source>There is no ok trial yet. Press Run.</source>
        <translation>尚无成功的试验。请点击“运行”。</translation>
    </message>
    <message>
        <source>%1: %2; %L3 of %L4 trials within the brushes, up to %5 drawn</source>
        <translation>%1：%2；%L4 次试验中有 %L3 次在刷选范围内，最多绘制 %5 次</translation>
    </message>
    <message>
        <source>time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>范围外</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>the fastest</source>
        <translation>最快</translation>
    </message>
</context>
<context>
    <name>breakeven::ParameterChooser</name>
    <message>
        <source>Parameter across</source>
        <translation>横轴参数</translation>
    </message>
    <message>
        <source>Parameter upwards</source>
        <translation>纵轴参数</translation>
    </message>
</context>
<context>
    <name>breakeven::ParetoPlot</name>
    <message>
        <source>Energy of one call</source>
        <translation>单次调用的能耗</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>尚未进行任何测量。请点击“运行”。</translation>
    </message>
    <message>
        <source>unbeaten in both</source>
        <translation>帕累托最优</translation>
    </message>
    <message>
        <source>A CPU&apos;s energy is that of all its packages; a GPU&apos;s is its board&apos;s.</source>
        <translation>CPU 的能耗是其所有封装的能耗；GPU 的是整块板卡的能耗。</translation>
    </message>
    <message>
        <source>A kernel&apos;s memory is its operands and the scratch that it declares.</source>
        <translation>内核的内存是其操作数及其声明的临时内存。</translation>
    </message>
    <message>
        <source>The error is the greatest difference from the reference, over its peak.</source>
        <translation>误差是与参考值的最大差值除以其峰值。</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1与时间</translation>
    </message>
    <message>
        <source>%1 was not read in these trials.</source>
        <translation>这些试验没有测量%1。</translation>
    </message>
    <message>
        <source>%1 is unavailable: %2.</source>
        <translation>%1不可用：%2。</translation>
    </message>
    <message>
        <source>For another trade-off, choose Against in the setup.</source>
        <translation>如需其他权衡，请在设置中选择“对比”。</translation>
    </message>
    <message>
        <source>your limit</source>
        <translation>您的限制</translation>
    </message>
</context>
<context>
    <name>breakeven::PartsPlot</name>
    <message>
        <source>projected at best</source>
        <translation>推算的最好情况</translation>
    </message>
    <message>
        <source>projected at worst</source>
        <translation>推算的最坏情况</translation>
    </message>
    <message>
        <source>interpolated</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>predicted beforehand</source>
        <translation>事先预测</translation>
    </message>
    <message>
        <source>Parts of the cost</source>
        <translation>开销构成</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>download</source>
        <translation>下载</translation>
    </message>
</context>
<context>
    <name>breakeven::PipelineGraph</name>
    <message>
        <source>Pin %1</source>
        <translation>固定 %1</translation>
    </message>
    <message>
        <source>free</source>
        <translation>不固定</translation>
    </message>
    <message>
        <source>%L1 times</source>
        <translation>%L1 次</translation>
    </message>
    <message>
        <source>%1 reads %2</source>
        <translation>%1 读取 %2</translation>
    </message>
    <message>
        <source>%1 reads and writes %2</source>
        <translation>%1 读写 %2</translation>
    </message>
    <message>
        <source>%1 writes %2</source>
        <translation>%1 写入 %2</translation>
    </message>
    <message>
        <source>Steps and arrays</source>
        <translation>步骤和数组</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
</context>
<context>
    <name>breakeven::PlanController</name>
    <message>
        <source>Measuring the pipeline&apos;s kernels</source>
        <translation>正在测量流水线的内核</translation>
    </message>
    <message>
        <source>Running the plans</source>
        <translation>正在运行各规划</translation>
    </message>
    <message>
        <source>Measured on %1, as they were planned then: %2.</source>
        <translation>于 %1 按当时的规划测得：%2。</translation>
    </message>
    <message>
        <source>Its kernels have not been timed on this machine yet. Press Run to time them, and the plans appear here.</source>
        <translation>其内核尚未在本机计时。按“运行”计时后，方案会显示在这里。</translation>
    </message>
</context>
<context>
    <name>breakeven::PlanPage</name>
    <message>
        <source>&amp;Add a call…</source>
        <translation>添加调用(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Measure its kernels</source>
        <translation>测量其内核(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Run the plans</source>
        <translation>运行各规划(&amp;R)</translation>
    </message>
    <message>
        <source>Separate memories</source>
        <translation>独立内存</translation>
    </message>
    <message>
        <source>Free all &amp;pins</source>
        <translation>取消所有固定(&amp;P)</translation>
    </message>
    <message>
        <source>A pipeline is calls, the arrays that they share, and repeats. Choosing the fastest device call by call goes wrong when calls share data; a plan places them all together.

Open one, or begin with New.</source>
        <translation>流水线由调用、调用间共享的数组以及重复组成。当调用共享数据时，逐个为调用选择最快的设备会得不偿失；规划则统筹安排所有调用。

请打开一条流水线，或从“新建”开始。</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>An &amp;empty pipeline</source>
        <translation>空流水线(&amp;E)</translation>
    </message>
    <message>
        <source>Example: where &amp;greedy loses</source>
        <translation>示例：贪心规划落败的情形(&amp;G)</translation>
    </message>
    <message>
        <source>Example: reverse time &amp;migration</source>
        <translation>示例：逆时偏移(&amp;M)</translation>
    </message>
    <message>
        <source>Example: a Runge-Kutta &amp;solver</source>
        <translation>示例：Runge-Kutta 求解器(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Pipelines (*.json)</source>
        <translation>流水线 (*.json)</translation>
    </message>
    <message>
        <source>The pipeline&apos;s text</source>
        <translation>流水线的文本</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>A ring is a read, and a dot a write, in the colour of the device</source>
        <translation>圆环表示读取，圆点表示写入，颜色对应设备</translation>
    </message>
    <message>
        <source>It is saved as you type</source>
        <translation>输入时自动保存</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>As in the file; or, say, openmp, a100-sxm</source>
        <translation>与文件中相同；或填写如 openmp, a100-sxm</translation>
    </message>
    <message>
        <source>Gives each of the CPU&apos;s devices a memory of its own, so that copies really happen</source>
        <translation>为处理器的每个设备提供独立内存，使复制真正发生</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Open a pipeline first</source>
        <translation>请先打开流水线</translation>
    </message>
    <message>
        <source>There is no plan yet</source>
        <translation>尚无规划</translation>
    </message>
    <message>
        <source>No step names a kernel</source>
        <translation>没有步骤指定内核</translation>
    </message>
    <message>
        <source>Tunes each a little at its sizes, which gives it a cost</source>
        <translation>按各自的规模对每个内核稍作调优，以得到其开销</translation>
    </message>
    <message>
        <source>Runs, verifies and times every plan</source>
        <translation>运行并验证每个规划，为其计时</translation>
    </message>
    <message>
        <source>Pinned host memor&amp;y</source>
        <translation>锁页主机内存(&amp;Y)</translation>
    </message>
    <message>
        <source>Keeps the host&apos;s arrays in page-locked memory, which a GPU copies faster</source>
        <translation>把主机的数组放在锁页内存中，GPU 复制得更快</translation>
    </message>
    <message>
        <source>Pipe&amp;line</source>
        <translation>流水线(&amp;L)</translation>
    </message>
    <message>
        <source>The chosen plan, as a header…</source>
        <translation>所选方案（头文件）…</translation>
    </message>
</context>
<context>
    <name>breakeven::Plot</name>
    <message>
        <source>%1; %2 not shown</source>
        <translation>%1；%2 项未显示</translation>
    </message>
    <message>
        <source>A plot is exported as .png, .svg or .pdf, and its numbers as .csv</source>
        <translation>图表可导出为 .png、.svg 或 .pdf，其数据可导出为 .csv</translation>
    </message>
    <message>
        <source>The plot would be empty. %1</source>
        <translation>图表将为空。%1</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>偏差在 %1 以内</translation>
    </message>
</context>
<context>
    <name>breakeven::PlotView</name>
    <message>
        <source>Trial %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>可调参数</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>breakeven::PriorsButton</name>
    <message>
        <source>The project has no other study with trials of these knobs</source>
        <translation>项目中没有其他研究含有这些可调参数的试验</translation>
    </message>
    <message>
        <source>Other studies of this kernel, from which the search starts</source>
        <translation>此内核的其他研究，用作搜索的起点</translation>
    </message>
    <message>
        <source>Priors: %1</source>
        <translation>先验：%1</translation>
    </message>
    <message>
        <source>Choose priors</source>
        <translation>选择先验</translation>
    </message>
</context>
<context>
    <name>breakeven::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
</context>
<context>
    <name>breakeven::QuestionBar</name>
    <message>
        <source>How often the kernel is called between one upload and one download</source>
        <translation>一次上传与一次下载之间调用内核的次数</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation>每次传输的调用次数</translation>
    </message>
    <message>
        <source>Compare the model&apos;s predictions</source>
        <translation>比较模型的预测值</translation>
    </message>
    <message>
        <source>%1 is already on the device</source>
        <translation>%1 已在设备上</translation>
    </message>
    <message>
        <source>Grows along the plot</source>
        <translation>沿图表横轴增长</translation>
    </message>
    <message>
        <source>%1 (projected)</source>
        <translation>%1（推算）</translation>
    </message>
    <message>
        <source>Transfers from pageable memory</source>
        <translation>从可分页内存传输</translation>
    </message>
    <message>
        <source>Transfers from pinned memory</source>
        <translation>从锁页内存传输</translation>
    </message>
</context>
<context>
    <name>breakeven::QueueWatcher</name>
    <message>
        <source>%1, job %2: asking for its state</source>
        <translation>%1，作业 %2：正在查询状态</translation>
    </message>
    <message>
        <source>%1: submitting</source>
        <translation>%1：正在提交</translation>
    </message>
    <message>
        <source>The trials are queued. You can close Breakeven; the results are collected whenever this project is open.</source>
        <translation>试验已排队。您可以关闭 Breakeven；只要此项目处于打开状态，就会收集结果。</translation>
    </message>
    <message>
        <source>%1: cancelling its jobs</source>
        <translation>%1：正在取消其作业</translation>
    </message>
</context>
<context>
    <name>breakeven::ReplayPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Replayed searches</source>
        <translation>回放的搜索</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Share of the optimum&apos;s speed</source>
        <translation>达到最优速度的比例</translation>
    </message>
    <message>
        <source>Press Replay to run each strategy against this study&apos;s recorded trials.</source>
        <translation>点击“回放”，用此研究已记录的试验运行各个策略。</translation>
    </message>
    <message>
        <source>%1: %2 seeds; mean and middle 80%</source>
        <translation>%1：%2 个种子；均值和中间 80%</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
</context>
<context>
    <name>breakeven::ReplayView</name>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>There are no recorded trials</source>
        <translation>没有已记录的试验</translation>
    </message>
    <message>
        <source>Each strategy sees a time only after choosing its config</source>
        <translation>每个策略只有在选定配置后才能看到其时间</translation>
    </message>
</context>
<context>
    <name>breakeven::ResidualsPlot</name>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Predicted / measured</source>
        <translation>预测 / 实测</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
</context>
<context>
    <name>breakeven::RooflinePlot</name>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Flops per byte</source>
        <translation>每字节浮点运算次数</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>尚未进行任何测量。请点击“运行”。</translation>
    </message>
    <message>
        <source>%1, %2: measured trials under measured roofs</source>
        <translation>%1，%2：实测屋顶线下的实测试验</translation>
    </message>
    <message>
        <source>%1, %2: measured trials; it has no roofs until it is calibrated</source>
        <translation>%1，%2：实测试验；校准后才有屋顶线</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1, double</source>
        <translation>%1，双精度</translation>
    </message>
    <message>
        <source>%1, single</source>
        <translation>%1，单精度</translation>
    </message>
    <message>
        <source>%1 has no ok trial whose flops and bytes are known. An imported table needs columns of flops and bytes.</source>
        <translation>%1 没有浮点运算次数和字节数均已知的成功试验。导入的表格需要有 flops 和 bytes 列。</translation>
    </message>
    <message>
        <source>%1, %2: imported trials, with no roofs</source>
        <translation>%1，%2：导入的试验，无屋顶线</translation>
    </message>
</context>
<context>
    <name>breakeven::RooflineView</name>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>There are no trials yet; press Run</source>
        <translation>尚无试验；请点击“运行”</translation>
    </message>
    <message>
        <source>It is no device of this machine or its clusters</source>
        <translation>它不是本机或其集群的设备</translation>
    </message>
    <message>
        <source>Measures the device&apos;s roofs, which takes a few seconds</source>
        <translation>测量设备的屋顶线，需要几秒</translation>
    </message>
</context>
<context>
    <name>breakeven::SamplesPlot</name>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Only a trial that is ok has samples.</source>
        <translation>只有成功的试验才有样本。</translation>
    </message>
    <message>
        <source>Trial %1: imported</source>
        <translation>试验 %1：导入</translation>
    </message>
    <message>
        <source>Trial %1: measured</source>
        <translation>试验 %1：实测</translation>
    </message>
    <message>
        <source>one call</source>
        <translation>单次调用</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
</context>
<context>
    <name>breakeven::ScalingPlot</name>
    <message>
        <source>There is no curve: it needs a variant that offloads, and bounds that are names with values.</source>
        <translation>没有曲线：需要有可卸载的变体，且循环边界是已赋值的名称。</translation>
    </message>
    <message>
        <source>Cost against size</source>
        <translation>开销随规模的变化</translation>
    </message>
    <message>
        <source>%1, and the other sizes in proportion</source>
        <translation>%1，其他规模按比例变化</translation>
    </message>
    <message>
        <source>Cost, with transfers</source>
        <translation>开销（含传输）</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>Dashed: projected; solid: predicted</source>
        <translation>虚线：推算；实线：预测</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>break-even</source>
        <translation>平衡点</translation>
    </message>
</context>
<context>
    <name>breakeven::SetupForm</name>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Sizes, each measured</source>
        <translation>规模（逐一测量）</translation>
    </message>
    <message>
        <source>Knobs, searched</source>
        <translation>可调参数（搜索）</translation>
    </message>
    <message>
        <source>Values between commas, such as %1</source>
        <translation>用逗号分隔的值，例如 %1</translation>
    </message>
    <message>
        <source>Only where %1 is one of %2</source>
        <translation>仅当 %1 为 %2 之一时</translation>
    </message>
    <message>
        <source>a condition, if any</source>
        <translation>条件（可选）</translation>
    </message>
    <message>
        <source>Only configs for which this holds are measured, as in 32 &lt;= x * y &lt;= 1024</source>
        <translation>只测量满足此条件的配置，例如 32 &lt;= x * y &lt;= 1024</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Model chooses the configs that look most promising; Grid takes all, in order</source>
        <translation>“模型”选择看起来最有希望的配置；“网格”按顺序遍历所有配置</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>The study&apos;s total on this machine. With no budget: %1, or all for a grid</source>
        <translation>此研究在本机上的总量。未设预算时为 %1，网格则为全部</translation>
    </message>
    <message>
        <source>A trial that takes longer is ended</source>
        <translation>超过此时长的试验将被终止</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Show all sizes and options</source>
        <translation>显示所有规模和选项</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>热缓存</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>冷缓存</translation>
    </message>
    <message>
        <source>Warm and cold trials are never pooled; make another study for the other</source>
        <translation>热缓存与冷缓存的试验从不合并；如需另一种，请另建研究</translation>
    </message>
    <message>
        <source>Cold empties the caches before each call</source>
        <translation>“冷缓存”会在每次调用前清空缓存</translation>
    </message>
    <message>
        <source>Calls per transfer: the search spends trials where the winner is in doubt for so many</source>
        <translation>每次传输的调用次数：搜索会把试验用在此次数下胜负未定之处</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>Ends the search once further gain is unlikely, and says why</source>
        <translation>不太可能再有提升时结束搜索，并说明原因</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>What the best config has the least of. Energy-delay is energy times time</source>
        <translation>最佳配置要最小化的指标。能耗延迟积是能耗乘以时间</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Choose values</source>
        <translation>选择取值</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Otherwise, unless priors are chosen, the search starts from the project&apos;s other studies of this kernel</source>
        <translation>否则，若未选择先验，搜索将以项目中该内核的其他研究为起点</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>经验</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A second objective: the search seeks the configs that no other beats in both</source>
        <translation>第二个目标：搜索在两方面都不被其他配置超越的配置</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Max. error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Relative to the output&apos;s peak, such as 1e-6. Precision is then tuned too</source>
        <translation>相对于输出的峰值，例如 1e-6。此时也会调优 precision</translation>
    </message>
    <message>
        <source>Max. memory</source>
        <translation>最大内存</translation>
    </message>
    <message>
        <source>In bytes, such as 2e9</source>
        <translation>以字节计，例如 2e9</translation>
    </message>
    <message>
        <source>A limit is a number above 0, not &quot;%1&quot;</source>
        <translation>限制应为大于 0 的数，而不是“%1”</translation>
    </message>
</context>
<context>
    <name>breakeven::SetupPanel</name>
    <message>
        <source>%1 valid</source>
        <translation>%1 个有效配置</translation>
    </message>
    <message>
        <source>Over %1 valid</source>
        <translation>超过 %1 个有效配置</translation>
    </message>
    <message>
        <source>%1, all measured</source>
        <translation>%1，已全部测量</translation>
    </message>
    <message>
        <source>%1. The time is spent; Run spends it again.</source>
        <translation>%1。时间已用完；点击“运行”可再运行同样长的时间。</translation>
    </message>
    <message>
        <source>%1. The budget is spent; Run adds %2 trials.</source>
        <translation>%1。预算已用完；点击“运行”可追加 %2 次试验。</translation>
    </message>
    <message>
        <source>%1, about %2</source>
        <translation>%1，约需 %2</translation>
    </message>
    <message>
        <source>In the constraint: %1</source>
        <translation>约束中：%1</translation>
    </message>
    <message>
        <source>Stop to change the setup.</source>
        <translation>停止后才能更改设置。</translation>
    </message>
    <message>
        <source>Choose at least one device</source>
        <translation>请至少选择一个设备</translation>
    </message>
    <message>
        <source>It has not been built yet. Run builds it.</source>
        <translation>尚未构建。点击“运行”即可构建。</translation>
    </message>
</context>
<context>
    <name>breakeven::SliceView</name>
    <message>
        <source>Slice of the output</source>
        <translation>输出的切片</translation>
    </message>
</context>
<context>
    <name>breakeven::SpaceView</name>
    <message>
        <source>Map and slice</source>
        <translation>热力图和切片</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行坐标</translation>
    </message>
    <message>
        <source>What the colours show</source>
        <translation>颜色表示的内容</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定性</translation>
    </message>
    <message>
        <source>Drag along an axis to brush it; click it to clear</source>
        <translation>沿坐标轴拖动可刷选；点击坐标轴可清除</translation>
    </message>
</context>
<context>
    <name>breakeven::StartPage</name>
    <message>
        <source>None yet. The projects that you open are listed here.</source>
        <translation>暂无。您打开过的项目会列在此处。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Not usable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>还没有</translation>
    </message>
    <message>
        <source>See when seismic stencils pay on an H100, or tune a built-in kernel here.</source>
        <translation>看看地震模板计算何时在 H100 上划算，或在本机调优内置内核。</translation>
    </message>
    <message>
        <source>A kernel</source>
        <translation>一个内核</translation>
    </message>
    <message>
        <source>Tune it on each CPU and GPU, and learn from which size the GPU wins.</source>
        <translation>在每个 CPU 和 GPU 上调优，并了解 GPU 从多大规模起胜出。</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>一个程序</translation>
    </message>
    <message>
        <source>A source file</source>
        <translation>一个源文件</translation>
    </message>
    <message>
        <source>Learn which of its OpenMP loops to offload to a GPU, and how.</source>
        <translation>了解哪些 OpenMP 循环应卸载到 GPU，以及如何卸载。</translation>
    </message>
    <message>
        <source>Timings, or a project</source>
        <translation>计时数据或项目</translation>
    </message>
    <message>
        <source>From a table, a benchmark or a GPU&apos;s profiler.</source>
        <translation>来自表格、基准测试或 GPU 性能分析器。</translation>
    </message>
    <message>
        <source>What do you have?</source>
        <translation>您手头有什么？</translation>
    </message>
    <message>
        <source>Find out whether your code pays on a GPU, from which size, and in which config.</source>
        <translation>了解您的代码在 GPU 上是否划算、从多大规模起划算，以及用什么配置。</translation>
    </message>
    <message>
        <source>Add a GPU or a cluster</source>
        <translation>添加 GPU 或集群</translation>
    </message>
    <message>
        <source>Choose a way to begin first</source>
        <translation>请先选择一种开始方式</translation>
    </message>
    <message>
        <source>No GPU was found here. Times on GPUs such as the H100 or the MI300A are projected from what your CPU measures.</source>
        <translation>本机未发现 GPU。H100 或 MI300A 等 GPU 上的时间由您的 CPU 实测值推算。</translation>
    </message>
    <message>
        <source>Predict a large run and its port to a GPU, or tune it as it stands.</source>
        <translation>预测大规模运行及其向 GPU 的移植，或原样调优。</translation>
    </message>
</context>
<context>
    <name>breakeven::StoredButton</name>
    <message>
        <source>From the project</source>
        <translation>来自项目</translation>
    </message>
</context>
<context>
    <name>breakeven::StudyPage</name>
    <message>
        <source>Cost to compare</source>
        <translation>要比较的开销</translation>
    </message>
    <message>
        <source>Which cost is predicted against measured</source>
        <translation>对哪种开销比较预测值与实测值</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>内核时间</translation>
    </message>
    <message>
        <source>Transfer time</source>
        <translation>传输时间</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>总开销</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>概览(&amp;O)</translation>
    </message>
    <message>
        <source>Off&amp;load</source>
        <translation>卸载(&amp;L)</translation>
    </message>
    <message>
        <source>Sp&amp;ace</source>
        <translation>搜索空间(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Roofline</source>
        <translation>屋顶线(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>回放(&amp;P)</translation>
    </message>
    <message>
        <source>Overla&amp;y</source>
        <translation>叠加(&amp;Y)</translation>
    </message>
    <message>
        <source>Why it is fast</source>
        <translation>为什么快</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Best of each size</source>
        <translation>各规模的最佳</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>The study has jobs in the queue; wait for them, or press Stop</source>
        <translation>此研究有作业在队列中；请等待其完成，或点击“停止”</translation>
    </message>
    <message>
        <source>Loops are measured on the page of their source</source>
        <translation>循环在其源文件的页面上测量</translation>
    </message>
    <message>
        <source>An imported study has no kernel to run</source>
        <translation>导入的研究没有可运行的内核</translation>
    </message>
    <message>
        <source>Sweep this study, then the others that have budget left</source>
        <translation>扫描此研究，再扫描其他仍有预算的研究</translation>
    </message>
    <message>
        <source>There are no trials yet; press Run</source>
        <translation>尚无试验；请点击“运行”</translation>
    </message>
    <message>
        <source>Other plots</source>
        <translation>其他图表</translation>
    </message>
    <message>
        <source>Data and model</source>
        <translation>数据和模型</translation>
    </message>
    <message>
        <source>Sweep this study</source>
        <translation>扫描此研究</translation>
    </message>
    <message>
        <source>This kernel is tuned on the page of its program</source>
        <translation>此内核在其程序的页面上调优</translation>
    </message>
    <message>
        <source>Fro&amp;nt</source>
        <translation>前沿(&amp;N)</translation>
    </message>
</context>
<context>
    <name>breakeven::SuitePage</name>
    <message>
        <source>Run the suite…</source>
        <translation>运行测试套件…</translation>
    </message>
    <message>
        <source>With &amp;transfers</source>
        <translation>含传输(&amp;T)</translation>
    </message>
    <message>
        <source>A suite measures and tunes kernels from all thirteen dwarfs on each device, and shows what each device is good for.

Run it here, or open another machine&apos;s project or a table of times.</source>
        <translation>测试套件在每个设备上测量并调优涵盖全部十三种计算模式的内核，展示各设备擅长什么。

可在本机运行，也可打开另一台机器的项目或计时表格。</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>测试套件</translation>
    </message>
    <message>
        <source>Projects and tables (*.breakeven *.csv *.tsv *.gz);;All files (*)</source>
        <translation>项目和表格 (*.breakeven *.csv *.tsv *.gz);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Configs</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>已调优</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation>每次传输的调用次数</translation>
    </message>
    <message>
        <source>calls: </source>
        <translation>调用次数： </translation>
    </message>
    <message>
        <source>Speed-up &amp;over</source>
        <translation>加速比相对于(&amp;O)</translation>
    </message>
    <message>
        <source>%1 is shown here, and would be lost</source>
        <translation>%1 正在此处显示，其内容将会丢失</translation>
    </message>
    <message>
        <source>Looking for kernels</source>
        <translation>正在查找内核</translation>
    </message>
    <message>
        <source>There are no results yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>Calls matter only with transfers</source>
        <translation>调用次数仅在含传输时才有影响</translation>
    </message>
    <message>
        <source>The calls for each upload and download</source>
        <translation>每次上传和下载对应的调用次数</translation>
    </message>
    <message>
        <source>Remove the other machines</source>
        <translation>移除其他机器</translation>
    </message>
    <message>
        <source>Compare with another machine…</source>
        <translation>与另一台机器比较…</translation>
    </message>
    <message>
        <source>Go on with the suite</source>
        <translation>继续运行套件</translation>
    </message>
    <message>
        <source>The table…</source>
        <translation>表格…</translation>
    </message>
    <message>
        <source>Measure the dwarfs on this machine&apos;s devices</source>
        <translation>在本机设备上测量各 dwarf</translation>
    </message>
</context>
<context>
    <name>breakeven::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Sweep every study that has budget left</source>
        <translation>扫描每个还有剩余预算的研究</translation>
    </message>
    <message>
        <source>The project has no study to sweep</source>
        <translation>项目中没有可扫描的研究</translation>
    </message>
    <message>
        <source>The project holds nothing yet</source>
        <translation>项目还没有内容</translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation>%1 的摘要</translation>
    </message>
    <message>
        <source>It is brought up to date when the present job has ended.</source>
        <translation>当前任务结束后将更新。</translation>
    </message>
    <message>
        <source>The project holds nothing yet. Choose New to add a study, a program or a source.</source>
        <translation>项目还没有内容。请选择“新建”来添加研究、程序或源文件。</translation>
    </message>
</context>
<context>
    <name>breakeven::TimelinePlot</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>There is no plan yet.</source>
        <translation>尚无规划。</translation>
    </message>
    <message>
        <source>copies</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Predicted; in a long repeat, a bar&apos;s height is its share of the time</source>
        <translation>预测；在较长的重复中，条形的高度表示其时间占比</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
</context>
<context>
    <name>breakeven::TrainingPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Trials learned</source>
        <translation>已学习的试验数</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>The model learns after each trial of a sweep. Press Run to watch it.</source>
        <translation>模型在扫描的每次试验后学习。点击“运行”即可观察。</translation>
    </message>
    <message>
        <source>Before measuring; median of %1 trials</source>
        <translation>测量之前；%1 次试验的中位数</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>fit to seen trials</source>
        <translation>对已见试验的拟合</translation>
    </message>
</context>
<context>
    <name>breakeven::TrialModel</name>
    <message>
        <source>stale</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
</context>
<context>
    <name>breakeven::TrialsPanel</name>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Filter trials</source>
        <translation>筛选试验</translation>
    </message>
    <message>
        <source>Filter: words such as blocked, or a condition such as n == 128 and tile_y &gt; 8</source>
        <translation>筛选：blocked 等词语，或 n == 128 and tile_y &gt; 8 等条件</translation>
    </message>
    <message>
        <source>No trials yet</source>
        <translation>尚无试验</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>breakeven::TuningController</name>
    <message>
        <source>Tuning %1</source>
        <translation>正在调优 %1</translation>
    </message>
</context>
<context>
    <name>breakeven::TuningPage</name>
    <message>
        <source>&amp;Tune more…</source>
        <translation>继续调优(&amp;T)…</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>A double click on a kernel, or Return, shows its study</source>
        <translation>双击内核或按回车可显示其研究</translation>
    </message>
    <message>
        <source>It has no tuned values yet</source>
        <translation>它还没有调优值</translation>
    </message>
    <message>
        <source>Tune a program&apos;s kernels</source>
        <translation>调优程序的内核</translation>
    </message>
    <message>
        <source>%1, tuned in place</source>
        <translation>%1（原位调优）</translation>
    </message>
    <message>
        <source>It has no result yet. Press Run.</source>
        <translation>它还没有结果。请按“运行”。</translation>
    </message>
    <message>
        <source>It is being tuned…</source>
        <translation>正在调优…</translation>
    </message>
    <message>
        <source>Export writes these values as a file to replay, whose last line says how, or as source.</source>
        <translation>“导出”可将这些值写成用于回放的文件（最后一行说明用法），或写成源代码。</translation>
    </message>
    <message>
        <source>Search further, from the configs that are known</source>
        <translation>从已知配置出发继续搜索</translation>
    </message>
</context>
<context>
    <name>breakeven::UserCodeController</name>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>New kernel</source>
        <translation>新建内核</translation>
    </message>
    <message>
        <source>Writes a small kernel that works, and builds it. Put your own loop in it with any editor; Breakeven notices each edit.</source>
        <translation>生成并构建一个可运行的小内核。用任意编辑器将您自己的循环写入其中；Breakeven 会察觉每次修改。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Kokkos, for CPUs and GPUs</source>
        <translation>Kokkos，适用于处理器和 GPU</translation>
    </message>
    <message>
        <source>A C routine</source>
        <translation>C 例程</translation>
    </message>
    <message>
        <source>A Fortran routine</source>
        <translation>Fortran 例程</translation>
    </message>
    <message>
        <source>&amp;Written in</source>
        <translation>编写语言(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Inside the folder</source>
        <translation>所在文件夹(&amp;I)</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Add a kernel&apos;s folder</source>
        <translation>添加内核文件夹</translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation>内核(&amp;K)</translation>
    </message>
    <message>
        <source>the program&apos;s</source>
        <translation>与程序同名</translation>
    </message>
    <message>
        <source>the folder&apos;s only one</source>
        <translation>文件夹中唯一的内核</translation>
    </message>
    <message>
        <source>%1 is built. Edit it as you like, and press Run.</source>
        <translation>%1 已构建完成。可随意编辑，然后点击“运行”。</translation>
    </message>
    <message>
        <source>%1: preparing</source>
        <translation>%1：正在准备</translation>
    </message>
    <message>
        <source>Code and data of %1</source>
        <translation>%1 的代码和数据</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>The code of %1 has changed, and %2 of its trials are stale. Run measures it afresh.</source>
        <translation>%1 的代码已更改，其 %2 次试验已过期。点击“运行”可重新测量。</translation>
    </message>
    <message>
        <source>Tune a program&apos;s arguments</source>
        <translation>调优程序的参数</translation>
    </message>
</context>
<context>
    <name>breakeven::VariantsPlot</name>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>This study has no knob that chooses a variant.</source>
        <translation>此研究没有用于选择变体的可调参数。</translation>
    </message>
    <message>
        <source>Nothing has been measured yet. Press Run.</source>
        <translation>尚未进行任何测量。请点击“运行”。</translation>
    </message>
    <message>
        <source>%1 has no ok trial of any variant.</source>
        <translation>%1 的所有变体都没有成功的试验。</translation>
    </message>
    <message>
        <source>%1, %2: each variant&apos;s fastest imported trial.</source>
        <translation>%1，%2：各变体最快的导入试验。</translation>
    </message>
    <message>
        <source>%1, %2: each variant&apos;s fastest measured trial.</source>
        <translation>%1，%2：各变体最快的实测试验。</translation>
    </message>
    <message>
        <source>Only the first %1 are drawn.</source>
        <translation>只绘制前 %1 个。</translation>
    </message>
</context>
<context>
    <name>breakeven::WhatIfForm</name>
    <message>
        <source>There is no model to ask yet</source>
        <translation>尚无可查询的模型</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation>90% 区间</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Take care</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>No prediction</source>
        <translation>无预测</translation>
    </message>
</context>
<context>
    <name>breakeven::WinnerPlot</name>
    <message>
        <source>Which is cheaper</source>
        <translation>哪个开销更低</translation>
    </message>
    <message>
        <source>Calls per transfer</source>
        <translation>每次传输的调用次数</translation>
    </message>
    <message>
        <source>A map needs several sizes. Give more in the setup, and press Run.</source>
        <translation>分布图需要多个规模。请在设置中添加更多规模，然后点击“运行”。</translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation>胜负未定</translation>
    </message>
</context>
<context>
    <name>breakeven::Workspace</name>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
</context>
</TS>
