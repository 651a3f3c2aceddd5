# breakeven_library(FOLDER SOURCES Name... [PUBLIC library...] [PRIVATE library...]): FOLDER/Name.cpp as breakeven_FOLDER.
function(breakeven_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "" "SOURCES;PUBLIC;PRIVATE")
    list(TRANSFORM library_SOURCES REPLACE "(.+)" "${folder}/\\1.cpp")
    add_library(breakeven_${folder} STATIC ${library_SOURCES})
    target_include_directories(breakeven_${folder} PUBLIC "${Breakeven_SOURCE_DIR}")
    target_link_libraries(breakeven_${folder} PUBLIC ${library_PUBLIC} PRIVATE ${library_PRIVATE})
endfunction()
