# Writes a plugin's entry point, with a hash of its sources and of the headers that they include from beside themselves
# or from INCLUDES. A change of that hash marks earlier trials as stale, so it ignores paths, flags and libraries' headers.
cmake_minimum_required(VERSION 3.22)

set(pending ${SOURCES})
set(seen "")
set(digests "")
while(pending)
    list(POP_FRONT pending file)
    cmake_path(NORMAL_PATH file)
    if(file IN_LIST seen)
        continue()
    endif()
    list(APPEND seen "${file}")
    file(SHA256 "${file}" digest)
    string(APPEND digests "${digest}")
    cmake_path(GET file PARENT_PATH folder)
    file(STRINGS "${file}" lines REGEX "^[ \t]*#?[ \t]*(include|INCLUDE)[ \t]*[\"'<]" ENCODING UTF-8)
    foreach(line IN LISTS lines)
        string(REGEX MATCH "[\"'<]([^\"'>]+)" _ "${line}")
        foreach(base IN ITEMS "${folder}" ${INCLUDES})
            cmake_path(APPEND base "${CMAKE_MATCH_1}" OUTPUT_VARIABLE header)
            if(EXISTS "${header}" AND NOT IS_DIRECTORY "${header}")
                list(APPEND pending "${header}")
                break()
            endif()
        endforeach()
    endforeach()
endwhile()

string(SHA256 hash "${digests}")
string(SUBSTRING "${hash}" 0 16 hash)
string(STRIP "${FLAGS}" FLAGS)
file(WRITE "${OUTPUT}" "#include <breakeven/Registry.h>

const BreakevenPlugin* breakevenPlugin()
{
    return breakeven::detail::exportPlugin({\"${hash}\", R\"text(${COMPILER})text\", R\"text(${FLAGS})text\"});
}
")

if(LISTING)
    list(JOIN seen "\n" lines)
    file(WRITE "${LISTING}" "${hash}\n${lines}\n")
endif()

list(PREPEND seen "${OUTPUT}:")
list(TRANSFORM seen REPLACE " " "\\\\ ")
list(JOIN seen " " rule)
file(WRITE "${OUTPUT}.d" "${rule}\n")
