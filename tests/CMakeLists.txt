set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/test-bin")
# Test code is not timed, and compiles three times as fast unoptimised.
string(REPLACE "-O1" "-O0" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(fixtures "${CMAKE_CURRENT_BINARY_DIR}/fixtures")
breakeven_add_plugin(faults plugins/fixtures/Faults.cpp DIRECTORY "${fixtures}/faults")
breakeven_add_plugin(operands plugins/fixtures/Operands.cpp DIRECTORY "${fixtures}/operands")
breakeven_add_plugin(reserved plugins/fixtures/ReservedName.cpp DIRECTORY "${fixtures}/broken")
foreach(broken IN ITEMS CrashAtLoad OtherInterface)
    add_library(${broken} MODULE plugins/fixtures/${broken}.cpp)
    target_link_libraries(${broken} PRIVATE breakeven_abi)
    set_target_properties(${broken} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${fixtures}/broken")
endforeach()

add_library(nvidia-ml SHARED plugins/fixtures/Nvml.c)
set_target_properties(nvidia-ml PROPERTIES SOVERSION 1 AUTOMOC OFF LIBRARY_OUTPUT_DIRECTORY "${fixtures}/nvml")

add_library(nolocks SHARED plugins/fixtures/NoLocks.c)
set_target_properties(nolocks PROPERTIES AUTOMOC OFF LIBRARY_OUTPUT_DIRECTORY "${fixtures}/nolocks")

find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(benchmarks app/fixtures/Benchmarks.cpp)
    target_link_libraries(benchmarks PRIVATE benchmark::benchmark)
    set_target_properties(benchmarks PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${fixtures}")
endif()

foreach(plugin IN ITEMS dwarfs dslash)
    add_library(saboteur_${plugin} MODULE kernels/Saboteur.cpp)
    target_link_libraries(saboteur_${plugin} PRIVATE breakeven_abi ${CMAKE_DL_LIBS})
    target_compile_definitions(saboteur_${plugin} PRIVATE REAL_PLUGIN="$<TARGET_FILE:plugin_${plugin}>")
    set_target_properties(saboteur_${plugin} PROPERTIES PREFIX "" OUTPUT_NAME ${plugin} AUTOMOC OFF
        LIBRARY_OUTPUT_DIRECTORY "${fixtures}/saboteurs")
endforeach()

# The tests build the templates as users do. These targets only tell the linter how they are compiled.
foreach(kind IN ITEMS kokkos routine)
    add_library(template_${kind} OBJECT EXCLUDE_FROM_ALL ../plugins/template/${kind}/myKernel.cpp)
    target_link_libraries(template_${kind} PRIVATE Breakeven::sdk)
    set_target_properties(template_${kind} PROPERTIES AUTOMOC OFF)
endforeach()

add_library(own_elastic OBJECT EXCLUDE_FROM_ALL plugins/fixtures/Elastic.cpp)
target_link_libraries(own_elastic PRIVATE Breakeven::sdk)
set_target_properties(own_elastic PROPERTIES AUTOMOC OFF)

find_package(Threads REQUIRED)
add_executable(VectorLoops kernels/VectorLoops.cpp)
target_include_directories(VectorLoops PRIVATE .. ../plugins/sdk/include)
target_link_libraries(VectorLoops PRIVATE Threads::Threads)
target_compile_options(VectorLoops PRIVATE -O1 -march=native)
set_target_properties(VectorLoops PROPERTIES AUTOMOC OFF)
add_test(NAME VectorLoops COMMAND VectorLoops)

add_executable(dozen trace/fixtures/dozen/dozen.cpp)
target_link_libraries(dozen PRIVATE Kokkos::kokkos breakeven_abi ${CMAKE_DL_LIBS})
target_compile_options(dozen PRIVATE -O3)
set_target_properties(dozen PROPERTIES AUTOMOC OFF CXX_STANDARD 17 RUNTIME_OUTPUT_DIRECTORY "${fixtures}")

add_library(traced_copies OBJECT EXCLUDE_FROM_ALL trace/fixtures/copies/copies.cpp)
target_link_libraries(traced_copies PRIVATE Kokkos::kokkos)
set_target_properties(traced_copies PROPERTIES AUTOMOC OFF)

get_filename_component(kokkos_prefix "${Kokkos_DIR}/../../.." ABSOLUTE)
breakeven_library(support USES batch PUBLIC Qt6::Test)
set_target_properties(breakeven_support PROPERTIES UNITY_BUILD ${BREAKEVEN_UNITY})
target_compile_definitions(breakeven_support PUBLIC FIXTURES="${fixtures}" SOURCE_ROOT="${Breakeven_SOURCE_DIR}"
    CMAKE_PROGRAM="${CMAKE_COMMAND}" KOKKOS_PREFIX="${kokkos_prefix}" COMPILER_LAUNCHER="${CMAKE_CXX_COMPILER_LAUNCHER}"
    BUILD_ROOT="${CMAKE_BINARY_DIR}" TEST_CCACHE="${CMAKE_CURRENT_BINARY_DIR}/home/ccache")

# Reading Qt's headers takes longer than compiling a test, so tests share programs and are compiled and linted in batches.
# breakeven_test_program(NAME library...)
function(breakeven_test_program name)
    add_executable(${name} support/main.cpp)
    target_link_libraries(${name} PRIVATE breakeven_support ${ARGN})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${BREAKEVEN_UNITY} UNITY_BUILD_BATCH_SIZE 10)
    # In a batch GCC takes each source for a header, where an unnamed namespace would be a mistake.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# A test touches none of the user's files, and exits with 77 where what it needs is absent.
# It runs alone unless it is listed at the end of this file. The linters may run beside it, so it takes times as they come.
# breakeven_isolate(NAME [VARIABLE=VALUE...])
function(breakeven_isolate name)
    set(home "${CMAKE_CURRENT_BINARY_DIR}/home/${name}")
    set(environment "HOME=${home}" "XDG_CONFIG_HOME=${home}/config" "XDG_CACHE_HOME=${home}/cache" "XDG_DATA_HOME=${home}/data"
        LC_ALL=C.UTF-8 LANGUAGE= BREAKEVEN_IGNORE_LOAD=1 QTEST_FUNCTION_TIMEOUT=900000 ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200 RUN_SERIAL ON SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
endfunction()

# breakeven_tests(PROGRAM FOLDER/Name... [THROUGH program argument...])
function(breakeven_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "THROUGH")
    foreach(path IN LISTS test_UNPARSED_ARGUMENTS)
        cmake_path(GET path FILENAME name)
        target_sources(${program} PRIVATE ${path}.cpp)
        add_test(NAME ${name} COMMAND ${test_THROUGH} $<TARGET_FILE:${program}> ${name})
        breakeven_isolate(${name})
    endforeach()
endfunction()

find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    set(screen "${CMAKE_COMMAND}" -E env QT_QPA_PLATFORM=xcb "${XVFB_RUN}" -a -s "-screen 0 1400x900x24")
else()
    set(screen "${CMAKE_COMMAND}" -E env QT_QPA_PLATFORM=offscreen)
endif()

breakeven_test_program(CoreTests breakeven_jobs)
breakeven_tests(CoreTests ArchitectureTest core/CompareTest core/ContainersTest core/DisturbanceTest
    core/ExpressionTest core/FormatsTest
    core/GpusTest core/ImportTest core/MatrixTest core/ModelTest core/OffloadTest core/OwnCodeTest core/DiagnosisTest core/ProjectTest core/RecoveryTest
    core/JobOptionsTest core/ProjectionTest core/ReleasedProjectsTest
    core/SearchTest core/SpaceTest core/SweepCostTest core/SweepTest core/TableImportTest core/ToolImportTest core/TradeOffsTest
    plan/PlannerTest plugins/WorkerTest kernels/DwarfsTest kernels/SeismicTest)

breakeven_test_program(PluginTests breakeven_bench breakeven_declaration)
breakeven_tests(PluginTests plugins/BadInputTest plugins/BenchTest plugins/InterferenceTest plugins/MachineTest
    plugins/SensorsTest kernels/TimeBlockTest)

breakeven_test_program(AnalysisTests breakeven_loopanalysis)
breakeven_tests(AnalysisTests advise/AnalysisTest)

breakeven_test_program(CommandTests breakeven_advise breakeven_plan Qt6::Gui)
breakeven_tests(CommandTests advise/AdviseTest advise/LoopModelTest advise/NestsTest advise/PortTest advise/RandomPortsTest
    app/AnyProgramTest app/BundleTest
    app/CommandsTest app/ConditionsTest app/DevicesTest app/EnergyTest app/LanguagesTest app/MachinesTest app/ManualTest
    app/ObjectivesTest app/OwnBundleTest app/OwnKernelTest app/PrivacyTest app/PublishedTablesTest app/RealToolsTest app/SelftestTest app/StudyEditsTest app/SuiteTest app/TutorialTest
    plan/PipelineRunTest plan/RuntimeTest)
get_directory_property(llvm_libraries DIRECTORY ../core/loopanalysis/analyser DEFINITION libraries)
set(host_target "clang-19 -fopenmp-targets=${CMAKE_SYSTEM_PROCESSOR}-pc-linux-gnu")
target_compile_definitions(CommandTests PRIVATE CLANG_FOR_HOST_TARGET="${host_target}"
    CLANG_OFFLOADING_TO_HOST="${host_target} -Wl,-rpath,${llvm_libraries}")

add_library(parsers STATIC fuzz/Parsers.cpp)
target_link_libraries(parsers PUBLIC breakeven_batch breakeven_import breakeven_plan breakeven_forecast)
add_executable(Fuzzer EXCLUDE_FROM_ALL fuzz/Fuzzer.cpp)
target_link_libraries(Fuzzer PRIVATE parsers -fsanitize=fuzzer)
set_target_properties(parsers Fuzzer PROPERTIES AUTOMOC OFF)

breakeven_test_program(TraceTests parsers breakeven_tune)
breakeven_tests(TraceTests fuzz/ParsersTest trace/ForecastTest trace/LedgerTest trace/TraceTest trace/TuneTest)

breakeven_test_program(WindowTests breakeven_gui)
breakeven_tests(WindowTests app/PlotsTest THROUGH "${CMAKE_COMMAND}" -E env QT_QPA_PLATFORM=offscreen)
breakeven_tests(WindowTests app/WindowTest app/AdviseWindowTest app/ForecastWindowTest app/ImportWindowTest
    app/LoggedCommandsTest app/MachinesWindowTest app/StoredAnalysesTest
    app/OffloadWindowTest app/OwnWindowTest app/PlanWindowTest app/ProjectWindowTest app/SuiteWindowTest THROUGH ${screen})

# It builds a worker first, and a SYCL device then compiles every kernel once more.
breakeven_tests(WindowTests app/OnDeviceTest THROUGH "${CMAKE_COMMAND}" -E env QTEST_FUNCTION_TIMEOUT=3600000 ${screen})
set_tests_properties(OnDeviceTest PROPERTIES TIMEOUT 7200)

target_sources(WindowTests PRIVATE app/Flaws.cpp)
breakeven_tests(WindowTests app/TourTest THROUGH ${screen})
foreach(language IN ITEMS de zh_CN)
    add_test(NAME TourTest_${language} COMMAND ${screen} $<TARGET_FILE:WindowTests> TourTest)
    breakeven_isolate(TourTest_${language} BREAKEVEN_LANGUAGE=${language})
endforeach()

add_executable(PlantedRace EXCLUDE_FROM_ALL app/PlantedRace.cpp)
target_link_libraries(PlantedRace PRIVATE breakeven_gui)
set_target_properties(PlantedRace PROPERTIES AUTOMOC OFF)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_sources(WindowTests PRIVATE support/clone.c)
    target_sources(PlantedRace PRIVATE support/clone.c)
    add_dependencies(WindowTests PlantedRace)
endif()

breakeven_tests(WindowTests app/ClusterTest THROUGH "${CMAKE_CURRENT_SOURCE_DIR}/with-cluster" ${screen})

# breakeven_python_test(NAME argument...)
function(breakeven_python_test name)
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/with-python" ${ARGN} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    breakeven_isolate(${name} "BREAKEVEN=$<TARGET_FILE:breakeven>" PYTHONDONTWRITEBYTECODE=1)
endfunction()
breakeven_python_test(InterchangeTest app/interchange_test.py)
breakeven_python_test(KernelTunerTest app/tuner_test.py)
breakeven_python_test(OperandsTest plugins/operands_test.py "${fixtures}/operands")
breakeven_python_test(DwarfsMathematics kernels/dwarfs_test.py)
set(verify kernels/verify_device.py --sizes 2 --knobs 3)
breakeven_python_test(EveryKernelVerifies ${verify} -- $<TARGET_FILE:breakeven-worker> --device openmp)
breakeven_python_test(VerifyingSeesAFault ${verify} --kernel gemm --
    env "PLANT=c 0.5" $<TARGET_FILE:breakeven-worker> --device serial --plugins "${fixtures}/saboteurs")
set_tests_properties(VerifyingSeesAFault PROPERTIES PASS_REGULAR_EXPRESSION "gemm: {'wrong_result': 6.*Not every kernel is verified")
breakeven_python_test(DevitoWavefields --reference tools/check-seismic)

# These time nothing and bind no threads to cores, so they run beside each other.
set_tests_properties(AnalysisTest ArchitectureTest CompareTest ContainersTest ExpressionTest ForecastTest FormatsTest GpusTest
    ImportTest JobOptionsTest KernelTunerTest LanguagesTest LedgerTest LoopModelTest MachineTest MatrixTest ModelTest NestsTest OffloadTest
    ParsersTest PlannerTest PlotsTest ProjectionTest ProjectTest PublishedTablesTest RealToolsTest RecoveryTest ReleasedProjectsTest
    SearchTest SpaceTest SweepCostTest TableImportTest ToolImportTest TradeOffsTest PROPERTIES RUN_SERIAL OFF)

foreach(name IN ITEMS LargeProjectBenchmark LargeStudyBenchmark MemoryBenchmark WindowBenchmark)
    add_executable(${name} EXCLUDE_FROM_ALL benchmarks/${name}.cpp)
    target_link_libraries(${name} PRIVATE breakeven_gui breakeven_support)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
endforeach()

add_executable(PlanBenchmark EXCLUDE_FROM_ALL benchmarks/PlanBenchmark.cpp)
target_link_libraries(PlanBenchmark PRIVATE breakeven_plan)
target_compile_options(PlanBenchmark PRIVATE -O2)
set_target_properties(PlanBenchmark PROPERTIES AUTOMOC OFF)

foreach(name IN ITEMS GuidedSearchBenchmark SearchBenchmark)
    add_executable(${name} EXCLUDE_FROM_ALL benchmarks/${name}.cpp)
    target_link_libraries(${name} PRIVATE breakeven_sweep)
    target_compile_options(${name} PRIVATE -O2)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
endforeach()

# The libraries that the dwarfs are timed against. Nothing else links them.
add_executable(Peers EXCLUDE_FROM_ALL benchmarks/Peers.cpp)
find_package(OpenMP)
target_compile_options(Peers PRIVATE -O3 -march=native)
target_link_libraries(Peers PRIVATE Eigen3::Eigen ZLIB::ZLIB $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX> -l:libopenblas.so.0
    fftw3f_threads fftw3f)
set_target_properties(Peers PROPERTIES AUTOMOC OFF)
