file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
sang_library(sang_classify SOURCES ${sources} USES sang_data sang_neighbors fmt::fmt hwy::hwy Eigen3::Eigen)
