set(CMAKE_AUTOMOC ON)
# The time here is spent inside Qt, so optimising harder would only lengthen the first start.
string(REPLACE "-O3" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

breakeven_library(common SOURCES AdviceFacts Application BestFacts DeviceFacts Examples ForecastFacts MatrixFacts ModelFacts
        PlanFacts TrialFacts
    PUBLIC breakeven_advise breakeven_plan breakeven_suite breakeven_trace)
target_compile_definitions(breakeven_common PRIVATE BREAKEVEN_VERSION="${PROJECT_VERSION}")
set(resources "${Breakeven_SOURCE_DIR}/resources")
file(GLOB resource_files CONFIGURE_DEPENDS "${resources}/icons/*.svg" "${resources}/examples/*"
    "${resources}/profiles/*.json" "${resources}/programs/*/*")
qt_add_resources(breakeven_common resources PREFIX / BASE "${resources}" FILES ${resource_files})

breakeven_library(plots
    SOURCES AccuracyPlot Axes ComparisonPlot ConvergencePlot DistributionPlot EvaluationPlots ForecastPlots HeatmapPlot KnobPlot
        OffloadPlot ParallelPlot ParameterScale ParetoPlot PartsPlot Plot PlotExport PlotTheme ReplayPlot RooflinePlot
        SamplesPlot ScalingPlot TimelinePlot TrainingPlot VariantsPlot WinnerPlot
    PUBLIC breakeven_common QCustomPlotQt6::QCustomPlotQt6 PRIVATE Qt6::Svg)
target_compile_definitions(breakeven_plots PUBLIC QCUSTOMPLOT_USE_LIBRARY)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(breakeven ${commands})
target_link_libraries(breakeven PRIVATE breakeven_common breakeven_plots)

breakeven_library(gui
    SOURCES Actions AdvicePanel AdviseDialogs AdvisePage Banner BestPanel Chores CodeDialog CompareDialog Consultation
        DeviceDialogs DeviceEntries DevicesPage
        ExportDialog Exporter FileField Forecasting ForecastPage FormDialog Headline ImportDialog Inquiry Inspector MainWindow MatrixModel
        MatrixPanel Menus ModelView NewStudyDialog OffloadView OwnCode ParameterChooser PipelineGraph Planning PlanPage
        PlotView PriorsButton
        QuestionBar QueueWatcher RecentProjects RemoteDialogs ReplayView RooflineView SetupForm SetupPanel SliceView
        SourceView SpaceView StartPage StepDialog StudyList StudyView SuiteDialog SuitePage Sweeper SweepRelay Theme ToolPage TraceDialog TrialFilter TrialModel
        TrialsPanel WhatIfForm Widgets Workspace
    PUBLIC breakeven_common breakeven_plots)

add_executable(breakeven-gui gui/main.cpp)
target_link_libraries(breakeven-gui PRIVATE breakeven_gui)
add_dependencies(breakeven-gui breakeven)

# `translations` gathers every string into the template and into each language's file; those are built in.
file(GLOB languages CONFIGURE_DEPENDS "${Breakeven_SOURCE_DIR}/translations/breakeven_*.ts")
if(languages)
    qt_add_lrelease(breakeven_common TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled)
    qt_add_resources(breakeven_common languages PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
endif()
add_custom_target(translations
    COMMAND Qt6::lupdate -I . -locations none -no-obsolete app core -ts translations/template.ts ${languages}
    WORKING_DIRECTORY "${Breakeven_SOURCE_DIR}")
