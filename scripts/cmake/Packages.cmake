# Debian packages, for the release that they are built on. The worker takes the best kernels that its processor can run.
include(ExternalProject)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    foreach(isa IN ITEMS x86-64-v3 x86-64-v4)
        ExternalProject_Add(kernels-${isa} SOURCE_DIR "${PROJECT_SOURCE_DIR}/plugins" BINARY_DIR "${CMAKE_BINARY_DIR}/${isa}"
            CMAKE_ARGS -DBREAKEVEN_ISA=${isa} "-DKokkos_DIR=${Kokkos_DIR}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
                "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}" -DCMAKE_MODULE_LINKER_FLAGS=-s
            BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target ${builtin_plugins}
            BUILD_ALWAYS ON USES_TERMINAL_BUILD ON INSTALL_COMMAND "")
        install(DIRECTORY "${CMAKE_BINARY_DIR}/${isa}/lib/breakeven/workers/${backend}/${isa}"
            DESTINATION lib/breakeven/workers/${backend} USE_SOURCE_PERMISSIONS COMPONENT worker)
    endforeach()
endif()

cmake_host_system_information(RESULT release QUERY DISTRIB_VERSION_CODENAME)
set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL program worker)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
    WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "Local build <root@localhost>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "measure, tune and predict Kokkos kernels")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE "1+${release}")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# The libraries are found by dpkg-shlibdeps. These are what is loaded or started at run time.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME breakeven)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "The window and the command line, which sweep kernels over processors and GPUs,
learn what they cost, and tell from which size offloading pays.")
string(JOIN ", " CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "breakeven-worker (= ${PROJECT_VERSION}-${CPACK_DEBIAN_PACKAGE_RELEASE})"
    qt6-qpa-plugins "qt6-svg-plugins | libqt6svg6 (<< 6.6)" libopenblas0-pthread fonts-dejavu-core binutils libomp-19-dev
    libclang-common-19-dev)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS
    "qt6-wayland, qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk, openssh-client")
set(CPACK_DEBIAN_WORKER_PACKAGE_NAME breakeven-worker)
set(CPACK_DEBIAN_WORKER_DESCRIPTION "The worker that runs kernels, the kernels, and the SDK for writing more.
It needs neither Qt nor LibTorch.")
set(CPACK_DEBIAN_WORKER_PACKAGE_RECOMMENDS "g++, cmake, ninja-build | make")
include(CPack)
