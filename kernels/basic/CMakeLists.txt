breakeven_add_plugin(triad Triad.cpp)
