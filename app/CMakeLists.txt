set(CMAKE_AUTOMOC ON)

breakeven_library(common SOURCES Application BestFacts Examples ModelFacts TrialFacts PUBLIC breakeven_sweep)
target_compile_definitions(breakeven_common PRIVATE BREAKEVEN_VERSION="${PROJECT_VERSION}")
set(resources "${Breakeven_SOURCE_DIR}/resources")
file(GLOB resource_files CONFIGURE_DEPENDS "${resources}/icons/*.svg" "${resources}/examples/*.breakeven")
qt_add_resources(breakeven_common resources PREFIX / BASE "${resources}" FILES ${resource_files})

breakeven_library(plots
    SOURCES AccuracyPlot Axes ConvergencePlot Plot PlotExport PlotTheme SamplesPlot TrainingPlot
    PUBLIC breakeven_formats QCustomPlotQt6::QCustomPlotQt6 PRIVATE Qt6::Svg)
target_compile_definitions(breakeven_plots PUBLIC QCUSTOMPLOT_USE_LIBRARY)

add_executable(breakeven
    cli/Best.cpp cli/Command.cpp cli/Devices.cpp cli/Example.cpp cli/Export.cpp cli/Import.cpp cli/Kernels.cpp
    cli/Predict.cpp cli/Run.cpp cli/Studies.cpp cli/Sweep.cpp cli/Terminal.cpp cli/Train.cpp cli/main.cpp)
target_link_libraries(breakeven PRIVATE breakeven_common breakeven_plots)

breakeven_library(gui
    SOURCES Actions Banner BestPanel ExportDialog Exporter FileField Headline ImportDialog Inspector MainWindow Menus
        ModelView NewStudyDialog PlotView RecentProjects SetupForm SetupPanel SliceView StartPage StudyList StudyView Sweeper Theme
        TrialFilter TrialModel TrialsPanel Widgets Workspace
    PUBLIC breakeven_common breakeven_plots)

add_executable(breakeven-gui gui/main.cpp)
target_link_libraries(breakeven-gui PRIVATE breakeven_gui)
add_dependencies(breakeven-gui breakeven)
