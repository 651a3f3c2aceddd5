# One library a folder. Each names what it may import, and tests/ArchitectureTest holds the include lines to that.
breakeven_library(base SOURCES Affinity Child Digest Files Statistics Wording PUBLIC Qt6::Core)
breakeven_library(space SOURCES Expression ExpressionParser Footprints KnobSpace Space Value PUBLIC breakeven_base)
breakeven_library(study SOURCES Accuracy Objective OffloadCost Ranking Recipe RecipeFields Setup Study Trace Trial
        Variants
    PUBLIC breakeven_space)
breakeven_library(run SOURCES Calibrate Catalog Gpus Protocol Runner Worker WorkerBuilds WorkerRunner
    PUBLIC breakeven_study)
breakeven_library(search SOURCES Borrowing Convergence Covariance GaussianSearch Pool Pools Prior Replay Search Surrogate
    PUBLIC breakeven_run PRIVATE Eigen3::Eigen)
breakeven_library(model SOURCES Baselines CrossValidation Encoding Ensemble Evaluation Learner Model Trainer WorkLaw
    PUBLIC breakeven_study PRIVATE Eigen3::Eigen)
breakeven_library(store SOURCES Imported Project Rows Schema Traces PUBLIC breakeven_model PRIVATE SQLiteCpp SQLite::SQLite3)
breakeven_library(formats SOURCES Columns CppText Header Import Npy Predictions SetupFile Source T1 Table TableImport Trials
        Tuned TunerExport TunerResults ValueList
    PUBLIC breakeven_model breakeven_run PRIVATE nlohmann_json::nlohmann_json xtensor ZLIB::ZLIB ${BREAKEVEN_CSV_LIBRARY})
breakeven_library(offload SOURCES Answer Comparison Curve CurveFit Limits Line Profile Question Sides
    PUBLIC breakeven_model breakeven_run PRIVATE Eigen3::Eigen)
breakeven_library(sweep SOURCES ArrayRunner Budget CurrentModel Finalists LiveModel Preparation SingleRun Spot Sweep SweepPlan
    PUBLIC breakeven_formats breakeven_offload breakeven_search breakeven_store)
breakeven_library(remote SOURCES Cluster ClusterSite Connect Shell Slurm PUBLIC breakeven_sweep)
breakeven_library(own SOURCES BuildingRunner CommandRunner Diagnostics Judge KernelBuilds Launcher Runners Scaffold Steps Template
        Trust
    PUBLIC breakeven_remote)
breakeven_library(batch SOURCES BatchPlan Bundle CommandBatch Queue Results PUBLIC breakeven_own)
breakeven_library(compare SOURCES Difference InTurn Pairing Ratio PUBLIC breakeven_batch PRIVATE Eigen3::Eigen)
breakeven_library(suite SOURCES Deadline Dwarfs Matrix MatrixFormats Results ResultsTable Suite SuiteRun PUBLIC breakeven_compare)
breakeven_library(nests SOURCES Analysis Counts Dependences Formula Idioms Inequalities Legality Origins Program Ranges
        Rewriting Sections Source WalkExpressions WalkStatements Workload
    PUBLIC breakeven_own)
breakeven_library(advise SOURCES AdviceFormats Advisor Generator Harness LoopModel LoopRunner LoopSamples LoopScores LoopStudies
        Projection
    PUBLIC breakeven_nests PRIVATE Eigen3::Eigen)
breakeven_library(plan SOURCES Bound Costing Exact Heuristics Pipeline PipelineFile PlanFormats PlanRunner Plans Schedule
    PUBLIC breakeven_sweep PRIVATE Eigen3::Eigen)
breakeven_library(trace SOURCES Composition Evidence Forecast ForecastJson Gains Lasso Law LawFitter Process Ranks Regression
        Skeleton Terms Tracer Tracing
    PUBLIC breakeven_own PRIVATE Eigen3::Eigen)
set(skeleton "${Breakeven_SOURCE_DIR}/resources/skeleton")
qt_add_resources(breakeven_trace skeleton PREFIX /skeleton BASE "${skeleton}" FILES ${skeleton}/Churn.h ${skeleton}/skeleton.cpp.in)
set(harness "${Breakeven_SOURCE_DIR}/resources/advise/harness")
qt_add_resources(breakeven_advise harness PREFIX / BASE "${Breakeven_SOURCE_DIR}/resources" FILES ${harness}.c ${harness}.h)
add_subdirectory(nests/analyser)

add_executable(breakeven-trainer
    model/trainer/Compoff.cpp model/trainer/Export.cpp model/trainer/Onnx.cpp model/trainer/TorchScript.cpp
    model/trainer/Training.cpp model/trainer/main.cpp)
target_link_libraries(breakeven-trainer PRIVATE breakeven_model torch onnx_proto)
target_compile_definitions(breakeven-trainer PRIVATE QT_NO_KEYWORDS)
set_target_properties(breakeven-trainer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/breakeven")
