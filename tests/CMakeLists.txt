find_package(GTest CONFIG REQUIRED)
find_library(SANG_LIBRARY_gumbo gumbo REQUIRED)
find_library(SANG_LIBRARY_xml2 xml2 REQUIRED)  # libarchive's writers refer to it.
add_library(sang::archive_writer INTERFACE IMPORTED)
target_link_libraries(sang::archive_writer INTERFACE sang::archive ${SANG_LIBRARY_xml2})
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB fixtures CONFIGURE_DEPENDS fixtures/*.cpp)
add_executable(sang_tests ${sources} ${fixtures})
sang_compile_by_folder(sang_tests)
# The tests take longer to optimise than to run. The library under them is built as it ships.
target_compile_options(sang_tests PRIVATE -O0)
target_link_libraries(sang_tests PRIVATE sang_engine GTest::gmock GTest::gtest_main hwy::hwy
                                         nlohmann_json::nlohmann_json ${SANG_LIBRARY_gumbo}
                                         sang::archive_writer)

add_dependencies(sang_tests sang)
set_source_files_properties(fixtures/process.cpp PROPERTIES
                            COMPILE_DEFINITIONS SANG_PROGRAM="$<TARGET_FILE:sang>")

# These call the real server as any client would, with Debian's pytest.
find_program(SANG_PYTEST NAMES pytest-3 pytest REQUIRED)
add_test(NAME Server COMMAND "${SANG_PYTEST}" -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/server")
set_tests_properties(Server PROPERTIES ENVIRONMENT "SANG_PROGRAM=$<TARGET_FILE:sang>" TIMEOUT 900)

# These press Tab in bash, zsh and fish.
add_test(NAME Shells COMMAND "${SANG_PYTEST}" -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/shells")
set_tests_properties(Shells PROPERTIES ENVIRONMENT "SANG_PROGRAM=$<TARGET_FILE:sang>" TIMEOUT 900)

# These break the real program, by a library that they preload into it.
add_library(sang_faults MODULE durability/faults.cpp)
add_test(NAME Durability COMMAND "${SANG_PYTEST}" -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/durability")
set_tests_properties(Durability PROPERTIES COST 100 TIMEOUT 1800 ENVIRONMENT
                     "SANG_PROGRAM=$<TARGET_FILE:sang>;SANG_FAULTS=$<TARGET_FILE:sang_faults>")

# These open what earlier builds stored.
add_executable(vectorizer_fixture formats/vectorizer.cpp)
target_link_libraries(vectorizer_fixture PRIVATE sang::sang)
add_test(NAME Formats COMMAND "${SANG_PYTEST}" -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/formats")
set_tests_properties(Formats PROPERTIES TIMEOUT 900 ENVIRONMENT
                     "SANG_PROGRAM=$<TARGET_FILE:sang>;SANG_VECTORIZER=$<TARGET_FILE:vectorizer_fixture>")

if(SANG_PYTHON)
  add_test(NAME Python COMMAND "${Python_EXECUTABLE}" -m pytest -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/python")
  set_tests_properties(Python PROPERTIES TIMEOUT 900 ENVIRONMENT
                       "PYTHONPATH=${PROJECT_BINARY_DIR}/python;SANG_PROGRAM=$<TARGET_FILE:sang>")
  # These start a cluster of their own, with the benchmarks' code for that.
  add_test(NAME Spark COMMAND "${Python_EXECUTABLE}" -m pytest -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/spark")
  set_tests_properties(Spark PROPERTIES TIMEOUT 900 PROCESSORS 2 ENVIRONMENT
                       "PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/tools;SANG_PROGRAM=$<TARGET_FILE:sang>")
endif()

add_executable(topics ../examples/topics.cpp)
target_link_libraries(topics PRIVATE sang::sang)

gtest_discover_tests(sang_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                     PROPERTIES TIMEOUT 300)
