file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
sang_library(sang_engine SOURCES ${sources} USES sang_classify sang_store)
target_link_libraries(sang_engine PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(sang.cpp PROPERTIES COMPILE_DEFINITIONS SANG_VERSION="${PROJECT_VERSION}")

# What programs link. They see the public headers and nothing else.
add_library(sang_api INTERFACE)
add_library(sang::sang ALIAS sang_api)
target_include_directories(sang_api INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_compile_features(sang_api INTERFACE cxx_std_23)
target_link_libraries(sang_api INTERFACE $<LINK_ONLY:sang_engine>)
