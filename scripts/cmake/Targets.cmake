# breakeven_library(FOLDER [PUBLIC library...] [PRIVATE library...]): the sources in FOLDER, but main.cpp, as breakeven_FOLDER.
function(breakeven_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main.cpp$")
    add_library(breakeven_${folder} STATIC ${sources})
    target_include_directories(breakeven_${folder} PUBLIC "${Breakeven_SOURCE_DIR}")
    target_link_libraries(breakeven_${folder} PUBLIC ${library_PUBLIC} PRIVATE ${library_PRIVATE})
endfunction()
