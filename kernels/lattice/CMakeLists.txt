breakeven_add_plugin(dslash Dslash.cpp)
