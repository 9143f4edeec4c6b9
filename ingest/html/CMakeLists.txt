file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sang_html STATIC ${sources})
target_link_libraries(sang_html PUBLIC sang_base hwy::hwy)
