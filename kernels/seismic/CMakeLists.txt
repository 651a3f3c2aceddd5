# Two plugins, so that an edit of one kernel leaves the other's trials current.
breakeven_add_plugin(iso Iso.cpp Medium.cpp Problem.cpp Reference.cpp)
breakeven_add_plugin(tti Tti.cpp Medium.cpp Problem.cpp Reference.cpp)
