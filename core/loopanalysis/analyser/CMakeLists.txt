# Optional. Clang's own CMake package is not used, since it insists on every one of Clang's programs.
find_program(BREAKEVEN_LLVM_CONFIG NAMES llvm-config-19 llvm-config)
if(BREAKEVEN_LLVM_CONFIG)
    execute_process(COMMAND "${BREAKEVEN_LLVM_CONFIG}" --version --includedir --libdir OUTPUT_VARIABLE llvm)
    string(REPLACE "\n" ";" llvm "${llvm}")
    list(POP_FRONT llvm version headers libraries)
    string(REGEX MATCH "^[0-9]+" major "${version}")
endif()
if(NOT major EQUAL 19 OR NOT EXISTS "${headers}/clang/AST/Stmt.h" OR NOT EXISTS "${libraries}/libclang-cpp.so")
    message(STATUS "Clang 19's libraries were not found, so `breakeven advise` will not read source")
    return()
endif()

add_executable(breakeven-analyser Accesses.cpp Accessors.cpp Exits.cpp Finder.cpp NestText.cpp Steps.cpp Swaps.cpp ThreadData.cpp
    Touches.cpp Trees.cpp Types.cpp Uses.cpp Writer.cpp main.cpp)
target_include_directories(breakeven-analyser PRIVATE "${Breakeven_SOURCE_DIR}")
target_include_directories(breakeven-analyser SYSTEM PRIVATE "${headers}")
target_link_libraries(breakeven-analyser PRIVATE "${libraries}/libclang-cpp.so" "${libraries}/libLLVM.so")
target_compile_definitions(breakeven-analyser PRIVATE CLANG_RESOURCES="${libraries}/clang/${major}")
target_compile_options(breakeven-analyser PRIVATE -O1) # its time goes to Clang's parser
set_target_properties(breakeven-analyser PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/breakeven")
