# `cmake --install` and `cpack`: the program, its manual, and the library with its CMake package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Shared, so that a program that uses it needs none of its dependencies' headers.
file(CONFIGURE OUTPUT shared.cpp CONTENT "// The layers are linked in whole.\n")
add_library(sang_shared SHARED "${PROJECT_BINARY_DIR}/shared.cpp")
set_target_properties(sang_shared PROPERTIES OUTPUT_NAME sang EXPORT_NAME sang EXPORT_COMPILE_COMMANDS OFF
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_link_libraries(sang_shared PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,sang_engine>")
target_link_options(sang_shared PRIVATE LINKER:-Bsymbolic-functions)
target_compile_features(sang_shared INTERFACE cxx_std_23)

# A compiler that is not the system's has a newer C++ runtime too, which the program takes along.
find_library(SANG_RUNTIME stdc++ PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH REQUIRED)
file(REAL_PATH "${SANG_RUNTIME}" runtime)
if(NOT runtime MATCHES "^/usr/lib")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/runtime")
  execute_process(COMMAND "${CMAKE_STRIP}" --strip-unneeded "${runtime}" -o runtime/libstdc++.so.6
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${PROJECT_BINARY_DIR}/runtime/libstdc++.so.6" DESTINATION lib/sang)
  set_target_properties(sang PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/sang")
endif()

install(TARGETS sang)
install(TARGETS sang_shared EXPORT sang INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/sang TYPE INCLUDE)
install(EXPORT sang NAMESPACE sang:: FILE sang-config.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/sang)
write_basic_package_version_file(sang-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/sang-config-version.cmake" DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/sang)
install(FILES README.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs TYPE DOC)

# Installs as `name` in `destination` what the program prints for the further arguments.
function(sang_install_output name destination)
  add_custom_command(OUTPUT ${name} COMMAND sang ${ARGN} > ${name} DEPENDS sang)
  add_custom_target(sang_output_${name} ALL DEPENDS ${name})
  install(FILES "${PROJECT_BINARY_DIR}/${name}" DESTINATION ${CMAKE_INSTALL_DATADIR}/${destination})
endfunction()
sang_install_output(sang.1 man/man1 manual)
sang_install_output(sang.bash bash-completion/completions completion bash)
sang_install_output(sang.fish fish/vendor_completions.d completion fish)
sang_install_output(_sang zsh/vendor-completions completion zsh)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The sang authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS poppler-utils)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A command line, a web page, an HTTP API and a C++ library for text in Vietnamese,\nEnglish and other languages.")
include(CPack)
