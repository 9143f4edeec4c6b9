find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m pybind11 --cmakedir OUTPUT_VARIABLE pybind11_DIR
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(sang_python NO_EXTRAS ${sources})
sang_compile_by_folder(sang_python)
target_link_libraries(sang_python PRIVATE sang_commands)
target_link_options(sang_python PRIVATE LINKER:--exclude-libs,ALL)
# It only hands arguments over, and is slow to optimise.
target_compile_options(sang_python PRIVATE -O1)

# build/python is a package that can be imported where it lies.
set(package "${PROJECT_BINARY_DIR}/python/sang")
set_target_properties(sang_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY "${package}")
file(MAKE_DIRECTORY "${package}")
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/sang" sang/*)
foreach(file ${files})
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/sang/${file}" "${package}/${file}" SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS sang_python DESTINATION sang)
  install(TARGETS sang DESTINATION "${SKBUILD_SCRIPTS_DIR}")
endif()
