breakeven_add_plugin(pipelines Migration.cpp Solver.cpp)
set_target_properties(plugin_pipelines PROPERTIES UNITY_BUILD ON)
